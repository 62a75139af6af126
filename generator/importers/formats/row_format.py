"""The base class of table formats: a first pass groups the rows by product, and a second reads each product."""

import re
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Container, Iterable, Iterator
from decimal import Decimal
from typing import NamedTuple

from shopgym.common.currencies import is_currency
from shopgym.common.errors import CatalogError, quoted
from shopgym.common.text import fold
from shopgym.generator.importers.normalize.links import links_in
from shopgym.generator.importers.normalize.values import NumberParser
from shopgym.generator.importers.parsers.delimited import Row, StoredNumber
from shopgym.generator.importers.records import Cell, DatedSale, ProductRecord, VariantRecord
from shopgym.generator.importers.report import ImportReport
from shopgym.generator.importers.scratch import Fields, Spool

NumberedRows = Iterator[tuple[int, Fields]]

_AMOUNTS = ("price", "sale_price", "compare_at", "surcharge", "amount_off")
_NUMBER_KINDS = dict.fromkeys(_AMOUNTS, "price") | {"stock": "stock", "grams": "grams"}


class Head(NamedTuple):
    """The start of a table, by which a reader tells what its columns mean."""

    names: list[str]
    rows: list[Row]

    def column(self, place: int) -> list[str]:
        return [row.cells[place] for row in self.rows]


def name_key(name: str) -> str:
    """A column's name without its case, accents, spaces and punctuation."""
    return re.sub(r"[\W_]+", "", fold(unicodedata.normalize("NFKC", name)))


def duplicate_column_error(first: str, second: str) -> CatalogError:
    return CatalogError(f"the columns {quoted(first)} and {quoted(second)} mean the same. Remove or rename one.")


def spelled(spellings: dict[str, str]) -> dict[str, str]:
    """The field of each column's `name_key`, from each field's names with commas between."""
    return {name_key(name): field for field, names in spellings.items() for name in names.split(", ")}


def require(places: Container[str], **names: str) -> None:
    """Refuses a header that lacks one of the fields, each of which is given with its column's name."""
    for field, name in names.items():
        if field not in places:
            raise CatalogError(f"the header has no column {name!r}. Export all columns, or give it that name.")


def places_of(header: list[str], fields: list[str | None], may_repeat: Container[str] = ()) -> dict[str, int]:
    """The first column of each field. `fields` has each column's field, or None for one that is not read."""
    places: dict[str, int] = {}
    for place, field in enumerate(fields):
        if field and places.setdefault(field, place) != place and field not in may_repeat:
            raise duplicate_column_error(header[places[field]], header[place])
    return places


class RowFormat(ABC):
    """A format's reader. Its `places` say in which column each field stands."""

    row_word = "row"
    weight_unit = ""  # of weights that name none

    def __init__(self, header: list[str], places: dict[str, int], currency: str, report: ImportReport) -> None:
        self.places = places
        self.labels = {field: f"column {quoted(header[place])}" for field, place in places.items()}
        self.numbers = NumberParser(currency, report)
        self.report = report

    @abstractmethod
    def add(self, number: int, fields: Fields, spool: Spool) -> None:
        """Files a row under its product."""

    @abstractmethod
    def product(self, numbered_rows: NumberedRows) -> ProductRecord | None:
        """The second pass. None for rows that make no product, and have been reported."""

    def gather(self, rows: Iterable[Row], spool: Spool) -> None:
        """The first pass, which also sees every number before any is read."""
        places = self.places.items()
        for number, cells in rows:
            fields = {field: cells[place] for field, place in places if cells[place]}
            for field, kind in _NUMBER_KINDS.items():
                if isinstance(text := fields.get(field), StoredNumber):
                    if kind == "price" and is_currency(text.unit):
                        self.numbers.priced_in(text.unit, self.cell(number, fields, field))
                    fields[field] = text.unambiguous()
                elif text:
                    self.numbers.observe(kind, text)
            if fields:
                self.add(number, fields, spool)

    def leave_out_orphans(self, rows: Iterable[tuple[int, Fields]]) -> None:
        for number, fields in rows:
            self.report.leave_out("variant", fields.get("title", ""), self.where(number), "no parent product")

    def where(self, number: int) -> str:
        return f"{self.row_word} {number}"

    def cell(self, number: int, fields: Fields, field: str) -> Cell:
        return Cell(fields.get(field, ""), self.where(number), self.labels.get(field, ""))

    def variant_record(self, title: str, number: int, fields: Fields, options: tuple[str, ...]) -> VariantRecord:
        """A row's variant, without its stock, which each format counts in its own way."""
        price, compare_at, sale = self._prices(title, number, fields)
        return VariantRecord(
            where=self.where(number),
            options=options,
            price=price,
            compare_at=compare_at,
            sale=sale,
            sku=fields.get("sku", ""),
            grams=self.numbers.grams(self.cell(number, fields, "grams"), self.weight_unit),
            picture=next(iter(links_in(fields.get("picture"))), ""),
        )

    def regular_price(self, number: int, fields: Fields) -> Decimal | None:
        """With the surcharge, in a format that gives a variant's price as its difference from the product's."""
        price = self.numbers.price(self.cell(number, fields, "price"))
        if price is None or "surcharge" not in fields:
            return price
        surcharge = self.cell(number, fields, "surcharge")
        if (total := price + self.numbers.difference(surcharge, price)) < 0:
            raise surcharge.error(f"takes the price of {price} below 0. Correct one of them.")
        return total

    def _discounted(self, number: int, fields: Fields, regular: Decimal | None) -> Decimal | None:
        """The sale's price, in a format that gives an amount or a percentage off. The amount comes first."""
        for field, unit in (("amount_off", ""), ("percent_off", "%")):
            if regular is not None and field in fields:
                cell = self.cell(number, fields, field)
                if off := self.numbers.difference(cell._replace(text=cell.text.removesuffix("%") + unit), regular):
                    return regular - off
        return None

    def _prices(
        self, title: str, number: int, fields: Fields
    ) -> tuple[Decimal | None, Decimal | None, DatedSale | None]:
        """What is paid, what that is compared with, and the dates of a sale."""
        regular = self.regular_price(number, fields)
        sale, compare_at = (self.numbers.price(self.cell(number, fields, one)) for one in ("sale_price", "compare_at"))
        if sale is None:
            sale = self._discounted(number, fields, regular)
        if sale is None or sale == regular:
            return regular, compare_at, None
        # Many programs write 0 for no sale.
        if regular is not None and not 0 < sale < regular:
            self.report.change("sale price of 0 or above the regular price ignored", title, self.where(number))
            return regular, compare_at, None
        starts, ends = (self.cell(number, fields, field) for field in ("sale_starts", "sale_ends"))
        dates = DatedSale(starts, ends, regular, compare_at) if starts.text or ends.text else None
        return sale, regular or compare_at, dates
