"""The skill `account`: register, edit addresses and details, use the wish list, or subscribe."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from shopgym.engine.customers import SeededCustomer
from shopgym.taskgen.calls import ARRANGE, Call, call
from shopgym.taskgen.checks import Account, Check, Subscribed, WishList
from shopgym.taskgen.goals import products, shoppers
from shopgym.taskgen.goals.decoys import beside
from shopgym.taskgen.goals.speaker import Also, Sentences, Words, phrase
from shopgym.taskgen.goals.values import Exact, quoted_text
from shopgym.taskgen.scene import Scene, require, resample_unless
from shopgym.taskgen.skill import Draft, Errand

Fields = dict[str, str]

_WITH_A_SECOND = 0.8  # the share of requests from level 2 that ask for two things


@dataclass
class AccountEdit:
    """What is to change for a customer."""

    customer: SeededCustomer
    changed: dict[str, Any] = field(default_factory=dict)
    """The fields of an `account` check."""
    checks: list[Check] = field(default_factory=list)
    setup: list[Call] = field(default_factory=list)

    def addresses(self, scene: Scene, least: int) -> list[Fields]:
        """At least so many, in distinct cities. The list is to be changed in place."""
        customer = self.customer
        saved = [one.model_dump(exclude={"id"}, exclude_defaults=True) for one in customer.addresses]
        count = max(least - len(saved), 0) + scene.random.randint(0, 1)
        more = [_own_address(scene, customer.first_name, customer.last_name) for _ in range(count)]
        resample_unless(len({one["city"] for one in saved + more}) == len(saved + more))
        if more:
            self.setup += [call(ARRANGE, account=customer.email), *(call("save_address", **one) for one in more)]
        self.changed["addresses"] = saved = saved + more
        return saved


Edit = Callable[[Scene, AccountEdit], Words]


def _own_address(scene: Scene, first_name: str, last_name: str) -> Fields:
    return {"first_name": first_name, "last_name": last_name, **shoppers.address(scene, scene.home)}


def _given(scene: Scene, address: Fields) -> Words:
    name, where = shoppers.name_words(scene, address), shoppers.address_words(scene, address)
    return phrase("address", name=name, address=where).stating(topic="address")


def _city(scene: Scene, address: Fields, saved: list[Fields]) -> Words:
    others = (one["city"] for one in saved if one is not address)
    return beside(scene, Exact(address["city"], "address", is_graded=False), others)


def _new_password(scene: Scene, password: str) -> Words:
    words = quoted_text(scene, password, [shoppers.password(scene)])
    return phrase("new_password", password=words).stating(topic="password")


def register(scene: Scene) -> Draft:
    require(scene.features.accounts, "the store has no accounts")
    who, password = shoppers.person(scene), shoppers.password(scene)
    opening = phrase("register", name=shoppers.name_words(scene, who))
    goal = Sentences(opening, shoppers.email_words(scene, who), _new_password(scene, password))
    fields: dict[str, Any] = who | {"password": password}
    if scene.chance(0.5):
        fields["addresses"] = [home := _own_address(scene, who["first_name"], who["last_name"])]
        goal = Sentences(goal, phrase("save_my_address"), _given(scene, home))
    return Draft(goal, [Account.model_validate(fields)])


def add_an_address(scene: Scene, edit: AccountEdit) -> Words:
    saved, customer = edit.addresses(scene, 1), edit.customer
    other, is_default = shoppers.person(scene), scene.chance(0.5)
    first, last = (customer.first_name, customer.last_name) if is_default else (other["first_name"], other["last_name"])
    saved.insert(0 if is_default else len(saved), new := _own_address(scene, first, last))
    rank = phrase("make_it_default" if is_default else "not_as_default")
    return Sentences(phrase("add_address"), _given(scene, new), rank)


def change_the_default(scene: Scene, edit: AccountEdit) -> Words:
    saved = edit.addresses(scene, 2 if scene.level == 1 else 3)  # or there is only one that could be meant
    saved.insert(0, chosen := saved.pop(scene.random.randrange(1, len(saved))))
    return phrase("default_address", city=_city(scene, chosen, saved[2:] or saved))


def remove_an_address(scene: Scene, edit: AccountEdit) -> Words:
    saved = edit.addresses(scene, 3)
    gone = saved.pop(scene.random.randrange(1, len(saved)))
    return phrase("remove_address", city=_city(scene, gone, saved))


def correct_an_address(scene: Scene, edit: AccountEdit) -> Words:
    saved = edit.addresses(scene, 2)
    chosen, street, other = scene.random.choice(saved), scene.place(scene.home).street, scene.place(scene.home).street
    resample_unless(street != other and all(one["address1"] not in (street, other) for one in saved))
    chosen["address1"], words = street, beside(scene, Exact(street, "address"), [other])
    return phrase("correct_street", city=_city(scene, chosen, saved), street=words)


def change_the_password(scene: Scene, edit: AccountEdit) -> Words:
    edit.changed["password"] = password = shoppers.password(scene)
    return Sentences(phrase("change_password"), _new_password(scene, password))


def change_details(scene: Scene, edit: AccountEdit) -> Words:
    if scene.chance(0.5):
        return change_the_password(scene, edit)
    edit.changed["last_name"] = name = shoppers.person(scene)["last_name"]
    others = {scene.name()[1]} - {name, edit.customer.last_name}
    return phrase("change_last_name", name=beside(scene, Exact(name, "address"), others))


def save_to_the_wish_list(scene: Scene, edit: AccountEdit) -> Words:
    require(scene.features.wish_list, "the store has no wish list")
    named = products.exactly(scene, scene.good())
    edit.checks.append(WishList(items=(named.item,), account=edit.customer.email))
    return phrase("wish_list", what=named)


def subscribe(scene: Scene) -> Draft:
    require(scene.features.newsletter, "the store has no newsletter")
    who = shoppers.person(scene)
    return Draft(Sentences(phrase("subscribe"), shoppers.email_words(scene, who)), [Subscribed(email=who["email"])])


_OF_ADDRESSES: tuple[Edit, ...] = (add_an_address, change_the_default, remove_an_address, correct_an_address)


def _edited(first: Edit, scene: Scene) -> Draft:
    edit = AccountEdit(shoppers.member(scene))
    opening, sign_in_step = shoppers.sign_in_or_out(scene, edit.customer)
    requests = [first(scene, edit)]
    # A new surname comes with the wish to leave the addresses alone.
    others = [*(() if {"addresses", "last_name"} & {*edit.changed} else _OF_ADDRESSES)]
    others += [change_the_password] * ("password" not in edit.changed)
    others += [save_to_the_wish_list] * (scene.features.wish_list and not edit.checks)
    if scene.level > 1 and scene.chance(_WITH_A_SECOND):
        requests.append(Also(scene.one_of(others)(scene, edit)))
    if edit.changed:
        edit.checks.append(Account.model_validate(edit.changed | {"email": edit.customer.email}))
    return Draft(Sentences(opening, *requests), edit.checks, [*edit.setup, sign_in_step])


ERRANDS: dict[str, Errand] = {
    "register": register,
    **{one.__name__: partial(_edited, one) for one in (*_OF_ADDRESSES, change_details, save_to_the_wish_list)},
    "subscribe": subscribe,
}
