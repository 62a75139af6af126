"""Writes products into a store file as they come, keeping only compact indexes in memory."""

import hashlib
import json
from array import array
from typing import Any

import numpy as np
from pyroaring import AbstractBitMap

from shopgym.common.text import fold
from shopgym.engine.catalog import tables
from shopgym.engine.catalog.bitmaps import Numbers
from shopgym.engine.catalog.reviews import Phrases, pack
from shopgym.engine.drafts import ProductDraft
from shopgym.engine.profile import Profile
from shopgym.engine.writer.facets import FacetWriter
from shopgym.engine.writer.output import Output
from shopgym.engine.writer.search_index import Indexer

_BATCH = 2000
_NO_OPTIONS = (None, None, None)
_to_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


def _id(real: int | None, row: int, counted: range) -> int:
    return real if real and real not in counted else counted.start + row


class CatalogWriter:
    def __init__(self, output: Output, language: str) -> None:
        self.output = output
        self.facets = FacetWriter()
        self.indexer = Indexer(language)
        self.digest = hashlib.sha256()
        self.titles: list[str] = []
        self.created = array("q")
        self.first_variants = array("q")
        self.prices = array("q")
        self._phrases = Phrases()
        self._reviews: list[tuple[int, bytes]] = []
        self._products: list[tuple[Any, ...]] = []
        self._variants: list[tuple[Any, ...]] = []

    @property
    def count(self) -> int:
        return len(self.titles)

    def add(self, draft: ProductDraft, created_at: int) -> int:
        """Returns the product's row."""
        row, first = self.count, len(self.prices)
        product_id = _id(draft.id, row, tables.COUNTED_PRODUCT_IDS)
        facts = (row, product_id, draft.handle, draft.title, draft.vendor, draft.product_type, created_at)
        several = [draft.lists] if draft.lists else []  # so that a product with none keeps its bytes and its digest
        lists = _to_json([draft.tags, draft.attributes, draft.looks, *several])
        counts = (len(draft.variants), len(draft.reviews), sum([review.rating for review in draft.reviews]))
        self._products.append((*facts, first, *counts, "\n".join(draft.option_names), lists, draft.body_html))
        if draft.reviews:
            self._reviews.append((row, pack(draft.reviews, self._phrases)))
            self.digest.update(self._reviews[-1][1])
        padding = _NO_OPTIONS[len(draft.option_names) :]
        variants = [
            (
                number,
                _id(variant.id, number, tables.COUNTED_VARIANT_IDS),
                row,
                variant.price,
                variant.compare_at,
                variant.stock,
                variant.sku,
                variant.grams,
                variant.requires_shipping,
                variant.taxable,
                variant.look,
                *variant.options,
                *padding,
            )
            for number, variant in enumerate(draft.variants, first)
        ]
        self._variants += variants
        texts = [draft.option_names, draft.tags, draft.attributes, draft.body_html, draft.synonyms, *several]
        self.digest.update(_to_json([facts, texts, variants]).encode())
        self.titles.append(fold(draft.title))
        self.created.append(created_at)
        self.first_variants.append(first)
        self.prices.extend([variant.price for variant in draft.variants])
        self.facets.add(row, draft)
        self.indexer.add(row, draft)
        if len(self._products) >= _BATCH:
            self._flush()
        return row

    def lowest_prices(self) -> Numbers:
        return np.minimum.reduceat(np.asarray(self.prices), np.asarray(self.first_variants))

    def newest_first(self) -> Numbers:
        return np.argsort(np.asarray(self.created), kind="stable")[::-1]

    def finish(self, profile: Profile, members: list[AbstractBitMap], best_first: Numbers) -> None:
        """Writes the indexes and the profile. `members` holds the products of each of the profile's collections."""
        self._flush()
        output, prices, firsts = self.output, np.asarray(self.prices), np.asarray(self.first_variants)
        output.array("first_variant", np.append(firsts, len(prices)))
        output.array("variant_price", prices)
        output.array("lowest_price", self.lowest_prices())
        output.array("highest_price", np.maximum.reduceat(prices, firsts))
        output.array("rank_best-selling", np.argsort(best_first))
        output.array("rank_created", np.argsort(self.newest_first()[::-1]))
        output.array("rank_title", np.argsort(sorted(range(self.count), key=self.titles.__getitem__)))
        output.bitmaps("collections", members)
        self.facets.write(output, profile.facets, firsts)
        self.indexer.write(output)
        output.insert(tables.phrase, enumerate(self._phrases))
        self.digest.update((profile.rules_json() + _to_json(list(self._phrases))).encode())
        for rows in (best_first, *(rows.to_array() for rows in members)):
            self.digest.update(np.asarray(rows).astype("<u4").tobytes())
        fingerprint = self.digest.hexdigest()[:32]
        output.insert(tables.meta, [("profile", profile.model_dump_json()), ("fingerprint", fingerprint)])

    def _flush(self) -> None:
        self.output.insert(tables.product, self._products)
        self.output.insert(tables.variant, self._variants)
        self.output.insert(tables.reviews, self._reviews)
        self._reviews.clear()
        self._products.clear()
        self._variants.clear()
