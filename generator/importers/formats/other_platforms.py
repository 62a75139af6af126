"""Exports that have a title and a price, but whose rows and columns do not mean what a plain table's do."""

from typing import NoReturn

from shopgym.common.errors import CatalogError
from shopgym.generator.importers.formats.row_format import Head, name_key
from shopgym.generator.importers.report import ImportReport

_AS_A_TABLE = (
    "Use the shop's Google Merchant feed, or make a table with a row for each variant and the columns Title, Price, "
    "Variant and Stock."
)
_ROWS = "its variants, pictures and price rules have rows of their own"
# Each with the groups of columns that give it away, why it cannot be read, and what to do.
_PLATFORMS = {
    "the export of Magento's product grid": (
        ("Attribute Set, Visibility, Websites", "Attribute Set, Visibility, Type, SKU", "Salable Quantity"),
        "it does not say which products are the variants of which",
        "Export the products under System > Data Transfer > Export.",
    ),
    "a BigCommerce export": (
        ("Item Type, Product Code/SKU", "Item, Inventory Tracking, Options", "Product Visible?, Track Inventory"),
        _ROWS,
        _AS_A_TABLE,
    ),
    "an Ecwid export": (
        ("product_internal_id", "product_variation_sku", "product_is_available, type"),
        _ROWS,
        _AS_A_TABLE,
    ),
    "an OpenCart export": (
        ("stock_status_id, model", "product_id, model, tax_class_id"),
        "its options and special prices are in other tables",
        _AS_A_TABLE,
    ),
    "a Tiendanube export": (("Identificador de URL", "Identificador URL"), _ROWS, _AS_A_TABLE),
    "a Lightspeed export": (("handle, variant_option_one_name", "Internal_Variant_ID"), _ROWS, _AS_A_TABLE),
    "a Webflow export": (("Products Collection ID", "Variants Collection ID"), _ROWS, _AS_A_TABLE),
}


def _platform_of(cells: list[str]) -> str | None:
    names = set(map(name_key, cells))
    groups = ((platform, group) for platform, (groups, _, _) in _PLATFORMS.items() for group in groups)
    return next((platform for platform, group in groups if names.issuperset(map(name_key, group.split(", ")))), None)


def is_header(cells: list[str]) -> bool:
    return len(cells) > 2 and _platform_of(cells) is not None


def refuse(head: Head, currency: str, report: ImportReport) -> NoReturn:
    platform = _platform_of(head.names) or ""
    _, cause, remedy = _PLATFORMS[platform]
    raise CatalogError(f"the file looks like {platform}, which is not read: {cause}. {remedy}")
