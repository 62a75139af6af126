"""The geometry of a chart of success against a budget. The template draws it as SVG."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from shopgym.evaluator.reports import formatting
from shopgym.evaluator.reports.budget_curve import Point, round_budgets
from shopgym.evaluator.reports.costs import MEASURES, Measure


class Chart(NamedTuple):
    """Places are percentages of the plot, from its top left."""

    measure: Measure
    paths: dict[str, str]
    ticks: list[tuple[float, str]]
    table: list[list[str]]
    description: str


def chart_of(curves: Mapping[str, Sequence[Point]], measure: str) -> Chart:
    """`curves` are by the names that the reader is given for them."""
    budgets = round_budgets(*curves.values())
    return Chart(
        MEASURES[measure],
        {name: _path(curve, budgets[-1]) for name, curve in curves.items()},
        [(round(one / budgets[-1] * 100, 2), formatting.budget(one, measure)) for one in (0, *budgets)],
        formatting.budget_table(curves, measure),
        " ".join(f"{name}: {_in_words(curve, measure)}." for name, curve in curves.items()),
    )


def _path(curve: Sequence[Point], widest: float) -> str:
    """A staircase, since no more pass between two points."""
    stairs = (f"H{point['budget'] / widest * 100:.2f}V{100 - point['success_rate'] * 100:.2f}" for point in curve)
    return f"M0 100{''.join(stairs)}H100"


def _in_words(curve: Sequence[Point], measure: str) -> str:
    if not curve:
        return "none at any budget"
    rate, budget = formatting.percent(curve[-1]["success_rate"]), formatting.budget(curve[-1]["budget"], measure)
    return f"the share rises to {rate} at {budget.removeprefix('$')} {MEASURES[measure].label}"
