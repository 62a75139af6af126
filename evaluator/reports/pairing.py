"""Pairs two runs' episodes: the same task, under the same variation, at the same hint level."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from shopgym.evaluator.reports.run import Run
from shopgym.evaluator.results.records import Manifest, Result

_PairKey = tuple[str, str, str]  # the task, the variation and the hint level


class EpisodePair(NamedTuple):
    """The repeats of one task in one arm, in each of two runs."""

    before: list[Result]
    after: list[Result]

    @property
    def task(self) -> str:
        return self.before[0].task

    @property
    def arm(self) -> str:
        """As the first run names it."""
        return self.before[0].arm


def pair_episodes(first: Run, second: Run) -> list[EpisodePair]:
    """What only one run has is left out, since it would pass for a difference between the agents."""
    one, other = first.manifest, second.manifest
    shared_levels = _levels_of(one) & _levels_of(other)
    # With no level in common, the hint is the very setting that is being compared.
    hinted = _hinted_tasks(one) | _hinted_tasks(other) if shared_levels else None
    earlier, later = _by_pair_key(first, one, hinted), _by_pair_key(second, one, hinted)
    return [
        EpisodePair(results, later[key])
        for key, results in earlier.items()
        if key in later and one.tasks[key[0]] == other.tasks[key[0]]
    ]


def graded_pairs(pairs: Sequence[EpisodePair]) -> list[EpisodePair]:
    """Without errors, and without the pairs in which one run has nothing else."""
    scored = (EpisodePair(*([result for result in side if not result.fault] for side in pair)) for pair in pairs)
    return [pair for pair in scored if all(pair)]


def sides_of(pairs: Sequence[EpisodePair]) -> tuple[list[Result], list[Result]]:
    """The episodes of the first run, and those of the second."""
    return [one for pair in pairs for one in pair.before], [one for pair in pairs for one in pair.after]


def _levels_of(manifest: Manifest) -> set[str]:
    return {manifest.conditions_of(arm).hint for arm in ("", *manifest.arms)}


def _hinted_tasks(manifest: Manifest) -> set[str]:
    return {task for arm in manifest.arms.values() if "hint" in arm.changes for task in arm.tasks}


def _by_pair_key(run: Run, first: Manifest, hinted: set[str] | None) -> dict[_PairKey, list[Result]]:
    manifest, groups = run.manifest, defaultdict(list)
    hints: dict[str, str] = {arm: manifest.conditions_of(arm).hint for arm in ("", *manifest.arms)}
    variations = {arm: _name_in(first, manifest, arm) for arm in manifest.varied_arms}
    for result in run.episodes:
        if hinted is not None:
            level = hints[result.arm] if result.task in hinted else ""
        else:
            level = "" if result.arm in variations else result.arm
        groups[result.task, variations.get(result.arm, ""), level].append(result)
    return groups


def _name_in(first: Manifest, manifest: Manifest, arm: str) -> str:
    """`faults` and `faults:0.5` are one variation."""
    if arm in first.arms:
        return arm
    return next((name for name, one in first.arms.items() if one.changes == manifest.arms[arm].changes), arm)
