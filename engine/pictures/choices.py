"""The forms that a shape can take, and how a product's words choose among them.

    choices:
      lid: {none: no lid, glass: glass lid, matching: lid | lidded, else: none}

Each option lists its phrases. They are looked for in the title and in every attribute, read with its value first:
"Lid: Glass" says "glass lid", "Lid: Yes" says "lid", and "Lid: Not included" says "no lid". A denied word matches
only a denied word, so "lid" is not found in "without Lid". The longest phrase found wins; between equals an
attribute beats the title, and then the option listed first. Where nothing is found, the seed takes one of the options
after `else`, which should name only those that cannot mislead.
"""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from shopgym.common.text import fold
from shopgym.engine.pictures.words import MAX_TEXT, stems

_YES = {"yes", "true", "included"}
_NO = re.compile(r"(?:no|none|false|0|n/?a|nil)(?:$|\s*[,(])|not\s|without\b|sold separately")
_DENIAL = re.compile(
    r"\b(?:without|w/o)\s+(?:an?\s+)?(.+?)(?=\s(?:with|and|in|for|-)\s|[,;:|()]|$)"
    r"|\b(?:no|non|not)[\s-]+(\w+)"
    r"|\b(\w+)(?:-free|\s+not included|\s+sold separately)\b"
)


class ProductWords(NamedTuple):
    """What a shop says of a product, which its pictures must not contradict."""

    title: str = ""
    attributes: Sequence[tuple[str, str]] = ()
    product_type: str = ""


class PictureChoice(NamedTuple):
    phrases: Mapping[str, Sequence[str]]  # by option
    open: Sequence[str]  # what the seed may take

    def options(self) -> set[str]:
        return {*self.phrases, *self.open}

    def named_in(self, statements: Sequence[str]) -> str | None:
        """The option that the statements ask for. The first of them is the title."""
        found = [
            ((len(phrase.split()), index > 0), option)
            for option, phrases in self.phrases.items()
            for phrase in phrases
            for index, statement in enumerate(statements)
            if phrase in statement
        ]
        return max(found, key=lambda match: match[0])[1] if found else None


def read_choice(entry: Mapping[str, str]) -> PictureChoice:
    phrases = {option: [_said(text) for text in entry[option].split("|")] for option in entry if option != "else"}
    return PictureChoice(phrases, entry["else"].split())


def statements(wording: ProductWords) -> list[str]:
    return [_said(wording.title), *(_attribute(name, value) for name, value in wording.attributes)]


def _attribute(name: str, value: str) -> str:
    answer = fold(value).strip()
    if _NO.match(answer):
        return _denied(name)
    if not answer:
        return ""
    return _said(name if answer in _YES else f"{value}, {name}")


def _said(text: str) -> str:
    """Stems with a space on either side, so that `in` finds only whole words."""
    pieces = _DENIAL.split(fold(text[:MAX_TEXT]))
    # The split puts the pattern's three groups after each stretch of plain text.
    words = [_denied(piece) if i % 4 else " ".join(stems(piece)) for i, piece in enumerate(pieces) if piece]
    return f" {' '.join(' '.join(words).split())} "


def _denied(text: str) -> str:
    return f" {' '.join(f'!{word}' for word in stems(fold(text[:MAX_TEXT])))} "
