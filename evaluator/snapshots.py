"""An episode's part of a snapshot: what it takes to play the episode back to the same point."""

from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from operator import not_
from typing import Self

from pydantic import BaseModel, Field, ValidationError

from shopgym.engine.errors import SnapshotError
from shopgym.engine.sandbox import Sandbox
from shopgym.engine.state import snapshots
from shopgym.evaluator.action_parser import Action
from shopgym.evaluator.episode_state import EpisodeState, Setup, Termination
from shopgym.evaluator.settings import Conditions
from shopgym.taskgen.memory.tools import Confirmation


class EpisodeProgress(BaseModel):
    task: str
    conditions: Conditions
    actions: list[Action]
    replies: list[str]
    """The shopper's. They may be a person's, who is not asked again."""
    url: str
    termination: Termination | None
    stores: dict[str, str] = Field(default={}, exclude_if=not_)
    """A snapshot of each, if the task has several. Steps alone would miss what was done in their storefronts."""

    @classmethod
    def of(cls, setup: Setup, state: EpisodeState, shops: Mapping[str, Sandbox]) -> Self:
        return cls(
            task=setup.task.id,
            conditions=setup.conditions,
            actions=state.actions,
            replies=[one.reply for one in state.records(Confirmation)],
            url=state.seen.url,
            termination=state.termination,
            stores={name: Sandbox.snapshot(shop).decode() for name, shop in shops.items() if len(shops) > 1},
        )

    def check_against(self, own: "EpisodeProgress") -> None:
        if self.task != own.task:
            raise SnapshotError(f"The snapshot is from an episode of task {self.task}, not {own.task}.")
        if self.stores.keys() != own.stores.keys():
            raise SnapshotError(f"The snapshot is from an episode in other stores than those of task {own.task}.")
        for name, value in self.conditions:
            if value != (given := getattr(own.conditions, name)):
                raise SnapshotError(f"The snapshot is from an episode with {name}={value!r}, not {given!r}.")


class EpisodeSandbox(Sandbox):
    """Its snapshots hold the episode's progress too. A plain sandbox takes them, and passes over that part."""

    __slots__ = ("_progress",)

    def __init__(self, start: Sandbox, progress: Callable[[], EpisodeProgress]) -> None:
        super().__init__(start.store, start.core.origin)
        self.core.load(start.core.state)
        self._progress = progress

    def snapshot(self) -> bytes:
        return snapshots.with_note(super().snapshot(), self._progress().model_dump(mode="json"))


def sandbox_for(snapshot: bytes, shops: Collection[Sandbox]) -> Sandbox:
    """The one that would take it. Raises SnapshotError if it is damaged or from another store."""
    first, *others = shops
    for shop in others:
        with suppress(SnapshotError):
            shop.fork().restore(snapshot)
            return shop
    first.fork().restore(snapshot)
    return first


def progress_in(snapshot: bytes) -> EpisodeProgress | None:
    """Of a snapshot that loads."""
    try:
        return EpisodeProgress.model_validate(note) if (note := snapshots.note_in(snapshot)) else None
    except ValidationError as error:
        raise SnapshotError(f"The snapshot is damaged: {error}") from None
