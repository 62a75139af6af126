"""All that a shopper can ask of a store. Money is in minor units, such as cents."""

from typing import Annotated, Any, ClassVar, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints

from shopgym.specs.features import SortOrder
from shopgym.specs.money import MAX_PRICE

MAX_QUERY_LENGTH = 500
MAX_CART_LINES = 250


def _not_bool(value: Any) -> Any:
    return str(value) if isinstance(value, bool) else value


def _filter_values(value: Any) -> Any:
    values = value if isinstance(value, list | tuple | set | frozenset) else [value]
    return [int(item) if isinstance(item, bool) else item for item in values]


Whole = Annotated[int, BeforeValidator(_not_bool)]
Short = Annotated[str, StringConstraints(max_length=255)]
Note = Annotated[str, StringConstraints(max_length=5000)]
Quantity = Annotated[Whole, Field(ge=0, le=10**9)]
Price = Annotated[Whole, Field(ge=0, le=MAX_PRICE)]
PageNumber = Annotated[Whole, Field(ge=1, le=10**9)]
Labels = Annotated[dict[Short, Annotated[str, StringConstraints(max_length=1000)]], Field(max_length=25)]
FilterValues = Annotated[tuple[Short, ...], BeforeValidator(_filter_values), Field(max_length=250)]


class Arguments(BaseModel):
    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        coerce_numbers_to_str=True,
        str_strip_whitespace=True,
        use_attribute_docstrings=True,
    )


class Action(Arguments):
    """A shopper's request."""

    name: ClassVar[str]


class ViewHome(Action):
    """See the home page."""

    name = "view_home"


class ListCollections(Action):
    """List the store's collections."""

    name = "list_collections"


class Browse(Action):
    """What collections and search have in common."""

    filters: dict[Short, FilterValues] = {}
    """Values by filter key, such as {"color": ["Navy"], "availability": ["1"]}."""
    min_price: Price | None = None
    """The lowest price."""
    max_price: Price | None = None
    """The highest price."""
    page: PageNumber = 1
    """The page, from 1."""


class ViewCollection(Browse):
    """See a page of a collection, with its filters and their counts."""

    name = "view_collection"
    handle: Short = "all"
    """The collection's handle."""
    sort_by: SortOrder | None = None
    """One of the store's sort orders."""


class Search(Browse):
    """Search the products."""

    name = "search"
    query: Annotated[str, StringConstraints(max_length=MAX_QUERY_LENGTH)]
    """Words, or a SKU."""
    sort_by: Literal["relevance", "price-ascending", "price-descending"] | None = None
    """By relevance if left out."""


class ListProducts(Action):
    """Read whole products, page by page, as the catalog JSON does."""

    name = "list_products"
    collection: Short = "all"
    """The collection's handle."""
    page: PageNumber = 1
    """The page, from 1."""
    limit: Annotated[Whole, Field(ge=1, le=250)] = 30
    """Products on a page."""


class ViewProduct(Action):
    """See a product with all its variants."""

    name = "view_product"
    handle: Short
    """The product's handle."""
    variant_id: Whole | None = None
    """The variant to select, if it is one of the product's."""


class ViewPolicy(Action):
    """Read a policy."""

    name = "view_policy"
    handle: Short
    """shipping-policy, refund-policy, privacy-policy or terms-of-service."""


class ViewCart(Action):
    """See the cart."""

    name = "view_cart"


class Item(Arguments):
    variant_id: Whole
    """The variant's id."""
    quantity: Annotated[Whole, Field(ge=1, le=10**9)] = 1
    """How many more."""
    properties: Labels = {}
    """Notes on the line, such as an engraving. Lines that differ in them stay apart."""


class AddToCart(Action, Item):
    """Add a variant to the cart. If there is less than was asked for, what there is goes in."""

    name = "add_to_cart"


class AddItems(Action):
    """Add several variants at once, or none if one is refused."""

    name = "add_items"
    items: Annotated[tuple[Item, ...], Field(min_length=1, max_length=MAX_CART_LINES)]
    """Each with variant_id, and quantity and properties if need be."""


class ChangeLine(Action):
    """Set the quantity of one line of the cart."""

    name = "change_line"
    line: Short
    """The line's key, its variant's id, or its place as #1."""
    quantity: Quantity
    """The new quantity; 0 removes the line."""


class UpdateCart(Action):
    """Change several things about the cart at once. What is left out stays."""

    name = "update_cart"
    quantities: Annotated[dict[Short, Quantity] | tuple[Quantity, ...], Field(max_length=MAX_CART_LINES)] = {}
    """New quantities, by line key or variant id, or as a list in the order of the lines."""
    note: Note | None = None
    """A note for the store."""
    attributes: Labels = {}
    """Labels for the order. An empty value removes one."""
    discount_code: Short | None = None
    """A discount code; empty removes it."""


class ClearCart(Action):
    """Empty the cart."""

    name = "clear_cart"


class ApplyDiscount(Action):
    """Use a discount code, in place of any other."""

    name = "apply_discount"
    code: Short
    """The code; empty removes it."""


class ViewCheckout(Action):
    """See the checkout: address, shipping methods and totals."""

    name = "view_checkout"


class Customer(Arguments):
    email: Short = ""
    """Where the confirmation goes."""
    first_name: Short = ""
    """Given name."""
    last_name: Short = ""
    """Family name."""
    address1: Short = ""
    """Street and number."""
    address2: Short = ""
    """Apartment or suite, if any."""
    city: Short = ""
    """City."""
    province: Short = ""
    """State or province, where the country has them."""
    zip: Short = ""
    """Postal code."""
    country: Short = ""
    """A two-letter code or an English name. The store's home country if left out."""
    phone: Short = ""
    """Phone number, if any."""


class SetAddress(Action, Customer):
    """Give the email and address for the order."""

    name = "set_address"


class ChooseShipping(Action):
    """Choose a shipping method. The first is used otherwise."""

    name = "choose_shipping"
    method: Short
    """The method's handle or name."""


class PlaceOrder(Action):
    """Pay and place the order. Only test cards are taken."""

    name = "place_order"
    card_number: Short
    """4242 4242 4242 4242 is accepted; 4000 0000 0000 0002 is declined."""
    expiry: Short
    """MM/YY, not before the store's date."""
    cvc: Short
    """Three or four digits."""


class ViewOrder(Action):
    """See an order that was placed here."""

    name = "view_order"
    number: Whole | None = None
    """The order's number. The latest if left out."""
