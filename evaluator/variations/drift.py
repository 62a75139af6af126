"""`drift`: what the solution buys gets dearer or sells out, and the task can still be done."""

from collections.abc import Iterator
from typing import NamedTuple

from shopgym.common.money import MAX_PRICE
from shopgym.engine.sandbox import Sandbox
from shopgym.engine.state.variations import Drift, VariationState
from shopgym.engine.views import CartView
from shopgym.evaluator.variations.task_products import TaskProducts
from shopgym.taskgen.calls import Call, Player
from shopgym.taskgen.checks import Answer, Basket, Order
from shopgym.taskgen.errors import Unsolvable
from shopgym.taskgen.solution import reference_solution

_SELLS_OUT_FROM = 0.5
_MAX_VARIANTS = 3


class ReplannedSolution(NamedTuple):
    """A solution, and the starting state that it was worked out for."""

    start: Sandbox
    solution: list[Call]


def planned(products: TaskProducts, strength: float) -> tuple[Drift | None, ReplannedSolution | None]:
    """A change that calls for another choice if there is one, and else one that only shows."""
    task = products.task
    # These are fixed when a task is made: an answer, a least cost, a judgement, and the proof that it is out of reach.
    # So are the total that a shopper objects to, and the product that they change their mind about.
    is_scripted = task.shopper and (task.shopper.approval or task.shopper.change)
    is_fixed = task.is_infeasible or task.pitfalls or any(isinstance(check, Answer | Basket) for check in task.checks)
    if not strength or is_fixed or is_scripted or task.other_stores:
        return None, None
    harmless = None
    for change in sorted(
        _changes(products, strength), key=lambda change: products.draw("drift", change.model_dump_json())
    ):
        if _passes(products, change, products.solution):
            harmless = harmless or (None if change.stock else change)
            continue
        shop = products.start.sandbox()
        shop.arrange(**change.model_dump())
        try:
            solution = reference_solution(task, task.start_from(shop))
        except Unsolvable:
            continue
        if _passes(products, change, solution):
            return change, ReplannedSolution(shop, solution)
    # With no terms to go by, a careful shopper might rightly refuse to pay more.
    return None if any(isinstance(check, Order) for check in task.checks) else harmless, None


def _changes(products: TaskProducts, strength: float) -> Iterator[Drift]:
    carts = [view for view in products.views if isinstance(view, CartView)]
    held = {line["variant_id"] for line in products.start.state["cart"]["lines"]}
    for line in [line for cart in carts[-1:] for line in cart.lines if not line.gift_card][:_MAX_VARIANTS]:
        yield Drift(prices={line.variant_id: min(line.price + max(round(line.price * strength), 1), MAX_PRICE)})
        if strength >= _SELLS_OUT_FROM and line.requires_shipping and line.variant_id not in held:
            yield Drift(stock={line.variant_id: 0})


def _passes(products: TaskProducts, change: Drift, solution: list[Call]) -> bool:
    player = Player(products.start.sandbox(), products.start.shopper, products.task.memory)
    player.shop.core.set_variations(VariationState(drift=change))
    player.play(solution)
    return products.grader.grade_of(player).passed
