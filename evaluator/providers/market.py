"""`visit_store`, in a task that has several stores."""

from collections.abc import Sequence

from shopgym.engine.actions import Action
from shopgym.evaluator.episode_state import EpisodeState
from shopgym.evaluator.providers.base import ActionProvider, Reply
from shopgym.taskgen.calls import Call
from shopgym.taskgen.visits import VISIT, Visit, VisitStore, visit_in


def place_in(state: EpisodeState) -> int:
    """That of the store which the agent is in, among the task's stores."""
    return next((visit.place for visit in reversed(list(state.records(Visit)))), 0)


class MarketProvider(ActionProvider):
    """It only records the visit. The episode then opens its interface on that store."""

    names = (VISIT,)

    def __init__(self, shown_names: Sequence[str]) -> None:
        self._shown_names = shown_names

    def offered(self, state: EpisodeState) -> tuple[type[Action], ...]:
        return (VisitStore,)

    def do(self, state: EpisodeState, call: Call) -> Reply:
        return Reply(record=visit_in(self._shown_names, call.arguments))
