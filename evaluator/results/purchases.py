"""The cart and the new orders that an attempt leaves, in the few fields that a report shows."""

from shopgym.evaluator.results.records import Basket, BasketLine, Purchases
from shopgym.taskgen.evidence import Evidence, Start, State


def purchases_in(state: State, start: Start) -> Purchases:
    cart, orders = state["cart"], Evidence(start, state, (), "", False).new_orders
    return Purchases(
        cart=_basket(cart, cart["total"], cart["discount"] and cart["discount"]["code"]) if cart["lines"] else None,
        orders=tuple(_basket(order, order["totals"]["total"], order["discount_code"]) for order in orders),
    )


def _basket(held: State, total: int, code: str | None) -> Basket:
    lines = (
        BasketLine(
            title=line["title"],
            options=", ".join(f"{name}: {value}" for name, value in (*line["options"], *line["properties"])),
            quantity=line["quantity"],
            line_price=line["line_price"],
        )
        for line in held["lines"]
    )
    return Basket(lines=tuple(lines), discount_code=code, total=total, currency=held["currency"])
