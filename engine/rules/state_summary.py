"""`Sandbox.state`: a sandbox's state as plain data, for tests and graders."""

import json
from typing import Any

from shopgym.engine.rules import order_repository
from shopgym.engine.rules.cart_lines import CartLines
from shopgym.engine.rules.context import ActionContext
from shopgym.engine.rules.orders import order_view
from shopgym.engine.rules.wish_list import wishes
from shopgym.engine.state.documents import ACCOUNTS, GIFT_CARDS, MESSAGES, REVIEWS, SUBSCRIBERS


def summarize(context: ActionContext) -> dict[str, Any]:
    shopper, overrides, file = context.shopper(), context.overrides, context.store.file
    changed = [
        (before, after)
        for row in overrides.restocked_or_repriced
        for before, after in zip(file.product(row).variants, context.product(row).variants, strict=True)
    ]
    return overrides.bulletin.model_dump(mode="json", exclude_defaults=True) | {
        "time": context.now.isoformat(),
        "cart": CartLines(context).view().model_dump(mode="json", exclude={"outcomes", "notice", "offers"}),
        "customer": json.loads(shopper.customer or "null"),
        "shipping_method": shopper.shipping_method or None,
        "orders": [
            order_view(context, order).model_dump(mode="json") for order in order_repository.in_sandbox(context)
        ],
        "account": shopper.account or None,
        "accounts": {email: account.model_dump(mode="json") for email, account in ACCOUNTS.all(context).items()},
        "wish_list": list(wishes(context)),
        "gift_cards": GIFT_CARDS.all(context),
        "reviews": [
            {
                "handle": file.product(one.product_row).handle,
                "arranged": one.arranged,
                **one.review.model_dump(mode="json"),
            }
            for one in REVIEWS.all(context).values()
        ],
        "messages": [message.model_dump(mode="json") for message in MESSAGES.all(context).values()],
        "subscribers": list(SUBSCRIBERS.all(context)),
        "dismissed": json.loads(shopper.dismissed),
        "stock": {str(new.id): new.stock for old, new in changed if new.stock != old.stock},
        "prices": {str(new.id): new.price for old, new in changed if new.price != old.price},
        "compare_at_prices": {str(new.id): new.compare_at for old, new in changed if new.compare_at != old.compare_at},
        "badges": {file.product(row).handle: text for row, text in overrides.badges.items()},
        "codes": {
            code: terms and terms.model_dump(mode="json", exclude_defaults=True)
            for code, terms in overrides.discounts.items()
        },
    }
