"""Turns the facts that were observed into a spec's data."""

import hashlib
import json
from collections import Counter
from collections.abc import Iterator, Mapping
from statistics import median
from typing import Any

from shopgym.generator.authoring.prune import set_key
from shopgym.generator.explore import lexicon
from shopgym.generator.explore.anonymity import SeenNames
from shopgym.generator.explore.facts import KEYS, UNKNOWN_TYPE, ProductTypeFacts
from shopgym.specs.category import Category, bundled_category, category_named
from shopgym.specs.colors import distance

_MAX_TYPES, _MAX_ATTRIBUTES = 60, 4
_ENOUGH, _DISTINCT = 0.8, 12
# For what was not seen. The default preset's own colours and type would give the twin a look that its source lacks.
_NEUTRAL: dict[str, Any] = {
    "theme.colors.background": "#ffffff",
    "theme.colors.text": "#1e1e1e",
    "theme.colors.accent": "#1e1e1e",
    "theme.colors.surface": "#f5f5f5",
    "theme.fonts.heading": "sans",
}


def spec_from(facts: Mapping[str, Any], names: SeenNames) -> dict[str, Any]:
    """A generic word that is also one of the store's names is left out."""
    facts = {key: kept for key, value in facts.items() if (kept := _without_names(key, value, names)) is not None}
    facts = _NEUTRAL | facts
    facts.setdefault("theme.colors.footer", facts["theme.colors.surface"])
    if "theme.home" in facts:
        facts["theme.home"] = _without_the_page_s_color(facts["theme.home"], facts["theme.colors.background"])
    seed = int(hashlib.sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest(), 16) % 10_000
    data: dict[str, Any] = {"version": 1, "seed": seed}
    for key in KEYS:
        if key == "catalog.types":
            data["catalog"] = _catalog(facts, names) if key in facts else {"category": {"types": [UNKNOWN_TYPE]}}
        elif key in facts and key != "catalog.attributes":
            set_key(data, key, facts[key])
    return data


def _without_names(key: str, value: Any, names: SeenNames) -> Any:
    if key == "catalog.types":
        kept = [one | {"options": _axes(one.get("options", {}), names)} for one in value if names.allows(one["name"])]
        return kept or None
    if key == "catalog.attributes":
        return _axes(value, names)
    if key == "policies.shipping.methods":
        return [method for method in value if names.allows(method["name"])] or None
    if key in ("features.filters", "policies.returns.excluded_types"):
        return list(filter(names.allows, value))
    return None if key.startswith("theme.wording") and not names.allows(value) else value


def _axes(axes: Mapping[str, list[str]], names: SeenNames) -> dict[str, list[str]]:
    kept = {axis: list(filter(names.allows, values)) for axis, values in axes.items() if names.allows(axis)}
    return {axis: values for axis, values in kept.items() if len(values) > 1}


def _without_the_page_s_color(sections: list[dict[str, Any]], ground: str) -> list[Any]:
    """A section that has only its kind is written as that."""
    own = [
        {key: value for key, value in one.items() if key != "background" or distance(value, ground) > _DISTINCT}
        for one in sections
    ]
    return [one if len(one) > 1 else one["kind"] for one in own]


def _catalog(facts: Mapping[str, Any], names: SeenNames) -> dict[str, Any]:
    products = [ProductTypeFacts(**one) for one in facts["catalog.types"]]
    category = _category(products, facts, names)
    axes = {axis for _, recipe in Category.model_validate(category_named(category)).recipes for axis in recipe.options}
    seen = {axis for one in products for axis in one.options}
    # A store whose axes all have other names than ours still has options.
    is_narrower = axes - seen and (axes & seen or not seen)
    return {"category": category} | ({"options": sorted(axes & seen)} if is_narrower else {})


def _category(products: list[ProductTypeFacts], facts: Mapping[str, Any], names: SeenNames) -> str | dict[str, Any]:
    """Bundled types, with all their words and pictures, wherever the store sells such things."""
    sold: dict[str, Counter[str]] = {}
    for one in products:
        for name, _ in lexicon.recipes().get(one.name, ()):
            if names.allows(name):
                sold.setdefault(name, Counter())[one.name] = one.count
    includes, only = {}, []
    for name, counts in sorted(sold.items(), key=lambda pair: -pair[1].total()):
        has_most = len(counts) >= len({recipe.name for recipe in bundled_category(name).types}) * _ENOUGH
        if has_most and counts.total() >= sum(one.count for one in products) * _ENOUGH:
            return name
        if name != "marketplace" and (new := [one for one in counts if one not in only]):
            includes[name.title()] = name
            only += new
    own = [one for one in products if one.name not in only][:_MAX_TYPES]
    optional = {axis for one in own for axis in one.options}
    attributes = [pair for pair in facts.get("catalog.attributes", {}).items() if pair[0] not in optional]
    usual = median(one.count for one in products)
    types = [_recipe(one, usual, dict(attributes[:_MAX_ATTRIBUTES])) for one in own]
    edits = [edit for name in includes.values() for edit in _edits(name, only)]
    edits = [edit for edit in edits if names.allows(json.dumps(list(edit.values())))]
    parts: dict[str, Any] = {"types": types, "includes": includes, "only": only, "edits": edits}
    # Its words are English, whatever the store's locale.
    parts["language"] = "en" if not facts.get("locale", "en").startswith("en") else ""
    return {key: value for key, value in parts.items() if value}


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


def _recipe(products: ProductTypeFacts, usual: float, attributes: dict[str, list[str]]) -> dict[str, Any]:
    share = min(max(round(products.count / usual, 2), 0.01), 100)
    band = [round(price, 2) for price in products.price or ()]
    recipe = {
        "name": products.name,
        "share": share != 1 and share,
        "price": band if band and band[0] else None,
        "options": products.options,
        "attributes": attributes,
    }
    return {key: value for key, value in recipe.items() if value} | ({} if products.ships else {"ships": False})
