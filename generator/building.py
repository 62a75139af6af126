"""Builds a spec into a store file."""

import datetime as dt
import json
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from statistics import median

import numpy as np

from shopgym.engine.catalog import tables
from shopgym.engine.catalog.output import Output
from shopgym.engine.catalog.writer import CatalogWriter
from shopgym.engine.drafts import ProductDraft
from shopgym.engine.errors import StoreError
from shopgym.engine.profile import Profile
from shopgym.generator import identity
from shopgym.generator.filters import choose_filters, swatches
from shopgym.generator.importers import ImportReport, read_catalog
from shopgym.generator.menus import main_menu
from shopgym.generator.shelving import Shelf, Shelving
from shopgym.generator.streams import stream
from shopgym.generator.synthesis.products import Synthesizer
from shopgym.generator.terms import Terms
from shopgym.specs.catalog import MAX_PRODUCTS
from shopgym.specs.errors import CatalogError, Problem, quoted, suggest
from shopgym.specs.loading import LoadedSpec
from shopgym.specs.money import to_major
from shopgym.specs.spec import Spec

# Called with a stage's name, the products done, and how many there will be if that is known.
Progress = Callable[[str, int, int | None], None]

_OLDEST_PRODUCT_SECONDS = 2 * 365 * 24 * 3600


def write_store(loaded: LoadedSpec, path: Path, progress: Progress) -> None:
    """Writes to `path` directly, so the caller discards it on failure."""
    try:
        with closing(Output(path)) as output:
            _Build(loaded, output, progress).run()
    except sqlite3.Error as error:
        raise StoreError(f"The store could not be written in {path.parent}: {error}.") from None


class _Build:
    def __init__(self, loaded: LoadedSpec, output: Output, progress: Progress) -> None:
        self.loaded, self.spec, self.output, self.progress = loaded, loaded.spec, output, progress
        self.writer = CatalogWriter(output, self.spec.locale)
        self.shelving = Shelving()
        self.report = ImportReport()
        self.ships = False
        self.notes: list[str] = []

    def run(self) -> None:
        spec, writer = self.spec, self.writer
        self._write_products()
        self.progress("Indexing", writer.count, writer.count)
        best_first = list(range(writer.count))
        stream(spec.seed, "popularity").shuffle(best_first)
        shelves = self.shelving.shelves(spec.catalog.collections, writer.newest_first(), np.array(best_first))
        writer.finish(self._profile(shelves), [shelf.members for shelf in shelves], np.array(best_first))
        notes = [*self.report.lines(), *self.notes, *_surprises(spec, shelves, writer)]
        # The spec is kept for the record; opening a store never depends on it.
        kept = {"theme": spec.theme.model_dump_json(), "notes": json.dumps(notes), "spec": _stated(spec)}
        self.output.insert(tables.meta, [*kept.items(), ("left_out", json.dumps(self.report.left_out))])
        self.output.commit()

    def _write_products(self) -> None:
        spec, source = self.spec, self.loaded.source
        total = None if source else spec.catalog.products
        drafts: Iterator[ProductDraft]
        if source:
            drafts = read_catalog(source, spec.currency, self.report)
        else:
            self.progress("Planning", 0, total)
            drafts = Synthesizer(spec, identity.store_name(spec)).drafts()
        opening = int(dt.datetime.combine(spec.date, dt.time(), dt.UTC).timestamp())
        ages = stream(spec.seed, "dates")
        for draft in drafts:
            if self.writer.count == MAX_PRODUCTS:
                raise CatalogError(f"{source} is over the limit of {MAX_PRODUCTS:,} products.")
            drawn = opening - ages.randrange(_OLDEST_PRODUCT_SECONDS)
            row = self.writer.add(draft, int(draft.created_at.timestamp()) if draft.created_at else drawn)
            self.shelving.add(row, draft)
            self.ships = self.ships or any(variant.requires_shipping for variant in draft.variants)
            if row % 200 == 0:
                self.progress("Writing products", row, total)

    def _profile(self, shelves: list[Shelf]) -> Profile:
        spec, writer = self.spec, self.writer
        candidates = writer.facets.candidates()
        facets, problems = choose_filters(spec, candidates)
        problems += _unmet(spec, shelves, candidates["type"].facet.values)
        if problems:
            raise self.loaded.error(problems)
        self.notes += [
            f"The filter {facet.label} leaves out its {dropped:,} rarest values; it can hold {len(facet.values):,}."
            for facet in facets
            if (dropped := candidates[facet.key].dropped_values)
        ]
        departments = () if spec.catalog.source else tuple(spec.catalog.category.departments)
        return Profile(
            name=identity.store_name(spec),
            currency=spec.currency,
            locale=spec.locale,
            date=spec.date,
            features=spec.features,
            facts=Terms(spec).facts(int(np.median(writer.lowest_prices())), self.ships),
            contact=identity.contact(spec),
            products=writer.count,
            variants=len(writer.prices),
            collections=tuple(shelf.collection for shelf in shelves),
            menu=main_menu(shelves, spec.features.navigation, departments),
            facets=tuple(facets),
            slogans=identity.slogans(spec),
            swatches=swatches(spec, candidates),
        )


def _stated(spec: Spec) -> str:
    return spec.model_dump_json(exclude_unset=True, exclude={"theme": True, "catalog": {"source"}})


def _unmet(spec: Spec, shelves: list[Shelf], types: tuple[str, ...]) -> Iterator[Problem]:
    """What the spec asks for and the catalog turns out not to have."""
    wanted = spec.catalog.collections
    if wanted.count is not None and len(shelves) - 1 < wanted.count:
        message = f"this catalog has room for only {len(shelves) - 1} collections of {wanted.min_size} or more products"
        yield Problem(("catalog", "collections", "count"), message)
    for index, name in enumerate(spec.policies.returns.excluded_types or ()):
        if name.casefold() not in map(str.casefold, types):
            message = f"no product has the type {quoted(name)}. {suggest(name, types)}"
            yield Problem(("policies", "returns", "excluded_types", index), message)


def _surprises(spec: Spec, shelves: list[Shelf], writer: CatalogWriter) -> Iterator[str]:
    if 0 < (rate := spec.policies.tax.rate or 0) < 0.5:
        yield f"tax.rate is in per cent, so the store charges {rate}%, and not {rate * 100:.3g}%."
    prices = np.asarray(writer.prices)
    for key, stated, met in (
        ("min", spec.catalog.price.min, prices.min()),
        ("max", spec.catalog.price.max, prices.max()),
    ):
        if stated and stated != (amount := to_major(int(met), spec.currency)):
            yield f"price.{key} is {amount}, not {stated}: the products differ too little to reach it."
    if (wanted := spec.catalog.collections.median_size) and len(shelves) > 1:
        actual = median(shelf.collection.size for shelf in shelves[1:])
        if not 0.75 <= actual / wanted <= 1.33:
            yield f"The median collection holds {actual:g} products; this catalog comes no closer to {wanted}."
