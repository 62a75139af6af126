"""Notices, back orders, rules of compatibility and one-time codes, through actions and through pages."""

import datetime as dt

import pytest

RULE = {"accessory": "Shirt", "accessory_attribute": "Size", "device": "Shirt", "device_attribute": "Color"}


def test_a_notice_is_announced_and_has_a_page_until_it_is_taken_down(corner, http):
    corner.arrange(notices={"Recall <b>": "Do not use the <i>mug</i>."})
    assert corner.do("view_home").announcements[0].model_dump() == {"title": "Recall <b>", "url": "/pages/notices"}
    assert "Recall &lt;b&gt;" in http.get("/").text
    assert "Do not use the &lt;i&gt;mug&lt;/i&gt;." in http.get("/pages/notices").text
    corner.arrange(notices={"Recall <b>": None})
    assert http.get("/pages/notices").status_code == 404
    assert "notices" not in corner.state()


def test_a_back_order_shows_and_holds_up_the_whole_order(corner, http, ids, address, card):
    corner.arrange(date="2026-03-02", back_orders={ids.mug: "2026-04-01"}, cart={ids.mug: 1, ids.red_s: 1})
    assert corner.do("view_product", handle="mug").selected.ships_on == dt.date(2026, 4, 1)
    for path in ("/products/mug", "/cart"):
        assert "On back order. Ships on April 1, 2026." in http.get(path).text
    corner.do("set_address", **address)
    order = corner.do("place_order", **card)
    assert order.ships_at.date() == dt.date(2026, 4, 1)
    assert order.delivery == (dt.date(2026, 4, 6), dt.date(2026, 4, 8))


def test_a_back_order_ends_on_its_day(corner, ids):
    corner.arrange(back_orders={ids.mug: "2026-04-01"}, date="2026-04-01")
    assert corner.do("view_product", handle="mug").selected.ships_on is None


def test_a_page_says_what_the_selected_variant_fits(corner, http, ids):
    corner.arrange(compatibility=[RULE])
    fit = ("Fits: Shirt with Color M only.", "Takes: Shirt with Size Blue only.")
    assert corner.do("view_product", handle="tee", variant_id=ids.blue_m).fit == fit
    assert "Fits: Shirt with Color S only." in http.get(f"/products/tee?variant={ids.red_s}").text
    assert corner.do("view_product", handle="mug").fit == ()
    corner.arrange(compatibility=[])
    assert corner.do("view_product", handle="tee").fit == ()


@pytest.mark.parametrize(
    ("wrong", "words"),
    [
        ({"compatibility": [RULE | {"device": "Phone"}]}, "'Phone'"),
        ({"compatibility": [RULE | {"accessory_attribute": "Base"}]}, "'Base'"),
        ({"back_orders": {7: "2026-04-01"}}, "7"),
        ({"codes": {"X": {"percent": 5, "automatic": True, "one_time": True}}}, "only a code"),
    ],
)
def test_what_the_store_lacks_is_refused_and_nothing_changes(corner, refused, wrong, words):
    before = corner.state()
    assert words in str(refused(corner.arrange, notices={"Closed": "On Monday."}, **wrong))
    assert corner.state() == before


def test_all_of_it_is_in_a_snapshot_and_gone_after_a_reset(corner, ids):
    corner.arrange(notices={"Closed": "On Monday."}, back_orders={ids.mug: "2027-01-01"}, compatibility=[RULE])
    state, snapshot = corner.state(), corner.snapshot()
    corner.reset()
    assert corner.state().keys().isdisjoint({"notices", "back_orders", "compatibility"})
    corner.restore(snapshot)
    assert corner.state() == state


@pytest.mark.parametrize("one_time", [True, False])
def test_a_cancellation_does_not_restore_a_one_time_code(store_of, client_for, ids, address, card, refused, one_time):
    corner = store_of(policies={"cancel_hours": 12}).sandbox()
    http = client_for(corner.url)
    corner.arrange(codes={"ONCE": {"percent": 10, "one_time": one_time}}, cart={ids.mug: 1}, customer=address)
    corner.do("apply_discount", code="once")
    order = corner.do("place_order", **card)
    assert ("a cancellation does not restore it" in http.get(f"/orders/{order.number}").text) == one_time
    corner.do("cancel_order", number=order.number)
    corner.do("add_to_cart", variant_id=ids.mug)
    if one_time:
        assert refused(corner.do, "apply_discount", code="ONCE").code == "expired_code"
    else:
        assert corner.do("apply_discount", code="ONCE").total == 899
    corner.close()


def test_an_arranged_review_can_be_verified_and_dated(corner):
    reviews = [{"rating": 4, "text": "Old.", "author": "A", "days_ago": 9, "verified": True}]
    corner.arrange(date="2026-03-20", reviews={"mug": [{"rating": 5, "text": "New.", "author": "B"}, *reviews]})
    shown = [(one.text, one.verified, one.date.day) for one in corner.do("view_reviews", handle="mug").reviews]
    assert shown == [("New.", False, 20), ("Old.", True, 11)]
