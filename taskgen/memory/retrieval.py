"""Finds the turns that best answer a query."""

import heapq
import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Literal, NamedTuple

from shopgym.taskgen.memory.records import Conversation
from shopgym.taskgen.stems import terms_of

if TYPE_CHECKING:
    from shopgym.clients.embeddings import Vectors

Retrieval = Literal["lexical", "embeddings"]
Turn = tuple[int, int]  # the conversation's place, and the turn's

BEST = 10
_SATURATION, _LENGTH_WEIGHT = 1.2, 0.75  # BM25's k1 and b
_MAX_KEPT = 2048  # conversations, which the tasks of a suite share


class Index(NamedTuple):
    postings: dict[str, list[tuple[int, int]]]  # by term: a turn, and the count in it
    lengths: list[int]


@lru_cache(maxsize=_MAX_KEPT)
def index_of(conversation: Conversation) -> Index:
    postings, lengths = defaultdict(list), []
    for turn, text in enumerate(conversation.turns):
        lengths.append(len(terms := terms_of(text)))
        for term, count in Counter(terms).items():
            postings[term].append((turn, count))
    return Index(dict(postings), lengths)


def best_turns(conversations: Sequence[Conversation], query: str, retrieval: Retrieval) -> list[Turn]:
    """Of equals, the later comes first."""
    scores = (_by_words if retrieval == "lexical" else _by_meaning)(conversations, query)
    return heapq.nlargest(BEST, scores, key=lambda turn: (scores[turn], turn))


def _by_words(conversations: Sequence[Conversation], query: str) -> dict[Turn, float]:
    indexes = [index_of(one) for one in conversations]
    turns = sum(len(index.lengths) for index in indexes)
    usual_length = sum(sum(index.lengths) for index in indexes) / turns
    scores: dict[Turn, float] = defaultdict(float)
    for term in dict.fromkeys(terms_of(query)):
        found = [(place, *one) for place, index in enumerate(indexes) for one in index.postings.get(term, ())]
        rarity = math.log(1 + (turns - len(found) + 0.5) / (len(found) + 0.5))
        for place, turn, count in found:
            length = 1 - _LENGTH_WEIGHT + _LENGTH_WEIGHT * indexes[place].lengths[turn] / usual_length
            scores[place, turn] += rarity * count / (count + _SATURATION * length)
    return scores


def _by_meaning(conversations: Sequence[Conversation], query: str) -> dict[Turn, float]:
    from shopgym.clients.embeddings import embed

    (asked,) = embed([query])
    return {
        # Rounded, since processors differ in the last digits and a run must replay.
        (place, turn): round(likeness, 4)
        for place, conversation in enumerate(conversations)
        for turn, likeness in enumerate((_vectors_of(conversation) @ asked).tolist())
    }


@lru_cache(maxsize=_MAX_KEPT)
def _vectors_of(conversation: Conversation) -> "Vectors":
    from shopgym.clients.embeddings import embed

    return embed(conversation.turns)
