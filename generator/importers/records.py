"""What a format's reader yields: typed values in the file's own words, not yet cleaned or checked."""

from dataclasses import dataclass, field
from datetime import datetime
from decimal import Decimal
from typing import NamedTuple

from shopgym.common.errors import CatalogError, quoted


class Cell(NamedTuple):
    text: str
    where: str  # "row 3"
    label: str  # "column 'Variant Price'"

    def error(self, problem: str) -> CatalogError:
        return CatalogError(f"{self.where}, {self.label}: {quoted(self.text)} {problem}")


@dataclass(frozen=True, slots=True)
class DatedSale:
    starts: Cell  # blank where there is no such date
    ends: Cell
    regular_price: Decimal | None
    regular_compare_at: Decimal | None


@dataclass(slots=True)
class VariantRecord:
    where: str
    options: tuple[str, ...]  # by position; blank where the file has no value
    price: Decimal | None  # major units
    compare_at: Decimal | None = None
    stock: int | None = None  # None: always available
    sku: str = ""
    grams: int = 0
    requires_shipping: bool = True
    taxable: bool = True
    picture: str = ""  # a URL
    sale: DatedSale | None = None  # then `price` is the sale's
    id: int | None = None


@dataclass(slots=True)
class ProductRecord:
    where: str
    title: str
    handle: str = ""
    withheld: str = ""  # why the shop does not show it, such as "draft"; then nothing else need be read
    body: str = ""  # HTML or plain text
    vendor: str = ""
    product_type: str = ""
    category: str = ""  # "Apparel & Accessories > Clothing > Shirts"
    collections: list[str] = field(default_factory=list)
    tags: list[str] = field(default_factory=list)
    option_names: tuple[str, ...] = ()
    variants: list[VariantRecord] = field(default_factory=list)
    attributes: dict[str, str | list[str]] = field(default_factory=dict)
    pictures: list[str] = field(default_factory=list)  # URLs
    created_at: datetime | None = None
    code: str = ""  # tells a repeat, in a format whose ids are not numbers
    id: int | None = None
