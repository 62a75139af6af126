"""Products from a store's catalog JSON, or from a product's own page."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from math import isclose
from typing import Any

from selectolax.lexbor import LexborHTMLParser

from shopgym.generator.explore.amounts import amounts_in, value_of
from shopgym.generator.explore.options import options_on
from shopgym.generator.explore.prices import stated_stock
from shopgym.generator.explore.product_cards import SeenProduct
from shopgym.generator.explore.site import FetchedPage, text_of


def from_json(product: Any, prefix: str) -> SeenProduct | None:
    with suppress(KeyError, TypeError, ValueError, AttributeError):
        variants = product["variants"]
        prices = [float(one["price"]) for one in variants]
        options = {str(one["name"]): list(map(str, one["values"])) for one in product.get("options") or ()}
        return SeenProduct(
            path=f"{prefix}/products/{product['handle']}",
            title=str(product["title"]),
            prices=[price for price in prices if 0 < price < 10**9],
            on_sale=any(float(one.get("compare_at_price") or 0) > float(one["price"]) for one in variants),
            available=any(one.get("available", True) for one in variants),
            type=str(product.get("product_type") or ""),
            vendor=str(product.get("vendor") or ""),
            description=_plain(product.get("body_html")),
            options={name: values for name, values in options.items() if name != "Title"},
            ships=any(one.get("requires_shipping", True) for one in variants),
        )
    return None


def from_page(page: FetchedPage, known: SeenProduct | None = None) -> SeenProduct | None:
    """By its JSON-LD, else its microdata and meta tags, else what it shows. `known` is its card, if one was seen."""
    data, prices = _product_data(page), stated_prices(page)
    item = known or SeenProduct(page.url.partition("?")[0], str(data.get("name") or page.heading), [])
    # Some themes state cents, or a price before tax. What the card shows is what a shopper sees.
    if item.prices and not any(isclose(price, item.prices[0], rel_tol=0.005) for price in prices):
        prices = item.prices
    if not prices and page.heading and page.main.css_first("form button"):
        after = text_of(page.main).partition(page.heading)[2][:400]
        prices = [price for found in amounts_in(after) if (price := value_of(found[0]))][:1]
    if not prices:
        return None
    brand = data.get("brand")
    stock = stated_stock([str(one["availability"]) for one in _offers(data) if "availability" in one])
    trail = [text_of(node) for node in page.tree.css("[class*=breadcrumb] a, [aria-label*=readcrumb] a")]
    return replace(
        item,
        prices=prices,
        available=item.available if stock is None else stock,
        type=str(data.get("category") or " / ".join([step for step in dict.fromkeys(trail) if step != item.title][1:])),
        vendor=str((brand.get("name") if isinstance(brand, dict) else brand) or _tagged(page, "brand")),
        description=_plain(data.get("description")) or text_of(page.main)[:2000],
        options=options_on(page),
    )


def stated_prices(page: FetchedPage) -> list[float]:
    """Those of the page's structured data."""
    stated = [one.get(key) for one in _offers(_product_data(page)) for key in ("price", "lowPrice", "highPrice")]
    stated = [one for one in stated if one] or [_tagged(page, "price", "product:price:amount", "og:price:amount")]
    return [price for one in stated if (price := _number(str(one)))]


def _product_data(page: FetchedPage) -> dict[str, Any]:
    return next((one for one in linked_data(page) if re.search("Product", str(one.get("@type")))), {})


def _offers(data: dict[str, Any]) -> list[dict[str, Any]]:
    return [one for one in _within(data, 0) if _is_offer(one)]


def _is_offer(data: dict[str, Any]) -> bool:
    is_former = re.search("ListPrice|Strikethrough|MSRP", str(data.get("priceType")))
    return not is_former and ("Offer" in str(data.get("@type")) or "price" in data)


def _number(text: str) -> float | None:
    """In structured data a point is a decimal point."""
    return float(text) if re.fullmatch(r"\d{1,9}(\.\d{1,6})?", text) else value_of(text)


def currency_on(page: FetchedPage) -> str:
    offers = (one.get("priceCurrency") for data in linked_data(page) for one in _within(data, 0))
    return str(
        next(filter(None, offers), _tagged(page, "priceCurrency", "product:price:currency", "og:price:currency"))
    )


def linked_data(page: FetchedPage) -> Iterator[dict[str, Any]]:
    for node in page.tree.css("script[type*='ld+json']"):
        with suppress(ValueError, RecursionError):
            yield from _within(json.loads(node.text(), strict=False), 0)


def _within(data: Any, depth: int) -> Iterator[dict[str, Any]]:
    if isinstance(data, dict):
        yield data
    if depth < 6 and isinstance(data, dict | list):
        for one in data.values() if isinstance(data, dict) else data:
            yield from _within(one, depth + 1)


def _tagged(page: FetchedPage, item_property: str, *meta_properties: str) -> str:
    selector = ", ".join([f"[itemprop={item_property}]", *(f"meta[property='{one}']" for one in meta_properties)])
    node = page.tree.css_first(selector)
    return "" if node is None else node.attributes.get("content") or text_of(node)


def _plain(html: object) -> str:
    return text_of(LexborHTMLParser(str(html or "")[:20_000]).body)[:2000]
