"""What every group is given: the work folder, the sizes, and how many rounds to take."""

import multiprocessing
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from benchmarks.speed import stores

T = TypeVar("T")

TINY = 200


@dataclass(frozen=True)
class Bench:
    work: Path
    rounds: int
    large: int

    @property
    def medium(self) -> int:
        return min(100_000, self.large)

    @property
    def small(self) -> int:
        return min(10_000, self.large)

    def store(self, category: str, products: int) -> Path:
        return stores.built(self.work, category, products)

    def fewer_rounds(self, divisor: int) -> int:
        return max(1, self.rounds // divisor)


def apart(function: Callable[..., T], *arguments: Any) -> T:
    """In a new process, so that it neither finds nor leaves anything in this one's caches and memory."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


def require(condition: object, complaint: str) -> None:
    """A side that did not do the work has no figure."""
    if not condition:
        raise RuntimeError(complaint)
