"""The options that a product's page offers, such as its sizes and colours."""

import re

from selectolax.lexbor import LexborNode

from shopgym.generator.explore import lexicon
from shopgym.generator.explore.site import FetchedPage, text_of

_OPTION = re.compile(r"options?\[(\D.*)\]|attribute_(?:pa_)?(.+)")
_NO_OPTION = re.compile(r"quantity|qty|sort|country|language|locale|currency|rating", re.IGNORECASE)
# A control that has no label is known by values such as these.
_TELLING = {
    "Color": set("Beige Black Blue Brown Gray Green Ivory Navy Orange Pink Purple Red Teal White Yellow".split()),
    "Size": set("XXS XS S M L XL XXL 2XL 3XL Small Medium Large Twin Queen King".split()),
}


def options_on(page: FetchedPage) -> dict[str, list[str]]:
    groups: dict[str, tuple[LexborNode, list[str]]] = {}
    for place, node in enumerate(page.main.css("select, [type=radio][name], button[name][value]")):
        name = node.attributes.get("name") or f"{place}"
        marks = f"{name} {node.attributes.get('id')} {node.attributes.get('class')}"
        if (node.tag != "button" or _OPTION.fullmatch(name)) and not _NO_OPTION.search(marks):
            offered = [one for one in node.css("option") if one.attributes.get("value", "some")]
            values = list(map(text_of, offered)) or [node.attributes.get("value") or ""]
            groups.setdefault(name, (node, []))[1].extend(re.sub(r" [-(].*", "", value) for value in values)
    options: dict[str, list[str]] = {}
    for name, (node, values) in groups.items():
        # Many themes keep a plain list of the same choices for browsers without scripts.
        if (axis := _axis(page, name, node, values)) and values not in options.values():
            options.setdefault(axis, values)
    return options


def _axis(page: FetchedPage, name: str, node: LexborNode, values: list[str]) -> str | None:
    found = _OPTION.fullmatch(name)
    named = (found[1] or found[2]) if found else re.sub(r"[-\d]+$", "", name)
    key = node.attributes.get("id")
    labels = [text_of(one) for one in page.main.css("label[for]") if key and one.attributes["for"] == key]
    beside = node.parent and node.parent.css_first("label, legend") if node.tag == "select" else None
    said = [named, *(labels if node.tag == "select" else ()), node.attributes.get("aria-label") or "", text_of(beside)]
    if known := next((one for one in said if lexicon.generic_axis(one[:40]) and not _NO_OPTION.search(one)), None):
        return known
    words = [lexicon.generic_value(value) for value in values if "/" not in value]
    telling = (axis for axis, usual in _TELLING.items() if sum(word in usual for word in words) * 2 > len(values))
    return next(telling, None) or (named if named not in ("", "id") else None)
