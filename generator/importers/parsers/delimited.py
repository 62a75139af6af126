"""Parses CSV and other delimited text as spreadsheets save it."""

import csv
import io
import re
import threading
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from typing import NamedTuple, TextIO

from shopgym.common.errors import CatalogError, quoted
from shopgym.generator.importers.limits import MAX_COLUMNS, MAX_FIELD_CHARS, MAX_RECORD_CHARS, MAX_TITLE_ROWS
from shopgym.generator.importers.report import ImportReport

_DELIMITERS = ",;\t|"
_FIELD_LIMIT_LOCK = threading.Lock()
_MIN_ROWS_COMPARED, _MAX_ROWS_COMPARED = 3, 50
_NUMBER = re.compile(r"[^\d.,]{0,4}\d+(?:[.,](\d*))?")
_QUOTING = 'Close the quote, and double any quote inside a quoted cell ("").'


class Layout(NamedTuple):
    delimiter: str
    header_line: int  # from 1; title rows and a sep= line stand above it


class StoredNumber(str):
    """A cell that a workbook holds as a number, so that its point is never a thousands separator."""

    unit = ""  # what the cell's format shows beside it

    def unambiguous(self) -> str:
        return f"{self}0" if len(self.partition(".")[2]) == 3 else str(self)


class Row(NamedTuple):
    number: int  # as a spreadsheet counts: a row whose cells hold line breaks is one row
    cells: list[str]


def possible_headers(head: str) -> Iterator[tuple[Layout, list[str], list[str]]]:
    """Each of the first lines under each delimiter, with the row below, so that a header is found by its words.

    Counting delimiters, as csv.Sniffer does, is misled by HTML and title rows.
    """
    lines = io.StringIO(head, newline="").readlines()
    for number, line in enumerate(lines[: MAX_TITLE_ROWS + 1], 1):
        for delimiter in _DELIMITERS:
            if cells := _first_row([line], delimiter):
                yield Layout(delimiter, number), cells, _first_row(islice(lines, number, None), delimiter)


def _first_row(lines: Iterable[str], delimiter: str) -> list[str]:
    with suppress(csv.Error):
        rows = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
        return next(filter(any, ([cell.strip() for cell in row] for row in rows)), [])
    return []


def _decimals(text: str) -> int | None:
    """None for what is not a number."""
    found = _NUMBER.fullmatch(text)
    return len(found[1] or "") if found else None


@contextmanager
def long_fields() -> Iterator[None]:
    """Hold this while reading rows. The csv module has one limit for the whole process."""
    with _FIELD_LIMIT_LOCK:
        before = csv.field_size_limit(MAX_FIELD_CHARS)
        try:
            yield
        finally:
            csv.field_size_limit(before)


class Table:
    def __init__(self, file: TextIO, layout: Layout, report: ImportReport) -> None:
        self._file = file
        self._layout = layout
        self._report = report
        self._row_chars = 0
        self._last_line = ""
        self._records = self._parse()
        self.header = [name.strip() for name in next(self._records).cells]
        if len(self.header) > MAX_COLUMNS:
            raise CatalogError(f"the header has over {MAX_COLUMNS:,} columns. Delete those that are not needed.")
        # A delimiter at the end of the header makes a column that the rows need not have.
        self._named_width = max(index for index, name in enumerate(self.header, 1) if name)

    def rows(self) -> Iterator[Row]:
        """The rows below the header that hold anything, as wide as the header, with their cells trimmed."""
        width = len(self.header)
        short_rows = 0
        last_cells: deque[str] = deque(maxlen=_MAX_ROWS_COMPARED)
        for number, raw in self._records:
            cells = [cell.strip() for cell in raw]
            if not any(cells) or cells == self.header:
                continue
            if extra := next(filter(None, cells[width:]), None):
                raise CatalogError(
                    f"row {number} has {len(cells)} cells and the header {width}, so {quoted(extra)} is in no column. "
                    f"Put quotes around each cell that holds {self._layout.delimiter!r}."
                )
            if len(cells) < self._named_width:
                # Some programs drop the empty cells at the end of every row; one short row at the very end is a cut.
                if not short_rows and not self._last_line.endswith(("\n", "\r")):
                    raise CatalogError(
                        f"row {number} stops after {len(cells)} of {width} cells: the file is cut short. "
                        "Export it again, or complete the row."
                    )
                short_rows += 1
                self._report.change("missing cells at a row's end read as empty", cells[0], f"row {number}")
            elif len(cells) > width:
                self._report.change("empty cells beyond the header ignored", cells[0], f"row {number}")
            self._check_quotes(number, cells)
            self._check_last_cell(number, cells[-1], last_cells)
            last_cells.append(cells[-1])
            yield Row(number, cells[:width] + [""] * (width - len(cells)))

    def _check_last_cell(self, number: int, cell: str, above: deque[str]) -> None:
        """A file that was cut in its last number looks whole, but for the decimals that the numbers above it have."""
        if self._last_line.endswith(("\n", "\r", '"')) or len(above) < _MIN_ROWS_COMPARED:
            return
        decimals = {_decimals(text) for text in above}
        own = _decimals(cell)
        if own is not None and len(decimals) == 1 and own < (decimals.pop() or 0):
            raise CatalogError(
                f"row {number} ends in {quoted(cell)}, with fewer decimals than the rows above and no line break: "
                "the file seems cut short. Export it again or, if that number is right, end it with a line break."
            )

    def _check_quotes(self, number: int, cells: list[str]) -> None:
        """An inch sign further down can close a quote that was left open, and the rows between become one cell."""
        if self._row_chars == len(self._last_line):
            return
        delimiter = self._layout.delimiter
        for name, cell in zip(self.header, cells, strict=False):
            holds_a_row = "\n" in cell and delimiter * 2 in cell and cell.count(delimiter) >= self._named_width - 1
            if holds_a_row and "<" not in cell:
                raise CatalogError(f"row {number}, column {quoted(name)}: {quoted(cell)} runs over rows. {_QUOTING}")

    def _parse(self) -> Iterator[Row]:
        number = self._layout.header_line
        for _ in range(number - 1):
            self._file.readline()
        reader = csv.reader(self._lines(), delimiter=self._layout.delimiter, skipinitialspace=True, strict=True)
        try:
            for cells in reader:
                yield Row(number, cells)
                number += 1
                self._row_chars = 0
        except csv.Error as error:
            if "field limit" in str(error):
                problem = f"has a cell of over {MAX_FIELD_CHARS:,} characters. Shorten it, or close an open quote."
            elif "end of data" in str(error):
                problem = f"has a quote that is never closed, or the file is cut short. {_QUOTING}"
            else:
                problem = f"has an unclosed or stray quote, which shows in {quoted(self._last_line)}. {_QUOTING}"
            raise CatalogError(f"row {number} {problem}") from None

    def _lines(self) -> Iterator[str]:
        while line := self._file.readline(MAX_RECORD_CHARS + 1):
            self._row_chars += len(line)
            if self._row_chars > MAX_RECORD_CHARS:
                raise CatalogError(f"a row is longer than {MAX_RECORD_CHARS:,} characters. Shorten its cells.")
            self._last_line = line
            yield line
