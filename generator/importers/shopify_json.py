"""Dumps of a Shopify store's /products.json, /products/{handle}.json and /products/{handle}.js."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from decimal import Decimal

from shopgym.engine.drafts import MAX_VARIANTS
from shopgym.generator.importers import json_stream
from shopgym.generator.importers.json_fields import JsonFields
from shopgym.generator.importers.records import ProductRecord, VariantRecord
from shopgym.generator.importers.report import ImportReport
from shopgym.generator.importers.source import Source
from shopgym.generator.importers.values import Quantities, flag, sells_past_zero, withheld_by
from shopgym.specs.errors import CatalogError, quoted

_JSON_START = re.compile(r"""\s*(\{\s*(["'}]|$)|\[\s*([\[\]{"\d]|$))""")
_PRODUCT_KEYS = {"variants", "handle", "body_html"}
_YEARS = range(1971, 2200)


def read(source: Source, currency: str, report: ImportReport) -> Iterator[ProductRecord] | None:
    return _Dump(Quantities(currency, report), report).records(source) if _JSON_START.match(source.head) else None


def _products_in(item: object) -> list[object]:
    """An item is a product, or wraps one, or is one page in a list of pages."""
    if isinstance(item, dict):
        if "product" in item and "title" not in item:
            return [item["product"]]
        if "products" in item and "title" not in item:
            return JsonFields(item, "a page").members("products")
    return item if isinstance(item, list) else [item]


class _Dump:
    def __init__(self, quantities: Quantities, report: ImportReport) -> None:
        self._quantities = quantities
        self._report = report

    def records(self, source: Source) -> Iterator[ProductRecord]:
        with source.open() as file:
            values = (value for item in json_stream.items(file, "products") for value in _products_in(item))
            for number, value in enumerate(values, 1):
                yield self._product(JsonFields(value, f"product {number}"))

    def _product(self, product: JsonFields) -> ProductRecord:
        if not _PRODUCT_KEYS & product.values.keys():
            keys = ", ".join(map(quoted, list(product.values)[:5])) or "none"
            raise CatalogError(
                f"{product.where} has no 'variants' (its keys: {keys}), so it is not Shopify's. "
                "shopgym reads a Shopify product CSV or a /products.json dump."
            )
        record = ProductRecord(product.where, product.text("title"), product.text("handle"), id=product.id())
        record.withheld = withheld_by(product.cell("status"))
        if not record.withheld and "published_at" in product.values and not product.text("published_at"):
            record.withheld = "unpublished"
        if record.withheld or not record.title:
            return record
        record.body = product.text("body_html") or product.text("description")
        record.vendor = product.text("vendor")
        record.product_type = product.text("product_type") or product.text("type")
        if isinstance(product.values.get("tags"), str):
            record.tags = product.text("tags").split(",")
        else:
            record.tags = [product.as_text(tag, "tags") for tag in product.members("tags")]
        record.option_names = self._option_names(product)
        record.created_at = self._created_at(product)
        # Only the .js form has price_min, and it counts in hundredths whatever the currency.
        scale = -2 if isinstance(product.values.get("price_min"), int) else 0
        # One variant past the limit is enough for the product to be refused.
        members = enumerate(product.members("variants")[: MAX_VARIANTS + 1], 1)
        variants = [JsonFields(value, f"{product.where}, variant {number}") for number, value in members]
        for variant in variants:
            self._quantities.observe("price", variant.cell("price").text)
        record.variants = [self._variant(variant, scale) for variant in variants]
        return record

    def _option_names(self, product: JsonFields) -> tuple[str, ...]:
        options = product.members("options")
        if len(options) > 3:
            raise CatalogError(f"{product.where} has {len(options)} options. Merge them into at most 3.")
        names = (option.get("name") if isinstance(option, dict) else option for option in options)
        return tuple(product.as_text(name, "options") for name in names)

    def _created_at(self, product: JsonFields) -> datetime | None:
        text = product.text("created_at")
        if not text:
            return None
        with suppress(ValueError):
            moment = datetime.fromisoformat(text)
            if moment.year in _YEARS:
                if moment.tzinfo is None:
                    self._report.assume("UTC for dates with no time zone")
                return moment if moment.tzinfo else moment.replace(tzinfo=UTC)
        self._report.change("unreadable created_at dropped", text, product.where)
        return None

    def _variant(self, variant: JsonFields, scale: int) -> VariantRecord:
        return VariantRecord(
            where=variant.where,
            options=(variant.text("option1"), variant.text("option2"), variant.text("option3")),
            price=self._price(variant, "price", scale),
            compare_at=self._price(variant, "compare_at_price", scale),
            stock=self._stock(variant),
            sku=variant.text("sku"),
            grams=self._quantities.grams(variant.cell("weight" if scale else "grams")),
            requires_shipping=flag(variant.cell("requires_shipping"), default=True),
            taxable=flag(variant.cell("taxable"), default=True),
            id=variant.id(),
        )

    def _price(self, variant: JsonFields, key: str, scale: int) -> Decimal | None:
        amount = self._quantities.price(variant.cell(key))
        return None if amount is None else amount.scaleb(scale)

    def _stock(self, variant: JsonFields) -> int | None:
        if variant.text("available"):
            return None if flag(variant.cell("available"), default=True) else 0
        is_counted = variant.text("inventory_management") and variant.text("inventory_quantity")
        if is_counted and not sells_past_zero(variant.cell("inventory_policy")):
            return self._quantities.stock(variant.cell("inventory_quantity"))
        return None
