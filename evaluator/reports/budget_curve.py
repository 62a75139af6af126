"""Success against a budget: the share of episodes that passed, and cost no more than so much."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from decimal import ROUND_CEILING, Context
from itertools import accumulate
from typing import TypedDict

from shopgym.evaluator.reports.costs import cost_of
from shopgym.evaluator.reports.shares import by_task_and_arm
from shopgym.evaluator.results.records import Result

# Budgets are rounded up to two digits, so a curve stays small however many episodes there are, and each point is exact.
_BUDGETS = Context(prec=2, rounding=ROUND_CEILING)
_MAX_INTERVALS = 5


class Point(TypedDict):
    budget: float
    success_rate: float


def curve_of(graded: Sequence[Result], measure: str) -> list[Point]:
    """A point for each budget at which the rate rises. The last has the success rate of the episodes."""
    gains = defaultdict[float, float](float)
    for result, weight in _weighted(graded):
        if result.passed:
            gains[_rounded_up(cost_of(result, measure))] += weight
    budgets = sorted(gains)
    rates = accumulate(gains[budget] for budget in budgets)
    return [Point(budget=budget, success_rate=round(rate, 6)) for budget, rate in zip(budgets, rates, strict=True)]


def rate_within(curve: Sequence[Point], budget: float) -> float:
    return max((point["success_rate"] for point in curve if point["budget"] <= budget), default=0)


def round_budgets(*curves: Sequence[Point]) -> list[float]:
    """A few that are evenly spaced, up to one that covers every pass."""
    most = max((point["budget"] for curve in curves for point in curve), default=0) or 1
    is_whole = all(isinstance(point["budget"], int) for curve in curves for point in curve)
    power = max(_BUDGETS.create_decimal(str(most)).adjusted() - 1, 0 if is_whole else -99)
    gap = next(gap for gap in (1, 2, 5, 10, 20) if float(f"{gap * _MAX_INTERVALS}e{power}") >= most)
    budgets = [float(f"{gap * times}e{power}") for times in range(1, _MAX_INTERVALS + 1)]
    return budgets[: 1 + sum(budget < most for budget in budgets)]


def _rounded_up(amount: float) -> float:
    rounded = _BUDGETS.create_decimal(str(amount))
    return int(rounded) if isinstance(amount, int) else float(rounded)


def _weighted(graded: Sequence[Result]) -> Iterator[tuple[Result, float]]:
    """As in the success rate: each task weighs the same, and so does each of its arms."""
    tasks = by_task_and_arm(graded)
    for arms in tasks.values():
        for repeats in arms.values():
            yield from ((result, 1 / (len(tasks) * len(arms) * len(repeats))) for result in repeats)
