"""A cart in the shape of Shopify's `/cart.js`."""

from typing import Any

from shopgym.common.money import digits_of
from shopgym.engine.store_data import StoreData
from shopgym.engine.views import CartView, Line

NO_OPTIONS = (("Title", "Default Title"),)


def cents(minor: int, store: StoreData) -> int | float:
    """Shopify's scripts count in hundredths, even of a currency that has none. A third decimal stays as a fraction."""
    unit: int = 10 ** digits_of(store.currency)
    return minor * 100 / unit if minor * 100 % unit else minor * 100 // unit


def line_json(line: Line, store: StoreData) -> dict[str, Any]:
    variant_title = " / ".join(value for _, value in line.options) or None
    price, line_price = cents(line.price, store), cents(line.line_price, store)
    return {
        "id": line.variant_id,
        "variant_id": line.variant_id,
        "key": line.key,
        "quantity": line.quantity,
        "properties": dict(line.properties),
        "title": f"{line.title} - {variant_title}" if variant_title else line.title,
        "price": price,
        "original_price": price,
        "final_price": price,
        "line_price": line_price,
        "original_line_price": line_price,
        "final_line_price": line_price,
        "total_discount": 0,  # a code is reported for the cart as a whole
        "sku": line.sku,
        "grams": line.grams,
        "vendor": line.vendor,
        "taxable": line.taxable,
        "requires_shipping": line.requires_shipping,
        "product_id": line.product_id,
        "url": line.url,
        "image": line.image,
        "handle": line.handle,
        "product_type": line.product_type,
        "product_title": line.title,
        "variant_title": variant_title,
        "variant_options": [value for _, value in line.options or NO_OPTIONS],
        "options_with_values": [{"name": name, "value": value} for name, value in line.options or NO_OPTIONS],
    }


def cart_json(cart: CartView, store: StoreData) -> dict[str, Any]:
    taken = cents(cart.subtotal - cart.total, store)
    applications = [
        {
            "type": "automatic" if one.automatic else "discount_code",
            "title": one.code,
            "total_allocated_amount": cents(one.amount, store),
        }
        for one in cart.discounts
        if one.amount
    ]
    return {
        "token": store.fingerprint,  # the same for all, so that equal carts give equal bytes
        "note": cart.note or None,
        "attributes": dict(cart.attributes),
        "original_total_price": cents(cart.subtotal, store),
        "total_price": cents(cart.total, store),
        "total_discount": taken,
        "total_weight": sum(line.grams * line.quantity for line in cart.lines),
        "item_count": cart.item_count,
        "items": [line_json(line, store) for line in cart.lines],
        "requires_shipping": cart.requires_shipping,
        "currency": cart.currency,
        "items_subtotal_price": cents(cart.subtotal, store),
        "cart_level_discount_applications": applications,
    }
