"""The interval of a ratio of two costs, from paired tasks.

Costs have no upper bound, so Gaffke's interval does not apply. This one holds the ratios that a paired permutation
test does not reject. They lie between two quantiles of the ratio over the subsets of the tasks.
"""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from shopgym.common.rng import stream
from shopgym.evaluator.reports.statistics import TAIL, Interval

# Up to so many tasks, every subset is used. Beyond, as many subsets are drawn.
_EXACT_TASKS = 12
_SUBSETS = 2**_EXACT_TASKS
_AT_ONCE = 128


class SubsetRatios:
    def __init__(self, before: Sequence[float], after: Sequence[float]) -> None:
        costs = np.array([before, after], dtype=float).T
        sums = np.concatenate([subsets @ costs for subsets in _subsets(len(costs))])
        with np.errstate(divide="ignore", invalid="ignore"):
            ratios = sums[:, 1] / sums[:, 0]
        # A subset that cost nothing in both runs, such as the empty one, fits every ratio. So it counts at both ends.
        self._lows = np.sort(np.where(np.isnan(ratios), 0, ratios))
        self._highs = np.sort(np.where(np.isnan(ratios), np.inf, ratios))

    def interval(self, tests: int = 1) -> Interval | None:
        """For one test it covers 95%. None if there are too few tasks to bound the ratio."""
        outside = int(len(self._lows) * TAIL / tests)
        low, high = float(self._lows[outside]), float(self._highs[-1 - outside])
        return (low, high) if np.isfinite(high) else None


def _subsets(tasks: int) -> Iterator[NDArray[np.uint8]]:
    """As rows of 0 and 1, a few at a time, since a run may have many thousands of tasks."""
    random, width = stream(0, "subsets"), (tasks + 7) // 8
    if tasks <= _EXACT_TASKS:
        masks = list(range(2**tasks))
    else:
        masks = [0, *(random.getrandbits(tasks) for _ in range(_SUBSETS - 1))]
    for start in range(0, len(masks), _AT_ONCE):
        packed = b"".join(mask.to_bytes(width, "little") for mask in masks[start : start + _AT_ONCE])
        yield np.unpackbits(np.frombuffer(packed, np.uint8).reshape(-1, width), axis=1, count=tasks, bitorder="little")
