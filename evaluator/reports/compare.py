"""`compare`, which tests two runs for a difference, task by task."""

import os
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict
from statistics import fmean

from shopgym.evaluator.errors import EvaluationError
from shopgym.evaluator.reports.comparison import ALL, Comparison, TaskChange, TaskRates
from shopgym.evaluator.reports.cost_changes import cost_changes
from shopgym.evaluator.reports.formatting import caveats
from shopgym.evaluator.reports.pairing import EpisodePair, pair_episodes
from shopgym.evaluator.reports.robustness import CLEAN
from shopgym.evaluator.reports.run import Run, load_run
from shopgym.evaluator.reports.shares import Share, bounds_of, mean_share, share_of
from shopgym.evaluator.reports.statistics import difference_interval, is_below_zero, tests_among
from shopgym.evaluator.results.records import Manifest

# Digests and nested tables, which tell a reader nothing. What only one run has is counted as left out.
_UNSHOWN = ("list of tasks", "list of arms", "stores' themes")


def compare(before: Run | str | os.PathLike[str], after: Run | str | os.PathLike[str]) -> Comparison:
    """Compares two runs' success and cost. A task is paired only if it is the same in both, under equal conditions.

    Args:
        before: The earlier run, or its folder.
        after: The later run, or its folder. The difference is its rate less that of `before`.

    Raises:
        EvaluationError: The runs share no graded task, or were graded by different versions of the rules.
    """
    first, second = (run if isinstance(run, Run) else load_run(run) for run in (before, after))
    _require_one_grading(first.manifest, second.manifest)
    pairs = pair_episodes(first, second)
    if not (rates := _rates(pairs)):
        raise EvaluationError("The runs have no graded task in common. Compare two runs of one suite.")
    skills = _split(pairs, lambda pair: pair.before[0].skill)
    levels = _split(pairs, lambda pair: str(pair.before[0].level))
    arms = _split(pairs, lambda pair: pair.arm)
    rows = {arm or CLEAN: arms[arm] for arm in ("", *first.manifest.arms) if arm in arms and list(arms) != [""]}
    worse, better = _significant({ALL: pairs, **rows})
    graded = {result.task for run in (first, second) for result in run.episodes if not result.fault}
    was, now = ({**run.manifest.identity(), "repeats": run.manifest.repeats} for run in (first, second))
    return Comparison(
        **asdict(_change(pairs)),
        by_skill={skill: _change(skills[skill]) for skill in sorted(skills)},
        by_level={level: _change(levels[level]) for level in sorted(levels)},
        costs=cost_changes(pairs),
        by_variation={name: _change(some) for name, some in rows.items()},
        worse=worse,
        better=better,
        gained=tuple(rate for rate in rates if rate.after > rate.before),
        lost=tuple(rate for rate in rates if rate.after < rate.before),
        unpaired=len(graded - {rate.task for rate in rates}),
        left_out=_left_out(first, second, pairs),
        caveats=tuple(_caveats(first, second)),
        settings={
            key: (was[key], now[key]) for key in was if was[key] != now.get(key, was[key]) and key not in _UNSHOWN
        },
    )


def _caveats(first: Run, second: Run) -> Iterator[str]:
    for label, run in (("First", first), ("Second", second)):
        yield from (f"{label} run: {one}" for one in caveats(run.summary))
    was, now = first.manifest.looks, second.manifest.looks
    if changed := [name for name in was if was[name] != now.get(name, was[name])]:
        yield f"The two runs differ in the theme or the built-in variations of: {', '.join(changed)}."


def _require_one_grading(first: Manifest, second: Manifest) -> None:
    was, now = (manifest.versions.get("grading") for manifest in (first, second))
    if was != now:
        raise EvaluationError(
            f"The first run was graded by version {was} of the rules and the second by version {now}, so the same "
            "actions may have other grades. Play the older one again with this shopgym, into a new folder."
        )


def _rates(pairs: Sequence[EpisodePair]) -> list[TaskRates]:
    shares = ((pair, share_of(pair.before).value, share_of(pair.after).value) for pair in pairs)
    return [TaskRates(one.task, was, now, one.arm) for one, was, now in shares if was is not None and now is not None]


def _split(pairs: Sequence[EpisodePair], key: Callable[[EpisodePair], str]) -> dict[str, list[EpisodePair]]:
    """Without the groups in which nothing was graded on both sides."""
    groups = defaultdict(list)
    for pair in pairs:
        groups[key(pair)].append(pair)
    return {name: some for name, some in groups.items() if _rates(some)}


def _differences(pairs: Sequence[EpisodePair]) -> list[Share]:
    """One for each task, whose arms are not independent."""
    tasks = defaultdict(list)
    for pair in pairs:
        tasks[pair.task].append(share_of(pair.after).less(share_of(pair.before)))
    return [mean_share(shares) for shares in tasks.values()]


def _change(pairs: Sequence[EpisodePair]) -> TaskChange:
    tasks = [_rates(some) for some in _split(pairs, lambda pair: pair.task).values()]
    before = fmean(fmean(rate.before for rate in rates) for rates in tasks)
    after = fmean(fmean(rate.after for rate in rates) for rates in tasks)
    return TaskChange(len(tasks), before, after, after - before, difference_interval(*bounds_of(_differences(pairs))))


def _significant(rows: dict[str, list[EpisodePair]]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The rows that are worse and those that are better, even if each error had gone the other way."""
    bounds = {name: bounds_of(_differences(some)) for name, some in rows.items()}
    sizes = [[max(low, -high, 0) for low, high in zip(*row, strict=True)] for row in bounds.values()]
    tests = tests_among(sizes)
    worse = tuple(name for name, (_, highs) in bounds.items() if is_below_zero(highs, tests))
    better = tuple(name for name, (lows, _) in bounds.items() if is_below_zero([-low for low in lows], tests))
    return worse, better


def _left_out(first: Run, second: Run, pairs: Sequence[EpisodePair]) -> tuple[str, ...]:
    names = []
    for run, side in ((first, 0), (second, 1)):
        paired = {result.arm for pair in pairs for result in pair[side]}
        names += [result.arm for result in run.episodes if result.arm and result.arm not in paired]
    return tuple(dict.fromkeys(names))
