"""Turns the types of product that were seen into the `catalog` of a spec."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from statistics import median
from typing import Any

from shopgym.generator.explore import lexicon
from shopgym.generator.explore.anonymity import SeenNames
from shopgym.generator.explore.facts import ProductTypeFacts
from shopgym.specs.category import Category, bundled_category, category_named
from shopgym.specs.product_type import ProductType

_MAX_ATTRIBUTES = 4
_ENOUGH = 0.8


def catalog_from(facts: Mapping[str, Any], names: SeenNames) -> dict[str, Any]:
    products = [ProductTypeFacts(**one) for one in facts["catalog.types"]]
    category = _category(products, facts, names)
    axes = {axis for _, recipe in Category.model_validate(category_named(category)).recipes for axis in recipe.options}
    seen = {axis for one in products for axis in one.options}
    # A store whose axes all have other names than ours still has options.
    is_narrower = axes - seen and (axes & seen or not seen)
    return {"category": category} | ({"options": sorted(axes & seen)} if is_narrower else {})


def _category(products: list[ProductTypeFacts], facts: Mapping[str, Any], names: SeenNames) -> str | dict[str, Any]:
    """A bundled category, if the store is much like one. Else its own types, which borrow what bundled ones have."""
    total = sum(one.count for one in products)
    sold: dict[str, Counter[str]] = defaultdict(Counter)
    for one in products:
        for name, _ in lexicon.recipes().get(one.name, ()):
            if names.allows(name):
                sold[name][one.name] = one.count
    lenders: dict[str, str] = {}
    for name, counts in sorted(sold.items(), key=lambda pair: -pair[1].total()):
        has_most = len(counts) >= len({recipe.name for recipe in bundled_category(name).types}) * _ENOUGH
        if has_most and counts.total() >= total * _ENOUGH:
            return name
        lenders = {kind: name for kind in counts if names.allows(f"{name}/{kind}")} | lenders
    optional = {axis for one in products for axis in one.options}
    attributes = dict(
        [pair for pair in facts.get("catalog.attributes", {}).items() if pair[0] not in optional][:_MAX_ATTRIBUTES]
    )
    usual = median(one.count for one in products)
    # Types without a department would drop out of a menu of departments.
    has_departments = sum(one.count for one in products if one.name in lenders) >= total * _ENOUGH
    types = [
        _recipe(one, usual)
        | (
            _borrowed(one, lenders[one.name], has_departments, names)
            if one.name in lenders
            else {"attributes": attributes}
        )
        for one in products
    ]
    edits = [
        edit
        for name in dict.fromkeys(lenders.values())
        for edit in _edits(name, [kind for kind, lender in lenders.items() if lender == name])
        if names.allows(json.dumps(list(edit.values())))
    ]
    # Its words are English, whatever the store's locale.
    language = None if facts.get("locale", "en").startswith("en") else "en"
    return _stated({"types": [_stated(one) for one in types], "edits": edits, "language": language})


def _borrowed(seen: ProductTypeFacts, lender: str, has_departments: bool, names: SeenNames) -> dict[str, Any]:
    recipes = [recipe for name, recipe in lexicon.recipes()[seen.name] if name == lender]
    department = recipes[0].department if has_departments else None
    taken = {axis for one in recipes for axis in one.attributes}
    # Where a recipe has no option Color, its drawing is coloured by something else, such as a ring's metal.
    if all("Color" not in one.options for one in recipes) and _has_colors(bundled_category(lender), recipes[0]):
        taken.add("Color")
    return {
        "like": f"{lender}/{seen.name}",
        "department": department if department and names.allows(department) else None,
        "options": {axis: values for axis, values in seen.options.items() if axis not in taken},
    }


def _has_colors(category: Category, recipe: ProductType) -> bool:
    axes = category.values_of(recipe, "options") | category.values_of(recipe, "attributes")
    return any(value.color for values in axes.values() for value in values)


def _edits(name: str, only: list[str]) -> Iterator[dict[str, Any]]:
    """A bundled category's themed collections, as far as these types can fill them. A narrow store has few others."""
    category = bundled_category(name)
    for edit in category.edits:
        recipes = [one for one in category.types if one.name in only and (not edit.types or one.name in edit.types)]
        values = [pair for one in recipes for pair in category.values_of(one, "attributes").items()]
        known = {(axis, value.name) for axis, listed in values for value in listed}
        where = {axis: [one for one in wanted if (axis, one) in known] for axis, wanted in edit.where.items()}
        if where and all(where.values()):
            yield {"title": edit.title, "types": list(dict.fromkeys(one.name for one in recipes)), "where": where}


def _recipe(products: ProductTypeFacts, usual: float) -> dict[str, Any]:
    share = min(max(round(products.count / usual, 2), 0.01), 100)
    band = [round(price, 2) for price in products.price or ()]
    return {
        "name": products.name,
        "share": share != 1 and share,
        "price": band if band and band[0] else None,
        "options": products.options,
        "ships": None if products.ships else False,
    }


def _stated(part: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in part.items() if value or (key, value) == ("ships", False)}
