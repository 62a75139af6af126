"""Products of types that are given by name alone."""

import re
from collections import Counter
from statistics import median

import pytest

import shopgym
from shopgym.generator.synthesis.products import Synthesizer
from shopgym.specs.category import bundled_category
from shopgym.specs.loader import load_spec

PETS = ["Dog Food", "Dog Beds", "Leash", "Cat Tree", "Kite"]


def spec_of(types, category=None, catalog=None, **more):
    catalog = {"products": 60, "category": {"types": types, **(category or {})}, **(catalog or {})}
    return {"name": "Wag & Whisker", "catalog": catalog, **more}


def drafts(*args, **more):
    return list(Synthesizer(load_spec(spec_of(*args, **more)).spec, "Wag & Whisker").drafts())


def prices(products):
    return [variant.price for product in products for variant in product.variants]


def test_a_pet_shop_s_dog_beds_are_dog_beds():
    products = drafts(PETS)
    beds = [one for one in products if one.product_type == "Dog Beds"]
    assert {one.product_type for one in products} == set(PETS)
    assert all(re.search("dog|pet", look.shape) for one in beds for look in one.looks)
    assert all("Bed Length" in one.option_names and one.attributes for one in beds)
    assert all(one.vendor != "Wag & Whisker" for one in beds)


def test_its_dog_food_is_described_as_food():
    for food in (one for one in drafts(PETS) if one.product_type == "Dog Food"):
        assert food.attributes["Protein"].lower() in food.body_text.lower()


def test_reviews_companions_and_search_go_by_the_user_s_names():
    store = shopgym.load(spec_of(["Dog Leads", "Dog Collars", "Couch"], catalog={"reviews": 20}))
    assert store.profile.companions["Dog Collars"] == ("Dog Leads",)
    rows = store.file.labelled("types", "Couch")
    assert store.listings.searcher.find("settee").products == rows
    page = store.sandbox().do("view_product", handle=store.file.product(rows[0]).handle)
    assert any(one in str(page) for one in bundled_category("furniture").reviews["Sofa"].praise if "'" not in one)


def test_options_and_filters_see_the_borrowed_axes():
    store = shopgym.load(
        spec_of(PETS, catalog={"options": ["Bed Length"]}, features={"filters": ["bed length", "protein"]})
    )
    assert [facet.key for facet in store.profile.facets] == ["bed-length", "protein"]


def test_bundled_prices_are_restated_in_the_store_s_currency():
    dollars, yen = (median(prices(drafts(["Dog Beds"], currency=currency))) for currency in ("USD", "JPY"))
    assert yen == pytest.approx(dollars / 100 * 150, rel=0.1)


@pytest.mark.parametrize(
    ("currency", "band", "unit"), [("USD", [20, 40], 100), ("JPY", [900, 90000], 1), ("EUR", [25, 25], 100)]
)
def test_a_stated_price_holds_for_every_variant(currency, band, unit):
    asked = prices(drafts([{"name": "Dog Food", "price": band}], catalog={"on_sale": 0}, currency=currency))
    assert band[0] * unit * 0.97 <= min(asked) <= max(asked) <= band[1] * unit * 1.03
    assert max(asked) / min(asked) >= (band[1] / band[0]) ** 0.5


def test_all_else_that_is_stated_is_kept():
    own = {"name": "Dog Food", "share": 3, "department": "Pantry", "vendors": "Ours", "picture": "jar", "grams": 500}
    products = drafts([own, "Cat Tree"], {"vendors": "Theirs"}, {"products": 200})
    assert Counter(one.vendor for one in products) == {
        "Ours": pytest.approx(150, abs=20),
        "Theirs": pytest.approx(50, abs=20),
    }
    food = [one for one in products if one.product_type == "Dog Food"]
    assert {look.shape for one in food for look in one.looks} == {"jar"}
    assert {variant.grams for one in food for variant in one.variants} == {500}
    assert {group.title for one in products for group in one.groups if group.kind == "department"} == {"Pantry"}


@pytest.mark.parametrize("seed", range(5))
def test_a_tiny_store_has_each_type_that_it_has_room_for(seed):
    types = ["Dog Food", {"name": "Kite", "share": 20}]
    assert len({one.product_type for one in drafts(types, catalog={"products": 4}, seed=seed)}) == 2


def test_a_spec_that_names_the_plain_collection_or_the_store_s_brand_still_builds():
    codes = [
        {"code": "OURS", "percent": 5, "vendor": "Wag & Whisker"},
        {"code": "EAT", "percent": 5, "collection": "sushis"},
    ]
    assert "dog-food" in shopgym.load(spec_of(["Dog Food", "Sushi"], discounts=codes)).profile.collection_by_handle
    theme = {"home": [{"kind": "products", "collection": "dog-foods"}]}
    store = shopgym.load(spec_of(["Dog Food", "Sushi"], discounts=codes, theme=theme))
    assert "dog-foods" in store.profile.collection_by_handle
    assert shopgym.load(spec_of(["Dog Food"], discounts=codes[:1])).profile.codes


@pytest.mark.parametrize(
    ("name", "many"),
    [("Kite", "Kites"), ("Sushi", "Sushi"), ("Ashtray", "Ashtrays"), ("Earrings", "Earrings"), ("Chicken", "Chicken")],
)
def test_a_plain_type_reads_well_in_any_number(name, many):
    for product in drafts([{"name": name, "like": "none"}]):
        assert re.search(rf"(range of|their|good) {many.lower()}\b", product.body_text)
        assert [group.title for group in product.groups if group.kind == "type"] == [many]


def test_a_type_that_borrows_can_have_values_of_its_own():
    towel = {"name": "Towel", "like": "textiles/Towel", "options": {"Color": ["White", "Zorblat Blue"]}}
    shop = shopgym.load({"catalog": {"products": 12, "category": {"types": [towel]}}}).sandbox()
    products = shop.do("list_products").products
    assert {variant.options for product in products for variant in product.variants} == {("White",), ("Zorblat Blue",)}


def test_a_plain_type_s_picture_follows_from_the_other_types():
    def shapes(*others):
        products = drafts([{"name": "Helmet", "like": "none"}, *others])
        return {product.looks[0].shape for product in products if product.product_type == "Helmet"}

    assert shapes("Bicycle", "Bike Pump") == {"bike-helmet"}
    assert shapes("Kite", "Yo-Yo") == {"box"}


def test_a_store_is_named_like_those_that_it_borrows_from():
    def name(*types):
        return shopgym.load({"catalog": {"products": 8, "category": {"types": types}}}).name

    assert name(*PETS) in bundled_category("pets").store_names
    assert name("Dog Bed", "Kite", "Yo-Yo") not in bundled_category("pets").store_names
