"""The cart's routes. Each serves both a form and Shopify's cart JSON."""

from collections.abc import Awaitable, Callable
from typing import Any

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from shopgym.engine.errors import Refusal
from shopgym.engine.sandbox import Sandbox
from shopgym.engine.views import CartView
from shopgym.engine.web.cart_json import cart_json, line_json
from shopgym.engine.web.exchange import (
    fields_of,
    json_error,
    json_response,
    page,
    redirect,
    shop_of,
    wants_json,
    whole_number,
)

Fields = dict[str, Any]


def _add(shop: Sandbox, fields: Fields) -> Any:
    if "items" not in fields:
        return shop.do("add_to_cart", **_item(fields))
    items = list(fields["items"].values()) if isinstance(fields["items"], dict) else fields["items"]
    if not isinstance(items, list):
        raise HTTPException(400, "`items` must be a list.")
    return shop.do("add_items", items=[_item(item) for item in items])


def _item(fields: Any) -> Fields:
    if not isinstance(fields, dict) or fields.get("id") in (None, ""):
        raise HTTPException(400, "Each item needs the `id` of a variant.")
    quantity = 1 if fields.get("quantity") in (None, "") else fields["quantity"]
    return {"variant_id": fields["id"], "quantity": quantity, "properties": _labels(fields.get("properties"))}


def _labels(given: Any) -> Any:
    if not isinstance(given, dict):
        return given or {}
    return {
        key: str(value).lower() if isinstance(value, bool) else "" if value is None else value
        for key, value in given.items()
    }


def _change(shop: Sandbox, fields: Fields) -> Any:
    if "id" not in fields and "line" not in fields:
        raise HTTPException(400, "Name a line of the cart with `id` or `line`.")
    if fields.get("properties"):
        raise HTTPException(400, "A line's properties cannot be changed. Remove the line and add it again.")
    line = fields.get("id") or f"#{whole_number(fields.get('line')) or 0}"
    return shop.do("change_line", line=line, quantity=fields.get("quantity"))


def _update(shop: Sandbox, fields: Fields) -> Any:
    return shop.do(
        "update_cart",
        quantities=fields.get("updates") or {},
        note=fields.get("note"),
        attributes=_labels(fields.get("attributes")),
        discount_code=fields.get("discount"),
    )


def _clear(shop: Sandbox, fields: Fields) -> Any:
    return shop.do("clear_cart")


def _endpoint(
    act: Callable[[Sandbox, Fields], Any], statuses: dict[str, int]
) -> Callable[[Request], Awaitable[Response]]:
    async def endpoint(request: Request) -> Response:
        shop, fields = shop_of(request), await fields_of(request)
        try:
            cart: CartView = act(shop, fields)
        except Refusal as refusal:
            status = statuses.get(refusal.code, 422)
            if wants_json(request):
                return json_error(status, "Cart Error", str(refusal))
            error = f"The cart was not changed. {refusal.remedy}" if refusal.fields else refusal.message
            return page(request, "cart", status, cart=shop.do("view_cart"), error=error)
        if not wants_json(request):
            if cart.notice:
                return page(request, "cart", cart=cart, error=cart.notice)
            return redirect("/checkout" if "checkout" in fields else "/cart")
        if cart.notice:
            return json_error(422, "Cart Error", cart.notice)
        if act is not _add:
            return json_response(cart_json(cart, shop.store))
        lines = {line.key: line for line in cart.lines}
        added = [line_json(lines[key], shop.store) for key in dict.fromkeys(outcome.key for outcome in cart.outcomes)]
        return json_response({"items": added} if "items" in fields else added[0])

    return endpoint


async def show(request: Request) -> Response:
    shop = shop_of(request)
    cart = shop.do("view_cart")
    return json_response(cart_json(cart, shop.store)) if wants_json(request) else page(request, "cart", cart=cart)


_ENDPOINTS = {
    "add": _endpoint(_add, {}),
    "change": _endpoint(_change, {"unknown_line": 400, "invalid_arguments": 400}),
    "update": _endpoint(_update, {"unknown_variant": 404, "unknown_line": 404}),
    "clear": _endpoint(_clear, {}),
}
_SUFFIXES = ("", ".js", ".json")
ROUTES = [
    *(Route(f"/cart{suffix}", show) for suffix in _SUFFIXES),
    Route("/cart", _ENDPOINTS["update"], methods=["POST"]),
    *(
        Route(f"/cart/{verb}{suffix}", _ENDPOINTS[verb], methods=["POST"])
        for suffix in _SUFFIXES
        for verb in _ENDPOINTS
    ),
]
