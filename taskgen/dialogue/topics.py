"""Tells what a question is about, with no model."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, reduce
from operator import getitem
from pathlib import Path
from typing import Any, NamedTuple

from shopgym.specs.bundled import bundled_data
from shopgym.taskgen.answers.text import normalize
from shopgym.taskgen.stems import stems_of

STORE, OPEN, PERMISSION = "the store", "anything", "permission"
_SENTENCES = re.compile(r"(?<=[.?!])\s+(?=\S)|\n")
_CLAUSES = re.compile(
    r"[,;] (?:and |or )?(?=(?:what|which|how|where|who|do|is|are|any|your|the|could|would)\b)| and (?!white)| & | plus "
)


@cache
def _pattern(*path: str) -> re.Pattern[str]:
    return re.compile("|".join(reduce(getitem, path, _words())))


def _words() -> Any:
    return bundled_data(Path(__file__).parent, "questions")


class Attribute(NamedTuple):
    name: str
    values: Sequence[str]
    asked_as: Sequence[str] = ()


def is_a_question(message: str) -> bool:
    """Whether it wants a reply. An offer of more help at the end of an answer does not."""
    return any(not _pattern("pleasantry").search(sentence) for sentence in _requests(message))


def topics_in(question: str, attributes: Sequence[Attribute], titles: Iterable[str] = ()) -> list[str]:
    """In the order of the question. The words of `titles`, where they name a product, ask about nothing."""
    text = normalize(question)
    for title in sorted(map(normalize, titles), key=len, reverse=True):
        text = text.replace(title, "it")
    requests = _requests(text) or [text]
    found = [topic for one in requests for clause in _CLAUSES.split(one) for topic in _of_clause(clause, attributes)]
    asked = " ".join(requests)
    # "It comes in navy and black. Which one?" asks about what was said before it.
    if not found or found == ["product"]:
        listed = _by_value(asked, attributes, 2) or _by_value(text, attributes, 2) or _by_value(asked, attributes, 1)
        found = listed or found or _by_name(text, attributes)[-1:] * bool(re.search(r"\b(which|prefer\w*)\b", asked))
    return list(dict.fromkeys(found)) or [PERMISSION if _pattern("asks_leave").search(asked) else OPEN]


def asks_leave(question: str) -> bool:
    return bool(_pattern("asks_leave").search(normalize(question)))


def _requests(message: str) -> list[str]:
    """The sentences that ask for something, with the list that follows one that ends in a colon."""
    found, is_in_a_list = [], False
    for sentence in filter(None, map(str.strip, _SENTENCES.split(normalize(message)))):
        if _pattern("request").search(re.sub(r"\S*/\S*\?\S+", "", sentence)) or is_in_a_list:
            found.append(sentence)
            is_in_a_list |= sentence.endswith(":")
    return found


def _of_clause(clause: str, attributes: Sequence[Attribute]) -> Iterator[str]:
    if _pattern("on_the_store").search(clause) and not _pattern("of_the_shopper").search(clause):
        yield STORE
        return
    named = _by_name(clause, attributes)
    general = [topic for topic in _words()["topics"] if _pattern("topics", topic).search(clause)]
    hinted = [] if named else _by_hint(clause, attributes)
    # Vaguer words count only where nothing plainer is asked: "how many" may ask for a pack's size.
    is_specific = bool(named or hinted or set(general) - {"product"})
    general = [one for one in general if not (one == "product" and is_specific and "order" not in general)]
    general = [one for one in general if not (one == "quantity" and named and "quantit" not in clause)]
    yield from named
    yield from general
    if not set(general) - {"quantity", "country", "problem"}:
        yield from hinted


def _spaced(text: str) -> str:
    return f" {' '.join(stems_of(text))} "


def _by_name(text: str, attributes: Sequence[Attribute]) -> list[str]:
    """A longer name hides one within it, as "screen size" does "size"."""
    stems, found = _spaced(text), []
    for one in sorted(attributes, key=lambda one: -len(one.name)):
        if (name := _spaced(one.name)).strip() and name in stems:
            found.append((stems.index(name), one.name))
            stems = stems.replace(name, f" {'#' * (len(name) - 2)} ")
    return [name for _, name in sorted(found)]


def _by_hint(text: str, attributes: Sequence[Attribute]) -> list[str]:
    """Those with the most words in the text, from their own name or people's others for it."""
    stems, scores = _spaced(text), {}
    for one in attributes:
        words = one.name.casefold().replace("colour", "color").split()
        hints = {
            *one.asked_as,
            *(word for word in words if len(word) > 3),
            *_words()["synonyms"].get(words[-1] if words else "", ()),
        }
        scores[one.name] = sum(len(hint.split()) for hint in {*map(_spaced, hints)} if hint.strip() and hint in stems)
    return [name for name, score in scores.items() if score and score == max(scores.values())]


def _by_value(text: str, attributes: Sequence[Attribute], least: int) -> list[str]:
    """The attribute of which the most values are named, if they are so many at least."""
    stems = _spaced(re.sub(r"'\w+", "", text))

    def count(attribute: Attribute) -> int:
        values = [value for value in attribute.values if value not in ("Yes", "No", "None")]
        whole = sum(_spaced(value) in stems for value in values)
        # "8, 10 or 12 inch" gives the unit once.
        figures = {found[0] for value in values if (found := re.match(r"[\d.]+(?= ?\D)", value))}
        return max(whole, sum(_spaced(one) in stems for one in figures) if whole else 0)

    best = max(attributes, key=count, default=None)
    return [best.name] if best and count(best) >= least else []
