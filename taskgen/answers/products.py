"""Finds the products that a message links or names, and the prices that it gives for each."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from urllib.parse import unquote

from shopgym.common.text import handleize
from shopgym.engine.catalog.file import StoreFile
from shopgym.taskgen.answers.money import amounts
from shopgym.taskgen.answers.question import Question
from shopgym.taskgen.answers.text import normalize

MAX_MESSAGE = 10_000

_LINK = re.compile(r"(?<![^\s(<])[^\s(<]{0,200}?/products/([^\s/?#)>\]\"',;]*[^\s/?#)>\]\"',;.:!*])[^\s)>]*")
_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)?")
_FROM = re.compile(r"(from|starts? at|starting at) $")
_MAX_TITLE = 16  # words


@dataclass
class NamedProduct:
    row: int
    prices: list[int] = field(default_factory=list)
    """The amounts that stand with it."""
    lowest_prices: list[int] = field(default_factory=list)
    """Those of them that are given as "from"."""
    figures: list[int] = field(default_factory=list)
    """What else could be its price: bare numbers, and the amounts after a list of names that it is in."""


def products_in(message: str, question: Question, file: StoreFile, titles: Mapping[str, int]) -> list[NamedProduct]:
    """`titles` has the rows of likely products by their handleized title. Others are found by their handle."""
    named: dict[int, NamedProduct] = {}
    current = None
    for line in message[:MAX_MESSAGE].splitlines():
        text = normalize(line)
        places = sorted([*_links(text, file), *_titles(_blanked(text), line, file, titles)])
        for start, end, _ in places:  # a title may hold a figure
            text = text[:start] + "#" * (end - start) + text[end:]
        in_line = [(start, named.setdefault(row, NamedProduct(row))) for start, _, row in places]
        # A price may stand on the lines below its product, up to a gap that follows a price.
        current = None if not text and current and current.prices else current
        for amount in amounts(question, text):
            before = [one for start, one in in_line if start < amount.start]
            owner = before[-1] if before else in_line[0][1] if in_line else current
            if owner and isinstance(amount.value, int) and amount.value:
                (owner.prices if amount.explicit else owner.figures).append(amount.value)
                if _FROM.search(text, 0, amount.start):
                    owner.lowest_prices.append(amount.value)
                for other in before[:-1]:
                    other.figures += [] if other.prices else [amount.value]
        current = in_line[-1][1] if in_line else current
    return list(named.values())


def _links(text: str, file: StoreFile) -> Iterator[tuple[int, int, int]]:
    for link in _LINK.finditer(text):
        if (row := file.row_of_handle(unquote(link[1]))) is not None:
            yield *link.span(), row


def _blanked(text: str) -> str:
    return _LINK.sub(lambda link: " " * len(link[0]), text)


def _titles(text: str, line: str, file: StoreFile, titles: Mapping[str, int]) -> Iterator[tuple[int, int, int]]:
    """The longest at each place. A short title such as "Red Wine" could be plain words, so it needs its capitals."""
    words, taken = list(_WORD.finditer(text)), 0
    for index, first in enumerate(words):
        for last in reversed(words[index : index + _MAX_TITLE] if first.start() >= taken else ()):
            key = handleize(text[first.start() : last.end()])
            if (row := titles.get(key, file.row_of_handle(key))) is None:
                continue
            title = file.product(row).title
            if key.count("-") >= 2 or title in line:
                yield first.start(), (taken := last.end()), row
                break
