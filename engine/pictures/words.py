"""Product text as plain words, so that spelling in any case, accent or number finds the same entry."""

import re
import unicodedata

_WORD = re.compile(r"[a-z0-9]+")
_ACCENT = re.compile("[\u0300-\u036f]")


def fold(text: str) -> str:
    if text.isascii():
        return text.lower()
    return _ACCENT.sub("", unicodedata.normalize("NFKD", text.casefold()))


def split(text: str) -> list[str]:
    return _WORD.findall(fold(text))
