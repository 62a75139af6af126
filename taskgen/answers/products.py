"""Finds the products that a message links or names, and the prices that it gives for each."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from urllib.parse import unquote

from shopgym.common.text import handleize
from shopgym.engine.catalog.file import StoreFile
from shopgym.engine.catalog.records import Product
from shopgym.taskgen.answers.amount_roles import Role, role_of
from shopgym.taskgen.answers.money import amounts
from shopgym.taskgen.answers.question import Mention, Question
from shopgym.taskgen.answers.text import normalize

MAX_MESSAGE = 10_000

_LINK = re.compile(r"(?<![^\s(<|])[^\s(<|]{0,200}?/products/([^\s/?#)>|\]\"',;]*[^\s/?#)>|\]\"',;.:!*])[^\s)>|]*")
_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)?")
_BULLET = re.compile(r"\s*([-*•]|\d+[.)]) ")
_LABEL = re.compile(r"\b(price|cost)s?\b")
_END_OF_REMARK = re.compile(r"[.!?] |; |#|\b(?:also|other|not|than)\b")
# Titles and links have been replaced by # signs.
_WARNING = re.compile(
    r"\b(avoid|skip|ruled? out|not recommend|n't recommend|instead of|rather than|unlike) (the )?[\[*]*###"
    r"|###[\])*]* (\([^()]{0,20}\) )?(is|are) (sold out|out of stock|unavailable)(?! in)"
)
_LABELLED = re.compile(r"\W*([\w ]+)[*_]*:(.*)")
_ADVICE = re.compile(r"[.!] (?:get|choose|pick|select|order) (?:it|this one|the)\b([^.!?#]*)")
_FORMER_HEADING = re.compile(r"\W*(was|before|(original|regular|list|old)( price)?)\W*", re.IGNORECASE)
_SHORT_NAME = re.compile(r"\b[Tt]he \**([A-Z][\w-]+ [A-Z][\w-]+)")
_MAX_TITLE = 16  # words


@dataclass
class NamedProduct:
    row: int
    prices: list[int] = field(default_factory=list)
    """The amounts that are given as what it costs."""
    lowest_prices: list[int] = field(default_factory=list)
    """Those of them that are given as "from"."""
    former_prices: list[int] = field(default_factory=list)
    figures: list[int] = field(default_factory=list)
    """What else could be its price: bare numbers, and the one amount after a list of names that it is in."""
    remarks: list[str] = field(default_factory=list)
    """What follows each mention of it, to the end of the sentence, and any advice on which version to get."""
    labelled: dict[str, str] = field(default_factory=dict)
    """The lines below it, such as "Color: Navy", by their labels."""
    strays: list[int] = field(default_factory=list)
    """The amounts in later sentences, which may be the prices of something else."""

    def take(self, amount: int, role: Role) -> None:
        if role == "former":
            self.former_prices.append(amount)
        elif role == "plain" or (role == "lowest" and not self.prices):
            self.prices.append(amount)
            self.lowest_prices += [amount] * (role == "lowest")


@dataclass
class ProductMessage:
    products: list[NamedProduct]
    is_plain: bool
    """False if it gives a price for something unknown, names a product only in part, or warns against one."""


def products_in(message: str, question: Question, file: StoreFile, titles: Mapping[str, int]) -> ProductMessage:
    """`titles` has the rows of likely products by their handleized title. Others are found by their handle."""
    named: dict[int, NamedProduct] = {}
    current, bullet, is_plain = None, "", True
    for line in _with_headings_applied(message[:MAX_MESSAGE].splitlines()):
        text = normalize(line)
        places = sorted([*_links(text, file), *_titles(_blanked(text), line, file, titles)])
        for start, end, _ in places:  # a title may hold a figure
            text = text[:start] + "#" * (end - start) + text[end:]
        in_line = [(start, named.setdefault(row, NamedProduct(row))) for start, _, row in places]
        for (_, end, _), (_, one) in zip(places, in_line, strict=True):
            one.remarks.append(_END_OF_REMARK.split(text[end:], maxsplit=1)[0])
        # A price may stand on the lines below its product, up to the next entry of the list or a gap after a price.
        is_an_entry = bool(bullet) and _bullet_of(line) == bullet and not _LABEL.search(text)
        if current and current.prices and (not text or is_an_entry):
            current = None
        is_plain &= _share_amounts(question, text, in_line, current) and not _WARNING.search(text)
        if in_line:
            current, bullet = in_line[-1][1], _bullet_of(line)
            current.remarks += _ADVICE.findall(text, places[-1][1])
        elif current and (entry := _LABELLED.fullmatch(text)):
            current.labelled[entry[1].strip()] = entry[2]
    is_plain &= not _has_a_short_name(message[:MAX_MESSAGE], [*map(file.product, named)], titles)
    return ProductMessage(list(named.values()), is_plain)


def _has_a_short_name(message: str, named: Sequence[Product], titles: Iterable[str]) -> bool:
    """Two words of another product's title, which cannot be held to its price or to what was asked for."""
    own = " ".join(
        handleize(f"{one.title} {one.attributes} {[each.options for each in one.variants]}") for one in named
    )
    others = {key for name in _SHORT_NAME.findall(message) if (key := handleize(name)) not in own}
    return any(key in title for key in others for title in titles)


def _with_headings_applied(lines: Iterable[str]) -> Iterator[str]:
    """In a table with a column of former prices, each of those gets the word that says so."""
    column = None
    for line in lines:
        cells = line.split("|")
        if column is not None and column < len(cells) - 1:
            cells[column] = f" was {cells[column].strip()} "
        else:
            column = next((at for at, cell in enumerate(cells[:-1]) if _FORMER_HEADING.fullmatch(cell)), None)
        yield "|".join(cells)


def _share_amounts(
    question: Question, text: str, in_line: Sequence[tuple[int, NamedProduct]], above: NamedProduct | None
) -> bool:
    """Gives each amount of a line to its product. False if a price has none."""
    found = [
        (one, one.value, role_of(one, text))
        for one in amounts(question, text)
        if isinstance(one.value, int) and one.value
    ]
    has_owners = True
    for place, (amount, value, role) in enumerate(found):
        before = [one for start, one in in_line if start < amount.start]
        owner = before[-1] if before else in_line[0][1] if in_line else above
        unpriced = list({one.row: one for one in before if not one.prices}.values())
        if not owner:
            has_owners &= not (amount.explicit and role == "plain")
        elif not amount.explicit:
            owner.figures.append(value)
        elif role == "plain" and owner.prices and _is_in_a_later_sentence(text, amount, in_line):
            owner.strays.append(value)
        elif role == "plain" and unpriced and _prices_in_a_row(found[place:], in_line) >= len(unpriced):
            unpriced[0].take(value, role)  # "A and B cost $30 and $90"
        else:
            owner.take(value, role)
            for other in unpriced:
                other.figures += [value] * (role == "plain")
    return has_owners


def _is_in_a_later_sentence(text: str, amount: Mention, in_line: Sequence[tuple[int, NamedProduct]]) -> bool:
    """Than the name before it, and in one that has no name of its own."""
    start = max((start for start, _ in in_line if start < amount.start), default=amount.start)
    return ". " in text[start : amount.start] and "#" not in text[amount.end :].partition(". ")[0]


def _prices_in_a_row(found: Sequence[tuple[Mention, int, Role]], in_line: Sequence[tuple[int, NamedProduct]]) -> int:
    """From the first of these amounts to the next product's name."""
    end = min((start for start, _ in in_line if start > found[0][0].start), default=MAX_MESSAGE)
    return sum(amount.explicit and role == "plain" and amount.start < end for amount, _, role in found)


def _bullet_of(line: str) -> str:
    found = _BULLET.match(line)
    return re.sub(r"\d+", "1", found[0]) if found else ""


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
