"""Shopify's product CSV: a row for each variant or picture, tied to its product by the handle."""

from shopgym.common.text import fold, one_line
from shopgym.engine.drafts import MAX_VARIANTS
from shopgym.generator.importers.formats.row_format import Head, NumberedRows, RowFormat
from shopgym.generator.importers.formats.shopify_columns import Columns, taxonomy_words
from shopgym.generator.importers.limits import MAX_PRODUCT_PICTURES
from shopgym.generator.importers.normalize.links import links_in
from shopgym.generator.importers.normalize.values import FLAGS, flag, sells_past_zero, withheld_by
from shopgym.generator.importers.records import ProductRecord, VariantRecord
from shopgym.generator.importers.report import ImportReport
from shopgym.generator.importers.scratch import Fields, Spool

_VARIANT_FIELDS = ("value1", "value2", "value3", "price", "sku")


def _is_variant(fields: Fields) -> bool:
    return any(field in fields for field in _VARIANT_FIELDS)


def _needed_rows(numbered_rows: NumberedRows) -> list[tuple[int, Fields]]:
    """The variants, the first row with a title, and the first few. The rest only add more pictures."""
    rows: list[tuple[int, Fields]] = []
    variants = 0
    has_title = False
    for number, fields in numbered_rows:
        variants += _is_variant(fields)
        # One variant past the limit is enough for the product to be refused.
        is_wanted = _is_variant(fields) and variants <= MAX_VARIANTS + 1
        if is_wanted or len(rows) < MAX_PRODUCT_PICTURES or ("title" in fields and not has_title):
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


class ShopifyCsv(RowFormat):
    def __init__(self, head: Head, currency: str, report: ImportReport) -> None:
        self._columns = Columns(head.names)
        super().__init__(head.names, self._columns.places, currency, report)

    def add(self, number: int, fields: Fields, spool: Spool) -> None:
        if "value4" in fields:
            raise self.cell(number, fields, "value4").error("is a fourth option. Merge the options into 3.")
        spool.add(_product_key(number, fields), number, fields)

    def product(self, numbered_rows: NumberedRows) -> ProductRecord:
        rows = _needed_rows(numbered_rows)
        # In a sorted sheet the row with the title need not come first.
        number, lead = next((row for row in rows if "title" in row[1]), rows[0])
        fields = {field: text for _, row in reversed(rows) for field, text in row.items()} | lead
        record = ProductRecord(f"row {number}", fields.get("title", ""), fields.get("handle", ""))
        if not record.title:
            return record
        record.withheld = withheld_by(self.cell(number, fields, "status"))
        if not record.withheld and not flag(self.cell(number, fields, "published"), default=True):
            record.withheld = "unpublished"
        if record.withheld:
            return record
        for other, row in rows:
            if row.get("title", record.title) != record.title:
                self.report.change("second title under one handle ignored", row["title"], f"row {other}")
        record.body = fields.get("body", "")
        record.vendor = fields.get("vendor", "")
        record.product_type = fields.get("type", "")
        record.category = fields.get("category", "")
        record.collections = [row["collection"] for _, row in rows if "collection" in row]
        record.tags = fields.get("tags", "").split(",")
        record.option_names = tuple(fields.get(f"name{n}", "") for n in (1, 2, 3))
        record.attributes = self._columns.attributes(fields)
        record.pictures = links_in(*(row.get("picture") for _, row in rows))
        # An option that is linked to a metafield has handles for values, where the shop shows names.
        linked = [f"value{n}" for n in (1, 2, 3) if f"link{n}" in fields]
        for _, row in rows:
            handles = [field for field in linked if row.get(field, "").islower()]
            row.update({field: ", ".join(taxonomy_words(row[field])) for field in handles})
        record.variants = [self._variant(record.title, *row) for row in rows if _is_variant(row[1])]
        return record

    def _variant(self, title: str, number: int, fields: Fields) -> VariantRecord:
        return VariantRecord(
            where=f"row {number}",
            options=(fields.get("value1", ""), fields.get("value2", ""), fields.get("value3", "")),
            price=self.numbers.price(self.cell(number, fields, "price")),
            compare_at=self.numbers.price(self.cell(number, fields, "compare_at")),
            stock=self._stock(title, number, fields),
            sku=fields.get("sku", ""),
            grams=self.numbers.grams(self.cell(number, fields, "grams")),
            requires_shipping=flag(self.cell(number, fields, "shipping"), default=True),
            taxable=flag(self.cell(number, fields, "taxable"), default=True),
            picture=next(iter(links_in(fields.get("variant_picture"))), ""),
        )

    def _stock(self, title: str, number: int, fields: Fields) -> int | None:
        has_trackers = "tracker" in self.places
        tracked = FLAGS.get(fold(fields.get("tracker", "no")), True) if has_trackers else "stock" in fields
        if not tracked or sells_past_zero(self.cell(number, fields, "policy")):
            return None
        if "stock" not in self.places:
            # Shopify leaves the column out for a shop with several locations.
            self.report.assume("that everything is in stock, as the file has no inventory quantity column")
            return None
        if not has_trackers:
            self.report.assume("that stock is tracked where a quantity is given, as the file has no tracker column")
        if "stock" not in fields:
            self.report.change("tracked stock with no quantity read as 0", title, f"row {number}")
            return 0
        return self.numbers.stock(self.cell(number, fields, "stock"))
