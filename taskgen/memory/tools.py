"""What the memory tools and the hand-off do."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from shopgym.engine.actions import Action
from shopgym.engine.errors import Refusal
from shopgym.engine.rules.registry import validated
from shopgym.taskgen.memory import actions
from shopgym.taskgen.memory.actions import ACTIONS, CONFIRM, LOOKUPS, Preference
from shopgym.taskgen.memory.digest import digests_of
from shopgym.taskgen.memory.preference_grading import Judgement, judge, true_preferences
from shopgym.taskgen.memory.records import Memory, speaker_of
from shopgym.taskgen.memory.retrieval import Retrieval, best_turns
from shopgym.taskgen.memory.shopper import Level, reply_to

Data = dict[str, Any]
Person = Callable[[Sequence[Preference]], str]

MAX_DIGESTS = 20


class Lookup(NamedTuple):
    name: str
    results: tuple[int, ...]
    """The conversation of each. There are none if the call was refused."""


class Confirmation(NamedTuple):
    preferences: tuple[Preference, ...]
    judgement: Judgement
    reply: str

    @property
    def listed(self) -> list[Data]:
        return [one.model_dump(exclude_defaults=True) for one in self.preferences]


class MemoryTools:
    """They keep no state: each call gives its result and a record of itself, which the caller keeps."""

    def __init__(self, memory: Memory, request: str, shopper: Level | Person, retrieval: Retrieval = "lexical") -> None:
        """`shopper` is the level at which the simulated shopper replies, or a function that asks a person."""
        self.memory, self._request, self._shopper, self._retrieval = memory, request, shopper, retrieval

    def offered(self, *, is_confirmed: bool) -> tuple[type[Action], ...]:
        if not self.memory.needs:
            return LOOKUPS
        if not is_confirmed:
            return tuple(ACTIONS.values())
        return () if self._shopper == "none" else LOOKUPS

    def do(self, name: str, arguments: Data, *, is_confirmed: bool) -> tuple[Data, Lookup | Confirmation]:
        if ACTIONS[name] not in self.offered(is_confirmed=is_confirmed):
            closed = "The shopper can be asked only once." if name == CONFIRM else "The memory is closed by now."
            closed = closed if self.memory.needs else "This task has no preferences to confirm."
            raise Refusal("not_offered", closed, "Go on with what you know.")
        match validated(ACTIONS[name], name, arguments):
            case actions.MemSearch(queries=queries):
                results: list[Data] = [{"query": query, "turns": self._search(query)} for query in queries]
                found = tuple(turn["index"] for result in results for turn in result["turns"])
                return {"results": results}, Lookup(name, found)
            case actions.MemView(indices=indices):
                result = self._view(list(dict.fromkeys(indices)))
            case actions.MemSummarizeByDate() as window:
                result = self._summarize(window)
            case actions.ConfirmPreferences(preferences=preferences):
                judgement, shopper = judge(self.memory.needs, preferences, self._request), self._shopper
                reply = shopper(preferences) if callable(shopper) else reply_to(judgement, shopper)
                return {"reply": reply}, Confirmation(preferences, judgement, reply)
        return result, Lookup(name, tuple(one["index"] for one in result["conversations"]))

    def _search(self, query: str) -> list[Data]:
        return [
            _entry(self.memory, place, speaker=speaker_of(turn), text=self.memory.conversations[place].turns[turn])
            for place, turn in best_turns(self.memory.conversations, query, self._retrieval)
        ]

    def _view(self, places: list[int]) -> Data:
        count = len(self.memory.conversations)
        for place in places:
            if not 0 <= place < count:
                raise Refusal("not_found", f"There is no conversation {place}.", f"They run from 0 to {count - 1}.")
        return viewed(self.memory, places)

    def _summarize(self, window: actions.MemSummarizeByDate) -> Data:
        history = self.memory.conversations
        first, last = window.start_date or history[0].date, window.end_date or history[-1].date
        if window.start_date and window.end_date and first > last:
            raise Refusal("invalid_arguments", "start_date is after end_date.", "Swap them.")
        within = [place for place, one in enumerate(history) if first <= one.date <= last][window.offset :]
        places = within[:MAX_DIGESTS]
        digests = zip(places, digests_of(history, places), strict=True)
        result: Data = {"conversations": [_entry(self.memory, place, digest=text) for place, text in digests]}
        if not places:
            result["note"] = f"The conversations run from {history[0].date} to {history[-1].date}."
        return result | ({"next_offset": window.offset + MAX_DIGESTS} if within != places else {})


def _entry(memory: Memory, place: int, **more: Any) -> Data:
    return {"index": place, "date": str(memory.conversations[place].date), **more}


def viewed(memory: Memory, places: Sequence[int]) -> Data:
    def turns_of(place: int) -> list[str]:
        return [f"{speaker_of(turn)}: {text}" for turn, text in enumerate(memory.conversations[place].turns)]

    return {"conversations": [_entry(memory, place, turns=turns_of(place)) for place in places]}


def recalling(memory: Memory) -> list[tuple[str, Data]]:
    """The calls of a first stage that makes no mistake."""
    evidence, size = memory.evidence, actions.MAX_VIEWED
    views = [(actions.MemView.name, {"indices": evidence[at : at + size]}) for at in range(0, len(evidence), size)]
    if not memory.needs:
        return [(actions.MemSummarizeByDate.name, {}), *views]
    return [
        (actions.MemSearch.name, {"queries": [(need.called or need.kind).lower() for need in memory.needs]}),
        *views,
        (CONFIRM, {"preferences": [one.model_dump(exclude_defaults=True) for one in true_preferences(memory.needs)]}),
    ]
