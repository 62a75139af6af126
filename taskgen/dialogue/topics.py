"""Tells what a question is about, with no model."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache, lru_cache, reduce
from operator import getitem
from pathlib import Path
from typing import Any, NamedTuple

from shopgym.specs.bundled import bundled_data
from shopgym.taskgen.answers.text import normalize
from shopgym.taskgen.phrases import NUMBER_WORDS
from shopgym.taskgen.stems import stems_of, terms_of

STORE, OPEN, PERMISSION = "the store", "anything", "permission"

_SENTENCES = re.compile(r"(?<![( ]in\.)(?<!\n\d\.)(?<=[.?!])\s+(?=\S)|\n")
_LIST_ITEM = re.compile(r"[-*•]|\d[.)] ")
_ASKING = (
    "what|which|how|where|who|whether|do|did|is|are|should|would|could|can|any|let|tell|i|your|the|for|in|an?|also"
)
_CLAUSES = re.compile(
    rf"(?:[,;] and|;| and| plus| as well as) (?=(?:{_ASKING})\b)|,? (?:so|because|since) |, (?=(?:what|which|how|where|your|whose)\b)"
)
_WORD = re.compile(r"[\w'-]+")
_WHICH_ONE = re.compile(r"\bwhich( one| of (them|these|those|each))?( and|,| would| do|\?)")
_BARE_ADDRESS = re.compile(r"(what|which) (address|name)\b")
_BESIDE_VALUES = ("card", "email", "address", "budget", "brand", "product", "order", "text")
_FIGURES = {stems_of(word)[0]: str(number) for number, word in enumerate(NUMBER_WORDS) if number > 1}
_NO_VALUES = ("Yes", "No", "None")


class Attribute(NamedTuple):
    name: str
    values: Sequence[str]
    asked_as: Sequence[str] = ()
    synonyms: Sequence[str] = ()
    """People's other words for its values."""


class _Finding(NamedTuple):
    topic: str
    is_sure: bool = True


class TopicFinder:
    """For the products of one task. `titles` and `kinds` name them, and so ask about nothing."""

    def __init__(self, attributes: Sequence[Attribute], titles: Iterable[str] = (), kinds: Iterable[str] = ()) -> None:
        self.attributes, self._kinds = attributes, sorted(map(_spaced, kinds), key=len, reverse=True)
        values = {word for one in attributes for value in one.values for word in _WORD.findall(normalize(value))}
        self._title_words: dict[str, set[str]] = {}
        """The words that may follow the first or second word of a title."""
        for words in (_WORD.findall(normalize(title)) for title in titles):
            for word in set(words[:2]) - values:
                self._title_words.setdefault(word, set()).update(words)

    def topics_in(self, question: str, withheld: Collection[str] = ()) -> list[str]:
        """In the order of the question. Where it is in doubt, a topic that is `withheld` is the likelier one."""
        sentences = _sentences(self._without_titles(normalize(question)))
        requests = _requests(sentences) or sentences
        context = " ".join(one for one in sentences if one not in requests)
        found = [
            one for text in requests for clause in _CLAUSES.split(text) for one in self._of_clause(clause, withheld)
        ]
        asked, sure = " ".join(requests), [one.topic for one in found if one.is_sure]
        # "It comes in navy and black. Which one?" asks about what was said beside it.
        offered = [name for name in self._by_values(context) if name not in sure]
        if STORE in sure and set(sure).intersection(withheld):  # which then only gives the reason for asking
            found, sure = [one for one in found if one.topic != STORE], [one for one in sure if one != STORE]
        if not sure or (sure == ["product"] and offered and _WHICH_ONE.search(asked)):
            return self._guess(asked, context, [one.topic for one in found], offered, withheld)
        if offered and found[1:] == [] and self.is_an_attribute(sure[0]) and sure[0] not in withheld:
            # "What connection does it need? There is USB 3 and USB4." names the wrong attribute for those.
            is_its_own = sure[0] in self._by_values(context) or (
                sure[0] in self._by_name(context) and offered[0] not in withheld
            )
            return sure if is_its_own else offered[:1]
        if offered and sure == ["quantity"] and "quantity" not in withheld:  # as in "How many? They come in 4 or 8."
            return offered[:1]
        if offered and (_WHICH_ONE.search(asked) or not all(one.is_sure for one in found)):
            return list(dict.fromkeys([*sure, offered[0]]))
        return list(dict.fromkeys(one.topic for one in found))

    def _guess(
        self, asked: str, context: str, hinted: list[str], offered: list[str], withheld: Collection[str]
    ) -> list[str]:
        """For a question that names no topic."""
        if _pattern("open").search(asked) and not offered and ", or " not in asked:
            return [OPEN]
        vague = [one for one in _words()["vaguer"] if one in withheld and _pattern("vaguer", one).search(asked)]
        # As in "The form needs a password. Send me yours."
        named = (*self._by_name(context), *_general(context, withheld))
        nearby = [one for one in named if one in withheld and one != "problem"]
        is_hint_better = set(hinted).intersection(withheld) or not (vague or nearby)
        guesses = (
            offered[: None if re.search(r"\b(each|both)\b", asked) else 1]
            if offered and (offered[0] in withheld or not nearby)
            else [],
            hinted if is_hint_better else [],
            nearby,
            vague[:1],
            self._by_values(asked, least=1)[:1],
            [STORE] if _pattern("impersonal").search(asked) and not asks_leave(asked) else [],
        )
        return list(dict.fromkeys(next(filter(None, guesses), [PERMISSION if asks_leave(asked) else OPEN])))

    def is_an_attribute(self, topic: str) -> bool:
        return any(one.name == topic for one in self.attributes)

    def _of_clause(self, clause: str, withheld: Collection[str]) -> Iterator[_Finding]:
        if _pattern("on_the_store").search(clause) and not (
            clause.endswith(":") or _pattern("of_the_shopper").search(clause)
        ):
            yield _Finding(STORE)
            return
        general, listed = _general(clause, withheld), self._by_values(clause)
        if "product" in withheld and re.search(r"\bwhich (one|of (the|your))\b", clause) and not listed:
            general = ["product"]
        if listed:  # then the other words only say what those are, as in "how many, a pack of 4 or of 8?"
            yield from map(
                _Finding,
                (
                    *listed,
                    *(
                        one
                        for one in general
                        if one in _BESIDE_VALUES or (one == "quantity" and "how many" not in clause)
                    ),
                ),
            )
        elif {"product", "order"}.intersection(general) and ("product" in withheld or not self._by_name(clause)):
            yield from map(_Finding, general)
        elif named := self._by_name(clause):
            kept = (one for one in general if one not in ("product", "quantity") or "quantit" in clause)
            # "Which width and cover?" gives only the last word of "roller width".
            short = (one for one in withheld if re.search(rf"\b{re.escape(one.casefold().split()[-1])} and\b", clause))
            yield from map(_Finding, (*named, *short, *kept))
        elif general:
            yield from map(_Finding, general)
        elif "quantity" in withheld and "how many" in clause:
            yield _Finding("quantity", is_sure=False)
        else:
            yield from (_Finding(name, is_sure=False) for name in self._by_hint(clause, withheld))

    def _without_titles(self, text: str) -> str:
        """A run of two or more words of a title, from its start, becomes "it"."""
        words, at = list(_WORD.finditer(text)), 0
        while at < len(words):
            own, end = self._title_words.get(words[at][0], set()), at + 1
            while end < len(words) and words[end][0] in own and words[end].start() == words[end - 1].end() + 1:
                end += 1
            if end > at + 1:
                start, stop = words[at].start(), words[end - 1].end()
                text = text[:start] + "it".ljust(stop - start) + text[stop:]
            at = end
        return re.sub(" +", " ", text)

    def _by_name(self, text: str) -> list[str]:
        """A longer name hides one within it, as "screen size" does "size". "The linen material" asks nothing."""
        found, text = [], text.replace("colour", "color").replace("flavour", "flavor").replace("licence", "license")
        for one in sorted(self.attributes, key=lambda one: -len(one.name)):
            name = re.escape(normalize(one.name).replace("colour", "color").removesuffix("s")).replace(r"\ ", "[ -]")
            if named := re.search(rf"\b{name}s?\b", text):
                before = text[: named.start()].rstrip()
                if not any(before.endswith(f"the {normalize(value)}") for value in one.values):
                    found.append((named.start(), one.name))
                text = text.replace(named[0], "#" * len(named[0]))
        return [name for _, name in sorted(found)]

    def _by_hint(self, text: str, withheld: Collection[str]) -> list[str]:
        """The attribute with the most words in the text, from its own name or people's others for it."""
        stems, scores = reduce(lambda rest, kind: rest.replace(kind, " "), self._kinds, _spaced(text)), {}
        for one in self.attributes:
            *words, last = one.name.casefold().replace("colour", "color").split() or [""]
            hints = {*one.asked_as, *((*words, last) if words else ()), *_words()["synonyms"].get(last, ())}
            score = sum(len(hint.split()) for hint in {*map(_spaced, hints)} if hint.strip() and hint in stems)
            scores[one.name] = score and score + 1.5 * (one.name in withheld)
        best = max(scores, key=scores.__getitem__, default="")
        return [best] if scores.get(best) else []

    def _by_values(self, text: str, least: float = 1.4) -> list[str]:
        """The attributes of which two values or more are named, in whole or by a word of their own."""
        stems, found = _spaced(re.sub(r"'\w+", "", text)), list[str]()
        named = self._by_name(text)  # which settles whose values they are, where two attributes share them
        for attribute in sorted(self.attributes, key=lambda one: -self._hits(one, stems) - (one.name in named)):
            if self._hits(attribute, stems) >= (2 if found else least):
                found.append(attribute.name)
                taken = {word for value in (*attribute.values, *attribute.synonyms) for word in _spaced(value).split()}
                stems = f" {' '.join('#' if word in taken else word for word in stems.split())} "
        return found

    def _hits(self, attribute: Attribute, stems: str) -> float:
        values, total = [one for one in attribute.values if one not in _NO_VALUES], 0.0
        for value in sorted((*values, *attribute.synonyms), key=len, reverse=True):
            if (whole := _spaced(value)).strip() and whole in stems:
                total, stems = total + 1, stems.replace(whole, " # ")
        for word in {word for value in values for word in terms_of(value) if len(word) > 2 or word.isdigit()}:
            total += 0.7 * (f" {word} " in stems and sum(word in stems_of(value) for value in values) <= 2)
        return total


def is_general(topic: str) -> bool:
    """Whether it is one that any store has, and not the name of an attribute."""
    return topic in _words()["topics"]


def is_a_question(message: str) -> bool:
    """Whether it wants a reply. An offer of more help at the end of an answer does not."""
    return any(not _pattern("pleasantry").search(one) for one in _requests(_sentences(normalize(message))))


def asks_leave(question: str) -> bool:
    return bool(_pattern("asks_leave").search(normalize(question)))


def _sentences(text: str) -> list[str]:
    return [one.strip() for one in _SENTENCES.split(text.replace("**", "")) if one.strip()]


def _requests(sentences: Sequence[str]) -> list[str]:
    """Those that ask for something, and the items of a list that one of those leads to."""
    found, is_in_a_list = [], False
    for sentence in sentences:
        is_an_item = is_in_a_list and (bool(_LIST_ITEM.match(sentence)) or found[-1].endswith(":"))
        if is_in_a_list := is_an_item or bool(_pattern("request").search(re.sub(r"\S*/\S*\?\S+", "", sentence))):
            found.append(sentence)
    return found


def _general(text: str, withheld: Collection[str]) -> list[str]:
    """The topics that are no attribute. One that is withheld wins over another that the same words could ask for."""
    found = [topic for topic in _words()["topics"] if _pattern("topics", topic).search(text)]
    beaten = {
        "problem": "problem" not in withheld
        or (
            bool({"product", "order"}.intersection(found))
            and not re.search(r"\b(what|how|why)\b.*\b(what|how|why|and)\b|\band\b", text)
        ),
        "country": "address" in found or ("email" in found and " and " not in text),
        "address": "address" not in withheld
        and bool({"email", "brand"}.intersection(withheld))
        and bool(_BARE_ADDRESS.search(text)),
    }
    return [topic for topic in found if not beaten.get(topic)]


@lru_cache(maxsize=20_000)
def _spaced(text: str) -> str:
    return f" {' '.join(_FIGURES.get(word, word) for word in stems_of(text))} "


@cache
def _pattern(*path: str) -> re.Pattern[str]:
    return re.compile("|".join(reduce(getitem, path, _words())))


def _words() -> Any:
    return bundled_data(Path(__file__).parent, "questions")
