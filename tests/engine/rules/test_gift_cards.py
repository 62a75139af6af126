import pytest

import shopgym

POLICIES = {
    "shipping": {"methods": [{"name": "Standard", "rate": 5, "days": 1}], "handling_days": 0, "free_over": "never"},
    "tax": {"rate": 10, "included": False, "on_shipping": False},
    "returns": {"window_days": 10, "fee": 0, "restocking_percent": 0},
    "cancel_hours": 2,
}
FOR_25, FOR_50 = 40000006, 40000007


@pytest.fixture(scope="module")
def store(store_of):
    return store_of(policies=POLICIES, features={"gift_cards": True})


@pytest.fixture
def buy(store, address, card):
    shop = store.sandbox()

    def place(cart, code="", card=card):
        shop.arrange(cart=cart, customer=address)
        shop.do("apply_discount", code=code)
        return shop.do("place_order", **card)

    place.shop = shop
    return place


def test_a_card_is_sold_at_face_value_and_is_final(buy, ids):
    buy.shop.arrange(codes={"HALF": {"percent": 50}})
    order = buy({FOR_25: 2, FOR_50: 1, ids.guide: 1}, "HALF")
    assert (order.totals.discount, order.totals.shipping, order.totals.tax, order.totals.due) == (2000, 0, 0, 12000)
    assert [card.balance for card in order.gift_cards] == [2500, 2500, 5000]
    assert buy.shop.state()["gift_cards"] == {card.code: card.balance for card in order.gift_cards}
    assert len(buy.shop.state()["gift_cards"]) == 3
    assert [one.quantity for one in order.returnable] == [0, 0, 1]


def test_a_card_is_spent_over_several_orders(buy, ids, refused):
    code = buy({FOR_50: 1}).gift_cards[0].code
    assert refused(buy.shop.store.sandbox().do, "apply_gift_card", code=code).code == "unknown_code"
    first = buy({ids.red_s: 1}, code.lower(), card={})  # 20 + 5 + 2 of tax
    assert (first.totals.gift_card, first.totals.due, first.card_last4, first.gift_card_code) == (2700, 0, None, code)
    assert buy.shop.do("view_cart").gift_card is None
    assert refused(buy, {ids.red_s: 1}, code, {"card_number": "4000000000000002", "expiry": "12/30", "cvc": "123"})
    second = buy({ids.red_s: 1}, code)
    assert (second.totals.gift_card, second.totals.due, second.card_last4) == (2300, 400, "4242")
    assert "used up" in refused(buy.shop.do, "apply_gift_card", code=code).message


def test_a_card_and_a_code_work_together_and_leave_apart(buy, ids, address):
    shop = buy.shop
    shop.arrange(cart={ids.red_s: 1}, customer=address, gift_cards={"gift": 1000}, codes={"FIVE": {"amount": 500}})
    for code in ("FIVE", "GIFT"):
        shop.do("apply_discount", code=code)
    assert shop.do("view_checkout").totals.due == 1500 + 500 + 150 - 1000
    assert shop.do("apply_discount", code="").gift_card.balance == 1000
    assert shop.do("apply_gift_card", code="").gift_card is None


def test_cancelling_makes_no_money(buy, ids, refused):
    shop = buy.shop
    code = buy({FOR_25: 1, ids.mug: 1}).gift_cards[0].code
    buy({ids.red_s: 1}, code)
    assert "has been used" in refused(shop.do, "cancel_order", number=1001).message
    shop.do("cancel_order", number=1002)
    assert shop.state()["gift_cards"] == {code: 2500}
    shop.arrange(cart={ids.red_s: 1})
    shop.do("apply_gift_card", code=code)
    shop.do("cancel_order", number=1001)
    assert (shop.state()["gift_cards"], shop.do("view_checkout").totals.due) == ({code: 0}, 2700)


def test_a_return_refunds_the_bank_card_first(buy, ids):
    buy.shop.arrange(gift_cards={"GIFT": 1500})
    assert buy({ids.red_s: 2}, "GIFT").totals.due == 3400
    buy.shop.arrange(date="2026-03-03")
    for balance in (0, 2 * 2200 - 3400):
        buy.shop.do("request_return", items=[{"line": "#1"}])
        assert buy.shop.state()["gift_cards"] == {"GIFT": balance}


@pytest.mark.parametrize(
    ("currency", "price", "amounts"),
    [("JPY", {}, [4000, 7500, 15000, 30000]), ("USD", {"max": 60}, [2500, 5000]), ("USD", {"max": 9}, [900])],
)
def test_amounts_suit_the_currency_and_the_price_range(currency, price, amounts):
    spec = {"currency": currency, "features": {"gift_cards": True}, "catalog": {"products": 3, "price": price}}
    shop = shopgym.load(spec).sandbox()
    assert [variant.price for variant in shop.do("view_product", handle="gift-card").variants] == amounts
    assert shop.store.profile.products == 3


def test_a_catalogs_own_gift_card_keeps_its_handle(store_of):
    own = [{"id": 8, "handle": "gift-card", "title": "Card", "variants": [{"id": 7, "price": "5.00"}]}]
    shop = store_of(own, features={"gift_cards": True}).sandbox()
    ours = shop.do("view_product", handle="gift-card-2").selected.id
    cart = shop.do("add_items", items=[{"variant_id": 7}, {"variant_id": ours}])
    assert [line.gift_card for line in cart.lines] == [False, True]
