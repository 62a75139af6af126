"""Squarespace's product export: a row for each variant, of which only a product's first names the product."""

from itertools import islice

from shopgym.common.text import handleize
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
from shopgym.generator.importers.normalize.collections import file_under
from shopgym.generator.importers.normalize.labels import slug_words
from shopgym.generator.importers.normalize.links import links_in
from shopgym.generator.importers.normalize.values import flag
from shopgym.generator.importers.records import ProductRecord, VariantRecord
from shopgym.generator.importers.report import ImportReport
from shopgym.generator.importers.scratch import Fields, Spool

_NUMBERS = range(1, 7)
_FIELD_OF = spelled(
    {
        "id": "Product ID [Non Editable], Product ID",
        "kind": "Product Type [Non Editable], Product Type",
        "page": "Product Page",
        "handle": "Product URL",
        "body": "Description",
        "sale_price": "Sale Price",
        "on_sale": "On Sale",
        "pictures": "Hosted Image URLs",
        **{name: name for name in ("title", "sku", "price", "stock", "categories", "tags", "visible")},
        **{f"name{n}": f"Option Name {n}" for n in _NUMBERS},
        **{f"value{n}": f"Option Value {n}" for n in _NUMBERS},
    }
)
_DISTINCTIVE = {"productidnoneditable", "variantidnoneditable", "producttypenoneditable", "hostedimageurls"}


def is_header(cells: list[str]) -> bool:
    names = set(map(name_key, cells))
    return bool(names & _DISTINCTIVE) or {"producturl", "optionname1", "onsale"} <= names


class SquarespaceCsv(RowFormat):
    def __init__(self, head: Head, currency: str, report: ImportReport) -> None:
        places = places_of(head.names, [_FIELD_OF.get(name_key(name)) for name in head.names])
        require(places, title="Title", price="Price")
        super().__init__(head.names, places, currency, report)
        self._key, self._lead = "", Fields()

    def add(self, number: int, fields: Fields, spool: Spool) -> None:
        """A row that names no product belongs to the one above. So does a variant that repeats its names."""
        names = [field for field in ("id", "handle", "title") if field in fields]
        is_repeat = "value1" in fields and all(fields[field] == self._lead.get(field) for field in names[:1])
        if names and not is_repeat:
            self._key, self._lead = f"id {fields['id']}" if "id" in fields else f"row {number}", fields
        spool.add(self._key, number, fields)

    def product(self, numbered_rows: NumberedRows) -> ProductRecord:
        rows = list(islice(numbered_rows, MAX_VARIANTS + 1))
        number, fields = rows[0]
        title = fields.get("title", "")
        record = ProductRecord(
            self.where(number), title, fields.get("handle", "").rpartition("/")[2] or handleize(title)
        )
        record.withheld = "" if flag(self.cell(number, fields, "visible"), default=True) else "hidden"
        if record.withheld or not title:
            return record
        record.body = fields.get("body", "")
        paths = fields.get("categories", "").split(",")
        file_under(record, [[*map(slug_words, path.strip().split("/"))] for path in paths])
        record.tags = fields.get("tags", "").split(",")
        record.pictures = links_in(fields.get("pictures"))
        record.option_names = tuple(fields[f"name{n}"] for n in _NUMBERS if f"name{n}" in fields)
        record.variants = [self._variant(record, fields, *row) for row in rows]
        return record

    def _variant(self, record: ProductRecord, lead: Fields, number: int, fields: Fields) -> VariantRecord:
        # The sale price stays in its cell when the sale is switched off.
        if not flag(self.cell(number, fields, "on_sale"), default=False):
            fields.pop("sale_price", None)
        values = {(fields.get(f"name{n}") or lead.get(f"name{n}", "")).casefold(): f"value{n}" for n in _NUMBERS}
        options = tuple(fields.get(values.get(name.casefold(), ""), "") for name in record.option_names)
        variant = self.variant_record(record.title, number, fields, options)
        if fields.get("stock", "unlimited").lower() != "unlimited":
            variant.stock = self.numbers.stock(self.cell(number, fields, "stock"))
        variant.requires_shipping = lead.get("kind", "physical").lower() == "physical"
        return variant
