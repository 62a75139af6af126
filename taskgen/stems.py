"""How words are compared: in a search, in a list of preferences, and in the audit."""

import re
from functools import lru_cache

from shopgym.engine.search.words import Language, compounds_in, words_of

Stems = tuple[str, ...]

_ENGLISH = Language("en")
_stem = lru_cache(maxsize=50_000)(_ENGLISH.stem)
_SAME = {
    **dict.fromkeys(("vendor", "maker", "manufacturer"), "brand"),
    "colour": "color",
    "flavour": "flavor",
    "grey": "gray",
    "knives": "knife",
    "mice": "mouse",
    "loaves": "loaf",
    "shelves": "shelf",
    "scarves": "scarf",
}
_SHORT = {
    _stem(word): short
    for short, words in {
        "s": "small",
        "m": "medium meter metre",
        "l": "large liter litre",
        "ml": "milliliter millilitre",
        "cm": "centimeter centimetre",
        "mm": "millimeter millimetre",
        "ft": "foot feet",
        "g": "gram",
        "kg": "kilogram kilo",
        "lb": "pound lbs",
        "oz": "ounce",
        "qt": "quart",
        "hz": "hertz",
        "v": "volt",
        "w": "watt",
    }.items()
    for word in words.split()
}
_EXTRA = re.compile(r"\b(?:extra|(x+))[ -]?(?:(s)mall|(l)arge)\b", re.IGNORECASE)
_FILLERS = frozenset(("a", "an", "the", "of", "and", "in", "inch", "number"))


def stems_of(text: str) -> Stems:
    return tuple(_stem(_SAME.get(word, word)) for word in words_of(text))


def terms_of(text: str) -> list[str]:
    """For search."""
    words = (*words_of(text), *compounds_in(text))
    return [_stem(_SAME.get(word, word)) for word in words if word not in _ENGLISH.stop_words]


@lru_cache(maxsize=20_000)
def gist_of(text: str, *known: str) -> Stems:
    """Without the words of `known`, so that "size M" and "medium" are one value of Size."""
    stems = stems_of(_EXTRA.sub(lambda size: f"{size[1] or 'x'}{size[2] or size[3]}", text))
    words = [_SHORT.get(word, word) for word in stems if word not in _FILLERS] or list(stems)
    dropped = {_SHORT.get(word, word) for name in known for word in stems_of(name)}
    return tuple(word for word in words if word not in dropped) or tuple(words)


@lru_cache(maxsize=4096)  # some texts are whole conversations
def _spaced(text: str) -> str:
    return f" {' '.join(stems_of(text))} "


def mentions(text: str, phrase: str) -> bool:
    """In any case or number."""
    return _spaced(phrase) in _spaced(text) and bool(_spaced(phrase).strip())


def holds_value(text: str, attribute: str, value: str) -> bool:
    """A feature that is there or not goes by its name."""
    if value in ("Yes", "No"):
        wanted, said = gist_of(attribute), gist_of(text)
    else:
        wanted, said = gist_of(value, attribute), gist_of(text, attribute)
    return f" {' '.join(wanted)} " in f" {' '.join(said)} "
