"""The skill `account`: register, edit addresses and details, use the wish list, or subscribe."""

from shopgym.engine.actions import Address
from shopgym.engine.customers import SeededCustomer
from shopgym.taskgen.calls import ARRANGE, Call, call
from shopgym.taskgen.checks import Account, Check, Subscribed, WishList
from shopgym.taskgen.goals import products, shoppers
from shopgym.taskgen.goals.decoys import beside
from shopgym.taskgen.goals.speaker import Sentences, Words, phrase
from shopgym.taskgen.goals.values import Exact, quoted_text
from shopgym.taskgen.scene import Scene, require, resample_unless
from shopgym.taskgen.skill import Draft


def _own_address(scene: Scene, first_name: str, last_name: str) -> dict[str, str]:
    return {"first_name": first_name, "last_name": last_name, **shoppers.address(scene, scene.home)}


def _with_addresses(scene: Scene, least: int) -> tuple[SeededCustomer, list[dict[str, str]], Words, list[Call]]:
    """A customer, their addresses in distinct cities, the goal's opening and the set-up."""
    customer = shoppers.member(scene)
    saved = [one.model_dump(exclude={"id"}, exclude_defaults=True) for one in customer.addresses]
    count = max(least - len(saved), 0) + scene.random.randint(0, 1)
    more = [_own_address(scene, customer.first_name, customer.last_name) for _ in range(count)]
    resample_unless(len({one["city"] for one in saved + more}) == len(saved + more))
    opening, sign_in_step = shoppers.sign_in_or_out(scene, customer)
    steps = [call(ARRANGE, account=customer.email), *(call("save_address", **one) for one in more)] if more else []
    return customer, saved + more, opening, [*steps, sign_in_step]


def _given(scene: Scene, address: dict[str, str]) -> Words:
    name, where = shoppers.name_words(scene, address), shoppers.address_words(scene, address)
    return phrase("address", name=name, address=where).stating(topic="address")


def _city(scene: Scene, address: dict[str, str], saved: list[dict[str, str]]) -> Words:
    others = (one["city"] for one in saved if one is not address)
    return beside(scene, Exact(address["city"], "address", is_graded=False), others)


def _new_password(scene: Scene, password: str) -> Words:
    words = quoted_text(scene, password, [shoppers.password(scene)])
    return phrase("new_password", password=words).stating(topic="password")


def _address_book(customer: SeededCustomer, saved: list[dict[str, str]]) -> list[Check]:
    return [Account(email=customer.email, addresses=tuple(Address(**one) for one in saved))]


def register(scene: Scene) -> Draft:
    require(scene.features.accounts, "the store has no accounts")
    who, password = shoppers.person(scene), shoppers.password(scene)
    opening = phrase("register", name=shoppers.name_words(scene, who))
    goal = Sentences(opening, shoppers.email_words(scene, who), _new_password(scene, password))
    if scene.chance(0.5):
        return Draft(goal, [Account.model_validate(who | {"password": password})])
    home = _own_address(scene, who["first_name"], who["last_name"])
    goal = Sentences(goal, phrase("save_my_address"), _given(scene, home))
    return Draft(goal, [Account(password=password, addresses=(Address(**home),), **who)])


def add_an_address(scene: Scene) -> Draft:
    customer, saved, opening, setup = _with_addresses(scene, 1)
    other, is_default = shoppers.person(scene), scene.chance(0.5)
    first, last = (customer.first_name, customer.last_name) if is_default else (other["first_name"], other["last_name"])
    new = _own_address(scene, first, last)
    rank = phrase("make_it_default" if is_default else "not_as_default")
    goal = Sentences(opening, phrase("add_address"), _given(scene, new), rank)
    return Draft(goal, _address_book(customer, [new, *saved] if is_default else [*saved, new]), setup)


def change_the_default(scene: Scene) -> Draft:
    customer, saved, opening, setup = _with_addresses(scene, 2)
    chosen = saved.pop(scene.random.randrange(1, len(saved)))
    goal = Sentences(opening, phrase("default_address", city=_city(scene, chosen, saved)))
    return Draft(goal, _address_book(customer, [chosen, *saved]), setup)


def remove_an_address(scene: Scene) -> Draft:
    customer, saved, opening, setup = _with_addresses(scene, 3)
    gone = saved.pop(scene.random.randrange(1, len(saved)))
    goal = Sentences(opening, phrase("remove_address", city=_city(scene, gone, saved)))
    return Draft(goal, _address_book(customer, saved), setup)


def correct_an_address(scene: Scene) -> Draft:
    customer, saved, opening, setup = _with_addresses(scene, 2)
    chosen, street, other = scene.random.choice(saved), scene.place(scene.home).street, scene.place(scene.home).street
    resample_unless(street != other and all(one["address1"] not in (street, other) for one in saved))
    chosen["address1"], words = street, beside(scene, Exact(street, "address"), [other])
    goal = Sentences(opening, phrase("correct_street", city=_city(scene, chosen, saved), street=words))
    return Draft(goal, _address_book(customer, saved), setup)


def change_details(scene: Scene) -> Draft:
    customer = shoppers.member(scene)
    opening, sign_in_step = shoppers.sign_in_or_out(scene, customer)
    if scene.chance(0.5):
        changed = {"password": shoppers.password(scene)}
        goal = Sentences(opening, phrase("change_password"), _new_password(scene, changed["password"]))
    else:
        changed = {"last_name": shoppers.person(scene)["last_name"]}
        others = {scene.name()[1]} - {changed["last_name"], customer.last_name}
        name = beside(scene, Exact(changed["last_name"], "address"), others)
        goal = Sentences(opening, phrase("change_last_name", name=name))
    return Draft(goal, [Account.model_validate(changed | {"email": customer.email})], [sign_in_step])


def save_to_the_wish_list(scene: Scene) -> Draft:
    require(scene.features.wish_list, "the store has no wish list")
    customer = shoppers.member(scene)
    opening, sign_in_step = shoppers.sign_in_or_out(scene, customer)
    named = products.exactly(scene, scene.good())
    goal = Sentences(opening, phrase("wish_list", what=named))
    return Draft(goal, [WishList(items=(named.item,), account=customer.email)], [sign_in_step])


def subscribe(scene: Scene) -> Draft:
    require(scene.features.newsletter, "the store has no newsletter")
    who = shoppers.person(scene)
    return Draft(Sentences(phrase("subscribe"), shoppers.email_words(scene, who)), [Subscribed(email=who["email"])])


ERRANDS = [
    register,
    add_an_address,
    change_the_default,
    remove_an_address,
    correct_an_address,
    change_details,
    save_to_the_wish_list,
    subscribe,
]
