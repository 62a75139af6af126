"""Which shape a product's words point to."""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from shopgym.common.text import fold
from shopgym.engine.pictures.words import stems

FALLBACK = "box"

_FOLDER = Path(__file__).with_name("shape_nouns")

# What follows one of these only describes the product: "Case for Phone", "Skillet with Lid", "Mug - Blue".
_CLAUSE = re.compile(r"\s[-–—+/]\s|[,;:|(]|\b(?:for|with|in(?! ear)|para|con|pour|avec|fur|mit)\s|\bw/")
_MAX_TEXT = 400
_MAX_NOUN = 4
_SHORTEST_ENDING = 5


class Noun(NamedTuple):
    shape: str
    section: str  # of a file in shape_nouns/


def guess_shape(*texts: str) -> str:
    """The shape for a product, from texts in order of trust, such as its title, type and tags."""
    vague = None
    for rank, text in enumerate(texts):
        if text in _shapes() and text != FALLBACK and (text.startswith("mdi:") or "-" in text):
            return text
        for place, clause in enumerate(_CLAUSE.split(fold(text[:_MAX_TEXT]))):
            leading = rank < 2 and not place
            found = [noun for noun in _nouns_in(stems(clause)) if leading or noun.section != "faint"]
            sure = [noun for noun in found if noun.section not in ("vague", "faint")]
            if sure:
                # English and German put the head noun last; Spanish and French put it first.
                return (sure[0] if sure[0].section == "romance" else sure[-1]).shape
            if found and not vague:
                vague = found[-1].shape
    return vague or FALLBACK


def _nouns_in(words: list[str]) -> list[Noun]:
    """Matches from the right, longest first, so that "long sleeve t-shirt" is one noun."""
    nouns = _nouns()
    found = []
    end = len(words)
    while end:
        for start in range(max(0, end - _MAX_NOUN), end):
            if noun := nouns.get(" ".join(words[start:end])):
                break
        else:
            noun = _compound(words[start])
        if noun:
            found.append(noun)
        end = start
    return found[::-1]


def _compound(word: str) -> Noun | None:
    """German joins its nouns, with the head last: a Winterjacke is a Jacke."""
    for start in range(3, min(len(word), 30) - _SHORTEST_ENDING + 2):
        noun = _nouns().get(word[start:])
        if noun and noun.section == "german":
            return noun
    return None


@cache
def _nouns() -> dict[str, Noun]:
    from shopgym.engine.pictures.shape_library import read_yaml, shape_names

    general, *others = map(read_yaml, sorted(_FOLDER.glob("*.yaml"), key=lambda path: (path.stem != "general", path)))
    entries = [(name, f"mdi:{name}", "english") for name in general.pop("icons").split()]
    entries += [(name, name, "english") for name in sorted(shape_names())]
    for section, shapes in (pair for file in (general, *others) for pair in file.items()):
        entries += [(phrase, shape, section) for shape, phrases in shapes.items() for phrase in phrases.split(",")]
    return {" ".join(stems(fold(phrase))): Noun(shape, section) for phrase, shape, section in entries}


@cache
def _shapes() -> frozenset[str]:
    return frozenset(noun.shape for noun in _nouns().values())
