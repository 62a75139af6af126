"""Google Merchant feeds: an item for each variant, tied to its product by item_group_id."""

import html
import re
from collections.abc import Iterator
from typing import TextIO

from shopgym.common.errors import CatalogError
from shopgym.generator.importers.formats.row_format import Head, name_key, places_of
from shopgym.generator.importers.formats.variant_rows import NAMED_OPTION, TRAITS, VariantRowFormat
from shopgym.generator.importers.parsers import xml_stream
from shopgym.generator.importers.parsers.delimited import Row
from shopgym.generator.importers.records import Cell
from shopgym.generator.importers.report import ImportReport
from shopgym.generator.importers.scratch import Fields, Spool

NAME = "a Google Merchant feed"

_FIELDS = {
    "id": "sku",
    "item_group_id": "group",
    "item_group_title": "group_title",
    "variant_option": "options",
    "title": "title",
    "description": "body",
    "structured_title": "structured_title",
    "structured_description": "structured_body",
    "product_highlight": "highlights",
    "link": "link",
    "image_link": "picture",
    "additional_image_link": "more_pictures",
    "price": "price",
    "sale_price": "sale_price",
    "sale_price_effective_date": "sale_starts",
    "currency": "currency",
    "availability": "availability",
    "brand": "vendor",
    "product_type": "type",
    "google_product_category": "category",
    "shipping_weight": "grams",
    **{trait: trait for trait in TRAITS},
}
_FIELD_OF = {name_key(name): field for name, field in _FIELDS.items()} | {
    "colour": "color",
    "variantoptionnamevalue": "options",
}
_DISTINCTIVE = {"imagelink", "itemgroupid", "googleproductcategory"}
_REPEATABLE = ("more_pictures", "highlights")
_OTHER_NAMES = {"description": ("summary", "content"), "color": ("colour",)}
_STRUCTURED = re.compile(r'(?:(?:default|trained_algorithmic_media)?:)?(?:"(.*)"|(.*))', re.DOTALL)
_LISTED = re.compile(r'"((?:[^"]|"")*)"|([^,\s][^,]*)')
_PERIOD = re.compile(r"(.*?)\s*/\s*(\d{4}-.*)", re.DOTALL)
_XML_OPTION = re.compile(r"<(name|value)>([^<]*)")
# A comma ends a value only where another name follows it.
_TABLE_OPTION = re.compile(r'\s*("[^"]*"|[^:,"]+)\s*:\s*("[^"]*"|.*?)\s*(?:,(?=\s*(?:"[^"]*"|[^:,"]+)\s*:)|$)')
_MAX_OPTION_CHARS = 10_000


def _column_key(name: str) -> str:
    return name_key(name.removeprefix("g:"))


def _unquoted(found: re.Match[str]) -> str:
    return found[2] if found[1] is None else found[1].replace('""', '"')


def _content(structured: str) -> str:
    """A structured title or description is a <content> element, or in a table source:"text"."""
    _, is_xml, rest = structured.partition("<content>")
    if is_xml:
        return html.unescape(rest.partition("</content>")[0])
    return _unquoted(next(_STRUCTURED.finditer(structured)))


def is_header(cells: list[str]) -> bool:
    names = {_column_key(cell).removeprefix("structured") for cell in cells}
    return {"id", "title", "price"} <= names and bool(names & _DISTINCTIVE or {"link", "availability"} <= names)


class GoogleFeed(VariantRowFormat):
    def __init__(self, head: Head, currency: str, report: ImportReport) -> None:
        header = head.names
        fields = [_FIELD_OF.get(_column_key(name)) for name in header]
        places = places_of(header, fields, may_repeat=(*_REPEATABLE, "type"))
        super().__init__(header, places, currency, report)

    def cell(self, number: int, fields: Fields, field: str) -> Cell:
        """Both ends of a sale stand in one column."""
        cell = super().cell(number, fields, field)
        return cell._replace(label=self.labels.get("sale_starts", "")) if field == "sale_ends" else cell

    def _options(self, cell: Cell) -> dict[str, str]:
        """In XML each has a <name> and a <value>. A table has name:value,name:value."""
        text = cell.text[:_MAX_OPTION_CHARS]
        if self.row_word == "row":
            pairs = [(name.strip('" '), value.strip('"')) for name, value in _TABLE_OPTION.findall(text)]
        else:
            elements = (dict(_XML_OPTION.findall(line)) for line in text.split("\n"))
            pairs = [(html.unescape(one.get("name", "")), html.unescape(one.get("value", ""))) for one in elements]
        if not pairs or not all(name.strip() for name, _ in pairs):
            raise cell.error("is not understood. Give each option a name and a value, as in Size:M.")
        return {NAMED_OPTION + name.strip().capitalize(): value for name, value in pairs if value.strip()}

    def add(self, number: int, fields: Fields, spool: Spool) -> None:
        if "options" in fields:
            fields |= self._options(self.cell(number, fields, "options"))
        if period := _PERIOD.fullmatch(fields.get("sale_starts", "")[:200]):
            fields["sale_starts"], fields["sale_ends"] = period.groups()
        elif fields.get("sale_starts", "").count("/") > 2:
            raise self.cell(number, fields, "sale_starts").error("is not understood. Write YYYY-MM-DD/YYYY-MM-DD.")
        for field in ("title", "body"):
            if structured := fields.pop(f"structured_{field}", ""):
                fields.setdefault(field, _content(structured))
        if self.row_word == "row" and "highlights" in fields:  # XML repeats the element instead
            fields["highlights"] = "\n".join(map(_unquoted, _LISTED.finditer(fields["highlights"])))
        if fields.get("type", "").startswith('"') and (first := _LISTED.match(fields["type"])):
            fields["type"] = _unquoted(first)
        elif ">" in fields.get("type", ""):
            # Several paths may be given, and Google uses the first. A comma and a space are part of a name.
            fields["type"] = re.split(r",(?=[^\s,][^,]*>)", fields["type"][:2000])[0]
        own = f"item {fields['sku']} {name_key(fields.get('title', ''))}" if "sku" in fields else f"row {number}"
        spool.add(f"group {fields['group']}" if "group" in fields else own, number, fields)


def xml_reader(currency: str, report: ImportReport) -> GoogleFeed:
    """For the rows of `xml_rows`. Its errors name items and elements."""
    reader = GoogleFeed(Head(list(_FIELDS), []), currency, report)
    reader.row_word, reader.labels = "item", {field: f"<{name}>" for name, field in _FIELDS.items()}
    return reader


def xml_rows(file: TextIO) -> Iterator[Row]:
    has_prices = False
    for number, item in enumerate(xml_stream.items(file), 1):
        has_prices |= "price" in item
        if len(set(item.get("price", ()))) > 1:
            raise CatalogError(f"item {number} has several prices. Keep one <g:price> in each item.")
        cells = []
        for name, field in _FIELDS.items():
            texts = next(filter(None, map(item.get, (name, *_OTHER_NAMES.get(name, ())))), [""])
            if field == "options":
                texts = ["\n".join(" ".join(text.split()) for text in texts)]
            cells.append("\n".join(texts) if field in _REPEATABLE else texts[0])
        yield Row(number, cells)
    if not has_prices:
        raise CatalogError(f"the XML has no <item> or <entry> with a <g:price>. Use {NAME}, as RSS or Atom.")
