"""Two runs, task by task."""

import os
from dataclasses import asdict, dataclass
from statistics import fmean
from typing import Any, NamedTuple

from shopgym.evaluator.errors import EvaluationError
from shopgym.evaluator.reports.statistics import Interval, difference_interval
from shopgym.evaluator.reports.summary import comparable, grouped, outcomes_by_task
from shopgym.evaluator.reports.terminal import comparison_table
from shopgym.evaluator.reports.wording import caveats
from shopgym.evaluator.runs.run import Run, load_run


class Pair(NamedTuple):
    """A task, with its share of passes in each run."""

    task: str
    before: float
    after: float


@dataclass(frozen=True)
class Change:
    tasks: int
    before: float
    after: float
    difference: float
    interval: Interval


@dataclass(frozen=True)
class Comparison(Change):
    """Over the tasks that were graded in both runs."""

    by_skill: dict[str, Change]
    gained: tuple[Pair, ...]
    lost: tuple[Pair, ...]
    unpaired: int
    caveats: tuple[str, ...]
    """Of a run that is unfinished, or has errors."""
    settings: dict[str, tuple[Any, Any]]
    """Those that differ between the runs."""

    @property
    def is_regression(self) -> bool:
        return self.interval[1] < 0

    @property
    def is_improvement(self) -> bool:
        return self.interval[0] > 0

    @property
    def verdict(self) -> str:
        if self.is_regression or self.is_improvement:
            return f"The second run is significantly {'worse' if self.is_regression else 'better'}."
        return "The interval holds zero, so these runs do not show a difference."

    def as_dict(self) -> dict[str, Any]:
        flipped = {key: [pair._asdict() for pair in getattr(self, key)] for key in ("gained", "lost")}
        return asdict(self) | flipped | {"is_regression": self.is_regression, "is_improvement": self.is_improvement}

    def __str__(self) -> str:
        return comparison_table(self)


def compare(before: Run | str | os.PathLike[str], after: Run | str | os.PathLike[str]) -> Comparison:
    """The difference is `after` less `before`. A task is paired only if it is the same in both."""
    first, second = (run if isinstance(run, Run) else load_run(run) for run in (before, after))
    earlier = outcomes_by_task(comparable(first.episodes, second.manifest))
    later = outcomes_by_task(comparable(second.episodes, first.manifest))
    pairs = {
        task: Pair(task, fmean(outcomes), fmean(later[task]))
        for task, outcomes in earlier.items()
        if task in later and first.manifest.tasks[task] == second.manifest.tasks[task]
    }
    if not pairs:
        raise EvaluationError("The runs have no graded task in common. Compare two runs of one suite.")
    skills = grouped((result for result in first.episodes if result.task in pairs), "skill")
    was, now = ({**run.manifest.identity(), "repeats": run.manifest.repeats} for run in (first, second))
    return Comparison(
        **asdict(_change(list(pairs.values()))),
        by_skill={skill: _change(list({pairs[one.task] for one in some})) for skill, some in skills.items()},
        gained=tuple(pair for pair in pairs.values() if pair.after > pair.before),
        lost=tuple(pair for pair in pairs.values() if pair.after < pair.before),
        unpaired=len((earlier.keys() | later.keys()) - pairs.keys()),
        caveats=tuple(
            f"{label} run: {one}"
            for label, run in (("First", first), ("Second", second))
            for one in caveats(run.summary)
        ),
        settings={
            key: (was[key], now[key])
            for key in was
            if was[key] != now.get(key, was[key]) and key not in ("list of tasks", "stores' themes")
        },
    )


def _change(pairs: list[Pair]) -> Change:
    differences = sorted(pair.after - pair.before for pair in pairs)
    before, after = fmean(pair.before for pair in pairs), fmean(pair.after for pair in pairs)
    return Change(len(pairs), before, after, fmean(differences), difference_interval(differences))
