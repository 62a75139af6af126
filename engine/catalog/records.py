"""Products and variants as read from a store file."""

import datetime as dt
from typing import NamedTuple

from shopgym.engine.drafts import Look


class Variant(NamedTuple):
    row: int
    id: int
    product_row: int
    price: int
    compare_at: int | None
    stock: int | None
    sku: str
    grams: int
    requires_shipping: bool
    taxable: bool
    look: int
    options: tuple[str, ...]

    @property
    def available(self) -> bool:
        return self.stock != 0

    @property
    def title(self) -> str:
        return " / ".join(self.options)


class Product(NamedTuple):
    row: int
    id: int
    handle: str
    title: str
    vendor: str
    product_type: str
    body_html: str
    created_at: dt.datetime
    tags: tuple[str, ...]
    option_names: tuple[str, ...]
    attributes: tuple[tuple[str, str], ...]
    looks: tuple[Look, ...]
    variants: tuple[Variant, ...]
    review_count: int
    review_stars: int
    lists: tuple[tuple[str, tuple[str, ...]], ...] = ()  # the values of each attribute that has several

    @property
    def url(self) -> str:
        return f"/products/{self.handle}"

    def image(self, look: int, view: int = 0) -> str:
        return image_of(self.handle, look, view)


class Item(NamedTuple):
    """A variant with just enough of its product for a cart line. One lookup gives it, at any catalog size."""

    variant: Variant
    product_id: int
    handle: str
    title: str
    vendor: str
    product_type: str
    option_names: tuple[str, ...]

    @property
    def name(self) -> str:
        return f"{self.title} ({self.variant.title})" if self.variant.options else self.title

    @property
    def url(self) -> str:
        return f"/products/{self.handle}?variant={self.variant.id}"

    @property
    def image(self) -> str:
        return image_of(self.handle, self.variant.look, 0)


def image_of(handle: str, look: int, view: int) -> str:
    return f"/cdn/shop/products/{handle}_{look + 1}_{view + 1}.jpg"
