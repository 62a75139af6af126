"""Timing. Contenders take turns, so that a slow spell of the machine falls on all of them."""

import time
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

T = TypeVar("T")


def take_turns(batches: Iterable[T], *contenders: Callable[[T], Any]) -> list[list[Any]]:
    """For each contender, its figure for each batch. The first batch warms them up and is not counted."""
    _, *counted = [[contender(batch) for contender in contenders] for batch in batches]
    return [list(column) for column in zip(*counted, strict=True)]


def dealt(items: Sequence[T], rounds: int) -> list[Sequence[T]]:
    """A batch for each round, and one to warm up on."""
    return [items[start :: rounds + 1] for start in range(rounds + 1)]


class Stopwatch:
    """Keeps the length of each `with` block."""

    def __init__(self, clock: Callable[[], float] = time.process_time) -> None:
        self.clock = clock
        self.laps: list[float] = []

    def __enter__(self) -> None:
        self._started = self.clock()

    def __exit__(self, *exception: object) -> None:
        self.laps.append(self.clock() - self._started)

    @property
    def mean(self) -> float:
        return sum(self.laps) / len(self.laps)
