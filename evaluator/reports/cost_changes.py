"""How much more or less the second of two runs spent on the same tasks."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from shopgym.evaluator.reports.costs import cost_of, measures_of, worth_showing
from shopgym.evaluator.reports.pairing import EpisodePair, graded_pairs, sides_of
from shopgym.evaluator.reports.ratios import SubsetRatios
from shopgym.evaluator.reports.statistics import Interval

# Agents that never vary would otherwise differ clearly by a few characters.
_LEAST_CHANGE = 1.05


@dataclass(frozen=True)
class CostChange:
    """The mean cost of an episode in each run, whether it passed or not. Each task weighs the same."""

    before: float
    after: float
    ratio: float
    """`after` over `before`."""
    interval: Interval | None
    """The ratio's 95% interval. None if there are too few tasks."""
    is_clear: bool
    """Whether one run spent at least 5% more, and chance is ruled out with all measures judged together."""


def cost_changes(pairs: Sequence[EpisodePair]) -> dict[str, CostChange]:
    """By each measure that both runs have."""
    graded = graded_pairs(pairs)
    first, second = map(measures_of, sides_of(graded))
    measures = worth_showing([name for name in first if name in second])
    tasks = defaultdict(list)
    for pair in graded:
        tasks[pair.task].append(pair)
    return {name: _change(list(tasks.values()), name, len(measures)) for name in measures}


def _change(tasks: Sequence[Sequence[EpisodePair]], measure: str, tests: int) -> CostChange:
    before, after = (
        [fmean(fmean(cost_of(result, measure) for result in pair[side]) for pair in arms) for arms in tasks]
        for side in (0, 1)
    )
    ratio, ratios = sum(after) / sum(before), SubsetRatios(before, after)
    joint = ratios.interval(tests)
    is_clear = joint is not None and not joint[0] <= 1 <= joint[1] and not 1 / _LEAST_CHANGE < ratio < _LEAST_CHANGE
    return CostChange(fmean(before), fmean(after), ratio, ratios.interval(), is_clear)
