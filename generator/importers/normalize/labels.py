"""Makes words that a shopper can read from slugs, codes and lists in one cell."""

import json
import re
from contextlib import suppress

# References, links, JSON and markup mean something to a theme, but not to a shopper.
_MACHINE_VALUE = re.compile(r"^[\[{]|://|<[a-zA-Z/]")
_SEPARATORS = (r"\n", ";", r"\|", r",\s|,(?=[^\W\d])")
_MAX_ITEM_WORDS = 5
_SENTENCE_OR_YEAR = re.compile(r".*[a-z]{3}[.!?:]|(19|20)\d\d")


def capitalized(text: str) -> str:
    return text.upper() if re.fullmatch(r"\d?x+[sl]", text) else text[:1].upper() + text[1:]


def slug_words(slug: str) -> str:
    """Dark blue, from dark-blue. 2-3 stays a range, and what has a space is no slug and keeps its hyphens."""
    return capitalized(slug if " " in slug else re.sub(r"_|(?<!\d)-|-(?!\d)", " ", slug).strip())


def is_for_machines(value: str) -> bool:
    return bool(_MACHINE_VALUE.search(value))


def json_list(text: str) -> list[str]:
    """The values of ["Oak", "Ash"]. Empty for any other text."""
    if text.startswith("["):
        with suppress(ValueError, RecursionError):
            values = json.loads(text, parse_int=str, parse_float=str)
            return values if all(isinstance(value, str) for value in values) else []
    return []


def listed_in(text: str) -> str | list[str]:
    """The values of a list whose type the file does not state: short phrases, and not prose or a date."""
    for separator in _SEPARATORS:
        if len(items := [item.strip() for item in re.split(separator, text) if item.strip()]) > 1:
            is_prose = any(
                len(item.split()) > _MAX_ITEM_WORDS
                or item.count("(") != item.count(")")
                or _SENTENCE_OR_YEAR.fullmatch(item)
                for item in items
            )
            return text if is_prose else items
    return text
