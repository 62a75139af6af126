"""Finds damage in a store of shopgym 0.1.0, which has no checksums, by working its fingerprint out again.

This is that release's formula, and must not follow changes to the writer. It covers products, variants, reviews,
rules, collections and accounts. It does not cover the theme, pictures, or the indexes for search and filters.
"""

import hashlib
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from pydantic_core import from_json, to_json

from shopgym.engine.catalog.bitmaps import Rows
from shopgym.engine.catalog.database import Database

# The fingerprint covers each product's synonyms, which the file does not hold. These are the bundled categories'.
_SYNONYMS = Path(__file__).with_name("synonyms-0.1.0.json")
_GIFT_CARD_SYNONYMS = ["voucher", "certificate"]
_NOT_RULES = ("slogans", "swatches", "contact")
_BATCH = 2000
_to_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


def damage_in(file: Database) -> str | None:
    """What is wrong, if anything."""
    if file.query("PRAGMA integrity_check(1)") != [("ok",)]:
        return "its tables and their indexes disagree"
    try:
        if _fingerprint(file) != file.meta("fingerprint"):
            return "its catalog and rules do not match its fingerprint"
        if not _prices_agree(file):
            return "its prices and their index disagree"
        if not _bitmaps_are_in_range(file):
            return "an index lists a product that it does not have"
    except (ValueError, LookupError, TypeError, AttributeError):
        return "a part of it cannot be read"
    return None


def _fingerprint(file: Database) -> str:
    digest, profile = hashlib.sha256(), from_json(file.meta("profile"))
    synonyms = {} if json.loads(file.meta("imported")) else _synonyms(json.loads(file.meta("spec")))
    for product, variants, reviews in _products(file, profile["products"]):
        _, _, handle, _, _, kind, _, _, _, count, stars, axes, lists, body = product
        if (count, stars) != (len(reviews) // 28, sum(reviews[::28])):  # each review starts with its rating
            return ""
        tags, attributes, _, *several = json.loads(lists)
        words = _GIFT_CARD_SYNONYMS if handle == profile["gift_card"] else synonyms.get(kind, [])
        texts = [axes.split("\n") if axes else [], tags, attributes, body, words, *several]
        rows = [(*variant[:8], bool(variant[8]), bool(variant[9]), *variant[10:]) for variant in variants]
        digest.update(reviews + _to_json([product[:7], texts, rows]).encode())
    digest.update(to_json({key: value for key, value in profile.items() if key not in _NOT_RULES}))
    digest.update(_to_json([text for (text,) in file.query("SELECT text FROM phrase ORDER BY id")]).encode())
    for listed in (
        np.argsort(file.array("rank_best-selling")),
        *(one.to_array() for one in file.bitmaps("collections")),
    ):
        digest.update(np.asarray(listed).astype("<u4").tobytes())
    return hashlib.sha256((digest.hexdigest()[:32] + file.meta("clientele")).encode()).hexdigest()[:32]


def _products(file: Database, count: int) -> Iterator[tuple[Any, list[Any], bytes]]:
    """Each product's row, with its variants' rows and its packed reviews."""
    between = "BETWEEN :first AND :last"
    for start in range(0, count, _BATCH):
        rows = {"first": start, "last": start + _BATCH - 1}
        products = file.query(f"SELECT * FROM product WHERE row {between} ORDER BY row", **rows)
        reviews = dict(file.query(f"SELECT product_row, data FROM reviews WHERE product_row {between}", **rows))
        first, last = products[0][7], sum(products[-1][7:9]) - 1
        variants = file.query(f"SELECT * FROM variant WHERE row {between} ORDER BY row", first=first, last=last)
        for product in products:
            place, length = product[7] - first, product[8]
            yield product, variants[place : place + length], reviews.get(product[0], b"")


def _synonyms(spec: dict[str, Any]) -> dict[str, list[str]]:
    """By product type. The first category that has a type decides."""
    bundled: dict[str, dict[str, list[str]]] = json.loads(_SYNONYMS.read_bytes())
    if not (category := spec.get("catalog", {}).get("category")):
        return bundled["apparel"]
    found = {kind["name"]: category.get("synonyms", {}).get(kind["name"], []) for kind in category.get("types", [])}
    for name in category.get("includes", {}).values():
        found = bundled[name] | found
    return found


def _prices_agree(file: Database) -> bool:
    """Filters and sorting read prices from arrays, which the fingerprint does not cover."""
    prices, firsts = file.array("variant_price"), file.array("first_variant")[:-1].astype(np.int64)
    total = int(file.query("SELECT sum(price % 1000000007) FROM variant")[0][0])
    return (
        total == int((prices.astype(np.int64) % 1000000007).sum())
        and firsts.tolist() == [first for (first,) in file.query("SELECT first_variant FROM product ORDER BY row")]
        and np.array_equal(file.array("lowest_price"), np.minimum.reduceat(prices, firsts))
        and np.array_equal(file.array("highest_price"), np.maximum.reduceat(prices, firsts))
    )


def _bitmaps_are_in_range(file: Database) -> bool:
    count = len(file.array("lowest_price"))
    for (data,) in file.query("SELECT data FROM bitmap UNION ALL SELECT products FROM term"):
        rows = Rows.deserialize(data)
        if rows and rows.max() >= count:
            return False
    return True
