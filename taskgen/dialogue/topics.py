"""Tells what a question is about, with no model."""

import re
from collections.abc import Collection, Sequence
from functools import cache, reduce
from operator import getitem
from pathlib import Path
from typing import Any

from shopgym.specs.bundled import bundled_data
from shopgym.taskgen.answers.text import normalize
from shopgym.taskgen.dialogue.attribute_finder import AttributeFinder

STORE, OPEN, PERMISSION = "the store", "anything", "permission"

_SENTENCES = re.compile(r"(?<![( ]in\.)(?<!\n\d\.)(?<=[.?!])\s+(?=\S)|\n")
_LIST_ITEM = re.compile(r"[-*•]|\d[.)] ")
_WHICH_ONE = re.compile(r"\bwhich( one| of (them|these|those|each))?( and|,| would| do|\?)")
# Beside a list of values, the words for any other topic only say what those are: "How many, a pack of 4 or of 8?"
_BESIDE_VALUES = ("card", "email", "address", "budget", "brand", "product", "order", "text")


class QuestionReader:
    """Reads one question. Where it is in doubt, a topic that the shopper has `withheld` is the likelier one."""

    def __init__(self, question: str, finder: AttributeFinder, withheld: Collection[str]) -> None:
        self._finder, self._withheld = finder, withheld
        sentences = _sentences(finder.without_titles(normalize(question)))
        self._requests = _requests(sentences) or sentences
        self._asked = " ".join(self._requests)
        self._context = " ".join(one for one in sentences if one not in self._requests)

    def topics(self) -> list[str]:
        """In the order of the question."""
        sure, hinted = list[str](), list[str]()
        for clause in (one for text in self._requests for one in _pattern("between_clauses").split(text)):
            if named := self._named_in(clause):
                sure += named
            else:
                hinted += self._hinted_in(clause)
        if set(sure).intersection(self._withheld):  # talk of the store then only gives the reason for asking
            sure = [one for one in sure if one != STORE]
        # "It comes in navy and black. Which one?" asks about what is offered beside it.
        offered = [name for name in self._finder.by_values(self._context) if name not in sure]
        is_a_choice = bool(offered and _WHICH_ONE.search(self._asked))
        if not sure or (sure == ["product"] and is_a_choice):
            found = self._guess(sure + hinted, offered)
        elif offered and not hinted and self._is_misnamed(sure, offered[0]):
            found = offered[:1]
        else:
            found = sure + (offered[:1] if is_a_choice or (offered and hinted) else hinted)
        return list(dict.fromkeys(found))

    def _named_in(self, clause: str) -> list[str]:
        if _matches("on_the_store", clause) and not clause.endswith(":") and not _matches("of_the_shopper", clause):
            return [STORE]
        general, named = self._general_in(clause), self._finder.by_name(clause)
        # "How would you like it sliced?" asks for the slicing.
        named += [one for one in self._withheld if one.endswith("ing") and f"{one[:-3].casefold()}ed" in clause]
        if listed := self._finder.by_values(clause):
            kept = (*_BESIDE_VALUES, *(() if "how many" in clause else ["quantity"]))
            return listed + [one for one in general if one in kept]
        if "product" in self._withheld and re.search(r"\bwhich (one|of (the|your))\b", clause):
            return ["product"]
        if not named or ("product" in self._withheld and {"product", "order"}.intersection(general)):
            return general
        # "Which width and cover?" gives only the last word of "roller width".
        short = [one for one in self._withheld if f" {one.casefold().split()[-1]} and " in f" {clause}"]
        return named + short + [one for one in general if one not in ("product", "quantity") or "quantit" in clause]

    def _hinted_in(self, clause: str) -> list[str]:
        if "quantity" in self._withheld and "how many" in clause:
            return ["quantity"]
        return self._finder.by_hint(clause, self._withheld)

    def _general_in(self, text: str) -> list[str]:
        """The topics that are no attribute, without those that the same words ask for less plainly."""
        found, withheld = (
            {one: None for one in _words()["topics"] if _pattern("topics", one).search(text)},
            self._withheld,
        )
        asks_for_two = " and " in text
        if "problem" in withheld and _matches("what_is_wrong", text) and not asks_for_two:
            return ["problem"]
        if "problem" not in withheld or (found.keys() & {"product", "order"} and not asks_for_two):
            found.pop("problem", None)
        if "address" in found or ("email" in found and not asks_for_two):
            found.pop("country", None)
        is_another_meant = "address" not in withheld and ("email" in withheld or "brand" in withheld)
        if is_another_meant and re.search(r"(what|which) (address|name)\b", text):
            found.pop("address", None)
        return list(found)

    def _is_misnamed(self, sure: Sequence[str], offered: str) -> bool:
        """As in "What connection does it need? There is USB 3 and USB4.", where those are values of Interface."""
        name = sure[0]
        if sure[1:] or name in self._withheld or (name != "quantity" and name not in self._finder.attributes):
            return False
        is_named_beside = name in self._finder.by_name(self._context) and offered not in self._withheld
        return not is_named_beside and name not in self._finder.by_values(self._context)

    def _guess(self, hinted: list[str], offered: list[str]) -> list[str]:
        """For a question that names no topic."""
        asked, withheld = self._asked, self._withheld
        if _matches("open", asked) and not offered and ", or " not in asked:
            return [OPEN]
        vague = [one for one in _words()["vaguer"] if one in withheld and _pattern("vaguer", one).search(asked)]
        # As in "The form needs a password. Send me yours."
        beside = (*self._finder.by_name(self._context), *self._general_in(self._context))
        nearby = [one for one in beside if one in withheld and one != "problem"]
        if offered and (offered[0] in withheld or not nearby):
            return offered if re.search(r"\b(each|both)\b", asked) else offered[:1]
        if set(hinted).intersection(withheld):
            return hinted
        if found := nearby or vague[:1] or hinted or self._finder.by_values(asked, least=1)[:1]:
            return found
        return [PERMISSION if asks_leave(asked) else STORE if _matches("impersonal", asked) else OPEN]


def is_general(topic: str) -> bool:
    """Whether it is one that any store has, and not the name of an attribute."""
    return topic in _words()["topics"]


def is_a_question(message: str) -> bool:
    """Whether it wants a reply. An offer of more help at the end of an answer does not."""
    return any(not _matches("pleasantry", one) for one in _requests(_sentences(normalize(message))))


def asks_leave(question: str) -> bool:
    return _matches("asks_leave", normalize(question))


def wants_a_yes(question: str) -> bool:
    """False if it asks only for facts, as "What is your phone number?" does."""
    requests = _requests(_sentences(normalize(question)))
    return not requests or any(_matches("asks_leave", one) or not _matches("for_a_fact", one) for one in requests)


def _sentences(text: str) -> list[str]:
    return [one.strip() for one in _SENTENCES.split(text.replace("**", "")) if one.strip()]


def _requests(sentences: Sequence[str]) -> list[str]:
    """Those that ask for something, and the items of a list that one of those leads to."""
    found, is_in_a_list = list[str](), False
    for sentence in sentences:
        is_an_item = is_in_a_list and (bool(_LIST_ITEM.match(sentence)) or found[-1].endswith(":"))
        without_links = " ".join(word for word in sentence.split() if not ("/" in word and "?" in word.rstrip("?)*")))
        if is_in_a_list := is_an_item or _matches("request", without_links):
            found.append(sentence)
    return found


def _matches(key: str, text: str) -> bool:
    return _pattern(key).search(text) is not None


@cache
def _pattern(*path: str) -> re.Pattern[str]:
    return re.compile("|".join(reduce(getitem, path, _words())))


def _words() -> Any:
    return bundled_data(Path(__file__).parent, "questions")
