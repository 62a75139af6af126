import pytest

import shopgym


@pytest.mark.parametrize(
    ("currency", "price", "titles"),
    [
        ("USD", {}, ["$25.00", "$50.00", "$100.00", "$200.00"]),
        ("USD", {"min": 30, "max": 150}, ["$50.00", "$100.00"]),
        ("USD", {"min": 2, "max": 9}, ["$9.00"]),
        ("JPY", {"min": 90_000, "max": 200_000}, ["¥90,000"]),
    ],
)
def test_its_amounts_keep_to_the_stores_prices(currency, price, titles):
    catalog = {"products": 6, "price": price}
    store = shopgym.load({"currency": currency, "catalog": catalog, "features": {"gift_cards": True}})
    variants = store.sandbox().do("view_product", handle="gift-card").variants
    assert [one.title for one in variants] == [store.formats.money(one.price) for one in variants] == titles
    assert not any(one.taxable or one.requires_shipping or not one.available for one in variants)
    assert store.profile.products == 6


@pytest.mark.parametrize("taken", ["gift-card", "Gift-Card"])
def test_it_leaves_its_handle_to_a_product_that_has_it(store_of, taken):
    store = store_of(f"Handle,Title,Variant Price\n{taken},Greeting,3\n", features={"gift_cards": True})
    assert store.profile.gift_card == "gift-card-2"
    assert store.sandbox().do("view_product", handle=taken).title == "Greeting"


def test_it_is_never_reviewed_or_called_new(apparel):
    shop = apparel.sandbox()
    assert shop.do("view_reviews", handle="gift-card").count == 0
    for order in ("created-descending", "best-selling"):
        last = shop.do("view_collection", sort_by=order).pages
        assert shop.do("view_collection", sort_by=order, page=last).products[-1].handle == "gift-card"
