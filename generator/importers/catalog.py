"""From a catalog file to drafts."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from shopgym.engine.drafts import ProductDraft
from shopgym.generator.importers.drafting import Drafter
from shopgym.generator.importers.formats import read_records
from shopgym.generator.importers.identity import Identities
from shopgym.generator.importers.report import ImportReport
from shopgym.generator.importers.scratch import Ledger
from shopgym.generator.importers.source import Source
from shopgym.specs.errors import CatalogError


def read_catalog(path: Path, currency: str, report: ImportReport) -> Iterator[ProductDraft]:
    """The products of a Shopify product CSV or a /products.json dump, in the file's order.

    The file is read as the drafts are taken, so a CatalogError can come at any point, even after the last draft.
    """
    try:
        yield from _drafts(path, currency, report)
    except CatalogError as error:
        raise CatalogError(f"{path}: {error}") from None
    except OSError as error:
        raise CatalogError(f"{path}: the file cannot be read: {error.strerror}.") from error
    except sqlite3.OperationalError as error:
        raise CatalogError(f"{path}: temporary storage failed ({error}). Set TMPDIR to a folder with room.") from error


def _drafts(path: Path, currency: str, report: ImportReport) -> Iterator[ProductDraft]:
    is_empty = True
    with closing(Ledger()) as ledger:
        drafter = Drafter(currency, Identities(ledger, report), report)
        for record in read_records(Source(path, report), currency, report):
            if draft := drafter.draft(record):
                is_empty = False
                yield draft
    if is_empty and report.left_out:
        remedy = "no product is left. A product must be active and published, with a title and a price."
        raise CatalogError("\n".join([remedy, *report.omission_lines()]))
    if is_empty:
        raise CatalogError("the file lists no products. Export it again with at least one.")
