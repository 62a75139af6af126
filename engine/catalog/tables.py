"""The tables of a built store. A product's or variant's `row` is its place in every bitmap and array."""

from sqlalchemy import Index, text
from sqlalchemy.orm import registry
from sqlmodel import Field, SQLModel

from shopgym.engine.sql import table_of

APPLICATION_ID = 0x5347594D  # "SGYM"
STORE_FORMAT = 2
UNSEALED_FORMAT = 1  # the same tables, with no checksums after them

# An id is the start of its range plus the row. A real store's own ids are kept where they lie outside these.
COUNTED_PRODUCT_IDS = range(7_000_001, 10_000_000)
COUNTED_VARIANT_IDS = range(40_000_001, 100_000_000)


class StoreTable(SQLModel, registry=registry()):
    """A private registry keeps these clear of a user's own tables of the same names."""


class MetaRow(StoreTable, table=True):
    __tablename__ = "meta"
    key: str = Field(primary_key=True)
    value: str


class ProductRow(StoreTable, table=True):
    __tablename__ = "product"
    row: int = Field(primary_key=True)
    id: int = Field(index=True)
    handle: str = Field(index=True, unique=True)
    title: str
    vendor: str
    product_type: str
    created_at: int
    first_variant: int
    variant_count: int
    review_count: int
    review_stars: int  # their sum
    option_names: str  # one a line
    lists: str  # JSON: tags, attributes, looks and, if any attributes have several values, those
    body_html: str


class VariantRow(StoreTable, table=True):
    __tablename__ = "variant"
    __table_args__ = (Index("ix_variant_sku", text("sku COLLATE NOCASE")),)
    row: int = Field(primary_key=True)
    id: int = Field(index=True, unique=True)
    product_row: int
    price: int
    compare_at: int | None
    stock: int | None
    sku: str
    grams: int
    requires_shipping: bool
    taxable: bool
    look: int
    option1: str | None
    option2: str | None
    option3: str | None


class ReviewsRow(StoreTable, table=True):
    """All of a product's reviews, packed as `reviews.py` describes."""

    __tablename__ = "reviews"
    product_row: int = Field(primary_key=True)
    data: bytes


class PhraseRow(StoreTable, table=True):
    """A name, heading or sentence of reviews, kept once however many use it."""

    __tablename__ = "phrase"
    id: int = Field(primary_key=True)
    text: str


class FileRow(StoreTable, table=True):
    """A file of the user's own: under `pictures/` or `theme/`."""

    __tablename__ = "file"
    name: str = Field(primary_key=True)
    data: bytes


class BitmapRow(StoreTable, table=True):
    """Product rows as a roaring bitmap: of a collection, a filter's value or a group of variants."""

    __tablename__ = "bitmap"
    family: str = Field(primary_key=True)
    number: int = Field(primary_key=True)
    data: bytes


class ArrayRow(StoreTable, table=True):
    """One number for each product, variant or group of variants."""

    __tablename__ = "array"
    name: str = Field(primary_key=True)
    dtype: str
    data: bytes


class TermRow(StoreTable, table=True):
    """The products that hold a stem, and its BM25 score in each."""

    __tablename__ = "term"
    stem: str = Field(primary_key=True)
    products: bytes
    scores: bytes


class WordRow(StoreTable, table=True):
    """Words as they are written, for prefixes and typos."""

    __tablename__ = "word"
    text: str = Field(primary_key=True)
    length: int = Field(index=True)
    frequency: int
    in_title: bool


meta, product, variant = table_of(MetaRow), table_of(ProductRow), table_of(VariantRow)
bitmap, array, term, word = table_of(BitmapRow), table_of(ArrayRow), table_of(TermRow), table_of(WordRow)
reviews, phrase, file = table_of(ReviewsRow), table_of(PhraseRow), table_of(FileRow)
