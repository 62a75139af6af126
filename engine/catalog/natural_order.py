"""Puts filter values in the order that a shopper expects: XS before S, 9 before 10, 1/2" before 1"."""

import re

from shopgym.specs.text import fold

_SIZE_WORDS = {"small": "s", "medium": "m", "med": "m", "large": "l", "extra": "x"}
_LETTER_SIZE = re.compile(r"(\d?)(x*)([sml])")
_NUMBER = re.compile(r"(?:(\d{1,9})[ -])?(\d{1,9})/([1-9]\d{0,8})|(\d{1,15}(?:,\d{3})*(?:\.\d{1,9})?)")
_SCALED_UNITS = {"tb": ("gb", 1000), "kg": ("g", 1000), "l": ("ml", 1000), "kw": ("w", 1000)}


def natural_key(value: str) -> tuple[int, str, float, str]:
    text = fold(value)
    letters = "".join(_SIZE_WORDS.get(word, word) for word in re.split(r"[\s-]+", text))
    # S/M stands just after S.
    if (size := _LETTER_SIZE.fullmatch(letters.partition("/")[0])) and (size[2] or not size[1]):
        extras = int(size[1]) if size[1] else len(size[2])
        return 0, "", {"s": -1 - extras, "m": 0, "l": 1 + extras}[size[3]], text
    if found := _NUMBER.search(text):
        whole, above, below, plain = found.groups()
        number = float(plain.replace(",", "")) if plain else int(whole or 0) + int(above) / int(below)
        unit = re.sub(r"[\d\s]", "", text[found.end() :])
        unit, scale = _SCALED_UNITS.get(unit, (unit, 1))
        # Values of one scale stay together, so that shoe sizes do not mingle with waists.
        return 1, f"{text[: found.start()]}\0{unit}", number * scale, text
    return 2, text, 0, text
