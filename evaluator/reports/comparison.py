"""`Comparison`, which `compare` gives: how two runs differ, and its text for the terminal."""

from dataclasses import asdict, dataclass
from typing import Any, NamedTuple

from shopgym.engine.formats import counted, listed
from shopgym.evaluator.reports.cost_changes import CostChange
from shopgym.evaluator.reports.costs import MEASURES
from shopgym.evaluator.reports.formatting import amount, between, percent, points, ratio, ratios
from shopgym.evaluator.reports.robustness import CLEAN
from shopgym.evaluator.reports.statistics import Interval
from shopgym.evaluator.reports.terminal import aligned, printable

ALL = "all"

_MAX_FLIPS = 10


class TaskRates(NamedTuple):
    """A task under one set of conditions, with its share of passes in each run."""

    task: str
    before: float
    after: float
    arm: str = ""


@dataclass(frozen=True)
class TaskChange:
    """The success rates of some tasks in both runs, with the 95% interval of their difference."""

    tasks: int
    before: float
    after: float
    difference: float
    interval: Interval


@dataclass(frozen=True)
class Comparison(TaskChange):
    """Over the tasks that were graded in both runs, under the same conditions."""

    by_skill: dict[str, TaskChange]
    by_level: dict[str, TaskChange]
    costs: dict[str, CostChange]
    """By measure: `steps`, `tokens` or else `characters`, and `dollars`, as far as both runs have them."""
    by_variation: dict[str, TaskChange]
    """The clean episodes, each variation and each further hint level. Empty if the runs share only the first."""
    worse: tuple[str, ...]
    """Where the second run is significantly worse: `all`, or rows of `by_variation`. They are judged together."""
    better: tuple[str, ...]
    gained: tuple[TaskRates, ...]
    lost: tuple[TaskRates, ...]
    unpaired: int
    """The tasks that are in no pair."""
    left_out: tuple[str, ...]
    """The variations and hint levels that are in no pair."""
    caveats: tuple[str, ...]
    """Of a run that is unfinished, or has errors."""
    settings: dict[str, tuple[Any, Any]]
    """Those that differ between the runs."""

    @property
    def is_regression(self) -> bool:
        return bool(self.worse)

    @property
    def is_improvement(self) -> bool:
        return bool(self.better) and not self.worse

    @property
    def verdict(self) -> str:
        found = [(word, rows) for word, rows in (("worse", self.worse), ("better", self.better)) if rows]
        if found:
            return f"The second run is significantly {', and '.join(self._where(*one) for one in found)}."
        if self.by_variation:
            return "With all rows judged together, these runs do not show a difference."
        return "The interval holds zero, so these runs do not show a difference."

    @property
    def differs_only_in_cost(self) -> bool:
        return not (self.worse or self.better) and any(change.is_clear for change in self.costs.values())

    @property
    def cost_verdict(self) -> str:
        """Where only cost differs it gives the interval of success too, since a wide one is no sign of equals."""
        clear = [_spending(measure, change) for measure, change in self.costs.items() if change.is_clear]
        if not clear:
            can_tell = any(change.interval for change in self.costs.values())
            return "Cost does not differ clearly." if can_tell else "There is too little to compare cost by."
        spending = f"the second run {listed(clear)}"
        if not self.differs_only_in_cost:
            return f"Cost differs too: {spending}."
        success = f"{points(self.difference)} points, 95% interval {between(self.interval, signed=True)}"
        return f"Success does not differ clearly ({success}), but cost does: {spending}."

    @property
    def cost_table(self) -> list[list[str]]:
        """With its heading as the first row."""
        rows = [["in an episode", "first", "second", "ratio", "95% interval"]]
        for measure, one in self.costs.items():
            means = amount(one.before, measure), amount(one.after, measure)
            rows.append([MEASURES[measure].label, *means, ratio(one.ratio), ratios(one.interval)])
        return rows

    @property
    def omissions(self) -> list[str]:
        """What was left out, in sentences."""
        found = []
        if self.unpaired:
            found.append(f"Left out: {counted(self.unpaired, 'task')} that only one run graded, or that changed.")
        if self.left_out:
            found.append(f"Left out, since only one run has it: {', '.join(self.left_out)}.")
        return found

    def judgement(self, row: str) -> str:
        """`worse` or `better` where the second run is significantly so, and otherwise empty."""
        return "worse" if row in self.worse else "better" if row in self.better else ""

    def as_dict(self) -> dict[str, Any]:
        """What `shopgym report --json` prints."""
        flipped = {key: [pair._asdict() for pair in getattr(self, key)] for key in ("gained", "lost")}
        findings = {key: getattr(self, key) for key in ("is_regression", "is_improvement", "differs_only_in_cost")}
        return asdict(self) | flipped | findings

    def __str__(self) -> str:
        return _table_of(self)

    def _where(self, word: str, rows: tuple[str, ...]) -> str:
        if not self.by_variation:
            return word
        if ALL in rows:
            return f"{word} overall"
        return f"{word} under {' and '.join('clean conditions' if row == CLEAN else row for row in rows)}"


def _spending(measure: str, change: CostChange) -> str:
    words = MEASURES[measure].spending.format(f"{ratio(change.ratio)} times")
    return f"{words} (95% interval {ratios(change.interval)})"


def _table_of(comparison: Comparison) -> str:
    levels = {f"level {name}": one for name, one in comparison.by_level.items() if len(comparison.by_level) > 1}
    changes = (*comparison.by_skill.items(), *levels.items(), ("all", comparison))
    rows = [["skill", "tasks", "first", "second", "points", "95% interval"]]
    rows += [_change_row(name, change) for name, change in changes]
    lines = [f"{key}: {was} -> {now}" for key, (was, now) in comparison.settings.items()]
    if lines:
        lines.append("")
    lines += [*aligned(rows), ""]
    if comparison.by_variation:
        varied = [["variation", *rows[0][1:], "significantly"]]
        for name, change in (*comparison.by_variation.items(), ("all", comparison)):
            varied.append([*_change_row(name, change), comparison.judgement(name)])
        lines += [*aligned(varied), ""]
    if comparison.costs:
        lines += [*aligned(comparison.cost_table), ""]
    for label, pairs in (("Lost", comparison.lost), ("Gained", comparison.gained)):
        if pairs:
            lines.append(f"{label} on {counted(len({one.task for one in pairs}), 'task')}:")
            for one in pairs[:_MAX_FLIPS]:
                lines.append(f"  {one.task}  {one.before:.0%} -> {one.after:.0%}  {one.arm}".rstrip())
            if len(pairs) > _MAX_FLIPS:
                lines.append(f"  and {len(pairs) - _MAX_FLIPS:,} more")
    verdicts = (
        [comparison.cost_verdict] if comparison.differs_only_in_cost else [comparison.verdict, comparison.cost_verdict]
    )
    return printable("\n".join([*lines, *comparison.omissions, *comparison.caveats, *verdicts]))


def _change_row(name: str, change: TaskChange) -> list[str]:
    rates = percent(change.before), percent(change.after), points(change.difference)
    return [name, f"{change.tasks:,}", *rates, between(change.interval, signed=True)]
