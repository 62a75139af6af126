"""The metrics of summary.json. All but those by variation cover every arm, and each task weighs the same in a rate."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import asdict, replace
from typing import Any

from shopgym.clients.models import Usage
from shopgym.evaluator.reports.budget_curve import curve_of
from shopgym.evaluator.reports.costs import MEASURES, cost_of, measures_of
from shopgym.evaluator.reports.memory_metrics import memory_rows
from shopgym.evaluator.reports.robustness import variation_rows
from shopgym.evaluator.reports.shares import bounds_of, by_task_and_arm, mean_of, rated_repeats, task_shares
from shopgym.evaluator.reports.statistics import pass_k, rate_interval
from shopgym.evaluator.results.records import RUN_FORMAT, Key, Manifest, Questions, Result

GROUPINGS = ("skill", "store", "level", "difficulty")

_DIFFICULTIES = ("easy", "medium", "hard")


def summary_of(manifest: Manifest, results: Sequence[Result], spent: float = 0) -> dict[str, Any]:
    """`spent` is the sum of the run's payments, with those of attempts that left no record."""
    graded, repeats = [result for result in results if not result.fault], rated_repeats(manifest, results)
    rated = [result for result in graded if result.repeat < repeats]
    measures = measures_of(rated)
    usage = sum((result.usage for result in results), Usage())
    lost_cost = 0.0 if usage.cost is None else max(round(spent - usage.cost, 5), 0.0)
    return {
        "format": RUN_FORMAT,
        "agent": manifest.agent,
        "interface": manifest.conditions.interface,
        "suite": manifest.suite,
        "planned": len(manifest.planned()),
        "repeats": manifest.repeats,
        "rated_repeats": repeats,
        **_metrics(results, repeats, measures, _unplayed(manifest, results)),
        "pass_k": _pass_k(rated, repeats),
        "mean_score": mean_of((result.score for result in rated), 4),
        "endings": dict(Counter(result.ending for result in graded).most_common()),
        "faults": dict(Counter(result.fault for result in results if result.fault).most_common()),
        "failed_actions": sum(step.error is not None for result in graded for step in result.steps),
        "usage": asdict(replace(usage, cost=round(spent, 6)) if lost_cost else usage),
        "lost_cost": lost_cost,
        "harmed": sum(bool(result.harms) for result in results),
        "questions": _questions(rated),
        "memory": memory_rows(rated),
        "by_budget": {name: curve_of(rated, name) for name in measures},
        "by_variation": variation_rows(manifest, results, repeats),
        **{
            f"by_{key}": {name: _metrics(some, repeats, measures) for name, some in grouped(results, key).items()}
            for key in GROUPINGS
        },
    }


def grouped(results: Iterable[Result], key: str) -> dict[str, list[Result]]:
    groups = defaultdict(list)
    for result in results:
        if name := getattr(result, key):
            groups[str(name)].append(result)
    order = [name for name in _DIFFICULTIES if name in groups] if key == "difficulty" else sorted(groups)
    return {name: groups[name] for name in order}


def _questions(results: Sequence[Result]) -> dict[str, Any]:
    """The totals by what came of them, and how the episodes went that could not do without one."""
    needing = [result for result in results if result.needs_a_question]
    return {
        **{
            outcome: sum(getattr(result.questions, outcome) for result in results) for outcome in Questions.model_fields
        },
        "episodes_needing_one": len(needing),
        "passed_needing_one": sum(result.passed for result in needing),
    }


def _unplayed(manifest: Manifest, results: Sequence[Result]) -> list[Key]:
    """Of the first repeat. Once that is whole, every task has a say in the interval."""
    played = {result.key for result in results}
    return [key for key in manifest.planned() if key[1] == 0 and key not in played]


def _pass_k(rated: Sequence[Result], repeats: int) -> dict[str, float]:
    """The k attempts are under the same conditions."""
    tasks = [[[one.passed for one in some] for some in arms.values()] for arms in by_task_and_arm(rated).values()]
    chances = {str(k): mean_of(pass_k(arms, k) for arms in tasks) for k in range(1, repeats + 1)}
    return {k: chance for k, chance in chances.items() if chance is not None}


def _metrics(
    results: Sequence[Result], repeats: int, measures: Sequence[str], unplayed: Sequence[Key] = ()
) -> dict[str, Any]:
    """An episode that ended in a fault is in no rate, and the interval holds whichever way it would have gone."""
    rated = [result for result in results if result.repeat < repeats]
    scored = [result for result in rated if not result.fault]
    tasks = {result.task for result in results if not result.fault}
    return {
        "episodes": len(results),
        "passed": sum(result.passed for result in results),
        "errors": sum(result.fault is not None for result in results),
        "tasks": len(tasks),
        "success_rate": mean_of(share.value for share in task_shares(rated)),
        "interval": list(rate_interval(*bounds_of(task_shares(rated or results, unplayed)))) if tasks else None,
        "mean_steps": mean_of((len(result.steps) for result in scored), 2),
        **{
            f"mean_{name}": mean_of((cost_of(result, name) for result in scored), 6) if name in measures else None
            for name in MEASURES
            if name != "steps"
        },
        "mean_needless_questions": mean_of(
            (result.questions.already_said + result.questions.could_look_up for result in scored), 2
        ),
    }
