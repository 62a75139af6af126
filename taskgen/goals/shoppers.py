"""Fictional shoppers, and how they give their details."""

from collections.abc import Mapping
from functools import partial

from shopgym.common.text import handleize
from shopgym.engine.customers import SeededCustomer
from shopgym.specs.locales import country_names
from shopgym.taskgen.calls import ARRANGE, Call, call
from shopgym.taskgen.checks.order import card_for
from shopgym.taskgen.checks.postal import PROVINCE_COUNTRIES
from shopgym.taskgen.goals.decoys import Decoyed, beside
from shopgym.taskgen.goals.speaker import Phrase, Words, phrase
from shopgym.taskgen.goals.values import Exact
from shopgym.taskgen.scene import Scene, require, resample_unless

_PASSWORD_WORDS = (
    "acorn basalt comet delta fjord ginger harbor indigo lantern meadow nectar orbit quartz tundra".split()
)


def person(scene: Scene) -> dict[str, str]:
    first, last = scene.name()
    email = scene.random.choice(_emails(first, last))
    resample_unless(" " not in first + last and email.isascii() and email not in scene.store.seed_customers.by_email)
    return {"first_name": first, "last_name": last, "email": email}


def address(scene: Scene, country: str) -> dict[str, str]:
    place = scene.place(country)
    fields = {"address1": place.street, "city": place.city, "province": place.province, "zip": place.zip}
    return {name: text for name, text in fields.items() if text} | {"country": country}


def address_words(scene: Scene, fields: Mapping[str, str]) -> Words:
    return Decoyed(_written(fields), lambda: {"other": _written(scene.retry(partial(_elsewhere, scene, fields)))})


def _elsewhere(scene: Scene, fields: Mapping[str, str]) -> dict[str, str]:
    other = address(scene, fields["country"])
    resample_unless(other["address1"] != fields["address1"])
    return other


def _written(fields: Mapping[str, str]) -> Words:
    """On one line where a reader can tell its parts apart, and otherwise with labels."""
    country = country_names()[fields["country"]]
    labels = {"address1": "street", "city": "city", "province": "province", "zip": "postal code"}
    if fields["country"] in PROVINCE_COUNTRIES:
        text = f"{fields['address1']}, {fields['city']}, {fields['province']} {fields['zip']}, {country}"
    elif "," not in fields["address1"] and "province" not in fields:
        text = f"{fields['address1']}, {fields['city']}, {fields['zip']}, {country}"
    else:
        text = "; ".join([*(f"{label}: {fields[name]}" for name, label in labels.items() if name in fields), country])
    # A field that a saved address shares, such as the country, need not be said, so no check asks for it.
    return Exact(text, is_graded=False, states=(*(fields[name] for name in labels if name in fields), country))


def name_words(scene: Scene, who: Mapping[str, str]) -> Words:
    names = who["first_name"], who["last_name"]
    return Decoyed(Exact(" ".join(names), is_graded=False, states=names), lambda: {"other": " ".join(scene.name())})


def email_words(scene: Scene, who: Mapping[str, str]) -> Phrase:
    """Its decoy is made as it was, so that its form does not give it away."""
    name, _, host = who["email"].partition("@")
    others = (one for one in _emails(who["first_name"], who["last_name"]) if name not in one and host not in one)
    return phrase("email", email=beside(scene, Exact(who["email"]), others)).stating(topic="email")


def _emails(first: str, last: str) -> list[str]:
    names = (f"{handleize(first)}{mark}{handleize(last)}" for mark in (".", "_", ""))
    return [f"{name}@example.{domain}" for name in names for domain in ("com", "org", "net")]


def password(scene: Scene) -> str:
    return f"{'-'.join(scene.random.sample(_PASSWORD_WORDS, 2))}-{scene.random.randint(10, 99)}"


def payment(scene: Scene) -> Words:
    card = card_for(scene.profile.date.year)
    number, expiry, cvc = map(Exact, card.values())
    return phrase("card", number=number, expiry=expiry, cvc=cvc).stating(topic="card")


def member(scene: Scene) -> SeededCustomer:
    require(scene.store.customers, "the store has no customers with accounts")
    return scene.random.choice(scene.store.customers)


def sign_in_or_out(scene: Scene, customer: SeededCustomer) -> tuple[Words, Call]:
    """How the goal opens, and the last step of its set-up, which leaves the shopper signed in or out."""
    if scene.chance(0.3):
        return phrase("signed_in"), call(ARRANGE, account=customer.email)
    email = Exact(customer.email, "email", is_graded=False)
    password = Exact(customer.password, "password", is_graded=False, is_quoted=True)
    return phrase("sign_in", email=email, password=password), call("sign_out")
