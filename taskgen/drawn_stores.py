"""The stores of a stream: those that it was given, and new ones like them, each of which follows from its name."""

import json
from collections.abc import Iterator, Mapping
from functools import lru_cache
from random import Random
from typing import Any

from shopgym.engine.sandbox import Store
from shopgym.generator.build.loader import load
from shopgym.generator.build.rivals import rival_of
from shopgym.specs.bundled import PRESETS, names_in
from shopgym.specs.loader import load_spec
from shopgym.taskgen.rivals import rival_in

_MARK = "--"  # which no given store's name holds
_SEED_BITS = 48


def can_be_redrawn(store: Store) -> bool:
    """Not one whose catalog was imported, or is partly a model's work."""
    return store.file.meta("imported") != "true" and not load_spec(_spec_of(store)).spec.catalog.models


def _spec_of(store: Store) -> dict[str, Any]:
    """As it was stated, without the theme and the user's own files."""
    return dict(json.loads(store.file.meta("spec")))


class DrawnStores(Mapping[str, Store]):
    """It lists only the given stores. A drawn one or a rival that is no longer held is opened again from the cache."""

    def __init__(self, given: Mapping[str, Store]) -> None:
        self._given = given
        self._drawn = lru_cache(maxsize=2 * len(given) + 2)(self._open)

    def new_name(self, given: str, random: Random) -> str:
        return f"{given}{_MARK}{random.getrandbits(_SEED_BITS)}"

    def __getitem__(self, name: str) -> Store:
        if rival := rival_in(name):
            return rival_of(self[rival[0]], rival[1])
        given, mark, seed = name.partition(_MARK)
        if mark and not seed.isdecimal():
            raise KeyError(name)
        return self._drawn(given, int(seed)) if mark else self._given[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._given)

    def __len__(self) -> int:
        return len(self._given)

    def _open(self, given: str, seed: int) -> Store:
        store, theme = self._given[given], Random(seed).choice(names_in(PRESETS))
        if not can_be_redrawn(store):
            return Store(store.file, load_spec({"theme": theme}).spec.theme, variations=store.variations)
        spec = _spec_of(store) | {"name": None, "seed": seed, "theme": theme}
        return load(spec, vary=store.variations.strengths or None)
