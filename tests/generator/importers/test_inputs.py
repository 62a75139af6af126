"""Small files with the structure of real merchants' exports, each imported as `shopgym import` does it."""

from decimal import Decimal
from pathlib import Path

import pytest

import shopgym
from shopgym.common.errors import CatalogError
from shopgym.generator.authoring.twins import write_twin
from shopgym.generator.importers import ImportReport, read_catalog

INPUTS = Path(__file__).parent / "inputs"


def drafts_of(name):
    return list(read_catalog(INPUTS / name, "USD", ImportReport()))


def counts_of(name):
    listing = shopgym.load({"catalog": {"source": str(INPUTS / name)}}).sandbox().do("view_collection", handle="all")
    return {
        one.key: {value.value: value.count for value in one.values}
        for one in listing.filters
        if one.key not in ("availability", "price")
    }


@pytest.mark.parametrize(
    ("name", "products", "variants", "total"),
    [
        ("wix.csv", 2, 3, "32.00"),
        ("squarespace.csv", 2, 3, "66.00"),
        ("magento.csv", 1, 2, "105.00"),
        ("prestashop.csv", 1, 1, "100.00"),
        ("woo-turkish.csv", 2, 2, "550.00"),
        ("pack-size.xlsx", 2, 3, "54.00"),
        ("units-currency.csv", 2, 2, "25.50"),
        ("woo-sale-over.csv", 1, 1, "20.00"),
    ],
)
def test_counts(name, products, variants, total):
    drafts = drafts_of(name)
    prices = [variant.price for draft in drafts for variant in draft.variants]
    assert (len(drafts), len(prices), sum(prices)) == (products, variants, Decimal(total) * 100)


def test_wix_adds_surcharges_and_takes_off_discounts(offers):
    soap, candle = drafts_of("wix.csv")
    assert offers(soap) == [(("Small",), 600, None, 4), (("Large",), 1100, None, 2)]
    assert offers(candle) == [((), 1500, 2000, None)]


@pytest.mark.parametrize(
    ("name", "titles"), [("wix.csv", {"Soaps", "Candles", "Gifts"}), ("pack-size.xlsx", {"Oils", "Grains"})]
)
def test_a_small_shop_keeps_its_collections(tmp_path, name, titles):
    write_twin(INPUTS / name, tmp_path / "twin.yaml")
    assert titles <= {collection.title for collection in shopgym.load(tmp_path / "twin.yaml").profile.collections}


def test_squarespace_has_a_sale_only_where_it_is_switched_on(offers):
    skirt, hat = drafts_of("squarespace.csv")
    assert offers(skirt) == [(("S",), 2400, 3000, 1), (("M",), 2400, 3000, 3)]
    assert offers(hat) == [((), 1800, None, None)]


def test_magento_sells_simple_products_as_their_parents_variants(offers):
    (shirt,) = drafts_of("magento.csv")
    assert (shirt.title, shirt.option_names) == ("Pike Shirt", ("Size",))
    assert offers(shirt) == [(("S",), 5000, None, 2), (("M",), 5500, None, 3)]


def test_magentos_grid_is_refused():
    with pytest.raises(CatalogError, match=r"product grid.*which products are the variants of which.*Data Transfer"):
        drafts_of("magento-grid.csv")


def test_a_price_list_has_pack_sizes_and_sections():
    oil, millet = drafts_of("pack-size.xlsx")
    assert [variant.options for variant in oil.variants] == [("1L",), ("5L",)]
    assert (oil.product_type, millet.product_type) == ("Oils", "Grains")


def test_a_column_of_units_names_the_currency(tmp_path):
    assert "in EUR" in write_twin(INPUTS / "units-currency.csv", tmp_path / "twin.yaml").summary


def test_each_value_of_a_list_is_a_value_of_its_filter():
    assert counts_of("list-metafield.csv") == {"features": {"Light": 9, "Quick dry": 9, "Lined": 6}}


def test_an_option_in_two_languages_is_one_filter():
    assert counts_of("option-names.csv") == {"size": {"S": 8, "M": 8, "L": 8}}


def test_a_decimal_comma_stays_in_its_value():
    assert [variant.options for variant in drafts_of("woo-comma.csv")[0].variants] == [("1,2 m",), ("1,5 m",)]
