"""PrestaShop's product files: a row for each product. Its combinations are in another file, and are not read."""

import re

from shopgym.common.text import fold, handleize
from shopgym.generator.importers.formats.prestashop_columns import is_list, places_in
from shopgym.generator.importers.formats.row_format import Head, NumberedRows, RowFormat
from shopgym.generator.importers.normalize.collections import file_under
from shopgym.generator.importers.normalize.descriptions import composed
from shopgym.generator.importers.normalize.links import links_in
from shopgym.generator.importers.normalize.values import flag
from shopgym.generator.importers.records import ProductRecord, VariantRecord
from shopgym.generator.importers.report import ImportReport
from shopgym.generator.importers.scratch import Fields, Spool

# The root category, and a category that is given by its id.
_NO_NAME = re.compile(r"home|accueil|inicio|start(seite)?|strona glowna|pagina (inicial|iniziale)|\d+")
# Name:Value:Position, and then perhaps whether the value is the product's own. A value may hold commas.
_FEATURE = re.compile(r"([^:]+):(.*?):\d*(?::[01]?)?\s*(?:[,;|]|$)", re.DOTALL)
_MAX_FEATURES_CHARS = 20_000


class PrestaShopCsv(RowFormat):
    def __init__(self, head: Head, currency: str, report: ImportReport) -> None:
        places = places_in(head.names)
        if is_list(head.names) and "status" in places and not _is_a_status(head, places):
            report.assume("that every product is active, as the list's ninth column does not tell")
            del places["status"]
        super().__init__(head.names, places, currency, report)
        report.assume(
            f"that the price is in {self.labels['price']}, and that each product has one variant: "
            "PrestaShop keeps combinations in another file"
        )

    def add(self, number: int, fields: Fields, spool: Spool) -> None:
        spool.add(f"row {number}", number, fields)

    def product(self, numbered_rows: NumberedRows) -> ProductRecord:
        number, fields = next(numbered_rows)
        title = fields.get("title", "")
        record = ProductRecord(self.where(number), title, fields.get("handle") or handleize(title))
        record.code = fields.get("id", "").strip("0") and fields["id"]
        if not flag(self.cell(number, fields, "status"), default=True):
            record.withheld = "inactive"
        elif fields.get("visibility", "").lower() == "none":
            record.withheld = "hidden"
        if record.withheld or not title:
            return record
        record.body = composed([fields.get("summary", ""), fields.get("body", "")])
        record.vendor = "" if fields.get("vendor", "").isdigit() else fields.get("vendor", "")
        paths = (path.split("/") for path in re.split("[,;|]", fields.get("categories", "")))
        file_under(record, [[name for name in path if not _NO_NAME.fullmatch(fold(name.strip()))] for path in paths])
        record.tags = re.split("[,;|]", fields.get("tags", ""))
        record.pictures = links_in(fields.get("pictures"))
        record.attributes = {**_features(fields.get("features", "")[:_MAX_FEATURES_CHARS])}
        if fields.get("condition", "").lower() in ("used", "refurbished"):
            record.attributes["Condition"] = fields["condition"].capitalize()
        record.variants = [self._variant(title, number, fields)]
        return record

    def _variant(self, title: str, number: int, fields: Fields) -> VariantRecord:
        if "price" not in fields and "net" in fields:
            fields["price"] = fields["net"]
        variant = self.variant_record(title, number, fields, ())
        if not flag(self.cell(number, fields, "orderable"), default=True):
            variant.stock = 0
        elif "stock" in fields and fields.get("backorders") != "1":
            variant.stock = self.numbers.stock(self.cell(number, fields, "stock"))
        variant.requires_shipping = not flag(self.cell(number, fields, "virtual"), default=False)
        return variant


def _is_a_status(head: Head, places: dict[str, int]) -> bool:
    """Under the name Status, PrestaShop 1.7 writes whether a product is sold out. Version 8 may have the position."""
    statuses, counts = head.column(places["status"]), head.column(places["stock"])
    sold_out = ["1" if count == "0" or count.startswith("-") else "0" for count in counts]
    return statuses != sold_out and {"1"} <= set(statuses) <= {"0", "1"}


def _features(cell: str) -> dict[str, list[str]]:
    """A name that is given twice has several values."""
    has_positions = re.search(r":.*:\d*\s*$", cell, re.DOTALL)
    pairs = _FEATURE.findall(cell) if has_positions else [one.partition(":")[::2] for one in re.split("[,;|]", cell)]
    features: dict[str, list[str]] = {}
    for name, value in pairs:
        features.setdefault(name.strip(), []).append(value)
    return features
