"""A conversation in a few of the shopper's own sentences."""

import math
from collections import Counter
from collections.abc import Sequence

from shopgym.taskgen.memory.records import Conversation
from shopgym.taskgen.memory.retrieval import index_of
from shopgym.taskgen.stems import terms_of

_TURNS_A_QUOTE = 8
_MAX_QUOTE = 200


def digests_of(history: Sequence[Conversation], places: Sequence[int]) -> list[str]:
    spread = Counter(term for one in history for term in index_of(one).postings)
    rarity = {term: math.log((1 + len(history)) / count) for term, count in spread.items()}
    return [history[place].summary or _quotes(history[place], rarity) for place in places]


def _quotes(conversation: Conversation, rarity: dict[str, float]) -> str:
    """Each quote adds the most words that this conversation dwells on and others do not, so all subjects get one."""
    weights = {term: rarity[term] * len(turns) for term, turns in index_of(conversation).postings.items()}
    left = {turn: sorted(set(terms_of(text))) for turn, text in enumerate(conversation.turns) if turn % 2 == 0}
    chosen = []
    for _ in range(min(len(left), 1 + len(conversation.turns) // _TURNS_A_QUOTE)):
        best = max(left, key=lambda turn: sum(map(weights.__getitem__, left[turn])) / math.sqrt(5 + len(left[turn])))
        weights |= dict.fromkeys(left.pop(best), 0)
        chosen.append(best)
    texts = (conversation.turns[turn] for turn in sorted(chosen))
    return " … ".join(text if len(text) <= _MAX_QUOTE else text[:_MAX_QUOTE].rsplit(" ", 1)[0] for text in texts)
