"""Intervals over tasks. Repeats of one task are not independent, so each task counts once, with its mean."""

from collections.abc import Sequence
from math import comb, sqrt
from statistics import fmean

Interval = tuple[float, float]

_Z = 1.959964  # for 95%


def rate_interval(rates: Sequence[float]) -> Interval:
    """With one episode a task, this is the Agresti-Coull interval."""
    return _interval(rates, 0.0, _Z**2 / 2) if rates else (0.0, 1.0)


def difference_interval(differences: Sequence[float]) -> Interval:
    """With one episode a task, this is Bonett and Price's interval for paired proportions."""
    return _interval(differences, -1.0, 1.0) if differences else (-1.0, 1.0)


def _interval(values: Sequence[float], least: float, weight: float) -> Interval:
    """A normal interval, after adding `weight` made-up tasks at each end, which keeps it wide for few or like ones."""
    count = len(values) + 2 * weight
    mean = (sum(values) + weight * (least + 1)) / count
    squares = sum((value - mean) ** 2 for value in values) + weight * ((least - mean) ** 2 + (1 - mean) ** 2)
    margin, plain = _Z * sqrt(squares) / count, fmean(values)
    return max(least, min(mean - margin, plain)), min(1.0, max(mean + margin, plain))


def pass_k(outcomes: Sequence[Sequence[bool]], k: int) -> float | None:
    """The chance that k attempts at a task all pass, over the tasks that have so many."""
    chances = [comb(sum(task), k) / comb(len(task), k) for task in outcomes if len(task) >= k]
    return fmean(chances) if chances else None
