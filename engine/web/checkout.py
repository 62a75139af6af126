"""Checkout in three steps, and the order's confirmation."""

from collections.abc import Mapping
from functools import partial
from typing import Any, NamedTuple

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from shopgym.engine.actions import Customer
from shopgym.engine.errors import Refusal
from shopgym.engine.rules.payment import TEST_CARD
from shopgym.engine.views import CheckoutView
from shopgym.engine.web.exchange import fields_of, page, redirect, shop_of, whole_number


class Step(NamedTuple):
    name: str
    url: str
    action: str
    fields: tuple[str, ...]


_INFORMATION = Step("information", "/checkout", "set_address", tuple(Customer.model_fields))
_SHIPPING = Step("shipping", "/checkout/shipping", "choose_shipping", ("method",))
_PAYMENT = Step("payment", "/checkout/payment", "place_order", ("card_number", "expiry", "cvc"))
_STEPS = (_INFORMATION, _SHIPPING, _PAYMENT)


def _steps(checkout: CheckoutView) -> list[Step]:
    return [step for step in _STEPS if step is not _SHIPPING or checkout.requires_shipping]


def _show(request: Request, step: Step, typed: Mapping[str, Any], refusal: Refusal | None) -> Response:
    try:
        checkout: CheckoutView = shop_of(request).do("view_checkout")
    except Refusal:
        return redirect("/cart")
    if step not in _steps(checkout) or (step is not _INFORMATION and checkout.customer is None):
        return redirect(_INFORMATION.url)
    return page(
        request,
        f"checkout_{step.name}",
        422 if refusal else 200,
        checkout=checkout,
        step=step,
        steps=_steps(checkout),
        values=dict(checkout.customer or ()) | dict(typed),
        error=refusal.message if refusal else None,
        errors=refusal.fields if refusal else {},
        test_card=TEST_CARD,
    )


async def take_step(step: Step, request: Request) -> Response:
    if request.method != "POST":
        return _show(request, step, {}, None)
    fields = await fields_of(request)
    typed = {name: _text(fields.get(name)) for name in step.fields}
    try:
        view = shop_of(request).do(step.action, **typed)
    except Refusal as refusal:
        # A card's details are not sent back, in case they are a real card's.
        return _show(request, step, {} if step is _PAYMENT else typed, refusal)
    if step is _PAYMENT:
        return redirect(f"/orders/{view.number}")
    return redirect(_SHIPPING.url if step is _INFORMATION and view.requires_shipping else _PAYMENT.url)


def _text(value: object) -> str:
    return str(value).encode(errors="replace").decode() if isinstance(value, str | int) else ""


async def order(request: Request) -> Response:
    if (number := whole_number(request.path_params["number"])) is None:
        raise HTTPException(404)
    return page(request, "order", order=shop_of(request).do("view_order", number=number))


ROUTES = [
    *(Route(step.url, partial(take_step, step), methods=["GET", "POST"], name=step.name) for step in _STEPS),
    Route("/orders/{number}", order),
]
