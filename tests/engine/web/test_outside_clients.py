"""Clients that were written for real stores. shopscout's `reviews` goes to an outside service, so is never called."""

from decimal import Decimal

import extruct
import pytest
from shopscout import Shopify
from shopscout.exceptions import ProductNotFoundError

import shopgym


@pytest.fixture(scope="module")
def shop():
    with shopgym.load("electronics").sandbox() as sandbox:
        yield sandbox


@pytest.fixture
def scout(shop, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    client = Shopify(shop.url, max_retries=0)
    with client._http._session:  # it has no `close`
        yield client


def every_product(shop):
    return [product for page in (1, 2) for product in shop.do("list_products", page=page, limit=250).products]


def test_shopscout_reads_every_product(shop, scout):
    read, own = scout.products(), every_product(shop)
    assert scout.store().published_products_count == len(read) > 250
    for theirs, ours in zip(read, own, strict=True):
        assert (theirs.id, theirs.title, theirs.tags) == (ours.id, ours.title, list(ours.tags))
        assert [(one.id, Decimal(one.price) * 100, one.available) for one in theirs.variants] == [
            (one.id, one.price, one.available) for one in ours.variants
        ]
    assert scout.product(own[-1].handle).images == read[-1].images
    with pytest.raises(ProductNotFoundError):
        scout.product("nope")


def test_shopscout_reads_every_collection_and_page(shop, scout):
    collections = scout.collections()
    assert [one.handle for one in collections] == [one.handle for one in shop.store.profile.collections[1:]]
    assert scout.store().published_collections_count == len(collections) > 30
    for collection in collections:
        assert len({one.id for one in scout.collection_products(collection.handle)}) == collection.products_count
    pages = scout.pages()
    assert [scout.page(page.handle) for page in pages] == pages != []


def test_extruct_reads_the_json_ld(shop, client_for):
    client, products = client_for(shop.url), every_product(shop)[::16]
    shop.arrange(stock={products[0].variants[0].id: 0}, prices={products[0].variants[0].id: 123})
    for product in [shop.do("view_product", handle=one.handle) for one in products]:
        (data,) = extruct.extract(client.get(product.url).text, syntaxes=["json-ld"])["json-ld"]
        assert (data["@type"], data["name"], data["url"]) == ("Product", product.title, product.url)
        assert (data["brand"]["name"], data["image"]) == (product.vendor, list(product.selected.images))
        assert data["description"]
        assert "</" not in data["description"]
        assert data.get("aggregateRating", {}).get("reviewCount", 0) == product.reviews.count
        for offer, variant in zip(data["offers"], product.variants, strict=True):
            assert (Decimal(offer["price"]) * 100, offer["priceCurrency"]) == (variant.price, shop.store.currency)
            assert offer["availability"] == f"https://schema.org/{'InStock' if variant.available else 'OutOfStock'}"
            assert offer["url"] == f"{product.url}?variant={variant.id}"
