"""Where orders are kept. A past order of the store's is copied into the sandbox when it changes."""

from collections import Counter
from collections.abc import Iterable

from shopgym.engine.customers import FIRST_ORDER
from shopgym.engine.rules.context import ActionContext
from shopgym.engine.views import OrderRecord


def next_number(context: ActionContext) -> int:
    return max((context.read("SELECT max(number) FROM placed_order")[0][0] or 0) + 1, FIRST_ORDER)


def token_of(number: int) -> str:
    """No secret: it only tells one checkout from the next, and equal states must give equal pages."""
    return f"checkout-{number}"


def placed_with(context: ActionContext, token: str) -> OrderRecord | None:
    numbers = range(FIRST_ORDER, next_number(context))
    return next((find(context, number) for number in numbers if token_of(number) == token), None)


def find(context: ActionContext, number: int) -> OrderRecord | None:
    if 0 < number < 2**63 and (found := context.read("SELECT record FROM placed_order WHERE number = ?", (number,))):
        return OrderRecord.model_validate_json(found[0][0])
    return context.store.seed_customers.orders.get(number) if number < FIRST_ORDER else None


def in_sandbox(context: ActionContext) -> list[OrderRecord]:
    found = context.read("SELECT record FROM placed_order ORDER BY number")
    return [OrderRecord.model_validate_json(record) for (record,) in found]


def of_account(context: ActionContext, email: str) -> list[OrderRecord]:
    """The newest first."""
    seeded = context.store.seed_customers.by_email.get(email)
    orders = {order.number: order for order in (*(seeded.orders if seeded else ()), *in_sandbox(context))}
    return [order for _, order in sorted(orders.items(), reverse=True) if order.account == email]


def codes_of(order: OrderRecord) -> list[str]:
    return list(filter(None, (*order.other_discounts, order.discount_code)))


def first_with_code(context: ActionContext, code: str) -> OrderRecord | None:
    return next((order for order in in_sandbox(context) if code in codes_of(order)), None)


def record(context: ActionContext, order: OrderRecord) -> None:
    context.write("REPLACE INTO placed_order VALUES (?, ?)", (order.number, order.model_dump_json()))


def restock(context: ActionContext, changes: Iterable[tuple[int, int]]) -> None:
    """Adds to the stock of variants, by id, where it is counted."""
    totals: Counter[int] = Counter()
    for variant_id, change in changes:
        totals[variant_id] += change
    for variant in [context.item(variant_id).variant for variant_id in totals]:
        if variant.stock is not None:
            context.change_variant(variant._replace(stock=variant.stock + totals[variant.id]))
