"""The entry points of an import: read a catalog file's products or picture links, or preview it."""

import datetime as dt
import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from itertools import islice
from pathlib import Path

from shopgym.common.errors import CatalogError
from shopgym.engine.drafts import ProductDraft
from shopgym.generator.importers.formats.detect import read_records
from shopgym.generator.importers.normalize.drafts import Normalizer
from shopgym.generator.importers.normalize.drawn_pictures import with_looks
from shopgym.generator.importers.normalize.handles import IdAllocator
from shopgym.generator.importers.normalize.picture_links import PictureLink, picture_links
from shopgym.generator.importers.parsers.catalog_file import CatalogFile
from shopgym.generator.importers.records import ProductRecord
from shopgym.generator.importers.report import ImportReport
from shopgym.generator.importers.scratch import SeenCounter
from shopgym.specs.spec import DEFAULT_DATE

_PREVIEWED_PRODUCTS = 500


def read_catalog(
    path: Path, currency: str, report: ImportReport, today: dt.date = DEFAULT_DATE
) -> Iterator[ProductDraft]:
    """The products of a catalog file in any known format, in the file's order, at their prices of `today`.

    The file is read as the drafts are taken, so a CatalogError can come at any point, even after the last draft.
    """
    yield from (draft for draft, _ in _drafts(path, currency, today, report))


def read_picture_links(path: Path, currency: str, today: dt.date = DEFAULT_DATE) -> Iterator[list[PictureLink]]:
    """For each product that the store will have, its pictures."""
    yield from (picture_links(*pair) for pair in _drafts(path, currency, today, ImportReport()))


def preview(path: Path, currency: str) -> tuple[list[ProductDraft], ImportReport]:
    """The first products, and what they tell of the format and the currency. Errors wait until that is known."""
    drafts: list[ProductDraft] = []
    report = ImportReport()
    with suppress(CatalogError):
        drafts += islice(read_catalog(path, currency, report), _PREVIEWED_PRODUCTS)
    return drafts, report


def _drafts(
    path: Path, currency: str, today: dt.date, report: ImportReport
) -> Iterator[tuple[ProductDraft, ProductRecord]]:
    """Every error names the file."""
    is_empty = True
    try:
        with closing(SeenCounter()) as seen:
            normalizer = Normalizer(currency, today, IdAllocator(seen, report), report)
            records = read_records(CatalogFile(path, report), currency, report)
            for pair in with_looks((draft, record) for record in records if (draft := normalizer.draft(record))):
                is_empty = False
                yield pair
    except CatalogError as error:
        raise CatalogError(f"{path}: {error}") from None
    except OSError as error:
        raise CatalogError(f"{path}: the file cannot be read: {error.strerror}.") from error
    except sqlite3.OperationalError as error:
        raise CatalogError(f"{path}: temporary storage failed ({error}). Set TMPDIR to a folder with room.") from error
    if is_empty and report.left_out:
        remedy = f"{path}: no product is left. A product must be active and published, with a title and a price."
        raise CatalogError("\n".join([remedy, *report.omission_lines()]))
    if is_empty:
        raise CatalogError(f"{path}: the file lists no products. Export it again with at least one.")
