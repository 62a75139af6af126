"""A sandbox's state as plain data, for tests and graders."""

import json
from typing import Any

from shopgym.engine.rules.basket import Basket
from shopgym.engine.rules.checkout import all_orders
from shopgym.engine.rules.visit import Visit


def summarize(visit: Visit) -> dict[str, Any]:
    shopper, overlay, file = visit.shopper(), visit.overlay, visit.store.file
    changed = [
        (before, after)
        for row in overlay.restocked_or_repriced
        for before, after in zip(file.product(row).variants, visit.product(row).variants, strict=True)
    ]
    return {
        "time": visit.now.isoformat(),
        "cart": Basket(visit).view().model_dump(mode="json", exclude={"outcomes", "notice"}),
        "customer": json.loads(shopper.customer or "null"),
        "shipping_method": shopper.shipping_method or None,
        "orders": [order.model_dump(mode="json") for order in all_orders(visit)],
        "stock": {str(new.id): new.stock for old, new in changed if new.stock != old.stock},
        "prices": {str(new.id): new.price for old, new in changed if new.price != old.price},
        "compare_at_prices": {str(new.id): new.compare_at for old, new in changed if new.compare_at != old.compare_at},
        "badges": {file.product(row).handle: text for row, text in overlay.badges.items()},
        "codes": {
            code: terms.model_dump(mode="json", exclude_defaults=True) for code, terms in overlay.discounts.items()
        },
    }
