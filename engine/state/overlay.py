"""A sandbox's changes to the read-only store."""

import datetime as dt
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property
from typing import Annotated, NamedTuple, Self

import numpy as np
from pydantic import BaseModel, ConfigDict, Field, model_validator

from shopgym.engine.catalog.bitmaps import Numbers, Rows
from shopgym.engine.catalog.records import Product, Variant
from shopgym.specs.fields import invalid
from shopgym.specs.money import MAX_PRICE

Money = Annotated[int, Field(strict=True, ge=0, le=MAX_PRICE)]


class Discount(BaseModel):
    """A discount code's terms: exactly one of `percent`, `amount` and `free_shipping`, with any conditions."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    percent: Annotated[Decimal, Field(gt=0, le=100, decimal_places=3)] | None = None
    amount: Money | None = None
    free_shipping: bool = False
    cap: Money | None = None
    minimum: Money = 0
    collection: str | None = None
    vendor: str | None = None
    expires: dt.date | None = None

    @model_validator(mode="after")
    def _is_of_one_kind(self) -> Self:
        if (self.percent is not None) + (self.amount is not None) + self.free_shipping != 1:
            raise invalid("expected exactly one of percent, amount and free_shipping")
        return self


class VariantChange(NamedTuple):
    product_row: int
    price: int
    compare_at: int | None
    stock: int | None


@dataclass(frozen=True, eq=False)
class Overlay:
    variants: dict[int, VariantChange] = field(default_factory=dict)  # by the variant's row
    badges: dict[int, str] = field(default_factory=dict)  # by the product's row
    discounts: dict[str, Discount] = field(default_factory=dict)  # by code, in upper case

    @cached_property
    def restocked_or_repriced(self) -> Rows:
        return Rows(change.product_row for change in self.variants.values())

    @cached_property
    def touched(self) -> Rows:
        """The products that look different from the store's own."""
        return self.restocked_or_repriced | Rows(self.badges)

    @cached_property
    def columns(self) -> Numbers:
        """The changed variants' rows, their prices, and whether they are in stock."""
        changes = [(row, change.price, change.stock != 0) for row, change in self.variants.items()]
        return np.array(changes, dtype=np.int64).T

    def apply(self, product: Product) -> Product:
        if not self.variants or product.row not in self.restocked_or_repriced:
            return product
        return product._replace(variants=tuple(map(self.current, product.variants)))

    def current(self, variant: Variant) -> Variant:
        if change := self.variants.get(variant.row):
            return variant._replace(price=change.price, compare_at=change.compare_at, stock=change.stock)
        return variant


NO_OVERLAY = Overlay()
