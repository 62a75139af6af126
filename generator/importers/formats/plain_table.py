"""Any table with a title and a price. Rows of one title that differ in colour or size are one product."""

import re
from collections.abc import Iterable

from shopgym.common.currencies import currencies_of
from shopgym.common.errors import quoted
from shopgym.common.text import one_line
from shopgym.generator.importers.formats.plain_checks import PlainChecks
from shopgym.generator.importers.formats.plain_columns import PRICES, Column, column_named
from shopgym.generator.importers.formats.row_format import Head, duplicate_column_error, name_key
from shopgym.generator.importers.formats.variant_rows import AVAILABILITY, VariantRowFormat
from shopgym.generator.importers.normalize.values import FLAGS
from shopgym.generator.importers.parsers.delimited import Row
from shopgym.generator.importers.records import Cell
from shopgym.generator.importers.report import ImportReport
from shopgym.generator.importers.scratch import Fields, Spool

_STAND_INS = {"title": ("body",), "price": ("sale_price", "compare_at")}
_TOTALS = {"total", "totals", "subtotal", "grandtotal", "sum", "summe", "gesamt", "totale", "totaal", "итого"}
_SHOWN = {"", "active", "published", "publish", "enabled", "live", "visible", "aktiv", "actif", "activo"}
_WITHHELD = {"draft", "archived", "inactive", "disabled", "hidden", "unpublished", "private", "deleted", "inaktiv"}
_ABOUT_MONEY = re.compile("curr|unit|price", re.IGNORECASE)
_MAX_NAMED = 12


def is_header(cells: list[str]) -> bool:
    fields = {column.field for column in map(column_named, cells) if column}
    return all(fields & {field, *others} for field, others in _STAND_INS.items())


def _chosen_columns(header: list[str], currency: str) -> dict[str, tuple[int, Column]]:
    def preference(column: Column) -> tuple[int, bool]:
        return column.rank, currency not in currencies_of(column.unit)

    known = [(place, column) for place, name in enumerate(header) if (column := column_named(name))]
    chosen: dict[str, tuple[int, Column]] = {}
    for place, column in sorted(known, key=lambda pair: preference(pair[1])):
        first_place, first = chosen.setdefault(column.field, (place, column))
        if column.field in ("title", *PRICES) and first_place != place and preference(first) == preference(column):
            raise duplicate_column_error(header[first_place], header[place])
    for field, others in _STAND_INS.items():
        if field not in chosen:
            chosen[field] = chosen.pop(next(other for other in others if other in chosen))
    return chosen


def _without_measure(unit: str) -> str:
    """€, from €/kg."""
    return unit.partition("/")[0].strip()


def _currency_place(head: Head) -> int | None:
    """A column of any name that holds nothing but signs or codes of one currency."""
    for place, name in enumerate(head.names):
        units = {_without_measure(text) for text in head.column(place) if text}
        meanings = set(map(currencies_of, units))
        # Words such as Cup and Top are codes too.
        is_meant = (_ABOUT_MONEY.search(name) and all(map(str.isupper, units))) or not any(map(str.isalpha, units))
        if len(meanings) == 1 and all(meanings) and is_meant and not column_named(name):
            return place
    return None


def _has_headings(head: Head, title: int) -> bool:
    """Whether the first row has only a title, and so do later ones that have products below them."""
    is_bare = [bool(row.cells[title]) and sum(map(bool, row.cells)) == 1 for row in head.rows]
    return len(head.names) > 2 and is_bare[:1] == [True] and sum(is_bare) > 1 and not is_bare[-1]


class PlainTable(VariantRowFormat):
    def __init__(self, head: Head, currency: str, report: ImportReport) -> None:
        header, chosen = head.names, _chosen_columns(head.names, currency)
        if "currency" not in chosen and (found := _currency_place(head)) is not None:
            chosen["currency"] = found, Column("currency", 0, "")
        if "grams" in chosen and not chosen["grams"][1].unit:
            del chosen["grams"]  # 2 may be kilograms or pounds
        super().__init__(header, {field: place for field, (place, _) in chosen.items()}, currency, report)
        self._counts_availability = False
        self._heading, self._has_headings = "", _has_headings(head, self.places["title"])
        self._checks = PlainChecks(header, self.places)
        self._names = {field: header[place] for field, place in self.places.items()}
        for field, (place, column) in chosen.items():
            if field == "grams":
                self.weight_unit = column.unit
            elif column.unit:
                self.numbers.priced_in(column.unit, Cell(header[place], "the header", self.labels[field]))
        if unread := [quoted(name) for place, name in enumerate(header) if name and place not in self.places.values()]:
            names = ", ".join(unread[:_MAX_NAMED]) + (", ..." if len(unread) > _MAX_NAMED else "")
            roles = f"the title is in {self.labels['title']} and the price in {self.labels['price']}"
            report.assume(f"that {roles}. Not read: {names}")

    def trait_name(self, trait: str) -> str:
        name = self._names.get(trait) or super().trait_name(trait)
        return name.capitalize() if name.islower() or name.isupper() else name

    def gather(self, rows: Iterable[Row], spool: Spool) -> None:
        super().gather(map(self._checks.checked, rows), spool)
        self._checks.finish()

    def add(self, number: int, fields: Fields, spool: Spool) -> None:
        title = one_line(fields.get("title", ""))
        if reason := "a row of totals" if name_key(title) in _TOTALS else self._withheld(number, fields):
            self.report.leave_out("product", title, self.where(number), reason)
            return
        availability = fields.get("availability", "0")
        self._counts_availability |= availability not in FLAGS and any(map(str.isdigit, availability))
        if "currency" in fields:
            fields["currency"] = _without_measure(fields["currency"])
        # A price list heads each of its sections with a row that has nothing else.
        if not self.places.keys() & {"category", "type"}:
            if fields.keys() == {"title"} and self._has_headings:
                self._heading = title.capitalize() if title.isupper() else title
                return
            fields["type"] = self._heading
        # A lone category, such as "Mugs", names the kind of product.
        if "type" not in fields and ">" not in fields.get("category", ">"):
            fields["type"] = fields.pop("category")
        has_variants = title and any(trait in fields for trait in ("color", "size", "variant"))
        key = f"title {title.casefold()}\n{name_key(fields.get('vendor', ''))}" if has_variants else f"row {number}"
        spool.add(key, number, fields)

    def stock(self, number: int, fields: Fields) -> int | None:
        # "In stock" and "Available" head columns of counts as often as columns of yes and no.
        if self._counts_availability and any(map(str.isdigit, fields.get("availability", ""))):
            return self.numbers.stock(self.cell(number, fields, "availability"))
        return super().stock(number, fields)

    def _withheld(self, number: int, fields: Fields) -> str:
        if FLAGS.get(name_key(fields.get("withheld", ""))):
            return name_key(self._names["withheld"]).removeprefix("is")
        status = name_key(fields.get("status", ""))
        if status in _WITHHELD or FLAGS.get(status) is False:
            return status if status in _WITHHELD else "unpublished"
        if status in AVAILABILITY:
            fields.setdefault("availability", status)
        elif status not in _SHOWN:
            self.report.change("unknown status read as active", fields["status"], self.where(number))
        return ""
