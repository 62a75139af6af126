"""The columns of Shopify's product CSV, under their old names and today's."""

import re

from shopgym.common.errors import CatalogError
from shopgym.common.text import one_line
from shopgym.generator.importers.formats.row_format import name_key, places_of
from shopgym.generator.importers.normalize.labels import capitalized, is_for_machines, json_list, listed_in, slug_words

_SPELLINGS = {
    "handle": ["Handle", "URL handle"],
    "title": ["Title"],
    "body": ["Body (HTML)", "Description", "Body"],
    "vendor": ["Vendor"],
    "category": ["Product Category", "Standardized Product Type", "Standard Product Type"],
    "type": ["Type", "Custom Product Type", "Product Type"],
    "tags": ["Tags"],
    "collection": ["Collection"],
    "published": ["Published", "Published on online store"],
    "status": ["Status"],
    **{f"name{n}": [f"Option{n} Name"] for n in (1, 2, 3)},
    **{f"value{n}": [f"Option{n} Value"] for n in (1, 2, 3, 4)},
    **{f"link{n}": [f"Option{n} Linked To"] for n in (1, 2, 3)},
    "sku": ["Variant SKU", "SKU"],
    "grams": ["Variant Grams", "Weight value (grams)"],
    "tracker": ["Variant Inventory Tracker", "Inventory tracker"],
    "stock": ["Variant Inventory Qty", "Inventory quantity", "Variant Inventory Quantity"],
    "policy": ["Variant Inventory Policy", "Continue selling when out of stock", "Inventory policy"],
    "price": ["Variant Price", "Price"],
    "compare_at": ["Variant Compare At Price", "Compare-at price"],
    "shipping": ["Variant Requires Shipping", "Requires shipping"],
    "picture": ["Image Src", "Product image URL"],
    "variant_picture": ["Variant Image", "Variant image URL"],
    "taxable": ["Variant Taxable", "Charge tax"],
}
_METAFIELD = re.compile(r"(?P<label>.*)\(product\.metafields\.(?P<namespace>[^.]+)\.(?P<key>[^)]+)\)", re.IGNORECASE)
_APP_NAMESPACE = re.compile(
    r"--|google|facebook|review|judgeme|loox|yotpo|stamped|okendo|seo|^(app|mm|mc)[-_]|^(global|spr)$", re.IGNORECASE
)
_TAXONOMY_PREFIX = re.compile(r"^shopify--[\w-]+\.")


_FIELD_OF = {name_key(spelling): field for field, spellings in _SPELLINGS.items() for spelling in spellings}
# Title, Description and Price are in other shops' files too.
_DISTINCTIVE = {
    "handle",
    "urlhandle",
    "bodyhtml",
    "variantprice",
    "option1name",
    "option1value",
    "publishedononlinestore",
}


def is_header(cells: list[str]) -> bool:
    names = {name_key(cell) for cell in cells}
    return bool(names & _DISTINCTIVE) and len(names & _FIELD_OF.keys()) > 1


class Columns:
    """Where each field stands in one file. A metafield's field is named by its place: "#45"."""

    def __init__(self, header: list[str]) -> None:
        self.places = places_of(header, [_FIELD_OF.get(name_key(name)) for name in header])
        self._metafields: dict[str, tuple[str, bool]] = {}
        for place, name in enumerate(header):
            if (found := _METAFIELD.fullmatch(name)) and not _APP_NAMESPACE.search(found["namespace"]):
                label = one_line(found["label"]) or re.sub("[-_]", " ", found["key"])
                self.places[f"#{place}"] = place
                self._metafields[f"#{place}"] = (capitalized(label), found["namespace"].lower() == "shopify")
        for field in ("title", "price"):
            if field not in self.places:
                names = " or ".join(map(repr, _SPELLINGS[field]))
                raise CatalogError(f"the header has no column {names}. Add it, or use the export of Products.")

    def attributes(self, fields: dict[str, str]) -> dict[str, str | list[str]]:
        """The metafields that a shopper can read, by their labels."""
        attributes: dict[str, str | list[str]] = {}
        for field, (label, is_taxonomy) in self._metafields.items():
            value = fields.get(field, "")
            values = json_list(value) or [value]
            if value and not any(map(is_for_machines, values)):
                if is_taxonomy:
                    values = [word for handles in values for word in taxonomy_words(handles)]
                attributes.setdefault(label, values if is_taxonomy or values != [value] else listed_in(value))
        return attributes


def taxonomy_words(value: str) -> list[str]:
    """Shopify's own metafields hold handles: "stainless-steel; wood"."""
    handles = (_TAXONOMY_PREFIX.sub("", handle.strip()) for handle in re.split(r"[;\n]|, ", value))
    return [slug_words(handle) for handle in handles if handle]
