"""Tells a catalog file's format from its content."""

import re
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from itertools import chain, islice, pairwise
from typing import NamedTuple, TypeVar

from shopgym.common.errors import CatalogError, quoted
from shopgym.generator.importers.formats import (
    detect_json,
    google_feed,
    magento_columns,
    other_platforms,
    plain_table,
    prestashop_columns,
    shopify_columns,
    squarespace,
    wix,
    woocommerce_columns,
)
from shopgym.generator.importers.formats.magento import MagentoCsv
from shopgym.generator.importers.formats.prestashop import PrestaShopCsv
from shopgym.generator.importers.formats.row_format import Head, RowFormat
from shopgym.generator.importers.formats.shopify_csv import ShopifyCsv
from shopgym.generator.importers.formats.woocommerce import WooCommerceCsv
from shopgym.generator.importers.limits import MAX_HEAD_CHARS, MAX_HEAD_ROWS
from shopgym.generator.importers.parsers.catalog_file import CatalogFile
from shopgym.generator.importers.parsers.delimited import Row, Table, long_fields, possible_headers
from shopgym.generator.importers.parsers.workbook import ZIP_MARK, Worksheet, worksheets
from shopgym.generator.importers.records import ProductRecord
from shopgym.generator.importers.report import ImportReport
from shopgym.generator.importers.scratch import Spool

T = TypeVar("T")

_JSON_START = re.compile(r"""\s*(\{\s*(["'}]|$)|\[\s*([\[\]{"\d]|$))""")
_XML_START = re.compile(r"\s*<(\?xml|!--|!DOCTYPE (?!html)|(\w+:)?(rss|feed|RDF|channel)\b)", re.IGNORECASE)
_NAME_THE_COLUMNS = "For a table of your own, name two of its columns Title and Price."
_WHAT_IS_READ = (
    "shopgym reads a Shopify product CSV or /products.json dump, the exports of WooCommerce, Wix, Squarespace, Magento "
    f"and PrestaShop, a Google Merchant feed, WebShop's products and Amazon Reviews 2023 metadata. {_NAME_THE_COLUMNS}"
)
_CONTAINERS = {
    b"\xd0\xcf\x11\xe0": "an old or password-protected Excel workbook. Save it as .xlsx with no password, or as CSV",
    b"\x1f\x8b": "compressed twice. Unpack it",
    b"PAR1": "a Parquet file. Save it as JSON lines or CSV",
    b"%PDF": "a PDF. Export the products as CSV",
}
_UNREAD_FORMATS = {r"(<\?xml[^>]*>\s*)?<(!doctype html|html)": "a web page", "<": "XML that is neither RSS nor Atom"}


class _Format(NamedTuple):
    name: str
    is_header: Callable[[list[str], list[str]], bool]  # given a row and the one below it
    reader: Callable[[Head, str, ImportReport], RowFormat]


def _by_names(is_header: Callable[[list[str]], bool]) -> Callable[[list[str], list[str]], bool]:
    return lambda cells, _: is_header(cells)


# Formats share names such as Handle and Price, so the more distinctive come first, and the plain table last.
_FORMATS = (
    _Format("a Wix export", _by_names(wix.is_header), wix.WixCsv),
    _Format("a Squarespace export", _by_names(squarespace.is_header), squarespace.SquarespaceCsv),
    _Format("a Magento export", _by_names(magento_columns.is_header), MagentoCsv),
    _Format("a PrestaShop product file", _by_names(prestashop_columns.is_header), PrestaShopCsv),
    _Format("a PrestaShop product list", prestashop_columns.is_list_header, PrestaShopCsv),
    _Format("another platform's export", _by_names(other_platforms.is_header), other_platforms.refuse),
    _Format("a Shopify product CSV", _by_names(shopify_columns.is_header), ShopifyCsv),
    _Format("a WooCommerce export", woocommerce_columns.is_header, WooCommerceCsv),
    _Format(google_feed.NAME, _by_names(google_feed.is_header), google_feed.GoogleFeed),
    _Format("a plain table", _by_names(plain_table.is_header), plain_table.PlainTable),
)


def read_records(source: CatalogFile, currency: str, report: ImportReport) -> Iterator[ProductRecord]:
    for signature, container in _CONTAINERS.items():
        if source.first_bytes.startswith(signature):
            raise CatalogError(f"the file is {container}. {_WHAT_IS_READ}")
    if not source.first_bytes.startswith(ZIP_MARK) and _JSON_START.match(source.head):
        yield from detect_json.read(source, currency, report)
        return
    with closing(Spool()) as spool:
        with ExitStack() as open_files:
            reader, rows = _open_rows(source, currency, report, open_files)
            reader.gather(rows, spool)
        yield from filter(None, map(reader.product, spool.products()))


def _open_rows(
    source: CatalogFile, currency: str, report: ImportReport, stack: ExitStack
) -> tuple[RowFormat, Iterator[Row]]:
    """The rows of a workbook, a feed or delimited text, with their reader. `stack` closes what they come from."""
    if source.first_bytes.startswith(ZIP_MARK):
        sheet, chosen, header = _only_table(stack.enter_context(worksheets(source.path)), report)
        return _begun(chosen, header.cells, sheet.rows_below(header), currency, report)
    if _XML_START.match(source.head) and "<html" not in source.head[:1000].lower():
        report.format = google_feed.NAME
        return google_feed.xml_reader(currency, report), google_feed.xml_rows(stack.enter_context(source.open()))
    stack.enter_context(long_fields())
    if not (found := _header_among(list(possible_headers(source.head)))):
        raise CatalogError(f"{_describe(source.head.strip())}. {_WHAT_IS_READ}")
    chosen, layout = found
    table = Table(stack.enter_context(source.open()), layout, report)
    return _begun(chosen, table.header, table.rows(), currency, report)


def _begun(
    chosen: _Format, names: list[str], rows: Iterator[Row], currency: str, report: ImportReport
) -> tuple[RowFormat, Iterator[Row]]:
    """The reader, which has seen the first rows, and all the rows."""
    report.format = chosen.name
    head, chars = Head(names, []), 0
    for row in islice(rows, MAX_HEAD_ROWS):
        head.rows.append(row)
        if (chars := chars + sum(map(len, row.cells)) + len(row.cells)) > MAX_HEAD_CHARS:
            break
    return chosen.reader(head, currency, report), chain(head.rows, rows)


def _header_among(candidates: list[tuple[T, list[str], list[str]]]) -> tuple[_Format, T] | None:
    found = ((one, place) for one in _FORMATS for place, cells, below in candidates if one.is_header(cells, below))
    return next(found, None)


def _only_table(sheets: list[Worksheet], report: ImportReport) -> tuple[Worksheet, _Format, Row]:
    filled = [sheet for sheet in sheets if any(any(row.cells) for row in sheet.head)]
    tables = [(sheet, *found) for sheet in filled if (found := _header_in(sheet))]
    if not tables:
        raise CatalogError(f"no sheet of the workbook has a header with a title and a price. {_NAME_THE_COLUMNS}")
    if len(tables) > 1:
        names = ", ".join(quoted(sheet.name) for sheet, _, _ in tables)
        raise CatalogError(f"several sheets list products: {names}. Put them in one sheet, or hide all but one.")
    ((sheet, chosen, header),) = tables
    if others := ", ".join(quoted(other.name) for other in filled if other is not sheet):
        report.assume(f"that the sheet {quoted(sheet.name)} holds all products. Not read: {others}")
    return sheet, chosen, header


def _header_in(sheet: Worksheet) -> tuple[_Format, Row] | None:
    rows = [row for row in sheet.head if any(row.cells)]
    return _header_among([(row, row.cells, below.cells) for row, below in pairwise([*rows, Row(0, [])])])


def _describe(head: str) -> str:
    if not head:
        return "the file is empty"
    for pattern, name in _UNREAD_FORMATS.items():
        if re.match(pattern, head, re.IGNORECASE):
            return f"the file looks like {name}"
    return f"no known format starts with {quoted(head.splitlines()[0])}"
