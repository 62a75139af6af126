"""Turns `vary` and `hint` into a run's arms: the other conditions under which it plays its tasks once more."""

from collections.abc import Mapping
from typing import Any

from shopgym.clients.embeddings import NoEmbeddings, embed
from shopgym.evaluator.errors import EvaluationError
from shopgym.evaluator.results.records import Arm
from shopgym.evaluator.settings import Conditions
from shopgym.specs.variations import NAMES, ONLY_ON_PAGES, parts_of
from shopgym.taskgen.suite import Suite


def names_in(given: Any) -> list[Any]:
    """Several names, or text with commas between them."""
    names = [name.strip() for name in given.split(",")] if isinstance(given, str) else given
    return list(dict.fromkeys(map(str, names))) if isinstance(names, list | tuple) and names else [given]


def by_hint(suite: Suite, conditions: Conditions, hints: list[Any]) -> dict[str, Arm]:
    """It also finds a missing model before anything is written."""
    memory_tasks = tuple(task.id for task in suite.tasks if task.has_hand_off)
    settings = conditions.model_dump(include={"hint", "retrieval", "give_evidence"}, exclude_defaults=True)
    if (settings or hints) and not memory_tasks:
        raise EvaluationError(
            f"{', '.join(settings or ['hint'])}: only memory tasks have such settings, and none is here."
        )
    if conditions.retrieval == "embeddings":
        try:
            embed(["ready"])
        except NoEmbeddings as missing:
            raise EvaluationError(str(missing)) from None
    return {f"hint {Conditions.of(hint=hint).hint}": Arm(changes={"hint": hint}, tasks=memory_tasks) for hint in hints}


def by_variation(suite: Suite, conditions: Conditions, given: Any) -> dict[str, Arm]:
    """One that means nothing on the interface has no tasks."""
    if isinstance(given, Mapping):
        given = [f"{name}:{strength}" for name, strength in given.items()]
    arms, inapplicable = {}, ONLY_ON_PAGES if conditions.interface == "tools" else ()
    entries = [entry for text in names_in(given) for entry in names_in(text)] if given else []
    for entry in (one for text in entries for one in _each_of(text)):
        strengths = {name: one for name, one in Conditions.of(vary=entry).vary.items() if name not in inapplicable}
        name = "+".join(":".join(filter(None, part)) for part in parts_of(entry))
        arms[name] = Arm(changes={"vary": strengths}, tasks=tuple(task.id for task in suite.tasks if strengths))
    return arms


def _each_of(entry: Any) -> list[Any]:
    match parts_of(entry) if isinstance(entry, str) else None:
        case []:
            return []
        case [("all", strength)]:
            return [f"{name}:{strength}" for name in (*NAMES, "combined")]
    return [entry]
