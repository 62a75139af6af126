"""Product text as plain words, so that spelling in any case, accent or number finds the same entry."""

import re

from shopgym.common.text import fold

MAX_TEXT = 400  # how much of a text is read

_WORD = re.compile(r"[^\W_]+")
_NO_PLURALS = frozenset({"shorts", "glasses", "flats", "tights", "heels", "maus", "tapis", "souris"})


def split(text: str) -> list[str]:
    return _WORD.findall(fold(text))


def stems(text: str) -> list[str]:
    """The words of a folded text, in the singular."""
    return [_singular(word) for word in _WORD.findall(text)]


def _singular(word: str) -> str:
    """Rough, but applied to the vocabulary too. Where the plural is another thing, as shorts are, it stays."""
    if word[-1] != "s" or len(word) < 4 or word.endswith("ss") or word in _NO_PLURALS:
        return word
    return word[:-2] if word.endswith(("sses", "ches", "shes", "xes", "ores")) else word[:-1]
