"""Tasks, and the oracle's way through them."""

from pathlib import Path
from typing import Any

import shopgym

# Those of memory tasks are left out: most of their steps never reach the store.
SKILLS = (
    *("exact", "filter", "cart", "checkout", "journey", "shipping", "compare"),
    *("account", "substitute", "browse", "budget", "order", "returns", "infeasible"),
)


def tasks_for(path: Path, per_skill: int) -> list[Any]:
    return list(shopgym.make_suite(shopgym.load(path), per_skill=per_skill, skills=SKILLS, level=1).tasks)


def suite_of(path: Path, tasks: list[Any]) -> Any:
    """On a newly opened store, whose caches know nothing of how the tasks were made."""
    return shopgym.Suite(tasks, {tasks[0].store: shopgym.load(path)})


def oracle_actions(path: Path, tasks: list[Any], interface: str) -> dict[str, list[Any]]:
    """By task. They are recorded so that the oracle's own looking around warms no cache where they are replayed."""
    run = shopgym.evaluate("oracle", suite_of(path, tasks), interface)
    return {result.task: [step.action for step in result.steps] for result in run.episodes}
