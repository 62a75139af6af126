"""Keeps the names that were seen on a store's site out of its spec."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from shopgym.common.errors import ShopgymError
from shopgym.common.text import fold
from shopgym.generator.explore import lexicon
from shopgym.specs.bundled import CATEGORIES, names_in

_KINDS: tuple[lexicon.Kind, ...] = ("types", "axes", "values", "methods")
_SHORTEST = 3
_LEGAL_FORM = re.compile(r"\W+(inc|ltd|llc|gmbh|corp|plc)\W*$", re.IGNORECASE)
# In a longer name these tell nothing.
_COMMON = {
    *names_in(CATEGORIES),
    *"the and for our store shop market supply goods company group inc ltd llc type price tag".split(),
}
_FREE = (
    *("name", "tagline", "discounts", "catalog.category", "features.filters", "theme.wording"),
    *("policies.shipping.methods", "policies.returns.excluded_types"),
)


class SeenNames:
    def __init__(self, proper: Iterable[str], others: Iterable[str]) -> None:
        """`proper` are the store's, its brands' and its people's, which are names even where they are common words.

        `others`, such as titles and menu entries, are names only where they say more than a generic word does.
        """
        proper = list(proper)
        self._proper = _long_enough(form for name in proper for form in (name, _LEGAL_FORM.sub("", name)))
        self._others = _long_enough(name for name in others if not _is_generic(name))
        words = _long_enough(word for name in proper for word in _letters(name).split())
        self._words = {word for word in words if not _is_generic(word)} - _COMMON

    def __or__(self, other: "SeenNames") -> "SeenNames":
        both = SeenNames((), ())
        both._proper, both._others = self._proper | other._proper, self._others | other._others
        both._words = self._words | other._words
        return both

    def allows(self, text: str) -> bool:
        """In any case, and with or without digits or marks attached."""
        words = _letters(text).split()
        runs = {" ".join(words[start:end]) for start in range(len(words)) for end in range(start + 1, len(words) + 1)}
        if not self._proper.isdisjoint(runs):
            return False
        # Bath Mat tells nothing of "The Bath House". Only the whole of a name bans a type.
        if lexicon.generic("types", text) == text:
            return True
        return self._words.isdisjoint(words) and self._others.isdisjoint(runs)

    def refuse_leaks(self, data: Mapping[str, Any]) -> None:
        """Looks at each text whose words are not fixed by the spec's format."""
        if leak := next((place for place, text in _free_texts(data, ()) if not self.allows(text)), None):
            raise ShopgymError(f"No spec was written: its `{leak}` would hold a name that was seen in the store.")


def _letters(text: str) -> str:
    return " ".join(re.findall(r"[^\W\d_]+", fold(text[:300])))


def _long_enough(names: Iterable[str]) -> set[str]:
    return {name for name in map(_letters, names) if len(name) >= _SHORTEST}


def _is_generic(text: str) -> bool:
    return any(lexicon.generic(kind, one) for kind in _KINDS for one in (text, _letters(text)))


def _free_texts(value: Any, path: tuple[str, ...]) -> Iterator[tuple[str, str]]:
    place = ".".join(path)
    if isinstance(value, Mapping):
        for key, item in value.items():
            if path[-1:] in (("options",), ("attributes",)):
                yield place, key
            yield from _free_texts(item, (*path, key))
    elif isinstance(value, list | tuple):
        for item in value:
            yield from _free_texts(item, path)
    elif isinstance(value, str) and place.startswith(_FREE):
        yield place, value
