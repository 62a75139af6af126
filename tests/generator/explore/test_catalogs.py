"""A store's products, their number, its currency and its locale: each observed, a bound, an estimate or unknown."""

import json
from types import SimpleNamespace

import pytest
from starlette.responses import JSONResponse, RedirectResponse, Response

from shopgym.clients.crawler import Crawler, CrawlPolicy
from shopgym.generator.explore.evidence import EvidenceFolder
from shopgym.generator.explore.facets import facets_in, sort_orders_in
from shopgym.generator.explore.facts import Fragment
from shopgym.generator.explore.jobs.catalog import catalog
from shopgym.generator.explore.jobs.region import region
from shopgym.generator.explore.options import options_on
from shopgym.generator.explore.overview import read_overview
from shopgym.generator.explore.product_cards import cards_in
from shopgym.generator.explore.site import FetchedPage, Site

SPANISH = """Vendemos tazas hechas a mano en nuestro pequeño taller de las montañas. Cada pieza se cuece dos veces
    y llega envuelta con cuidado, para que puedas disfrutar del primer café durante muchos años. Escríbenos
    cuando tengas alguna pregunta sobre los envíos, porque siempre respondemos antes del siguiente día laborable.
    También ofrecemos talleres para familias, regalos de empresa y encargos especiales."""


@pytest.fixture
def read(site, tmp_path):
    """The facts of the two jobs that need no browser, their hedges, and the overview."""

    def run(pages):
        crawler = Crawler(site(pages).url, CrawlPolicy(delay=0))
        home = crawler.open_home().text
        overview, found = read_overview(Site(crawler, EvidenceFolder(tmp_path, crawler.home), home)), Fragment()
        for job in (region, catalog):
            job(SimpleNamespace(overview=overview), found)
        return SimpleNamespace(facts=found.facts, hedges=found.hedges, overview=overview)

    return run


def page(main, lang="en", menu=("/collections/all",)):
    links = "".join(f'<a href="{path}">Menu</a>' for path in menu)
    return f'<html lang="{lang}"><header><nav>{links}</nav></header><main>{main}</main>'


def cards(numbers, price="${}.00", folder="/products"):
    items = (
        f'<li><h3><a href="{folder}/p{one}">Towel {chr(65 + one % 26)}</a></h3>{price.format(20 + one)}'
        for one in numbers
    )
    return f"<ul>{''.join(items)}</ul>"


def linked(price, currency, **offer):
    data = {"@type": "Product", "name": "Towel", "offers": {"price": price, "priceCurrency": currency, **offer}}
    return page(f'<script type="application/ld+json">{json.dumps(data)}</script><h1>Towel</h1>')


def products_json(pages, then=lambda: JSONResponse({"products": []})):
    def answer(request):
        if (number := int(request.query_params["page"])) > pages:
            return then()
        ids = range(number * 250, number * 250 + 250)
        return JSONResponse(
            {"products": [{"handle": f"p{one}", "title": "Towel", "variants": [{"price": "20.00"}]} for one in ids]}
        )

    return answer


def sheet(markup):
    return FetchedPage("/", "http://shop.test", markup)


@pytest.mark.parametrize("status", [400, 430])
def test_a_catalog_that_is_cut_off_gives_a_lower_bound(read, status):
    found = read({"/": page(""), "/products.json": products_json(2, lambda: Response(status_code=status))})
    assert found.facts["catalog.products"] == 500
    assert found.hedges["catalog.products"] == "at least"
    assert found.hedges["catalog.price.min"] == "at most"
    assert f"page 3 is missing, as it answers {status}" in found.overview.catalog.cut_off


def test_a_catalog_that_is_read_to_its_end_is_observed(read):
    found = read({"/": page(""), "/products.json": products_json(2)})
    assert found.facts["catalog.products"] == 500
    assert found.hedges.keys().isdisjoint({"catalog.products", "catalog.price.median", "catalog.sold_out"})


def test_one_collection_s_size_is_not_the_shop_s(read):
    shelves = {
        "/collections/a": f"191 products {cards(range(4))}",
        "/collections/b": f"50 products {cards(range(4, 8))}",
    }
    found = read({"/": page("", menu=shelves)} | {path: page(main) for path, main in shelves.items()})
    assert found.facts["catalog.products"] == 241
    assert found.hedges["catalog.products"] == "probably"


def test_a_product_with_an_address_in_each_category_counts_once(read):
    shelves = {"/bath": cards(range(4), folder="/bath"), "/gifts": cards(range(3), folder="/gifts")}
    found = read({"/": page("", menu=shelves)} | {path: page(main) for path, main in shelves.items()})
    assert found.facts["catalog.products"] == 4
    assert found.hedges["catalog.products"] == "at least"


def test_pages_are_followed_by_their_numbers_in_any_language(read):
    pages = {
        "/": page(""),
        "/collections/all?page=2": page(cards(range(9, 12))),
        "/collections/all": page(f'{cards(range(9))}<a href="?page=2">Далі</a>'),
    }
    found = read(pages)
    assert found.facts["catalog.products"] == 12
    assert "catalog.products" not in found.hedges


@pytest.mark.parametrize(
    ("price", "lang", "currency", "locale", "lowest"),
    [
        ("¢ {}.000,00 CRC", "es", "CRC", "es_CR", 20_000),
        ("{} грн", "uk", "UAH", "uk_UA", 20),
        ("{},90 €", "fr-BE", "EUR", "fr_BE", 20.9),
        ("{},90 €", "de", "EUR", "de_DE", 20.9),
        ("€{}.90", "en", "EUR", "en_IE", 20.9),
        ("${}.00 CAD", "en", "CAD", "en_CA", 20),
        ("${}.000", "es-CO", "COP", "es_CO", 20_000),
        ("{}.000đ", "vi", "VND", "vi_VN", 20_000),
        ("税込{}00円", "ja", "JPY", "ja_JP", 2000),
        ("{},- kr", "nb", "NOK", "nb_NO", 20),
        ("R {}.50", "en", "ZAR", "en_ZA", 20.5),
        ("{}.500 KWD", "ar", "KWD", "ar_KW", 20.5),
    ],
)
def test_any_currency_and_language(read, price, lang, currency, locale, lowest):
    found = read({"/": page("", lang), "/collections/all": page(cards(range(4), price), lang)})
    assert found.facts["currency"] == currency
    assert found.facts["locale"] == locale
    assert found.facts["catalog.price.min"] == lowest


def test_a_price_with_a_sign_that_nobody_knows_still_makes_a_card():
    assert [one.prices for one in cards_in(sheet(cards(range(2), '<span class="price">{} ⍾</span>')))] == [[20], [21]]


def test_the_text_overrules_a_theme_s_language(read):
    found = read({"/": page(SPANISH, "en-US"), "/collections/all": page(cards(range(4), "{},00 €"))})
    assert found.facts["locale"] == "es_ES"
    assert found.hedges["locale"] == "probably"


def test_a_market_s_prefix_is_kept_and_its_currency_is_not_the_base(read):
    pages = {
        "/": RedirectResponse("/en-gb"),
        "/en-gb": page("", menu=["/en-gb/collections/all", "/de/collections/other"]),
        "/en-gb/products.json": products_json(1),
        "/en-gb/products/p250": linked("20.00", "GBP"),
        "/meta.json": JSONResponse({"currency": "USD", "country": "US"}),
    }
    found = read(pages)
    assert found.overview.products[0].path == "/en-gb/products/p250"
    assert found.overview.collections == []
    assert found.facts["currency"] == "GBP"
    assert found.facts["locale"] == "en_GB"


def test_json_whose_prices_are_not_the_page_s_is_in_the_base_currency(read):
    pages = {"/": page(""), "/products.json": products_json(1), "/products/p250": linked("15.80", "GBP")}
    found = read(pages | {"/meta.json": JSONResponse({"currency": "USD"})})
    assert found.facts["currency"] == "USD"
    assert found.hedges["currency"] == "probably"


@pytest.mark.parametrize(("availability", "share"), [("", 0), ("https://schema.org/PreOrder", 0), ("OutOfStock", 0.5)])
def test_only_a_stated_lack_is_sold_out(read, availability, share):
    pages = {"/": page(""), "/collections/all": page(cards(range(2)))}
    found = read(pages | {"/products/p0": linked("20", "USD", availability=availability)})
    assert found.facts["catalog.sold_out"] == share


@pytest.mark.parametrize(
    ("shown", "on_sale"),
    [
        ('<span class="card__price--compare">$60</span> <span>$40</span>', True),
        ('<span class="regular-price">$60</span> <span class="price">$40</span>', True),
        ('<span style="text-decoration: line-through">$60</span> $40', True),
        ('<span class="regular-price">$40</span>', False),
        ('<span class="price-list price--regular">$40 – $60</span>', False),
        ('<span class="price">$40 <small>Ex Tax: $33</small></span>', False),
    ],
)
def test_a_former_price_is_told_from_a_range(shown, on_sale):
    card = cards_in(sheet(cards(range(2), shown)))[0]
    assert card.prices == [40]
    assert card.on_sale is on_sale


def test_a_title_is_told_from_the_rest_of_a_link_around_the_card():
    card = '<div><a href="/products/{0}">Quick view <p class="grid__title">Stud {0}</p> <p>$ 800.00</p></a></div>'
    assert [one.title for one in cards_in(sheet(card.format("a") + card.format("b")))] == ["Stud a", "Stud b"]


def test_a_select_with_no_name_is_known_by_its_choices():
    colors = "<select><option value=1>White<option value=2>Blue<option value=3>Gray</select>"
    orders = '<select class="position"><option value="manual">Featured<option value="price-ascending">Up</select>'
    assert options_on(sheet(f"<main><label>Quantity</label>{colors}</main>")) == {"Color": ["White", "Blue", "Gray"]}
    assert sort_orders_in(sheet(colors + orders)) == ["manual", "price-ascending"]
    assert sort_orders_in(sheet(colors)) == []


def test_a_country_selector_gives_the_countries_with_the_visitor_s_first(read):
    choices = '<option value="CA">Canada<option value="US" selected>United States<option value="ZZ">Elsewhere'
    found = read({"/": f'{page(cards(range(2)))}<footer><select name="country_code">{choices}</select></footer>'})
    assert found.facts["theme.controls.country_selector"] == "footer"
    assert found.facts["policies.shipping.countries"] == ["US", "CA"]


def test_a_placeholder_is_not_the_default_order():
    orders = '<option value="title-ascending" selected>Sort<option value="manual" selected>Featured'
    assert sort_orders_in(sheet(f'<select>{orders}<option value="title-ascending">A-Z</select>')) == [
        "manual",
        "title-ascending",
    ]


def test_the_swatches_on_cards_are_no_filters():
    swatches = '${0} <fieldset><legend>Colour</legend><input type="radio" name="swatch-{0}" value="Red"></fieldset>'
    listing = sheet(f'<main><input type="number" name="price.gte">{cards(range(2), swatches)}</main>')
    assert list(facets_in(listing)) == ["price"]


def test_a_list_of_a_collection_s_tags_is_a_filter():
    tags = "".join(f'<option value="/collections/all/{tag}">{tag}' for tag in ("green", "loose"))
    listing = FetchedPage("/collections/all", "http://shop.test", f"<main><select>{tags}</select></main>")
    assert facets_in(listing) == {"tag": ["green", "loose"]}
