"""The tables of a sandbox. They hold only what can change, so a sandbox is a few kilobytes at any catalog size."""

from sqlalchemy.orm import registry
from sqlmodel import Field, SQLModel


class StateTable(SQLModel, registry=registry()):
    """A private registry keeps these clear of a user's own tables of the same names."""


class ShopperRow(StateTable, table=True):
    """The one shopper, with the clock."""

    __tablename__ = "shopper"
    id: int = Field(primary_key=True)
    minutes: int  # since the store's opening moment
    note: str
    attributes: str  # JSON
    discount_code: str  # one to a line
    customer: str | None  # JSON
    shipping_method: str
    gift_card: str
    account: str  # the email of the one that is signed in
    wish_list: str  # JSON: a guest's variant ids
    dismissed: str  # JSON


class CartLineRow(StateTable, table=True):
    __tablename__ = "cart_line"
    id: int = Field(primary_key=True)
    variant_id: int
    quantity: int
    properties: str  # JSON


class OrderRow(StateTable, table=True):
    """An order is a record of its moment: later prices do not reach it."""

    __tablename__ = "placed_order"
    number: int = Field(primary_key=True)
    record: str  # JSON


class VariantChangeRow(StateTable, table=True):
    __tablename__ = "variant_change"
    variant_row: int = Field(primary_key=True)
    product_row: int
    price: int
    compare_at: int | None
    stock: int | None


class BadgeRow(StateTable, table=True):
    __tablename__ = "badge"
    product_row: int = Field(primary_key=True)
    text: str


class DocumentRow(StateTable, table=True):
    """Codes, accounts, reviews and other rare records share one table, because each table slows every reset."""

    __tablename__ = "document"
    __table_args__ = {"sqlite_with_rowid": False}
    kind: str = Field(primary_key=True)
    key: str = Field(primary_key=True)
    body: str  # JSON
