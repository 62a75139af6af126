"""An account with orders over the past year, of which some went back."""

import datetime as dt
from collections.abc import Collection, Sequence
from typing import NamedTuple

from shopgym.engine.customers import FIRST_ORDER
from shopgym.taskgen.calls import ARRANGE, Call, call
from shopgym.taskgen.catalog_view import TaskVariant
from shopgym.taskgen.checks.order import card_for
from shopgym.taskgen.goals import shoppers
from shopgym.taskgen.scene import Scene, require
from shopgym.taskgen.skills.order import days_to_arrive

DAYS_AGO = range(45, 330)  # even the slowest order has arrived, and the shopper's conversations go back further
_OTHER_ORDERS = (2, 4)


class PastPurchase(NamedTuple):
    variant: TaskVariant
    days_ago: int
    is_returned: bool = False


def require_accounts(scene: Scene) -> None:
    require(scene.features.accounts, "the store has no accounts")


def signed_in_after(
    scene: Scene, purchases: Sequence[PastPurchase], kinds: Collection[str]
) -> tuple[list[Call], list[Call]]:
    """The set-up, and the pages that show the purchases. Other orders, of none of these kinds, lie among them."""
    count = scene.random.randint(*_OTHER_ORDERS)
    others = scene.distinct_variants(count, lambda one: one.has_stock(9) and one.product.product_type not in kinds)
    every = [*purchases, *(PastPurchase(one, scene.random.choice(DAYS_AGO)) for one in others)]
    every.sort(key=lambda one: -one.days_ago)
    steps: list[tuple[int, list[Call]]] = []
    for number, (variant, days_ago, is_returned) in enumerate(every, FIRST_ORDER):
        card = card_for(scene.profile.date.year)
        steps.append((days_ago, [call(ARRANGE, cart={variant.id: 1}), call("place_order", **card)]))
        if is_returned:
            request = call("request_return", number=number, items=[{"line": "#1"}])
            steps.append((days_ago - days_to_arrive(scene) - 1, [request]))
    person = shoppers.person(scene)
    customer = person | shoppers.address(scene, scene.home)
    setup = [
        call("register", **person, password=f"{scene.random.getrandbits(64):016x}"),
        call(ARRANGE, customer=customer),
    ]
    for days_ago, calls in [*sorted(steps, key=lambda step: -step[0]), (0, [])]:
        setup += [call(ARRANGE, date=scene.profile.date - dt.timedelta(days=days_ago)), *calls]
    pages = [call("view_order", number=number) for number, one in enumerate(every, FIRST_ORDER) if one in purchases]
    return setup, [call("view_account"), *pages]
