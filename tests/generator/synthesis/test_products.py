import re
from collections import defaultdict
from statistics import median

import pytest

import shopgym
from shopgym.common.nouns import plural
from shopgym.generator.synthesis.patterns import fill
from shopgym.generator.synthesis.products import Synthesizer
from shopgym.specs.bundled import CATEGORIES, names_in
from shopgym.specs.loader import load_spec

every_category = pytest.mark.parametrize("category", names_in(CATEGORIES))


def drafts(seed=0, currency="USD", **catalog):
    spec = load_spec({"seed": seed, "currency": currency, "catalog": catalog}).spec
    return list(Synthesizer(spec, "Test Store").drafts())


@every_category
@pytest.mark.parametrize("seed", range(3))
def test_the_statistics_are_met(category, seed):
    products = drafts(seed, category=category, price={"min": 12, "median": 60, "max": 400}, sold_out=0.1, on_sale=0.25)
    prices = [variant.price for product in products for variant in product.variants]
    assert (len(products), min(prices), max(prices)) == (200, 1200, 40000)
    assert median(min(v.price for v in product.variants) for product in products) == pytest.approx(6000, rel=0.02)
    assert sum(all(v.stock == 0 for v in product.variants) for product in products) == 20
    assert sum(all((v.compare_at or 0) > v.price for v in product.variants) for product in products) == 50


@pytest.mark.parametrize("price", [{"min": 500}, {"max": 5}, {"min": 7, "max": 9}, {"min": 3, "median": 3, "max": 3}])
@pytest.mark.parametrize("count", [1, 2, 40])
def test_prices_keep_within_any_bounds(price, count):
    prices = [variant.price for product in drafts(products=count, price=price) for variant in product.variants]
    assert price.get("min", 0) * 100 <= min(prices) <= max(prices) <= price.get("max", 10**6) * 100


def test_yen_prices_are_of_a_believable_size():
    assert 5_000 < median(product.variants[0].price for product in drafts(currency="JPY")) < 40_000


@every_category
@pytest.mark.slow
def test_titles_are_distinct_and_the_text_is_whole(category):
    products = drafts(category=category, products=4000)
    assert len({product.title for product in products}) == 4000
    for product in products:
        assert not re.search(r"[{}]|  | [,.]|\b[Aa] [aeio]", product.title + "|" + product.body_text), product.body_text


@pytest.mark.parametrize("titles", [["{line} {type}"], ["{model}"]])
@pytest.mark.slow
def test_names_do_not_run_out(titles):
    products = drafts(products=30_000, category={"types": [{"name": "Kite", "titles": titles}]})
    assert len({product.handle for product in products}) == 30_000


@every_category
def test_there_are_families_of_near_twins(category):
    families = defaultdict(list)
    for product in drafts(category=category):
        families[product.product_type, product.vendor, product.body_html.partition("<ul>")[2]].append(product)
    twins = [
        one
        for members in families.values()
        for one in members
        if any(0 < len(set(one.title.split()) - set(other.title.split())) <= 2 for other in members)
    ]
    assert len(twins) > 50


KITES = {
    "options": {"Size": {"values": [{"name": "S"}, {"name": "M", "price": 1.3}, {"name": "L", "price": 1.8}]}},
    "attributes": {
        "Sail": {
            "values": [
                {"name": "Nylon", "text": "The {sail} dries fast.", "implies": {"Care": "Rinse"}},
                {"name": "Silk", "price": 9, "text": "The {sail} is painted by hand."},
            ]
        }
    },
    "types": [{"name": "Kite", "price": [20, 30], "options": {"Size": ["L", "S", "M"]}, "attributes": {"Sail": "all"}}],
}


def test_price_text_and_order_follow_the_vocabulary():
    products = drafts(category=KITES, products=40, on_sale=0)
    by_sail = defaultdict(list)
    for product in products:
        sail = product.attributes["Sail"]
        by_sail[sail].append(product.variants[0].price)
        assert [variant.options for variant in product.variants] == [("S",), ("M",), ("L",)]
        assert product.variants[0].price < product.variants[1].price < product.variants[2].price
        assert sail in product.title
        assert ("The nylon dries fast." in product.body_text) == ("Care" in product.attributes) == (sail == "Nylon")
    assert max(by_sail["Nylon"]) < min(by_sail["Silk"])


def test_a_category_of_bare_names_is_a_store():
    shop = shopgym.load({"catalog": {"products": 12, "category": {"types": ["Guitar", "Banjo"]}}}).sandbox()
    assert {card.product_type for card in shop.do("view_collection", handle="banjos").products} == {"Banjo"}


def test_only_the_named_option_axes_are_kept():
    assert {product.option_names for product in drafts(options=["size"])} == {("Size",), ()}


def test_each_concern_has_its_own_stream():
    assert [p.title for p in drafts(on_sale=0.9, sold_out=0.5)] == [p.title for p in drafts()]
    assert [p.title for p in drafts(seed=1)] != [p.title for p in drafts()]


def test_patterns_are_filled_and_never_evaluated():
    words = {"a": "organic", "b": "USB-C", "c": "{a}"}
    assert fill("a {a}, a {b}, {c} {a.__class__} {{7*7}}", words) == "an organic, a USB-C, {a} {a.__class__} {{7*7}}"
    assert list(map(plural, ["Dress", "Jeans", "Battery", "Sauté Pan", "鍋"])) == [
        *("Dresses", "Jeans", "Batteries", "Sauté Pans", "鍋")
    ]
