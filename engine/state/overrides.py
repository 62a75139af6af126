"""A sandbox's overrides of the read-only store: stock, prices, badges, discount codes, reviews and variations."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import numpy as np

from shopgym.engine.catalog.bitmaps import Numbers, Rows
from shopgym.engine.catalog.records import Product, Variant
from shopgym.engine.discounts import Discount
from shopgym.engine.state.bulletin import Bulletin
from shopgym.engine.state.variations import VariationState
from shopgym.engine.views import Review


class VariantChange(NamedTuple):
    product_row: int
    price: int
    compare_at: int | None
    stock: int | None


@dataclass(frozen=True, eq=False)
class Overrides:
    variants: dict[int, VariantChange] = field(default_factory=dict)  # by the variant's row
    badges: dict[int, str] = field(default_factory=dict)  # by the product's row
    discounts: dict[str, Discount | None] = field(default_factory=dict)  # by code; None withdraws one of the store's
    reviews: dict[int, list[Review]] = field(default_factory=dict)  # by the product's row, oldest first
    variations: VariationState | None = None
    bulletin: Bulletin = field(default_factory=Bulletin)

    @cached_property
    def restocked_or_repriced(self) -> Rows:
        return Rows(change.product_row for change in self.variants.values())

    @cached_property
    def touched(self) -> Rows:
        """The products that look different from the store's own."""
        return self.restocked_or_repriced | Rows(self.badges) | Rows(self.reviews)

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


NO_OVERRIDES = Overrides()
