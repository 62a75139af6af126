"""`RecordingCore` keeps the actions that reach a sandbox through its pages, as steps that do the same again."""

import json
from collections.abc import Iterable, Mapping, Sequence
from threading import RLock
from typing import Any

from shopgym.engine.actions import Action
from shopgym.engine.errors import Refusal
from shopgym.engine.sandbox_core import SandboxCore
from shopgym.engine.state.events import RawEvent
from shopgym.evaluator import action_parser
from shopgym.taskgen.visits import VISIT

_LOOKS = ("view_", "list_", "search", "suggest", "recommend", "estimate_shipping")


class Recording:
    """The steps of one turn, in all the task's stores. `names` are those that they show."""

    def __init__(self, names: Sequence[str], place: int) -> None:
        self._names, self.place = names, place
        """That of the store in which the steps end."""
        self.steps: list[action_parser.Action] = []
        self.lock = RLock()
        """Keeps the steps in the order in which they were done."""

    def add(self, place: int, step: action_parser.Action) -> None:
        self.go_to(place)
        self.steps.append(step)

    def go_to(self, place: int) -> None:
        if place != self.place:
            self.steps.append({"name": VISIT, "arguments": {"store": self._names[place]}})
            self.place = place


class RecordingCore(SandboxCore):
    """The event log would not do in its place, since that leaves out card numbers and passwords."""

    def __init__(
        self, original: SandboxCore, recording: Recording, place: int, opened: set[tuple[int, str, str]]
    ) -> None:
        """`opened` has the looks that have cost a step already. It is added to."""
        super().__init__(original.store, original.origin)
        self.load(*original.checkpoint())
        self.open_routes, self._opened = original.open_routes, opened
        self._recording, self._place = recording, place

    def perform(self, action: str | Action, arguments: Mapping[str, Any]) -> Any:
        assert isinstance(action, str)  # as pages and tools give it
        step = action_parser.as_plain({"name": action, "arguments": dict(arguments)})
        if isinstance(step, str):  # no step could do it again
            raise Refusal("invalid_arguments", "The request is too long, or is not plain data.", "Send less.")
        with self._recording.lock:
            before, logged = self.state.digest, len(self.log)
            try:
                return super().perform(action, step["arguments"])
            finally:
                for event in self.log[logged:]:
                    if self.state.digest == before and _is_a_look(event):
                        self._record_look(event)
                    else:
                        self._recording.add(self._place, step)

    def extend_log(self, events: Iterable[RawEvent]) -> None:
        """A page from the cache performs nothing, and only logs the looks that it stands for."""
        with self._recording.lock:
            for event in events:
                super().extend_log([event])
                self._record_look(event)

    def _record_look(self, event: RawEvent) -> None:
        """Only the first of each costs a step. That is the one by which a check of the route goes."""
        name, arguments = event[0], json.loads(event[1])
        # A search box asks for suggestions at every key.
        look = self._place, name, str(bool(arguments.get("query"))) if name == "suggest" else event[1]
        if look not in self._opened:
            self._opened.add(look)
            self._recording.add(self._place, {"name": name, "arguments": arguments})


def _is_a_look(event: RawEvent) -> bool:
    name, _, refusal, _ = event
    return name.startswith(_LOOKS) and not refusal
