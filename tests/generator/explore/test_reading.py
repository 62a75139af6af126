"""Listings in other words and markup than our own stores'."""

import pytest

from shopgym.generator.explore import lexicon
from shopgym.generator.explore.anonymity import SeenNames
from shopgym.generator.explore.catalog_data import catalog_from
from shopgym.generator.explore.evidence import EvidenceFolder
from shopgym.generator.explore.facets import facets_in, generic_filter, sort_orders_in
from shopgym.generator.explore.jobs.catalog import by_type
from shopgym.generator.explore.paging import next_page, stated_count
from shopgym.generator.explore.product_cards import SeenProduct, cards_in
from shopgym.generator.explore.site import FetchedPage


def test_a_listing_is_read_by_its_structure():
    cards = [
        ("a", "<del>19,90 €</del> <ins>14,90 €</ins> Save 5,00 €"),
        ("b", "1.250,00 € <small>12,50 € / kg</small> Sold out"),
        ("c", "From 8,00 €"),
    ]
    items = "".join(
        f'<div><a href="/shop/{name}/"><img><h2>{name}</h2>{text}</a><a href="?add-to-cart=1">Add</a></div>'
        for name, text in cards
    )
    page = f"""<nav><a href="/sale">Under 5,00 €</a></nav><p>Showing 1–3 of 1,204 results</p>
    <select name="orderby"><option value="popularity">Popular<option value="date" selected>Latest
    <option value="price">Low to high<option value="price-desc">High to low<option value="rating">Rating</select>
    <div><h3>Marke</h3><a href="?filter_brand=x">X</a></div><div><h3>Größe (2)</h3><a href="?filter_size=s">S</a></div>
    <div class="products">{items}</div><a class="next" href="/shop/page/2/">→</a>"""
    sheet = FetchedPage("/shop/", "http://shop.test", page)
    found = [(one.path, one.prices, one.on_sale, one.available) for one in cards_in(sheet)]
    assert found == [
        ("/shop/a/", [14.9], True, True),
        ("/shop/b/", [1250], False, False),
        ("/shop/c/", [8], False, True),
    ]
    assert (stated_count(sheet), next_page(sheet)) == (1204, "/shop/page/2/")
    assert sort_orders_in(sheet) == ["created-descending", "best-selling", "price-ascending", "price-descending", None]
    assert list(map(generic_filter, facets_in(sheet))) == ["vendor", "Size"]


@pytest.mark.parametrize(
    ("title", "kind"),
    [
        ("Zorblat Bass Guitars", "Bass Guitar"),
        ("Guitar Strap for a Violin", "Strap"),
        ("Tyres, 2-pack", "Tire"),
        ("Zorblat 9", None),
    ],
)
def test_a_title_gives_only_a_generic_type(title, kind):
    assert lexicon.type_named_by(title) == kind


@pytest.mark.parametrize(
    ("title", "shown", "price"),
    [("Runner 90", "$249.00", 249), ("Tee 101", "129,00 €", 129), ("Mug", "£100.00 or 4 payments of £25.00", 100)],
)
def test_a_price_is_told_from_the_numbers_around_it(title, shown, price):
    cards = "".join(f'<li><a href="/?product={number}">{title}</a> {shown}' for number in range(3))
    assert [one.prices for one in cards_in(FetchedPage("/", "http://shop.test", f"<ul>{cards}</ul>"))] == [[price]] * 3


def test_a_listing_with_filters_as_links_and_former_prices_by_class():
    cards = "".join(f'<li><a href="/{number}.html">Bag</a> $5 <span class="old-price">$9</span>' for number in range(2))
    panel = '<aside class="block filter"><div><div class="title">Color</div>'
    panel += '<ol><li><a href="?color=49">Red</a></ol></div></aside>'
    sheet = FetchedPage(
        "/bags", "http://shop.test", f'<link rel=next href="?p=2">{panel}<main>Items 1-2 of 48<ol>{cards}</ol></main>'
    )
    assert (stated_count(sheet), next_page(sheet), facets_in(sheet)) == (48, "/bags?p=2", {"Color": ["Red"]})
    assert [one.on_sale for one in cards_in(sheet)] == [True, True]
    assert cards_in(FetchedPage("/", "http://shop.test", "<frameset></frameset>")) == []


def test_damaged_evidence_is_not_taken_up(tmp_path):
    evidence = EvidenceFolder(tmp_path, "a visit")
    evidence.keep_page("/returns", {"text": "Within 45 days"})
    assert evidence.page("/returns") == {"text": "Within 45 days"}
    (kept,) = tmp_path.glob("*/pages/*.json")
    kept.write_text(kept.read_text().replace("45 days", "44 days"))
    assert evidence.page("/returns") is None


def test_products_that_are_not_known_do_not_take_the_commonest_type():
    titles = ["Brass Lamp", "Onyx Zorblat", "Vexmoor Zorblat"]
    items = [SeenProduct(path=f"/products/{number}", title=title, prices=[5]) for number, title in enumerate(titles)]
    groups = by_type(items, "en")
    assert {name: len(group) for name, group in groups.items()} == {"Item": 2, "Lamp": 1}


def test_a_type_that_one_title_suggests_in_a_large_store_is_not_taken():
    titles = [*(f"Brass Lamp {number}" for number in range(40)), "Onyx Ashtray"]
    items = [SeenProduct(path=f"/products/{number}", title=title, prices=[5]) for number, title in enumerate(titles)]
    assert list(by_type(items, "en")) == ["Lamp", "Item"]
    assert list(by_type(items[-10:], "en")) == ["Lamp", "Ashtray"]


def test_a_store_s_colours_replace_a_towel_s_but_do_not_paint_a_ring_s_metal():
    types = [{"name": name, "options": {"Color": ["Red", "Blue"]}} for name in ("Towel", "Ring")]
    towel, ring = catalog_from({"catalog.types": types}, SeenNames((), ()))["category"]["types"]
    assert towel["options"] == {"Color": ["Red", "Blue"]}
    assert "options" not in ring
