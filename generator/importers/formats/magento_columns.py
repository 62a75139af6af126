"""The columns of Magento's product export, and the lists of names and values that some of its cells hold."""

import re

from shopgym.generator.importers.formats.row_format import name_key, places_of, require, spelled
from shopgym.generator.importers.normalize.labels import is_for_machines, slug_words

# Magento 2's names, and then Magento 1's.
_SPELLINGS = {
    "store": "store_view_code, _store",
    "set": "attribute_set_code, _attribute_set",
    "kind": "product_type, _type",
    "categories": "categories",
    "path": "_category",
    "title": "name",
    "body": "description",
    "summary": "short_description",
    "status": "product_online, status",
    "tax": "tax_class_name, tax_class_id",
    "sale_price": "special_price",
    "sale_starts": "special_price_from_date, special_from_date",
    "sale_ends": "special_price_to_date, special_to_date",
    "handle": "url_key",
    "picture": "base_image, image",
    "more_pictures": "additional_images",
    "attributes": "additional_attributes",
    "stock": "qty",
    "in_stock": "is_in_stock",
    "backorders": "allow_backorders, backorders",
    "usual_backorders": "use_config_backorders",
    "counted": "manage_stock",
    "usual_counted": "use_config_manage_stock",
    "custom_options": "custom_options, _custom_option_title",
    "variations": "configurable_variations",
    "labels": "configurable_variation_labels",
    "child": "_super_products_sku",
    "child_code": "_super_attribute_code",
    "child_value": "_super_attribute_option",
    "surcharge": "_super_attribute_price_corr",
    **{name: name for name in ("sku", "visibility", "price")},
}
_FIELD_OF = spelled(_SPELLINGS)
# Other attributes that have a column of their own may be private, as cost is.
OWN_COLUMNS = ("manufacturer", "brand", "color", "size", "material", "gender")
_FIELD_OF |= {name: name for name in OWN_COLUMNS}
_DISTINCTIVE = {"storeviewcode", "attributesetcode", "productonline", "configurablevariations", "productwebsites"}
_PAIR = re.compile(r'(?:^|,)\s*([\w-]+)=("(?:[^"]|"")*"(?:\|"(?:[^"]|"")*")*(?=,|$)|.*?(?=,\s*[\w-]+=|$))', re.DOTALL)
# The export does not say which attributes the shop shows, so those of Magento, themes and the back office go by name.
_NOT_SHOWN = re.compile(
    r"(^|_)(cost|discount|margin|price|pricing|msrp|supplier|vendor|wholesale|purchase|internal|admin|notes?|tax|stock|qty|sku|"
    r"id|ids|code|ean|upc|gtin|mpn|barcode|url|image|img|thumbnail|video|meta|seo|layout|options|links|samples|"
    r"shipment|featured|new|sale|bestseller|hot|deal|google|facebook|amazon|ebay|feed|sitemap|date|status|visibility|"
    r"enabled?|disabled?|hide|show|use|gift|position|tab)(_|$)|^(is|ts|sw|am|mp|aw|sm)_|^weight_type$"
)
# Magento writes a price with four or six decimals, and it may be a trade price.
_AMOUNT_OR_TEXT = re.compile(r"\d+\.\d{4,6}|.{256,}", re.DOTALL)


def is_header(cells: list[str]) -> bool:
    names = set(map(name_key, cells))
    # Magento 1 writes attribute_set, and the export of the product grid, which is not read, Attribute Set.
    return "sku" in names and (bool(names & _DISTINCTIVE) or any(cell.endswith("attribute_set") for cell in cells))


def places_in(header: list[str]) -> dict[str, int]:
    fields = [_FIELD_OF.get(name_key(name)) for name in header]
    # A shop's own attribute can have the name that the other Magento gives to a column. Magento's come first.
    places = places_of(header, fields, may_repeat={*_FIELD_OF.values()} - {"sku", "title", "price", "sale_price"})
    require(places, title="name", price="price")
    return places


def pairs_in(cell: str) -> dict[str, str]:
    """Of size=M,color=Red. A value may hold commas, and may stand in quotes."""
    values = ((name.lower(), value.strip()) for name, value in _PAIR.findall(cell))
    return {
        name: text[1:-1].replace('"|"', "|").replace('""', '"') if _is_quoted(text) else text for name, text in values
    }


def _is_quoted(text: str) -> bool:
    return len(text) > 1 and text[0] == text[-1] == '"'


def shown_attributes(values: dict[str, str]) -> dict[str, str | list[str]]:
    """By label. One with several values has | between them."""
    return {
        slug_words(code): value.split("|")
        for code, value in values.items()
        if not _NOT_SHOWN.search(code) and not is_for_machines(value) and not _AMOUNT_OR_TEXT.fullmatch(value)
    }
