"""Which shape a product's words point to. Where they leave a doubt it is packaging, whose label cannot mislead."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from functools import cached_property

from shopgym.engine.pictures.clauses import Clause, clauses_of, is_sure, last_level
from shopgym.engine.pictures.colors import guess_color
from shopgym.engine.pictures.vocabulary import BOX, PACKAGING, Found, is_themed, named_shapes, trades_in
from shopgym.engine.pictures.words import MAX_TEXT

_SHOP_SHARE = 0.3
_ANY_PET = "pets"
_ALTERNATIVE = re.compile(r"\s(?:&|and|y|et|und)\s|/", re.IGNORECASE)
# These make another thing of any noun: a dog's boots, a doll's dress, a toy drill.
_OTHER_USERS = frozenset({"dog", "cat", "pet", "puppy", "kitten", "horse", "doll", "dollhouse", "toy", "miniature"})
_FOR_OTHERS = re.compile(
    r"\bfor (?:\w+ ){0,2}(?:dog|cat|pet|pupp(?:y|ie)|kitten|horse|doll)s?\b(?! \w*(?:lover|mom|dad|owner))"
)
_LIQUID = re.compile(r"\d\s?(?:ml|cl|fl\.? ?oz)\b")
_LOOSE = re.compile(r"\d\d\s?g\b|\d\s?kg\b")


def guess_shape(*texts: str, shop: Collection[str] = ()) -> str:
    """The shape for a product's title and type. Further texts, such as tags, only settle what a noun means.

    So does `shop`, which is what `trades_of` makes of the shop's other products.
    """
    title, kind = (*texts, "", "")[:2]
    if title in named_shapes():
        return title
    shape = _Reading(title, kind, texts[2:], shop).shape()
    if shape != BOX:
        return shape
    said = title[:MAX_TEXT].lower()
    return "labelled-bottle" if _LIQUID.search(said) else "labelled-pouch" if _LOOSE.search(said) else BOX


def trades_of(products: Sequence[Sequence[str]]) -> frozenset[str]:
    """The trades that many of the products belong to. Each product is its texts, or just the name of its type."""
    counts = Counter(trade for texts in products for trade in frozenset().union(*map(trades_in, texts)))
    return frozenset(trade for trade, count in counts.items() if count >= len(products) * _SHOP_SHARE)


class _Reading:
    def __init__(self, title: str, kind: str, others: Sequence[str], shop: Collection[str]) -> None:
        self._texts = (title, kind, others)
        self._shop = frozenset(shop)
        self._title = clauses_of(title)
        self._kind = clauses_of(_ALTERNATIVE.sub(", ", last_level(kind)))

    def shape(self) -> str:
        # "Mules & Clogs" offers two things, and an unknown one may be either.
        kinds = {self._meaning(clause, clause.head) if clause.head else BOX for clause in self._kind if clause.words}
        kind = next(iter(kinds)) if len(kinds) == 1 else BOX
        clause = self._leading_clause()
        head = clause.head if clause else None
        named = self._meaning(clause, head) if clause and head else BOX
        if is_themed(kind) and not is_themed(named) and (named not in PACKAGING or not head):
            return kind
        if head and named == BOX and kind in head.noun.senses.values():
            return kind
        # What looks like a head may be a slogan: "United We Stand - Black Hoodie".
        for later in self._title[1:] if named in PACKAGING and kind not in PACKAGING else ():
            if later.head and is_sure(later.head) and guess_color(later.words[0]):
                return self._meaning(later, later.head)
        if clause and head and (is_sure(head) or named in kinds - PACKAGING):
            return self._checked(clause, head, named, kinds)
        for other in self._title:
            for found in other.nouns:
                if (shape := self._meaning(other, found)) in kinds - PACKAGING:
                    # One word more names a part of it, as in "Lamp Finial". Several describe it.
                    return BOX if len(other.after(found)) == 1 else shape
        if any(clause.head and is_sure(clause.head) for clause in self._kind):
            return kind
        return named if head else kind

    def _leading_clause(self) -> Clause | None:
        """The first that has a noun. After a name, as in "Aurora - Lemon", only a sure one is more than a flavour."""
        for place, clause in enumerate(self._title):
            if any(found.noun.section != "faint" for found in clause.nouns) or (clause.head and not place):
                return clause
        return None

    def _checked(self, clause: Clause, head: Found, named: str, kinds: set[str]) -> str:
        """The shape that the title names, unless the rest of the title puts it in doubt."""
        if named in kinds - PACKAGING and not self._is_for_others(head, named):
            return named
        is_long = clause.is_stuffed
        others = {
            self._meaning(clause, found)
            for found in clause.nouns
            if is_sure(found) and (is_long or clause.words[found.end : found.end + 1] == ["and"])
        }
        if agreed := (others & kinds) - PACKAGING:
            return min(agreed)
        first = next(filter(is_sure, clause.nouns), head).noun
        if is_long and (len(others) > 2 or (first.shape in PACKAGING and not first.senses)):
            return BOX
        has_other_user = (
            head.start and clause.words[head.start - 1] in _OTHER_USERS and not self._is_theirs(head, named)
        )
        return BOX if has_other_user or self._is_for_others(head, named) else named

    def _is_for_others(self, head: Found, shape: str) -> bool:
        return bool(_FOR_OTHERS.search(self._texts[0][:MAX_TEXT].lower())) and not self._is_theirs(head, shape)

    def _is_theirs(self, head: Found, shape: str) -> bool:
        """Whether the shape is one for animals, or does for anyone."""
        return shape in PACKAGING or shape != head.noun.shape or _ANY_PET in trades_in(shape)

    def _meaning(self, clause: Clause, found: Found) -> str:
        """The nearest words that point to a trade decide. If they point to two, further ones must choose."""
        noun = found.noun
        if not noun.senses:
            return noun.shape
        left: set[str] = set()
        for trades in self._trades:
            signed = trades & noun.senses.keys()
            shapes = {noun.senses[trade] for trade in signed - {_ANY_PET} or signed}
            left = left & shapes or left or shapes
            if len(left) == 1:
                return left.pop()
        if left:
            return noun.senses[_ANY_PET] if noun.senses.get(_ANY_PET) in left else BOX
        if (
            noun.shape != BOX
            or noun.section in ("romance", "german")
            or not clause.is_only(found)
            or clause in self._title[1:]
        ):
            return noun.shape
        shapes, word = set(noun.senses.values()), clause.words[found.start]
        return word if word in shapes else shapes.pop() if len(shapes) == 1 else BOX

    @cached_property
    def _trades(self) -> list[frozenset[str]]:
        title, kind, others = self._texts
        return [trades_in(title), trades_in(kind), frozenset().union(*map(trades_in, others)), self._shop]
