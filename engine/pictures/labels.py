"""What the label of a product's packaging says."""

import html
from bisect import bisect_left
from itertools import accumulate

from shopgym.common.text import fold, one_line
from shopgym.engine.pictures.choices import ProductWords
from shopgym.engine.pictures.clauses import clauses_of, is_sure, naming_parts
from shopgym.engine.pictures.lettering import drawable
from shopgym.engine.pictures.nouns import guess_shape
from shopgym.engine.pictures.vocabulary import PACKAGING, is_department, is_plain
from shopgym.engine.pictures.words import MAX_TEXT, stems

_MAX_LETTERS = 36
_JOINERS = frozenset({"&", "+", "-", "and", "or", "of", "to", "the", "for", "with", "de", "en", "y", "et", "und"})


def label_lines(wording: ProductWords) -> dict[str, str]:
    """The name, in large letters, is the type or else the head of the title. Under a type, that head is the note."""
    kind = html.unescape(wording.product_type[:MAX_TEXT]).rpartition(">")[2]
    head = _head(wording.title)
    name = _shortened(drawable(one_line(kind)).split())
    if not name or (head and not _says_what_it_is(kind, wording.title)):
        return {"name": head, "note": ""}
    return {"name": name, "note": "" if head.casefold() == name.casefold() else head}


def _says_what_it_is(kind: str, title: str) -> bool:
    """Neither "Accessories" nor "Bags & Cases" does, nor "Saddles" for a saddle bag."""
    words = stems(fold(kind))
    if not words or is_department(words[-1]) or "&" in kind or "and" in words or all(map(is_plain, words)):
        return False
    clause = clauses_of(title)[0]
    if clause.head and is_sure(clause.head):
        return clause.words[clause.head.end - 1] == words[-1]
    return words[-1] not in clause.words[:-1] and guess_shape("", kind) in PACKAGING


def _head(title: str) -> str:
    """The first clause, or the second if only that has a noun. A long one is cut so as to end in its noun."""
    title = one_line(title[:MAX_TEXT])
    parts = [part for part in map(drawable, naming_parts(title)[:2]) if not all(map(is_plain, stems(fold(part))))]
    named = (part for part in parts if any(map(is_sure, clauses_of(part)[0].nouns)))
    text = next(named, parts[0] if parts else drawable(title))
    words, clause = text.split(), clauses_of(text)[0]
    sure = [found for found in clause.nouns if is_sure(found)]
    if len(text) <= _MAX_LETTERS or not sure or sure[0].noun.section == "romance":
        return _shortened(words)
    first = next((found for found in sure if found.noun.shape in PACKAGING), sure[0])
    found = clause.head if clause.head in sure and clause.head and not clause.is_stuffed else first
    end = bisect_left(list(accumulate(len(stems(fold(word))) for word in words)), found.end) + 1
    return " ".join(reversed(_shortened(words[:end][:-5:-1]).split()))


def _shortened(words: list[str]) -> str:
    while len(words) > 1 and (len(" ".join(words)) > _MAX_LETTERS or words[-1].lower() in _JOINERS):
        words = words[:-1]
    text = " ".join(words)
    return text if len(text) <= _MAX_LETTERS else f"{text[: _MAX_LETTERS // 2]}…"
