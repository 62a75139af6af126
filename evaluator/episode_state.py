"""An episode as immutable values: its set-up, which never changes, and its state, which each step replaces."""

import json
from collections.abc import Iterator, Mapping
from typing import NamedTuple, TypeVar

from shopgym.engine.sandbox_core import Checkpoint
from shopgym.evaluator.action_parser import Action
from shopgym.evaluator.interfaces.base import RawObservation
from shopgym.evaluator.settings import Conditions
from shopgym.evaluator.variations import VariedStart
from shopgym.taskgen.grading import Grader
from shopgym.taskgen.task import Task

Record = TypeVar("Record")


class Setup(NamedTuple):
    """What an episode shares with its forks."""

    task: Task
    conditions: Conditions
    grader: Grader
    varied: VariedStart


class Turn(NamedTuple):
    """What came of one step."""

    error: str | None = None
    is_malformed: bool = False
    record: object = None
    """What its provider must remember of it, such as the results of a search of the memory."""
    starts_stage: bool = False
    """Whether the goal or the offered actions changed with it."""


_PLAIN = Turn()  # as most are, so they share one
_BLOCK = 8000  # characters


class Termination(NamedTuple):
    answer: str = ""
    gave_up: bool = False
    is_truncated: bool = False


class UnclearAnswer(NamedTuple):
    """The record of a `finish` that was asked again."""

    text: str


class EpisodeState(NamedTuple):
    """All that an episode has come to. Its counters, grade, harms and rewards follow from this and the set-up."""

    sandboxes: Mapping[str, Checkpoint] = {}
    """By the name of their store. After the end, they are as they were then."""
    transcript: tuple[Turn, ...] = ()
    packed_actions: tuple[str, ...] = ()
    """The action of each turn as a line of JSON. Joined in blocks, they take a sixth of the memory that objects do."""
    page: object = None
    """The interface's own part, with its history and typed text. None if it cannot be saved, as in Chromium."""
    seen: RawObservation = RawObservation("")
    termination: Termination | None = None

    @property
    def actions(self) -> list[Action]:
        return [json.loads(line) for block in self.packed_actions for line in block.split("\n")]

    def after(self, action: Action, turn: Turn, seen: RawObservation) -> "EpisodeState":
        line, blocks = json.dumps(action, separators=(",", ":")), self.packed_actions
        is_roomy = blocks and len(blocks[-1]) < _BLOCK
        blocks = (*blocks[:-1], f"{blocks[-1]}\n{line}") if is_roomy else (*blocks, line)
        return EpisodeState(
            transcript=(*self.transcript, _PLAIN if turn == _PLAIN else turn), packed_actions=blocks, seen=seen
        )

    @property
    def answer(self) -> str:
        """Before the end, the last one that could not be read. The grade then says what was wrong with it."""
        if self.termination:
            return self.termination.answer
        return next((one.text for one in reversed(list(self.records(UnclearAnswer)))), "")

    @property
    def gave_up(self) -> bool:
        return self.termination is not None and self.termination.gave_up

    @property
    def is_ended_by_agent(self) -> bool:
        return self.termination is not None and not self.termination.is_truncated

    @property
    def malformed_calls(self) -> int:
        return sum(turn.is_malformed for turn in self.transcript)

    @property
    def stage_start(self) -> int:
        """The number of steps after which the present goal and actions began."""
        return max((number for number, turn in enumerate(self.transcript, 1) if turn.starts_stage), default=0)

    def records(self, kind: type[Record]) -> Iterator[Record]:
        return (turn.record for turn in self.transcript if isinstance(turn.record, kind))
