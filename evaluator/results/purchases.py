"""The cart and the new orders that an attempt leaves, in the few fields that a report shows."""

from collections.abc import Sequence

from shopgym.evaluator.results.records import Basket, BasketLine, Purchases
from shopgym.taskgen.evidence import Evidence, Start, State


def purchases_in(states: Sequence[State], start: Start) -> Purchases:
    """`states` has that of each of the task's stores. Several carts count as one, whose lines name their stores."""
    carts, orders = list[Basket](), list[Basket]()
    for state, one in zip(states, start.everywhere, strict=True):
        cart, where = state["cart"], f"{one.store.name}: " if start.others else ""
        if cart["lines"]:
            carts.append(_basket(cart, cart["total"], cart["discount"] and cart["discount"]["code"], where))
        placed = Evidence(one, state, (), "", False).new_orders
        orders += (_basket(order, order["totals"]["total"], order["discount_code"], where) for order in placed)
    together = {"lines": sum((cart.lines for cart in carts), ()), "total": sum(cart.total for cart in carts)}
    return Purchases(cart=carts[0].model_copy(update=together) if carts else None, orders=tuple(orders))


def _basket(held: State, total: int, code: str | None, where: str) -> Basket:
    lines = (
        BasketLine(
            title=where + line["title"],
            options=", ".join(f"{name}: {value}" for name, value in (*line["options"], *line["properties"])),
            quantity=line["quantity"],
            line_price=line["line_price"],
        )
        for line in held["lines"]
    )
    return Basket(lines=tuple(lines), discount_code=code, total=total, currency=held["currency"])
