"""Wix's product export: a row for each product, with rows for its variants and, in the newer kind, its pictures."""

import html
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, product

from shopgym.common.text import handleize, one_line
from shopgym.engine.drafts import MAX_VARIANTS
from shopgym.generator.importers.formats.row_format import (
    Head,
    NumberedRows,
    RowFormat,
    name_key,
    places_of,
    require,
    spelled,
)
from shopgym.generator.importers.normalize.descriptions import composed
from shopgym.generator.importers.normalize.labels import slug_words
from shopgym.generator.importers.normalize.links import links_in
from shopgym.generator.importers.normalize.values import choice, flag
from shopgym.generator.importers.records import ProductRecord, VariantRecord
from shopgym.generator.importers.report import ImportReport
from shopgym.generator.importers.scratch import Fields, Spool

_NUMBERS = range(1, 7)
_FIELD_OF = spelled(
    {
        "handle": "handleId, handle",
        "kind": "fieldType",
        "title": "name",
        "body": "description, plainDescription",
        "media": "productImageUrl, media",
        "collections": "collection",
        "slugs": "categorySlugs",
        "vendor": "brand",
        "compare_at": "strikethroughPrice",
        "discount_mode": "discountMode",
        "amount_off": "discountValue",
        "stock": "inventory",
        **{name: name for name in ("sku", "price", "surcharge", "visible")},
        **{f"name{n}": f"productOptionName{n}" for n in _NUMBERS},
        **{f"value{n}": f"productOptionDescription{n}, productOptionChoices{n}" for n in _NUMBERS},
        **{f"heading{n}": f"additionalInfoTitle{n}" for n in _NUMBERS},
        **{f"section{n}": f"additionalInfoDescription{n}" for n in _NUMBERS},
    }
)
_KINDS = {kind: kind for kind in ("product", "variant", "media")}
_DISCOUNTS = {"percent": "percent_off", "amount": "amount_off"}
_STOCK_WORDS = {"": None, "instock": None, "outofstock": 0}
_INHERITED = ("price", "compare_at", "amount_off", "percent_off", "stock")
_SWATCH = re.compile(r"^(#\w{3,8}|rgba?\([^)]*\))\s*:\s*(?=\S)", re.IGNORECASE)
_MEDIA_ID = re.compile(r"[\w~-]+_[\w~-]+\.\w+")


def is_header(cells: list[str]) -> bool:
    return {"handle", "kind"} <= {_FIELD_OF.get(name_key(cell)) for cell in cells}


class WixCsv(RowFormat):
    def __init__(self, head: Head, currency: str, report: ImportReport) -> None:
        places = places_of(head.names, [_FIELD_OF.get(name_key(name)) for name in head.names])
        require(places, title="name", price="price")
        super().__init__(head.names, places, currency, report)
        self.labels["percent_off"] = self.labels.get("amount_off", "")
        self._last_handle, self._last_key = "", ""

    def add(self, number: int, fields: Fields, spool: Spool) -> None:
        usual = "product" if "title" in fields else "variant"
        fields["kind"] = choice(self.cell(number, fields, "kind"), _KINDS, usual, "Product, Variant or Media")
        handle = fields.get("handle", "")
        if fields["kind"] == "product":
            self._last_handle, self._last_key = handle, f"row {number}"
            spool.alias(f"handle {handle}", self._last_key)
            if "amount_off" in fields:
                mode = choice(self.cell(number, fields, "discount_mode"), _DISCOUNTS, "", "PERCENT or AMOUNT")
                if not mode and fields["amount_off"].strip("0.,"):
                    raise self.cell(number, fields, "amount_off").error("has no discountMode. Write PERCENT or AMOUNT.")
                fields[mode or "amount_off"] = fields.pop("amount_off")
        spool.add(self._last_key if handle in (self._last_handle, "") else f"handle {handle}", number, fields)

    def product(self, numbered_rows: NumberedRows) -> ProductRecord | None:
        rows = list(numbered_rows)
        variants = [row for row in rows if row[1]["kind"] == "variant"]
        number, fields = next((row for row in rows if row[1]["kind"] == "product"), (0, {}))
        if not fields:
            self.leave_out_orphans(variants)
            return None
        title = fields.get("title", "")
        record = ProductRecord(self.where(number), title, handleize(title))
        record.withheld = "" if flag(self.cell(number, fields, "visible"), default=True) else "hidden"
        if record.withheld or not title:
            return record
        record.body = composed([fields.get("body", ""), *_sections(fields)])
        record.vendor = fields.get("vendor", "")
        record.collections = _split(fields.get("collections", "")) or [
            *map(slug_words, _split(fields.get("slugs", "")))
        ]
        record.pictures = _pictures(*(row.get("media", "") for _, row in rows))
        axes = [n for n in _NUMBERS if f"name{n}" in fields]
        record.option_names = tuple(fields[f"name{n}"] for n in axes)
        found = self._listed(title, fields, variants, axes) if variants else self._every(title, number, fields, axes)
        record.variants = list(islice(found, MAX_VARIANTS + 1))
        return record

    def _listed(
        self, title: str, parent: Fields, rows: list[tuple[int, Fields]], axes: list[int]
    ) -> Iterator[VariantRecord]:
        inherited = {field: parent[field] for field in _INHERITED if field in parent}
        for number, fields in rows:
            options = tuple(_SWATCH.sub("", fields.get(f"value{n}", "")) for n in axes)
            if flag(self.cell(number, fields, "visible"), default=True):
                yield self._variant(title, number, inherited | fields, options)
            else:
                self.report.leave_out("variant", " / ".join([title, *options]), self.where(number), "hidden")

    def _every(self, title: str, number: int, fields: Fields, axes: list[int]) -> Iterator[VariantRecord]:
        """With no rows for variants, every combination of the choices is sold on the product's terms."""
        choices = [[_SWATCH.sub("", one) for one in _split(fields.get(f"value{n}", ""))] or [""] for n in axes]
        variant = self._variant(title, number, fields, ())
        if variant.stock and any(len(some) > 1 for some in choices):
            self.report.change("stock shared by variations given to each", title, self.where(number))
        return (replace(variant, options=options) for options in product(*choices))

    def _variant(self, title: str, number: int, fields: Fields, options: tuple[str, ...]) -> VariantRecord:
        variant, word = self.variant_record(title, number, fields, options), name_key(fields.get("stock", ""))
        is_word = word in _STOCK_WORDS
        variant.stock = _STOCK_WORDS[word] if is_word else self.numbers.stock(self.cell(number, fields, "stock"))
        return variant


def _split(cell: str) -> list[str]:
    return list(dict.fromkeys(filter(None, map(one_line, cell.split(";")))))


def _sections(fields: Fields) -> Iterator[str]:
    for n in _NUMBERS:
        if f"section{n}" in fields:
            yield f"<h3>{html.escape(fields.get(f'heading{n}', ''))}</h3>{composed([fields[f'section{n}']])}"


def _pictures(*cells: str) -> list[str]:
    """An export names a picture by its id on Wix's own server."""
    names = (name for cell in cells for name in _split(cell))
    return links_in(
        *(f"https://static.wixstatic.com/media/{one}" if _MEDIA_ID.fullmatch(one) else one for one in names)
    )
