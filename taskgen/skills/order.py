"""The skill `order`: what becomes of an order that was placed."""

import datetime as dt
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, get_args

from shopgym.engine.sandbox import Sandbox
from shopgym.engine.views import OrderView
from shopgym.taskgen.answers.obstacles import Rule
from shopgym.taskgen.calls import ARRANGE, Call, call, set_up
from shopgym.taskgen.catalog_view import TaskVariant
from shopgym.taskgen.checks import Answer, Cancelled, Returned, SentBack
from shopgym.taskgen.checks.order import card_for
from shopgym.taskgen.goals import products, shoppers
from shopgym.taskgen.goals.english import spelled
from shopgym.taskgen.goals.products import Named
from shopgym.taskgen.goals.speaker import Also, Fragment, Sentences, Words, phrase
from shopgym.taskgen.goals.values import Exact, Joined, PastOrder
from shopgym.taskgen.scene import Scene, require, resample_unless
from shopgym.taskgen.skill import Draft, Errand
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

    def rules_against(self, scene: Scene, variant: TaskVariant) -> Iterator[Rule]:
        """Those that keep it from going back."""
        if self.order.return_by is not None and self.order.return_by < self.today:
            yield "return_window"
        if not returns.is_returnable(scene, variant):
            yield "final_sale"

    @property
    def reading(self) -> list[Call]:
        return [call("view_order", number=self.order.number, email=self.order.customer.email)]

    def about(self, question: str) -> str:
        return f"{question}|{','.join(str(line.variant_id) for line in self.order.lines)}"


def placed(scene: Scene, days_later: int, *, then: str | None = None, most_lines: int = 3) -> PlacedOrder:
    """Up to three orders are placed days apart. It is now `days_later` than the chosen one, on which `then` acts."""
    customer = scene.random.choice(scene.store.customers) if scene.store.customers else None
    require(customer or "order-status" in scene.profile.content.pages, "a shopper has no way back to an order")
    orders = customer.orders if customer else ()
    past = {order.number: [scene.catalog[line.variant_id] for line in order.lines] for order in orders}
    earlier = [variant.product.handle for some in past.values() for variant in some]
    sizes = [scene.random.randint(1, most_lines) for _ in range(scene.random.randint(1, 3) if customer else 1)]
    variants = scene.distinct_variants(sum(sizes), lambda variant: variant.product.handle not in earlier)
    guest = shoppers.person(scene) | shoppers.address(scene, scene.home)
    setup, carts = [call(ARRANGE, account=customer.email) if customer else call(ARRANGE, customer=guest)], []
    index, days = scene.random.randrange(len(sizes)), [0, *sorted(scene.random.sample(range(2, 20), len(sizes) - 1))]
    today, numbers = scene.profile.date + dt.timedelta(days=days[index] + days_later), []
    for place, size in enumerate(sizes):
        carts.append([variants.pop() for _ in range(size)])
        day = min(scene.profile.date + dt.timedelta(days=days[place]), today)
        cart = {variant.id: scene.quantity_of(variant) for variant in carts[-1]}
        # Setting the date again would turn the clock back to the morning.
        is_a_new_day = place and days[place - 1] < (today - scene.profile.date).days
        setup.append(call(ARRANGE, cart=cart, **({"date": day} if is_a_new_day else {})))
        numbers.append(set_up(scene.store, setup).do("place_order", **card_for(day.year)).number)
        setup.append(call("place_order", **card_for(day.year)))
        if then and place == index:
            setup.append(call(then, number=numbers[index]))
    if day < today:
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
    return Draft(goal, [Cancelled(number=one.order.number)], one.setup).unless(possible, "too_late_to_cancel")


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
    return Draft(goal, [check], one.setup).unless(possible, *one.rules_against(scene, variant))


def exchange(scene: Scene, possible: bool = True) -> Draft:
    require(scene.facts.returns.exchanges, "the store makes no exchanges")
    one, variant, bought = delivered(scene, possible)
    resample_unless(bought == 1)
    other, name = cart.other_variant(scene, variant, lambda other: other.has_stock() and other.price == variant.price)
    what, value = one.product_words(scene, variant, is_alone=False), products.option_of(scene, other, name, variant)
    goal = Sentences(one.opening, phrase("exchange", what=what, order=PastOrder(one.order.number), value=value))
    check = Returned(number=one.order.number, items=(SentBack(variant=variant.id, exchange_for=other.id),))
    return Draft(goal, [check], one.setup).unless(possible, *one.rules_against(scene, variant))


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


def _and_ask(errand: Errand, scene: Scene) -> Draft:
    """The same request, and a question about another order."""
    require(scene.level > 1 and scene.store.customers, "only a customer with an account asks this, from level 2")
    draft = errand(scene)
    (check,), shop = draft.checks, set_up(scene.store, draft.setup)
    customer = next(one for one in scene.store.customers if one.email == _buyer(shop))
    assert isinstance(check, Cancelled | Returned)
    numbers = {one["number"] for one in shop.state()["orders"]} | {one.number for one in customer.orders}
    number, *others = resample_unless(scene.some_of(sorted(numbers - {check.number}), 2))
    shop.arrange(account=customer.email)
    total = shop.do("view_order", number=number).totals.total
    question = phrase("order_total", order=PastOrder(number, others=[*map(PastOrder, others)]))
    answer = Answer(type="money", value=total, about=f"total|{number}")
    reading = [call("view_order", number=number, email=customer.email)]
    return Draft(Sentences(draft.words, Also(question)), [check, answer], draft.setup, reading)


def _buyer(shop: Sandbox) -> str:
    return str(shop.state()["orders"][-1]["customer"]["email"])


ERRANDS: dict[str, Errand] = {
    **{one.__name__: one for one in (status, cancel, send_back, exchange, amount_paid, last_day_to_return)},
    **{f"{one.__name__}_and_ask": partial(_and_ask, one) for one in (cancel, send_back, exchange)},
}
