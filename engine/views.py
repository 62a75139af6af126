"""What actions return. Views are immutable, so caches and callers can share them. Money is in minor units."""

import datetime as dt

from pydantic import BaseModel, ConfigDict

from shopgym.engine.actions import Customer
from shopgym.engine.profile import MenuItem


class View(BaseModel):
    model_config = ConfigDict(frozen=True)


class Card(View):
    """A product in a list. Prices and availability are those of the variants that meet the filters."""

    id: int
    handle: str
    title: str
    vendor: str
    product_type: str
    url: str
    image: str
    variant_id: int
    price: int
    price_max: int
    compare_at_price: int | None
    available: bool
    badge: str | None
    colors: tuple[str, ...]


class CollectionTile(View):
    handle: str
    title: str
    description: str
    url: str
    image: str
    products_count: int


class FilterValue(View):
    value: str
    label: str
    count: int
    selected: bool


class Filter(View):
    key: str
    label: str
    values: tuple[FilterValue, ...]


class PriceFilter(View):
    min_price: int | None
    max_price: int | None
    highest: int


class ListingView(View):
    products: tuple[Card, ...]
    total: int
    page: int
    pages: int
    sort_by: str
    sort_orders: tuple[str, ...]
    filters: tuple[Filter, ...]
    price: PriceFilter | None


class CollectionView(ListingView):
    collection: CollectionTile


class SearchView(ListingView):
    query: str
    corrected_query: str | None
    partial_match: bool


class CollectionsView(View):
    collections: tuple[CollectionTile, ...]


class HomeSection(View):
    kind: str
    title: str
    text: str = ""
    collection: CollectionTile | None = None
    collections: tuple[CollectionTile, ...] = ()
    products: tuple[Card, ...] = ()
    points: tuple[tuple[str, str, str], ...] = ()  # a policy's handle, a heading and a line


class HomeView(View):
    name: str
    currency: str
    menu: tuple[MenuItem, ...]
    sections: tuple[HomeSection, ...]


class VariantView(View):
    id: int
    title: str
    options: tuple[str, ...]
    sku: str
    price: int
    compare_at_price: int | None
    available: bool
    stock: int | None
    low_stock: bool  # only then does a page tell how many are left
    grams: int
    requires_shipping: bool
    taxable: bool
    images: tuple[str, ...]


class Option(View):
    name: str
    values: tuple[str, ...]


class ProductDetails(View):
    id: int
    handle: str
    title: str
    vendor: str
    product_type: str
    url: str
    body_html: str
    created_at: dt.datetime
    tags: tuple[str, ...]
    attributes: tuple[tuple[str, str], ...]
    options: tuple[Option, ...]
    variants: tuple[VariantView, ...]
    badge: str | None


class Choice(View):
    """One value in a variant picker, and the variant to which it leads from the selected one."""

    value: str
    variant_id: int
    selected: bool
    available: bool
    exists: bool  # together with the other selected values


class ProductView(ProductDetails):
    selected: VariantView
    choices: tuple[tuple[Choice, ...], ...]  # for each option
    trail: tuple[CollectionTile, ...]
    terms: tuple[str, ...]  # the policies, as they apply to the selected variant
    related: tuple[Card, ...]


class ProductsView(View):
    products: tuple[ProductDetails, ...]


class PolicySection(View):
    heading: str
    paragraphs: tuple[str, ...]
    table: tuple[tuple[str, ...], ...] = ()  # the first row is the header


class PolicyView(View):
    handle: str
    title: str
    sections: tuple[PolicySection, ...]


class Line(View):
    key: str
    variant_id: int
    product_id: int
    handle: str
    title: str
    vendor: str
    product_type: str
    options: tuple[tuple[str, str], ...]
    properties: tuple[tuple[str, str], ...]
    sku: str
    url: str
    image: str
    grams: int
    requires_shipping: bool
    taxable: bool
    quantity: int
    price: int
    compare_at_price: int | None
    line_price: int
    discount: int
    limit: int  # the most of this variant that the cart can hold


class AppliedDiscount(View):
    code: str
    amount: int
    free_shipping: bool
    unmet: str | None  # why the code does nothing yet


class Outcome(View):
    """How much of what an action asked for one line it got."""

    key: str
    requested: int
    granted: int


class CartView(View):
    lines: tuple[Line, ...]
    item_count: int
    currency: str
    subtotal: int
    discount: AppliedDiscount | None
    total: int  # before shipping and any added tax
    to_free_shipping: int | None
    note: str
    attributes: tuple[tuple[str, str], ...]
    problems: tuple[str, ...]  # what keeps it from being ordered
    outcomes: tuple[Outcome, ...] = ()
    notice: str | None = None  # set when an action got less than it asked for


class ShippingOption(View):
    handle: str
    name: str
    price: int
    min_days: int
    max_days: int


class Totals(View):
    subtotal: int
    discount: int
    shipping: int | None  # None until there is an address
    tax: int | None
    tax_included: bool
    total: int


class CheckoutView(View):
    cart: CartView
    customer: Customer | None
    countries: tuple[str, ...]
    requires_shipping: bool
    shipping_options: tuple[ShippingOption, ...]
    shipping: ShippingOption | None
    totals: Totals


class OrderView(View):
    number: int
    placed_at: dt.datetime
    status: str
    currency: str
    lines: tuple[Line, ...]
    customer: Customer
    shipping: ShippingOption | None
    delivery: tuple[dt.date, dt.date] | None
    discount_code: str | None
    totals: Totals
    card_last4: str
    note: str
    attributes: tuple[tuple[str, str], ...]
