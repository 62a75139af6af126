"""From a cart to an order."""

import datetime as dt

import numpy as np
from sqlalchemy import bindparam, func, select

from shopgym.engine.actions import ChooseShipping, Customer, PlaceOrder, SetAddress, ViewCheckout, ViewOrder
from shopgym.engine.errors import Refusal
from shopgym.engine.rules.addresses import checked_customer
from shopgym.engine.rules.basket import Basket
from shopgym.engine.rules.payment import charge
from shopgym.engine.rules.pricing import shipping_options, totals_of
from shopgym.engine.rules.visit import Visit
from shopgym.engine.sql import compiled, insertion
from shopgym.engine.state.tables import placed_order
from shopgym.engine.views import CartView, CheckoutView, OrderView, ShippingOption
from shopgym.specs.errors import quoted, suggest
from shopgym.specs.places import country_names

_FIRST_ORDER = 1001
_LATEST = compiled(select(func.max(placed_order.c.number)))
_ORDER = compiled(select(placed_order.c.record).where(placed_order.c.number == bindparam("number")))
_ORDERS = compiled(select(placed_order.c.record).order_by(placed_order.c.number))
_RECORD = insertion(placed_order)


def view_checkout(visit: Visit, action: ViewCheckout) -> CheckoutView:
    return _checkout(visit, _orderable(Basket(visit)))


def set_address(visit: Visit, action: SetAddress) -> CheckoutView:
    cart = _orderable(Basket(visit))
    countries = visit.profile.facts.shipping.countries
    customer = checked_customer(action, countries[0], countries if _ships(cart) else None)
    visit.update_shopper(customer=customer.model_dump_json())
    return _checkout(visit, cart)


def choose_shipping(visit: Visit, action: ChooseShipping) -> CheckoutView:
    cart = _orderable(Basket(visit))
    checkout = _checkout(visit, cart)
    _addressed(checkout)
    for option in checkout.shipping_options:
        if action.method.casefold() in (option.handle, option.name.casefold()):
            visit.update_shopper(shipping_method=option.handle)
            return _checkout(visit, cart)
    remedy = suggest("", [option.handle for option in checkout.shipping_options])
    raise Refusal("unknown_method", f"There is no shipping method {quoted(action.method)} for this order.", remedy)


def place_order(visit: Visit, action: PlaceOrder) -> OrderView:
    basket = Basket(visit)
    checkout = _checkout(visit, _orderable(basket))
    cart, shipping, today = checkout.cart, checkout.shipping, visit.now.date()
    handling = visit.profile.facts.shipping.handling_days
    order = OrderView(
        number=(visit.read(_LATEST)[0][0] or _FIRST_ORDER - 1) + 1,
        placed_at=visit.now,
        status="confirmed",
        currency=cart.currency,
        lines=cart.lines,
        customer=_addressed(checkout),
        shipping=shipping,
        delivery=_arrival(today, handling, shipping) if shipping else None,
        discount_code=cart.discount.code if cart.discount and not cart.discount.unmet else None,
        totals=checkout.totals,
        card_last4=charge(action, today),
        note=cart.note,
        attributes=cart.attributes,
    )
    visit.write(_RECORD, (order.number, order.model_dump_json()))
    left = {entry.variant.id: entry.variant for entry in basket.entries}
    for line in cart.lines:
        if (stock := left[line.variant_id].stock) is not None:
            left[line.variant_id] = left[line.variant_id]._replace(stock=stock - line.quantity)
            visit.change_variant(left[line.variant_id])
    basket.clear()
    visit.update_shopper(note="", attributes="{}", discount_code="", shipping_method="")
    return order


def view_order(visit: Visit, action: ViewOrder) -> OrderView:
    number = visit.read(_LATEST)[0][0] if action.number is None else action.number
    if not (number and 0 < number < 2**63 and (found := visit.read(_ORDER, {"number": number}))):
        raise Refusal("not_found", "There is no such order.", "Check the number on the confirmation.")
    return OrderView.model_validate_json(found[0][0])


def all_orders(visit: Visit) -> list[OrderView]:
    return [OrderView.model_validate_json(record) for (record,) in visit.read(_ORDERS)]


def _orderable(basket: Basket) -> CartView:
    cart = basket.view()
    if not cart.lines:
        raise Refusal("empty_cart", "Your cart is empty.", "Add something to it first.")
    if cart.problems:
        raise Refusal("not_enough_stock", " ".join(cart.problems), "Change your cart first.")
    return cart


def _ships(cart: CartView) -> bool:
    return any(line.requires_shipping for line in cart.lines)


def _addressed(checkout: CheckoutView) -> Customer:
    if checkout.customer is None:
        raise Refusal("no_address", "The order has no address.", "Give an email and address first.")
    return checkout.customer


def _checkout(visit: Visit, cart: CartView) -> CheckoutView:
    facts, shopper, ships = visit.profile.facts, visit.shopper(), _ships(cart)
    countries = facts.shipping.countries
    if not ships:
        countries = tuple(dict.fromkeys([*countries, *sorted(country_names(), key=country_names().__getitem__)]))
    customer = Customer.model_validate_json(shopper.customer) if shopper.customer else None
    # An address given for a cart that needed no shipping may be out of reach for this one.
    if customer and customer.country not in countries:
        customer = None
    options = shipping_options(facts, cart, customer.country) if customer and ships else ()
    chosen = next((option for option in options if option.handle == shopper.shipping_method), next(iter(options), None))
    return CheckoutView(
        cart=cart,
        customer=customer,
        countries=countries,
        requires_shipping=ships,
        shipping_options=options,
        shipping=chosen,
        totals=totals_of(facts, cart, (chosen.price if chosen else 0) if customer else None),
    )


def _arrival(today: dt.date, handling: int, shipping: ShippingOption) -> tuple[dt.date, dt.date]:
    business_days = [handling + shipping.min_days, handling + shipping.max_days]
    earliest, latest = np.busday_offset([today], business_days, roll="forward").tolist()
    return earliest, latest
