"""Intervals and tests over tasks. Repeats of one task are not independent, so each task counts once, with its mean.

Both use Gaffke's bound for the mean of a bounded variable (Learned-Miller and Thomas, arXiv:1905.06208): add one task
with the best value possible, weight all tasks by a flat Dirichlet distribution, and take a quantile of the weighted
mean. With one episode a task it is the Clopper-Pearson interval for a rate, and the exact sign test for a difference.
"""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import count
from math import ceil, comb
from statistics import fmean

import numpy as np

Interval = tuple[float, float]
_Tally = tuple[tuple[float, int], ...]

TAIL = 0.025  # at each end, for 95%

# Where the characteristic function is sampled. On a logarithmic scale the trapezoid rule is right to about 1e-9.
_STEP = 0.08
_GRID = np.exp(np.arange(-22, 22, _STEP))
# By Cantelli's inequality, less than `TAIL` of any distribution lies so many standard deviations above its mean.
_REACH = 6.5


def rate_interval(rates: Sequence[float], at_best: Sequence[float] | None = None) -> Interval:
    """Where some outcomes are unknown, `rates` takes them as failures and `at_best` as passes."""
    highs = rates if at_best is None else at_best
    return 0.0 - _upper_bound(_tally([-rate for rate in rates], 0)), _upper_bound(_tally(highs, 1))


def difference_interval(differences: Sequence[float], at_best: Sequence[float] | None = None) -> Interval:
    """Where some outcomes are unknown, `differences` has the least that each can be and `at_best` the most."""
    highs = differences if at_best is None else at_best
    return 0.0 - _upper_bound(_tally([-one for one in differences], 1)), _upper_bound(_tally(highs, 1))


def is_below_zero(differences: Sequence[float], tests: int = 1) -> bool:
    """Whether their mean is significantly so, when it is one of so many tests. For one, the interval says the same."""
    if sum(differences) >= 0:
        return False
    tally = _tally(differences, 1)
    mean, deviation = _moments(tally)
    is_far = mean + deviation * (tests / TAIL) ** 0.5 < 0  # Cantelli again, which keeps the integral within its range
    return is_far or _chance_above(tally, 0) < TAIL / tests


def tests_among(rows: Sequence[Sequence[float]]) -> int:
    """How many ways to split the 5% among rows of differences, by Tarone's method.

    A row in which too few tasks flipped to be significant, whichever way they went, takes no share.
    """
    at_worst = [[-abs(one) for one in row] for row in rows]
    return next(tests for tests in count(1) if sum(is_below_zero(row, tests) for row in at_worst) <= tests)


def pass_k(outcomes: Sequence[Sequence[bool]], k: int) -> float | None:
    """The chance that k attempts at a task all pass, over the tasks that have so many."""
    chances = [comb(sum(task), k) / comb(len(task), k) for task in outcomes if len(task) >= k]
    return fmean(chances) if chances else None


def _tally(values: Sequence[float], most: float) -> _Tally:
    return tuple(sorted(Counter([*values, most]).items()))


def _moments(tally: _Tally) -> tuple[float, float]:
    """The mean and the standard deviation of the weighted mean."""
    size = sum(times for _, times in tally)
    mean = sum(value * times for value, times in tally) / size
    return mean, (sum((value - mean) ** 2 * times for value, times in tally) / size / (size + 1)) ** 0.5


@lru_cache(maxsize=4096)
def _upper_bound(tally: _Tally) -> float:
    """Rounded up to four places."""
    mean, deviation = _moments(tally)
    low, high = mean, min(mean + _REACH * deviation, tally[-1][0])
    while high - low > 1e-7:
        middle = (low + high) / 2
        if _chance_above(tally, middle) > TAIL:
            low = middle
        else:
            high = middle
    return ceil(high * 10_000) / 10_000


def _chance_above(tally: _Tally, level: float) -> float:
    """That the weighted mean exceeds `level`. The weights are scaled gamma variables, so Imhof's formula gives it."""
    values, times = np.array(tally, dtype=float).T
    gaps = values - level
    scaled = np.outer(_GRID, gaps / np.sqrt(gaps**2 @ times))
    terms = np.sin(np.arctan(scaled) @ times) * np.exp(-np.log1p(scaled**2) @ times / 2)
    return float(0.5 + terms.sum() * _STEP / np.pi)
