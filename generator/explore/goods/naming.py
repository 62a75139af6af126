"""Gives each product its type, from its title, its listings and the rest of the shop. Unknown is better than wrong."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Protocol
from urllib.parse import unquote

from shopgym.generator.explore.goods.common_nouns import possible_type
from shopgym.generator.explore.goods.dictionary import PARTS, Sense, bundled_types, type_called, usage
from shopgym.generator.explore.goods.language import ENGLISH, languages, phrase_of, words_of
from shopgym.generator.explore.goods.reading import Clause, Mention, Reader, reader_for
from shopgym.generator.explore.goods.shop import Trades, usual_sense

_CRUMBS = re.compile(r"\s+/\s+|\s*[>»›|]\s*")
_AND = frozenset("& and und et y e en i och ve и та".split())
_FEW = 3
_SAMPLE, _MAX_TEXT = 60, 300


class Product(Protocol):
    """The texts of a SeenProduct."""

    path: str
    title: str
    type: str
    vendor: str
    description: str
    collections: list[str]


def types_of(products: Sequence[Product], language: str | None) -> list[str | None]:
    """An English type for each of a shop's products, or None. `language` is the one that the shop declares."""
    reader = reader_for([", ".join((one.title, one.type, *one.collections))[:_MAX_TEXT] for one in products], language)
    return _Shop(products, reader).types()


def is_gift_card(product: Product) -> bool:
    texts = (product.title, _CRUMBS.split(product.type)[-1], _folders(product.path)[-1])
    return any(_gift_card().search(f" {phrase_of(text[:300])} ") for text in texts)


@cache
def _gift_card() -> re.Pattern[str]:
    forms = {form for one in languages().values() for phrase in one.gift_cards for form in one.plurals_of(phrase)}
    forms |= {form.replace(" ", "") for form in forms}
    return re.compile(f" (?:{'|'.join(sorted(forms))}) (?!holder|box|envelope|sleeve)")


def _folders(path: str) -> list[str]:
    parts = re.sub(r"\.\w{3,4}$", "", unquote(path.partition("?")[0])).strip("/").split("/")
    return [re.sub(r"[-_]+", " ", part) for part in parts]


@dataclass
class _Item:
    product: Product
    title: list[Clause]
    crumbs: list[str]
    """The shop's own type for it and those above, the narrowest first."""
    listings: list[str]


class _Shop:
    def __init__(self, products: Sequence[Product], reader: Reader) -> None:
        self._reader = reader
        self._clauses = cache(lambda text: reader.clauses(text[:_MAX_TEXT]))
        self._items = list(map(self._item, products))
        self._members: dict[str, list[_Item]] = defaultdict(list)
        for item in self._items:
            for listing in {*item.crumbs, *item.listings}:
                self._members[listing].append(item)
        self._trades = Trades(map(self._evidence, self._items))
        self._trades_in = cache(lambda listing: Trades(map(self._evidence, self._members[listing])))
        self._listed = cache(self._named_by_listing)
        self._heads = Counter(one.heads[0].senses for item in self._items for one in item.title if one.heads)
        self._nouns = self._nouns_of_its_own()

    def types(self) -> list[str | None]:
        found = list(map(self._type, self._items))
        common = self._common(found)
        found = [
            self._with_description(item, sense, common) for item, sense in zip(self._items, found, strict=True)
        ]
        alike = self._alike(found)
        return [
            self._narrowed(item, sense) if sense else alike.get(next(iter(item.crumbs), ""))
            for item, sense in zip(self._items, found, strict=True)
        ]

    def _item(self, product: Product) -> _Item:
        title = product.title
        if product.vendor and not title.casefold().endswith(product.vendor.casefold()):
            title = re.sub(rf"\b{re.escape(product.vendor)}\b", " ", title, flags=re.IGNORECASE)
        crumbs = _CRUMBS.split(product.type.strip())
        # A trail may end with the product itself.
        crumbs = [one for one in dict.fromkeys(crumbs) if one and (one != product.title or len(crumbs) == 1)]
        return _Item(product, self._clauses(title), crumbs[::-1], [*product.collections, *_folders(product.path)[:-1]])

    def _slug(self, item: _Item) -> list[Clause]:
        return self._clauses(_folders(item.product.path)[-1])

    def _evidence(self, item: _Item) -> list[Mention]:
        def first(clauses: Iterable[Clause]) -> Mention | None:
            return next((one for clause in clauses for one in clause.heads if usual_sense(one)), None)

        listed = first(clause for text in (*item.crumbs, *item.listings) for clause in self._clauses(text))
        return [one for one in (first(item.title) or first(self._slug(item)), listed) if one]

    def _sense(self, mention: Mention, listing: str | None) -> Sense | None:
        if len(mention.senses) == 1 and not mention.senses[0].mark:
            return mention.senses[0]
        near = self._trades_in(listing).fitting(mention) if listing else None
        return (near if near and self._trades.fits(near) else self._trades.fitting(mention)) or usual_sense(mention)

    def _head(self, clause: Clause, listing: str | None) -> tuple[Sense, Mention] | None:
        found = [(sense, one) for one in clause.heads if (sense := self._sense(one, listing))]
        if not found:
            return None
        first = found[0][0]
        # A flavour or a colour may follow the noun, as in "Linen Dress Wine".
        for sense, one in found[1:]:
            is_larger = not sense.is_edible and self._trades.votes(sense) > self._trades.votes(first)
            if first.is_edible and sense.mark != "~" and (first.mark == "~" or is_larger):
                return sense, one
        return found[0]

    def _in_name(self, clauses: list[Clause], listing: str | None) -> tuple[Sense, Mention] | None:
        """The first clause names the product, unless a later one has a far commoner noun, as in "Pie - Candle"."""
        found = [head for clause in clauses if (head := self._head(clause, listing))]
        if len(found) < 2:
            return next(iter(found), None)
        plain = [one for one in found if not one[0].mark] or found
        return max(plain, key=lambda one: self._heads[one[1].senses] * (_FEW * 2 if one is plain[0] else 1))

    def _named_by_listing(self, listing: str) -> Sense | None:
        """Not by "Mugs & Bowls", nor by a listing whose products are mostly other things."""
        clauses = self._clauses(listing)
        heads = [head for clause in clauses if (head := self._head(clause, listing))]
        if len({sense.name for sense, _ in heads}) > 1 or (heads and not _AND.isdisjoint(words_of(listing))):
            return None
        sense = heads[0][0] if heads else self._unfitting(clauses, self._members[listing])
        if sense is None or sense.name in usage("titled"):
            return sense
        named = [head[0] for item in self._members[listing][:_SAMPLE] if (head := self._in_name(item.title, listing))]
        agreeing = sum(one.trade == sense.trade or _yields(one, sense) for one in named)
        return sense if len(named) < _FEW or agreeing * 2 >= len(named) else None

    def _unfitting(self, clauses: list[Clause], items: list[_Item]) -> Sense | None:
        """A doubtful word that no trade here explains, but that is also the noun of many titles.

        It is no bundled type in a shop that deals in something else, which would bring the wrong text and pictures.
        """
        senses = next((clause.heads[0].senses for clause in clauses if clause.heads), ())
        if len(senses) != 1 or self._heads[senses] < max(min(_FEW, len(items)), len(items) / 4):
            return None
        is_other_thing = senses[0].mark == "?" and senses[0].name in bundled_types() and self._trades.has_main_trade
        return None if is_other_thing else senses[0]

    def _stated(self, item: _Item) -> Sense | None:
        extras = self._reader.language.extras | languages()[ENGLISH].extras
        for crumb in item.crumbs:
            if sense := self._listed(crumb):
                return sense
            if not extras.isdisjoint(words_of(crumb)) or any(clause.heads for clause in self._clauses(crumb)):
                break
        return None

    def _type(self, item: _Item) -> Sense | None:
        stated = self._stated(item)
        listings = sorted(item.listings, key=lambda one: len(self._members[one]))
        listed = stated or next(filter(None, map(self._listed, listings)), None)
        if item.title and (noun := self._nouns.get(item.title[0].last_word)):
            return Sense(noun, PARTS)
        nearest = next(iter(item.crumbs or listings), None)
        head = self._in_name(item.title, nearest)
        if head is None and listed is None and not any(clause.mentions for clause in item.title):
            head = self._in_name(self._slug(item), nearest)
        if head is None:
            return listed or self._unfitting(item.title, self._items)
        sense, mention = head
        if listed and self._overrules(listed, sense, mention, item):
            return listed
        is_rare_part = sense.trade == PARTS and self._heads[mention.senses] < 2
        if is_rare_part or (sense.trade != PARTS and self._trades.is_stray(sense, mention)):
            return listed if listed == sense else None
        return sense

    def _overrules(self, listed: Sense, sense: Sense, mention: Mention, item: _Item) -> bool:
        """Whether the listing tells better than the title does."""
        if any(one.name == listed.name for one in mention.senses) or listed.name.endswith(f" {sense.name}"):
            return True
        if item.product.type == listed.name and listed.name in bundled_types() and listed.trade == sense.trade:
            return True
        # In "Tea Infuser" the listing's word only says what the thing is for.
        others = (one for clause in item.title for one in clause.heads if one is not mention)
        if any(listed in one.senses for one in others) and not sense.is_edible:
            return False
        is_titled = listed.name in usage("titled") and sense.name not in usage("titled") | usage("merchandise")
        return is_titled or _yields(sense, listed) or (bool(sense.mark) and sense.trade != listed.trade)

    def _nouns_of_its_own(self) -> dict[str, str]:
        """By word: nouns beyond our dictionary that end both a listing's plural title and most of its products'."""
        if self._reader.language.code != ENGLISH:
            return {}
        vendors = {word for vendor in {item.product.vendor for item in self._items} for word in words_of(vendor)}
        found = {}
        for listing, items in self._members.items():
            clause = next(iter(self._clauses(listing)), None)
            noun = clause and clause.last_word not in self._reader and possible_type(clause.last_word)
            if clause and noun and noun.lower() != clause.last_word:
                forms = {noun.lower(), clause.last_word}
                ending = sum(item.title[0].last_word in forms for item in items if item.title)
                if ending >= max(_FEW, len(items) / 2) and vendors.isdisjoint(forms) and type_called(noun) is None:
                    found |= dict.fromkeys(forms, noun)
        return found

    def _described(self, item: _Item) -> list[Sense]:
        return list(filter(None, map(usual_sense, self._reader.mentions(item.product.description[:_MAX_TEXT]))))

    def _common(self, found: list[Sense | None]) -> set[str]:
        """The shop's main types, and any that most of its descriptions speak of."""
        counts = Counter(one.name for one in found if one and one.trade != PARTS)
        sample = [item for item in self._items if item.product.description][:_SAMPLE]
        spoken = Counter(name for item in sample for name in {one.name for one in self._described(item)})
        main = {name for name, count in counts.items() if count >= max(_FEW, len(found) / 20)}
        return main | {name for name, count in spoken.items() if count >= max(_FEW, len(sample) * 0.6)}

    def _with_description(self, item: _Item, sense: Sense | None, common: set[str]) -> Sense | None:
        """It speaks of much else, so it counts only where its first noun is one of the shop's main types."""
        if sense and not sense.is_edible:
            return sense
        others = {one.name for clause in item.title for mention in clause.mentions for one in mention.senses}
        first = next((one for one in self._described(item) if one.name not in others and one.trade != PARTS), None)
        if first is None or first.name not in common:
            return sense
        if sense is None:
            return first
        return first if not first.is_edible and first.name in usage("scented") else sense

    def _alike(self, found: list[Sense | None]) -> dict[str, str]:
        """By a type of the shop's own that we cannot read: what nearly all of its products were found to be."""
        groups: dict[str, list[str | None]] = defaultdict(list)
        for item, sense in zip(self._items, found, strict=True):
            if item.crumbs:
                groups[item.crumbs[0]].append(sense and sense.name)
        alike = {}
        for crumb, names in groups.items():
            known = Counter(filter(None, names))
            for name, count in known.most_common(1):
                if count >= max(_FEW, len(names) / 2, known.total() * 0.9) and len(groups) > 2:
                    alike[crumb] = name
        return alike

    def _narrowed(self, item: _Item, sense: Sense) -> str:
        """A bundled type such as Dog Bed, where its other words stand elsewhere in the title or the listings."""
        narrower = _narrower(sense.name, sense.trade)
        if narrower:
            texts = " ".join((item.product.title, item.product.type, *item.product.collections))
            words = {word.removesuffix("s") for word in words_of(texts)}
            fitting = [name for name, needed in narrower if needed <= words]
            if len(fitting) == 1:
                return fitting[0]
        return sense.name


@cache
def _narrower(name: str, trade: str) -> list[tuple[str, set[str]]]:
    noun = name.removeprefix("Pet ")
    return [
        (other, set(words_of(other.removesuffix(noun))))
        for other, categories in bundled_types().items()
        if other.endswith(f" {noun}") and trade in categories and name not in bundled_types()
    ]


def _yields(named: Sense, listed: Sense) -> bool:
    """Whether a title's word for food is the flavour or the scent of what its listing holds."""
    is_flavoured = listed.name in usage("flavoured") and (named.trade != listed.trade or named.mark == "~")
    return named.is_edible and (not listed.is_edible or is_flavoured)
