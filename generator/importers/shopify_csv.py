"""Shopify's product CSV: a row for each variant or picture, tied to its product by the handle."""

from collections.abc import Iterator
from contextlib import closing

from shopgym.engine.drafts import MAX_VARIANTS
from shopgym.generator.importers.records import ProductRecord, VariantRecord
from shopgym.generator.importers.report import ImportReport
from shopgym.generator.importers.scratch import Fields, Spool
from shopgym.generator.importers.shopify_columns import Columns, is_header
from shopgym.generator.importers.source import Source
from shopgym.generator.importers.table import Table, find_layout, long_fields
from shopgym.generator.importers.text import one_line
from shopgym.generator.importers.values import FLAGS, Cell, Quantities, flag, sells_past_zero, withheld_by
from shopgym.specs.text import fold

_NUMBER_KINDS = {"price": "price", "compare_at": "price", "stock": "stock", "grams": "grams"}
_VARIANT_FIELDS = ("value1", "value2", "value3", "price", "sku")


def read(source: Source, currency: str, report: ImportReport) -> Iterator[ProductRecord] | None:
    layout = find_layout(source.head, is_header)
    if layout is None:
        return None

    def records() -> Iterator[ProductRecord]:
        with closing(Spool()) as spool:
            with source.open() as file, long_fields():
                table = Table(file, layout, report)
                sheet = _Sheet(Columns(table.header), Quantities(currency, report), report)
                sheet.spool(table, spool)
            yield from map(sheet.product, spool.products())

    return records()


def _is_variant(fields: Fields) -> bool:
    return any(field in fields for field in _VARIANT_FIELDS)


def _telling_rows(numbered_rows: Iterator[tuple[int, Fields]]) -> list[tuple[int, Fields]]:
    """The variants, and the first row with a title. The rest only add pictures."""
    rows: list[tuple[int, Fields]] = []
    variants = 0
    has_title = False
    for number, fields in numbered_rows:
        variants += _is_variant(fields)
        # One variant past the limit is enough for the product to be refused.
        is_wanted = _is_variant(fields) and variants <= MAX_VARIANTS + 1
        if is_wanted or not rows or ("title" in fields and not has_title):
            rows.append((number, fields))
            has_title |= "title" in fields
        if has_title and variants > MAX_VARIANTS:
            break
    return rows


def _product_key(number: int, fields: Fields) -> str:
    if handle := one_line(fields.get("handle", "")):
        return f"handle {handle.casefold()}"
    # With no handle, only a shared title can tie variants together.
    has_options = fields.get("value1", "Default Title") != "Default Title"
    return f"title {fields['title']}" if has_options and "title" in fields else f"row {number}"


class _Sheet:
    def __init__(self, columns: Columns, quantities: Quantities, report: ImportReport) -> None:
        self._columns = columns
        self._quantities = quantities
        self._report = report

    def spool(self, table: Table, spool: Spool) -> None:
        """The first pass, which also sees every number before any is read."""
        places = self._columns.places.items()
        for number, cells in table.rows():
            fields = {field: cells[place] for field, place in places if cells[place]}
            if "value4" in fields:
                raise self._cell(number, fields, "value4").error("is a fourth option. Merge the options into 3.")
            for field, kind in _NUMBER_KINDS.items():
                if field in fields:
                    self._quantities.observe(kind, fields[field])
            if fields:
                spool.add(_product_key(number, fields), number, fields)

    def product(self, numbered_rows: Iterator[tuple[int, Fields]]) -> ProductRecord:
        rows = _telling_rows(numbered_rows)
        # In a sorted sheet the row with the title need not come first.
        number, lead = next((row for row in rows if "title" in row[1]), rows[0])
        fields = {field: text for _, row in reversed(rows) for field, text in row.items()} | lead
        record = ProductRecord(f"row {number}", fields.get("title", ""), fields.get("handle", ""))
        if not record.title:
            return record
        record.withheld = withheld_by(self._cell(number, fields, "status"))
        if not record.withheld and not flag(self._cell(number, fields, "published"), default=True):
            record.withheld = "unpublished"
        if record.withheld:
            return record
        for other, row in rows:
            if row.get("title", record.title) != record.title:
                self._report.change("second title under one handle ignored", row["title"], f"row {other}")
        record.body = fields.get("body", "")
        record.vendor = fields.get("vendor", "")
        record.product_type = fields.get("type", "")
        record.category = fields.get("category", "")
        record.collections = [row["collection"] for _, row in rows if "collection" in row]
        record.tags = fields.get("tags", "").split(",")
        record.option_names = tuple(fields.get(f"name{n}", "") for n in (1, 2, 3))
        record.attributes = self._columns.attributes(fields)
        record.variants = [self._variant(record.title, *row) for row in rows if _is_variant(row[1])]
        return record

    def _variant(self, title: str, number: int, fields: Fields) -> VariantRecord:
        return VariantRecord(
            where=f"row {number}",
            options=(fields.get("value1", ""), fields.get("value2", ""), fields.get("value3", "")),
            price=self._quantities.price(self._cell(number, fields, "price")),
            compare_at=self._quantities.price(self._cell(number, fields, "compare_at")),
            stock=self._stock(title, number, fields),
            sku=fields.get("sku", ""),
            grams=self._quantities.grams(self._cell(number, fields, "grams")),
            requires_shipping=flag(self._cell(number, fields, "shipping"), default=True),
            taxable=flag(self._cell(number, fields, "taxable"), default=True),
        )

    def _stock(self, title: str, number: int, fields: Fields) -> int | None:
        has_trackers = "tracker" in self._columns.places
        tracked = FLAGS.get(fold(fields.get("tracker", "no")), True) if has_trackers else "stock" in fields
        if not tracked or sells_past_zero(self._cell(number, fields, "policy")):
            return None
        if "stock" not in self._columns.places:
            # Shopify leaves the column out for a shop with several locations.
            self._report.assume("that everything is in stock, as the file has no inventory quantity column")
            return None
        if not has_trackers:
            self._report.assume("that stock is tracked where a quantity is given, as the file has no tracker column")
        if "stock" not in fields:
            self._report.change("tracked stock with no quantity read as 0", title, f"row {number}")
            return 0
        return self._quantities.stock(self._cell(number, fields, "stock"))

    def _cell(self, number: int, fields: Fields, field: str) -> Cell:
        return Cell(fields.get(field, ""), f"row {number}", self._columns.labels.get(field, ""))
