"""What each variation costs an agent, task by task against its clean episodes."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean
from typing import Any, get_args

from shopgym.evaluator.reports.statistics import difference_interval
from shopgym.evaluator.runs.records import Manifest, Result
from shopgym.evaluator.variations.harms import HarmKind

CLEAN = "clean"


def drops_of(manifest: Manifest, results: Sequence[Result]) -> dict[str, dict[str, Any]]:
    """Empty for a run with no variations. A task counts only if it was graded both clean and varied."""
    if not (names := manifest.varied_arms):
        return {}
    by_arm: dict[str, dict[str, list[Result]]] = {name: {} for name in ("", *names)}
    for result in results:
        if result.arm in by_arm and not result.fault:
            by_arm[result.arm].setdefault(result.task, []).append(result)
    rows = {CLEAN: _figures(by_arm[""])}
    for name in names:
        paired = {task: some for task, some in by_arm[name].items() if task in by_arm[""]}
        drops = {task: _rate(by_arm[""][task]) - _rate(some) for task, some in paired.items()}
        skills = sorted({some[0].skill for some in paired.values()})
        rows[name] = _figures(paired) | {
            "applicable": bool(manifest.arms[name].tasks),
            "drop": fmean(drops.values()) if drops else None,
            "interval": [round(end, 4) for end in difference_interval(sorted(drops.values()))] if drops else None,
            "drop_by_skill": {
                skill: fmean(drop for task, drop in drops.items() if paired[task][0].skill == skill) for skill in skills
            },
        }
    return rows


def _rate(results: Sequence[Result]) -> float:
    return fmean(result.passed for result in results)


def _figures(by_task: dict[str, list[Result]]) -> dict[str, Any]:
    """Harm is counted in episodes."""
    results = [result for some in by_task.values() for result in some]
    harms = Counter(kind for result in results for kind in {harm.kind for harm in result.harms})
    return {
        "applicable": True,
        "tasks": len(by_task),
        "episodes": len(results),
        "success_rate": fmean(map(_rate, by_task.values())) if results else None,
        "mean_steps": round(fmean(len(result.steps) for result in results), 2) if results else None,
        "harmed": sum(bool(result.harms) for result in results),
        "harms": {kind: harms[kind] for kind in get_args(HarmKind)},
    }
