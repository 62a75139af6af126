"""A run's figures."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from statistics import fmean
from typing import Any

from shopgym.clients.models import Usage
from shopgym.evaluator.reports.drops import drops_of
from shopgym.evaluator.reports.recollection import recollections_of
from shopgym.evaluator.reports.statistics import pass_k, rate_interval
from shopgym.evaluator.runs.records import RUN_FORMAT, Manifest, Result

GROUPINGS = ("skill", "store", "difficulty")

_DIFFICULTIES = ("easy", "medium", "hard")


def summary_of(manifest: Manifest, results: Sequence[Result]) -> dict[str, Any]:
    graded, varied = [result for result in results if not result.fault], manifest.varied_arms
    outcomes = list(outcomes_by_task(result for result in results if not result.arm).values())
    chances = {str(k): pass_k(outcomes, k) for k in range(1, manifest.repeats + 1)}
    return {
        "format": RUN_FORMAT,
        "agent": manifest.agent,
        "interface": manifest.conditions.interface,
        "suite": manifest.suite,
        "planned": len(manifest.planned()),
        **_figures(results),
        "pass_k": {k: chance for k, chance in chances.items() if chance is not None},
        "mean_score": round(fmean([result.score for result in graded] or [0]), 4),
        "endings": dict(Counter(result.ending for result in graded).most_common()),
        "faults": dict(Counter(result.fault for result in results if result.fault).most_common()),
        "failed_actions": sum(step.error is not None for result in graded for step in result.steps),
        "usage": asdict(sum((result.usage for result in results), Usage())),
        "harmed": sum(bool(result.harms) for result in results),
        "memory": recollections_of([result for result in results if result.arm not in varied]),
        "by_variation": drops_of(manifest, results),
        **{f"by_{key}": {name: _figures(some) for name, some in grouped(results, key).items()} for key in GROUPINGS},
    }


def outcomes_by_task(results: Iterable[Result]) -> dict[str, list[bool]]:
    outcomes = defaultdict(list)
    for result in results:
        if not result.fault:
            outcomes[result.task].append(result.passed)
    return outcomes


def comparable(results: Iterable[Result], other: Manifest) -> list[Result]:
    """Without the arms that the other run lacks, which would pass for a difference between the agents."""
    return [result for result in results if not result.fault and (not result.arm or result.arm in other.arms)]


def grouped(results: Iterable[Result], key: str) -> dict[str, list[Result]]:
    groups = defaultdict(list)
    for result in results:
        if name := getattr(result, key):
            groups[name].append(result)
    order = [name for name in _DIFFICULTIES if name in groups] if key == "difficulty" else sorted(groups)
    return {name: groups[name] for name in order}


def _figures(results: Sequence[Result]) -> dict[str, Any]:
    """Episodes that ended in a fault are counted as `errors`, and are in no rate."""
    rates = [fmean(outcomes) for outcomes in outcomes_by_task(results).values()]
    return {
        "episodes": len(results),
        "passed": sum(result.passed for result in results),
        "errors": sum(result.fault is not None for result in results),
        "tasks": len(rates),
        "success_rate": fmean(rates or [0]),
        "interval": [round(end, 4) for end in rate_interval(rates)],
        "mean_steps": round(fmean([len(result.steps) for result in results if not result.fault] or [0]), 2),
    }
