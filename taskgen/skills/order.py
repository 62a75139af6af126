"""The skill `order`: what becomes of an order that was placed."""

import datetime as dt
from dataclasses import dataclass, replace
from typing import Any, get_args

from shopgym.engine.views import OrderView
from shopgym.taskgen.calls import ARRANGE, Call, call, set_up
from shopgym.taskgen.catalog_view import TaskVariant
from shopgym.taskgen.checks import Answer, Cancelled, Returned, SentBack
from shopgym.taskgen.checks.order import card_for
from shopgym.taskgen.goals import products, shoppers
from shopgym.taskgen.goals.english import spelled
from shopgym.taskgen.goals.products import Named
from shopgym.taskgen.goals.speaker import Fragment, Sentences, Words, phrase
from shopgym.taskgen.goals.values import Exact, Joined, PastOrder
from shopgym.taskgen.scene import Scene, require, resample_unless
from shopgym.taskgen.skill import Draft
from shopgym.taskgen.skills import cart, returns

_STATUSES = get_args(OrderView.model_fields["status"].annotation)


@dataclass
class PlacedOrder:
    """An order in a set-up, among others of the same shopper's."""

    order: OrderView
    variants: list[TaskVariant]
    opening: Words
    setup: list[Call]
    today: dt.date
    is_listed: bool  # a guest has no list of orders
    others: dict[int, list[TaskVariant]]  # what the rest of the list hold, by number

    @property
    def ordered(self) -> list[TaskVariant]:
        return [*self.variants, *(variant for some in self.others.values() for variant in some)]

    def product_words(self, scene: Scene, variant: TaskVariant, vague: str = "", *, is_alone: bool = True) -> Named:
        """Unless it `is_alone`, the goal names its order too, and so a rival must be from the same one."""
        handles = (one.product.handle for one in self.ordered)
        return products.one_of(scene, variant, handles, self.ordered if is_alone else self.variants, vague)

    def words(self, scene: Scene) -> Words:
        by_content = self.is_listed and scene.chance(0.5)

        def named(number: int, variants: list[TaskVariant]) -> PastOrder:
            return PastOrder(number, self.product_words(scene, variants[0]) if by_content else None)

        others = [named(*other) for other in self.others.items()]
        return replace(named(self.order.number, self.variants), can_be_withheld=bool(others), others=others)

    @property
    def reading(self) -> list[Call]:
        return [call("view_order", number=self.order.number, email=self.order.customer.email)]

    def about(self, question: str) -> str:
        return f"{question}|{','.join(str(line.variant_id) for line in self.order.lines)}"


def placed(scene: Scene, days_later: int, *, then: str | None = None, most_lines: int = 3) -> PlacedOrder:
    """Up to three orders are placed on the store's date, and then the clock goes on. `then` acts on the chosen one."""
    customer = scene.random.choice(scene.store.customers) if scene.store.customers else None
    require(customer or "order-status" in scene.profile.content.pages, "a shopper has no way back to an order")
    orders = customer.orders if customer else ()
    past = {order.number: [scene.catalog[line.variant_id] for line in order.lines] for order in orders}
    earlier = [variant.product.handle for some in past.values() for variant in some]
    sizes = [scene.random.randint(1, most_lines) for _ in range(scene.random.randint(1, 3) if customer else 1)]
    variants = scene.distinct_variants(sum(sizes), lambda variant: variant.product.handle not in earlier)
    guest = shoppers.person(scene) | shoppers.address(scene, scene.home)
    setup, carts = [call(ARRANGE, account=customer.email) if customer else call(ARRANGE, customer=guest)], []
    for size in sizes:
        carts.append([variants.pop() for _ in range(size)])
        setup.append(call(ARRANGE, cart={variant.id: scene.quantity_of(variant) for variant in carts[-1]}))
        setup.append(call("place_order", **card_for(scene.profile.date.year)))
    index = scene.random.randrange(len(carts))
    numbers = [order["number"] for order in set_up(scene.store, setup).state()["orders"][-len(carts) :]]
    if then:
        setup.append(call(then, number=numbers[index]))
    today = scene.profile.date + dt.timedelta(days=days_later)
    if days_later:
        setup.append(call(ARRANGE, date=today))
    order = set_up(scene.store, setup).do("view_order", number=numbers[index])
    if not customer:
        opening: Words = phrase("as_a_guest", email=Exact(guest["email"], "email", is_graded=False))
        return PlacedOrder(order, carts[index], opening, setup, today, False, {})
    opening, sign_in_step = shoppers.sign_in_or_out(scene, customer)
    others = past | dict(zip(numbers, carts, strict=True))
    return PlacedOrder(order, others.pop(order.number), opening, [*setup, sign_in_step], today, True, others)


def days_to_arrive(scene: Scene) -> int:
    shipping = scene.facts.shipping
    return (shipping.handling_days + shipping.methods[0].max_days) * 7 // 5 + 2 if scene.facts.ships else 0


def cancel(scene: Scene, possible: bool = True) -> Draft:
    require(scene.facts.ships and scene.facts.cancel_hours, "no order can be cancelled")
    one = placed(scene, 0 if possible else scene.random.randint(1, days_to_arrive(scene) + 3))
    resample_unless((not one.order.why_no_cancel) == possible)
    goal = Sentences(one.opening, phrase("cancel", order=one.words(scene)))
    return Draft(goal, [Cancelled(number=one.order.number)], one.setup).unless(possible)


def delivered(scene: Scene, possible: bool) -> tuple[PlacedOrder, TaskVariant, int]:
    """An order, and a variant and its quantity that can go back, or that cannot."""
    window = returns.window_of(scene)
    is_late = not possible and scene.chance(0.5)
    days_held = window + scene.random.randint(1, 30) if is_late else scene.random.randrange(window)
    one = placed(scene, days_to_arrive(scene) + days_held)
    resample_unless(one.order.status == "delivered")
    lines = zip(one.variants, one.order.lines, one.order.returnable, strict=True)
    variant, count = scene.one_of(
        (variant, line.quantity) for variant, line, terms in lines if (not terms.why_not) == possible
    )
    return one, variant, count


def send_back(scene: Scene, possible: bool = True) -> Draft:
    one, variant, bought = delivered(scene, possible)
    count = scene.random.randint(1, bought)
    how_many = {1: "", 2: "both of "}.get(bought, "all of ") if count == bought else f"just {spelled(count)} of "
    is_by_content = one.is_listed and (scene.chance(0.5) or scene.level > 1)
    vague = "vague_line" if bought == 1 and one.is_listed else ""
    what = Joined(how_many, one.product_words(scene, variant, vague, is_alone=is_by_content))
    by_number = Fragment("from_order", {"number": Exact(str(one.order.number), "order", is_graded=False)})
    goal = Sentences(
        one.opening, phrase("send_back", what=what, bought=Fragment("that_i_bought") if is_by_content else by_number)
    )
    check = Returned(number=one.order.number, items=(SentBack(variant=variant.id, quantity=count),))
    return Draft(goal, [check], one.setup).unless(possible)


def exchange(scene: Scene, possible: bool = True) -> Draft:
    require(scene.facts.returns.exchanges, "the store makes no exchanges")
    one, variant, bought = delivered(scene, possible)
    resample_unless(bought == 1)
    other, name = cart.other_variant(scene, variant, lambda other: other.has_stock() and other.price == variant.price)
    what, value = one.product_words(scene, variant, is_alone=False), products.option_of(scene, other, name, variant)
    goal = Sentences(one.opening, phrase("exchange", what=what, order=PastOrder(one.order.number), value=value))
    check = Returned(number=one.order.number, items=(SentBack(variant=variant.id, exchange_for=other.id),))
    return Draft(goal, [check], one.setup).unless(possible)


def _asked(scene: Scene, one: PlacedOrder, key: str, **answer: Any) -> Draft:
    return Draft(
        Sentences(one.opening, phrase(key, order=one.words(scene))), [Answer(**answer)], one.setup, one.reading
    )


def status(scene: Scene) -> Draft:
    require(scene.facts.ships, "every order is delivered at once")
    is_cancelled = scene.facts.cancel_hours and scene.chance(0.25)
    days = scene.random.choice((0, scene.facts.shipping.handling_days + 1, days_to_arrive(scene)))
    one = placed(scene, days, then="cancel_order" if is_cancelled else None)
    return _asked(
        scene, one, "order_status", type="name", value=one.order.status, choices=_STATUSES, about=one.about("status")
    )


def amount_paid(scene: Scene) -> Draft:
    one = placed(scene, scene.random.randint(0, 40))
    return _asked(scene, one, "order_total", type="money", value=one.order.totals.total, about=one.about("total"))


def last_day_to_return(scene: Scene) -> Draft:
    one, _, _ = delivered(scene, True)
    return _asked(
        scene, one, "order_return_window", type="date", value=str(one.order.return_by), about=one.about("return by")
    )


ERRANDS = [status, cancel, send_back, exchange, amount_paid, last_day_to_return]
