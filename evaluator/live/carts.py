"""Makes a twin's cart the same as a live one, so that the twin's checks can grade it."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from shopgym.engine.errors import Refusal
from shopgym.engine.sandbox import Sandbox


def copy_cart(cart: Mapping[str, Any], shop: Sandbox) -> list[str]:
    """Takes Shopify's `/cart.js`. Gives the lines that the twin has nothing for."""
    strays = []
    shop.do("clear_cart")
    for line in cart["items"]:
        # Apps keep their own notes on a line under names that start with an underscore.
        labels = {key: str(text) for key, text in (line.get("properties") or {}).items() if text and key[:1] != "_"}
        try:
            added = shop.do(
                "add_to_cart", variant_id=_variant(line, shop), quantity=line["quantity"], properties=labels
            )
        except Refusal:
            added = None
        if added is None or added.notice:
            strays.append(f"{line['quantity']} of {str(line.get('title') or line.get('handle'))[:200]}")
    if (note := cart.get("note") or "") != shop._peek("view_cart").note:
        with suppress(Refusal):  # a twin that takes no notes has no task about one
            shop.do("update_cart", note=note)
    return strays


def _variant(line: Mapping[str, Any], shop: Sandbox) -> int:
    """By handle and options, since a twin has ids of its own. 0 if there is none."""
    variants = shop._peek("view_product", handle=line.get("handle") or "").variants
    chosen = [str(value).strip().casefold() for value in line.get("variant_options") or ()]
    alike = [one for one in variants if [value.casefold() for value in one.options] in (chosen, [])]
    alike = alike or [one for one in variants if one.sku and one.sku == line.get("sku")]
    return int(alike[0].id) if alike else 0
