"""Finds the bundled types that a shop's own names for its types stand for."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any, NamedTuple

from shopgym.common.nouns import plural, regular_plural, singular
from shopgym.common.text import handleize
from shopgym.specs.bundled import CATEGORIES, bundled_data


class BundledType(NamedTuple):
    category: str
    name: str

    def __str__(self) -> str:
        return f"{self.category}/{self.name}"


@cache
def bundled_types() -> dict[str, BundledType]:
    """By their full names, such as `pets/Dog Bed`."""
    every = (BundledType(category, name) for category, names in _index()["types"].items() for name in names)
    return {str(one): one for one in every}


def types_called(name: str) -> list[BundledType]:
    """In any case, spacing or number, or by another name."""
    return _by_spelling().get(_key(name), [])


def match_types(names: Sequence[str], others: Sequence[str], taken: Iterable[BundledType]) -> dict[str, BundledType]:
    """For those of `names` that leave no doubt. `others` are the shop's other types.

    Two names never get one type, or one that is `taken`: the shop tells them apart, and its recipe would not.
    """
    votes = Counter(one.category for name in (*names, *others) for one in types_called(name))
    found = {name: one for name in names if (one := _meant(name, votes, len(names) + len(others) - 1))}
    owners: dict[BundledType, str | None] = dict.fromkeys(taken)
    for name in sorted(found, key=lambda name: _key(name) not in _spellings(found[name].name)):
        owners.setdefault(found[name], name)
    return {name: one for name, one in found.items() if owners[one] == name}


def _meant(name: str, votes: Counter[str], voters: int) -> BundledType | None:
    candidates = types_called(name)
    if len(candidates) < 2 and _key(name) not in _ambiguous():
        return next(iter(candidates), None)
    of_others = votes - Counter(one.category for one in candidates)
    most = max(of_others.values(), default=0)
    leading = [category for category, count in of_others.items() if count == most]
    suiting = [one for one in candidates if one.category in leading]
    return suiting[0] if len(leading) == len(suiting) == 1 and most * 2 >= voters else None


def _index() -> dict[str, Any]:
    return bundled_data(CATEGORIES / "index", "type_names")


@cache
def _by_spelling() -> dict[str, list[BundledType]]:
    found: dict[str, list[BundledType]] = {}
    for one in bundled_types().values():
        for key in _spellings(one.name, *_index()["types"][one.category][one.name]):
            found.setdefault(key, []).append(one)
    return found


@cache
def _ambiguous() -> set[str]:
    return _spellings(*_index()["ambiguous"])


def _spellings(*names: str) -> set[str]:
    return {_key(form) for name in names for form in (name, singular(name), plural(name), regular_plural(name))}


def _key(name: str) -> str:
    return handleize(name).replace("-", "")
