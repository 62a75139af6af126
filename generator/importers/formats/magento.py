"""Magento's product export: a row for each SKU. A configurable product names the simple ones that are its variants."""

import re
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from itertools import islice
from typing import NamedTuple

from shopgym.common.text import fold, handleize
from shopgym.engine.drafts import MAX_VARIANTS
from shopgym.generator.importers.formats.magento_columns import OWN_COLUMNS, pairs_in, places_in, shown_attributes
from shopgym.generator.importers.formats.row_format import Head, NumberedRows, RowFormat
from shopgym.generator.importers.formats.variant_rows import own_words, told_apart
from shopgym.generator.importers.normalize.collections import file_under
from shopgym.generator.importers.normalize.descriptions import composed
from shopgym.generator.importers.normalize.labels import slug_words
from shopgym.generator.importers.normalize.links import links_in
from shopgym.generator.importers.normalize.values import FLAGS, choice, flag
from shopgym.generator.importers.records import ProductRecord, VariantRecord
from shopgym.generator.importers.report import ImportReport
from shopgym.generator.importers.scratch import Fields, Spool

Rows = list[tuple[int, Fields]]

_ENABLED = FLAGS | {"2": False, "2.0": False, "enabled": True, "disabled": False}
_BACKORDERS = FLAGS | {"2": True}
_IN_STOCK = FLAGS | {"in stock": True, "out of stock": False}
# Visibility is written in the admin's language: as "Catalog, Search", as one of the two, or as a number.
_LISTED = re.compile(r"[,，、،]|^[234](\.0)?$|^both$|[ck]atalog|каталог|search|such|recherche|busq|busca|ricerca|zoek")
_NOT_OPTIONS = {"sku", "price", "image", "display", "default"}
_PRICE_FIELDS = ("price", "sale_price", "sale_starts", "sale_ends")
_DIRECTIVE = re.compile(r"\{\{\w+ [^{}]*\}\}")


class _Child(NamedTuple):
    sku: str
    values: dict[str, str]  # by the attribute's code
    number: int
    fields: Fields


class MagentoCsv(RowFormat):
    def __init__(self, head: Head, currency: str, report: ImportReport) -> None:
        super().__init__(head.names, places_in(head.names), currency, report)
        self._key = ""

    def add(self, number: int, fields: Fields, spool: Spool) -> None:
        self._spool = spool
        # In Magento 1, rows with no SKU go on with the product above.
        if "sku" in fields or ("title" in fields and "store" not in fields):
            self._key = _key(fields["sku"]) if "sku" in fields else f"row {number}"
        spool.add(self._key, number, fields)
        for sku in _children([(number, fields)]):
            spool.mark(_key(sku))
        if fields.get("kind", "").lower() == "configurable" and not self.places.keys() & {"variations", "child"}:
            raise self.cell(number, fields, "kind").error(
                "is a product with variants, and no column says which they are. "
                "Export the products with the column configurable_variations."
            )

    def product(self, numbered_rows: NumberedRows) -> ProductRecord | None:
        rows = list(numbered_rows)
        number, fields = _default_view(rows)
        title, kind = fields.get("title", ""), fields.get("kind", "").lower()
        is_child = self._spool.is_marked(_key(fields.get("sku", "")))
        is_listed = bool(_LISTED.search(fold(fields["visibility"]))) if "visibility" in fields else not is_child
        is_enabled = self._is_enabled(number, fields)
        if is_child and not (is_listed and is_enabled):
            return None  # its parent sells it, or reports it
        record = ProductRecord(self.where(number), title, fields.get("handle") or handleize(title))
        reasons = {"disabled": not is_enabled, "hidden": not is_listed, kind: kind in ("grouped", "bundle")}
        record.withheld = next((reason for reason, holds in reasons.items() if holds), "")
        if record.withheld or not title:
            return record
        self._describe(record, fields, rows)
        if len({row["store"] for _, row in rows if "store" in row}) > 1:
            self.report.assume("that the default store view is the shop, or else the first one in the file")
        if any("custom_options" in row for _, row in rows):
            self.report.change("custom options not read", title, record.where)
        if kind != "configurable":
            record.variants = [self._variant(title, number, fields, ())]
            return record
        self._configure(record, rows, fields.get("labels", ""))
        if not self._is_in_stock(number, fields):
            for variant in record.variants:
                variant.stock = 0
        return record

    def _describe(self, record: ProductRecord, fields: Fields, rows: Rows) -> None:
        record.body = composed(_DIRECTIVE.sub("", fields.get(field, "")) for field in ("summary", "body"))
        values = _attributes(fields)
        brands = [values.pop(name, "") for name in ("brand", "manufacturer")]
        record.vendor = next((name for name in brands if name and not name.isdigit()), "")
        record.attributes = shown_attributes(values)
        # Each path of Magento 2 starts at the store's root category. A comma and a space are part of a name.
        paths = [_levels(path) for path in re.split(r"[|]|(?<!\\),(?! (?!Default))", fields.get("categories", ""))]
        below_root = [path[1:] if path[1:] or _is_root(path[0], paths) else path for path in paths]
        file_under(record, [*below_root, *(_levels(row["path"]) for _, row in rows if "path" in row)])
        record.pictures = links_in(fields.get("picture"), fields.get("more_pictures"))

    def _configure(self, record: ProductRecord, rows: Rows, labels: str) -> None:
        """Sets the options and the variants."""
        children = list(islice(self._enabled_children(record, rows), MAX_VARIANTS + 1))
        codes = dict.fromkeys(code for child in children for code in child.values)
        options = {code: [child.values.get(code, "") for child in children] for code in codes}
        # Early releases name only one of a product's options. The variants' own attributes and names have the rest.
        held = [_attributes(child.fields) for child in children]
        spares = {code: [values.get(code, "") for values in held] for code in ("color", "size", "material")}
        known = " ".join([record.title, *(value for values in options.values() for value in values)])
        spares["style"] = [own_words(child.fields.get("title", ""), known) for child in children]
        options = told_apart(options, spares | {"item": [child.sku for child in children]})
        label_of = pairs_in(labels.replace("|", ","))
        record.option_names = tuple(label_of.get(code) or slug_words(code) for code in options)
        for code in options:
            record.attributes.pop(slug_words(code), None)
        for place, child in enumerate(children):
            chosen = tuple(values[place] for values in options.values())
            record.variants.append(self._variant(record.title, child.number, child.fields, chosen))
            if "child" in self.places and "variations" not in rows[0][1]:
                self._price_by_parent(record.variants[-1], record.title, rows, child.sku)

    def _enabled_children(self, record: ProductRecord, rows: Rows) -> Iterator[_Child]:
        for sku, values in _children(rows).items():
            if not (own := list(self._spool.rows_of(_key(sku)))):
                self.report.leave_out("variant", f"{record.title} / {sku}", record.where, "not in the file")
                continue
            number, fields = _default_view(own)
            if self._is_enabled(number, fields):
                yield _Child(sku, values, number, fields)
            else:
                self.report.leave_out("variant", fields.get("title", sku), self.where(number), "disabled")

    def _price_by_parent(self, variant: VariantRecord, title: str, rows: Rows, sku: str) -> None:
        """Magento 1 charges the parent's price, with a surcharge for each of the variant's values."""
        number, parent = _default_view(rows)
        priced = self.variant_record(title, number, {one: parent[one] for one in _PRICE_FIELDS if one in parent}, ())
        cells = [self.cell(*row, "surcharge") for row in rows if row[1].get("child") == sku and "surcharge" in row[1]]

        def raised(price: Decimal | None) -> Decimal | None:
            return None if price is None else price + sum(self.numbers.difference(one, price) for one in cells)

        variant.price, variant.compare_at = raised(priced.price), raised(priced.compare_at)
        variant.sale = priced.sale and replace(priced.sale, regular_price=raised(priced.sale.regular_price))

    def _variant(self, title: str, number: int, fields: Fields, options: tuple[str, ...]) -> VariantRecord:
        variant = self.variant_record(title, number, fields, options)
        variant.stock = self._stock(number, fields)
        variant.requires_shipping = fields.get("kind", "").lower() not in ("virtual", "downloadable")
        variant.taxable = fields.get("tax", "").lower() not in ("none", "0")
        return variant

    def _is_enabled(self, number: int, fields: Fields) -> bool:
        return choice(self.cell(number, fields, "status"), _ENABLED, True, "1 for enabled or 2 for disabled")

    def _is_counted(self, number: int, fields: Fields) -> bool:
        """The shop's own settings are not in the file. Magento's default is to count stock, with no back orders."""
        is_usual = flag(self.cell(number, fields, "usual_counted"), default=False)
        return is_usual or flag(self.cell(number, fields, "counted"), default=True)

    def _is_in_stock(self, number: int, fields: Fields) -> bool:
        is_in_stock = choice(self.cell(number, fields, "in_stock"), _IN_STOCK, True, "1 or 0")
        return is_in_stock or not self._is_counted(number, fields)

    def _stock(self, number: int, fields: Fields) -> int | None:
        if not self._is_in_stock(number, fields):
            return 0
        is_usual = flag(self.cell(number, fields, "usual_backorders"), default=False)
        backorders = not is_usual and choice(self.cell(number, fields, "backorders"), _BACKORDERS, False, "0, 1 or 2")
        if backorders or "stock" not in fields or not self._is_counted(number, fields):
            return None
        return self.numbers.stock(self.cell(number, fields, "stock"), whole_units=True)


def _key(sku: str) -> str:
    return f"sku {sku.casefold()}"


def _attributes(fields: Fields) -> dict[str, str]:
    return pairs_in(fields.get("attributes", "")) | {name: fields[name] for name in OWN_COLUMNS if name in fields}


def _default_view(rows: Rows) -> tuple[int, Fields]:
    """The rows of a store view hold what that view changes, such as a translation, and only fill gaps here."""
    own = sorted((row for row in rows if "sku" in row[1]), key=lambda row: "store" in row[1]) or rows
    number, fields = own[0]
    if "store" in fields or "title" not in fields:
        fields = {field: text for _, row in reversed(own) for field, text in row.items()}
    return number, fields


def _children(rows: Rows) -> dict[str, dict[str, str]]:
    """By SKU, each variant's value for each attribute's code."""
    children: dict[str, dict[str, str]] = {}
    for _, fields in rows:
        for variation in map(pairs_in, re.split(r"\|(?=\s*\w+=)", fields.get("variations", ""))):
            if sku := variation.get("sku"):
                values = {code: value for code, value in variation.items() if code not in _NOT_OPTIONS}
                children[sku] = values | children.get(sku, {})
        if "child" in fields:
            children.setdefault(fields["child"], {})[fields.get("child_code", "")] = fields.get("child_value", "")
    return children


def _levels(path: str) -> list[str]:
    return [re.sub(r"\\([/,])", r"\1", name).strip() for name in re.split(r"(?<!\\)/", path)]


def _is_root(name: str, paths: list[list[str]]) -> bool:
    return bool(re.match("default|root", name, re.IGNORECASE)) or any(path[1:] and path[0] == name for path in paths)
