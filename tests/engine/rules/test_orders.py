import datetime as dt

import pytest

SHIPPING = {"methods": [{"name": "Standard", "rate": 5, "days": [3, 5]}], "handling_days": 2, "countries": ["US"]}


@pytest.fixture(scope="module")
def stores(store_of):
    return {hours: store_of(policies={"shipping": SHIPPING, "cancel_hours": hours}) for hours in (0, 24, 720)}


@pytest.fixture
def ordered(stores, ids, address, card):
    """A sandbox in which a guest has ordered two tees on Monday 2 March at 9:00."""

    def place(hours=24, **scene):
        shop = stores[hours].sandbox()
        shop.arrange(**{"cart": {ids.red_s: 2}, "customer": address} | scene)
        shop.do("place_order", **card)
        return shop

    return place


@pytest.mark.parametrize(
    ("placed", "statuses", "delivery"),
    [
        (2, {4: "confirmed", 5: "shipped", 10: "shipped", 11: "delivered"}, (9, 11)),  # leaves on Wednesday at 17:00
        (7, {11: "confirmed", 12: "shipped", 17: "shipped", 18: "delivered"}, (16, 18)),  # Saturday counts as Monday
    ],
)
def test_status_follows_the_clock(ordered, placed, statuses, delivery):
    shop = ordered(date=dt.date(2026, 3, placed))
    assert tuple(day.day for day in shop.do("view_order").delivery) == delivery
    for day, status in statuses.items():
        shop.arrange(date=dt.date(2026, 3, day))
        assert shop.do("view_order").status == status, day


def test_an_order_can_be_cancelled_to_the_last_minute_and_once(ordered, ids, refused):
    shop = ordered()
    shop.arrange(date="2026-03-03")
    late = shop.fork()
    late.do("add_to_cart", variant_id=ids.mug)  # takes a minute
    assert "within 24 hours" in refused(late.do, "cancel_order").message
    assert (shop.state()["stock"], shop.do("cancel_order").status) == ({str(ids.red_s): 0}, "cancelled")
    assert refused(shop.do, "cancel_order").code == "cannot_cancel"
    shop.arrange(date="2026-03-12")
    assert refused(shop.do, "request_return", items=[{"line": "#1"}]).code == "cannot_return"
    assert (shop.state()["stock"], shop.do("view_order").status) == ({}, "cancelled")


def test_what_else_keeps_an_order_from_being_cancelled(ordered, ids, refused):
    shipped = ordered(720)
    shipped.arrange(date="2026-03-05")
    for shop, why in ((shipped, "shipped"), (ordered(0), "cannot cancel"), (ordered(cart={ids.guide: 1}), "delivered")):
        before = shop.state()
        assert why in refused(shop.do, "cancel_order").message == shop.do("view_order").why_no_cancel
        assert shop.state() == before


def test_anothers_order_needs_its_email(stores, refused):
    shop, (owner, other, *_) = stores[24].sandbox(), stores[24].customers
    number = owner.orders[-1].number
    assert refused(shop.do, "view_order").code == "not_found"
    for account in (None, other.email):
        shop.arrange(account=account)
        for name, given in {
            "view_order": {},
            "cancel_order": {},
            "request_return": {"items": [{"line": "#1"}]},
        }.items():
            tries = [(number, ""), (number, other.email), (1001, owner.email), (-1, ""), (10**30, "")]
            refusals = {str(refused(shop.do, name, number=one, email=email, **given)) for one, email in tries}
            assert refusals == {"We found no such order. Check its number and email, or sign in."}
    assert shop.do("cancel_order", number=number, email=owner.email.upper()).status == "cancelled"
    shop.arrange(account=owner.email)
    assert [order.status for order in shop.do("view_account").orders] == ["cancelled", "delivered", "delivered"]
    shop.reset()
    assert shop.do("view_order", number=number, email=owner.email).status == "confirmed"


def test_a_cancelled_past_order_does_not_shift_new_numbers(stores, ids, card):
    shop, owner = stores[24].sandbox(), stores[24].customers[0]
    shop.arrange(account=owner.email, cart={ids.mug: 1})
    shop.do("cancel_order", number=owner.orders[-1].number)
    assert shop.do("place_order", **card).number == 1001


def test_a_token_gives_its_order_again_but_only_to_its_owner(stores, ids, address, card, refused):
    shop = stores[24].sandbox()
    shop.arrange(account=shop.store.customers[0].email, cart={ids.mug: 1})
    token = shop.do("view_checkout").token
    order = shop.do("place_order", **card, token=token)
    shop.arrange(cart={ids.guide: 1})
    before = shop.state()
    assert shop.do("place_order", **card, token=token) == order
    assert refused(shop.do, "place_order", **card, token="made-up").code == "stale_checkout"
    assert shop.state() == before
    shop.do("sign_out")
    shop.do("set_address", **address)
    assert refused(shop.do, "place_order", **card, token=token).code == "stale_checkout"
    assert refused(shop.do, "view_order").code == "not_found"
