"""Which reader a file needs, told by its content."""

import re
from collections.abc import Callable, Iterator

from shopgym.generator.importers import shopify_csv, shopify_json
from shopgym.generator.importers.records import ProductRecord
from shopgym.generator.importers.report import ImportReport
from shopgym.generator.importers.source import Source
from shopgym.specs.errors import CatalogError, quoted

# A reader looks at the source's head, and returns None when the file is not in its format.
Reader = Callable[[Source, str, ImportReport], Iterator[ProductRecord] | None]
READERS: tuple[Reader, ...] = (shopify_json.read, shopify_csv.read)

_WHAT_IS_READ = (
    "shopgym reads a Shopify product CSV (with the columns Handle, Title and Variant Price, or URL handle, Title and "
    "Price) or a /products.json dump."
)
_CONTAINERS = {
    b"PK\x03\x04": "a workbook or a zip archive. Save the sheet as 'CSV UTF-8', or unpack the archive",
    b"\xd0\xcf\x11\xe0": "an Excel workbook. Save the sheet as 'CSV UTF-8'",
    b"\x1f\x8b": "compressed with gzip. Unpack it",
}
_UNREAD_FORMATS = {
    r"\s*<(!doctype html|html)": "a web page",
    r"\s*<": "XML, such as a Google feed",
    r".*regular price": "a WooCommerce export",
    r".*image[_ ]link": "a Google feed",
}


def read_records(source: Source, currency: str, report: ImportReport) -> Iterator[ProductRecord]:
    for signature, container in _CONTAINERS.items():
        if source.first_bytes.startswith(signature):
            raise CatalogError(f"the file is {container}. {_WHAT_IS_READ}")
    for reader in READERS:
        if (records := reader(source, currency, report)) is not None:
            return records
    raise CatalogError(f"{_describe(source.head.strip())}. {_WHAT_IS_READ}")


def _describe(head: str) -> str:
    if not head:
        return "the file is empty"
    for pattern, name in _UNREAD_FORMATS.items():
        if re.match(pattern, head, re.IGNORECASE):
            return f"the file looks like {name}"
    return f"no known format starts with {quoted(head.splitlines()[0])}"
