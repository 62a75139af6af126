"""`Suite`: tasks together with their stores."""

import hashlib
import json
import os
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, TypedDict

from shopgym.common.errors import quoted, suggest
from shopgym.engine.sandbox import Store
from shopgym.taskgen.errors import SuiteError
from shopgym.taskgen.grading import GRADING_VERSION
from shopgym.taskgen.levels import Levels, levels_in
from shopgym.taskgen.memory.records import BY_ID
from shopgym.taskgen.suite_folder import check_folder, write_folder
from shopgym.taskgen.task import Task
from shopgym.taskgen.task_source import TaskSource

Names = str | Iterable[str] | None

_FINGERPRINTED = {"goal", "literal_goal", "parts", "shopper", "setup", "memory", "checks", "max_steps"}


class Shortfall(TypedDict):
    """A skill for which a store gave fewer tasks than were asked for."""

    store: str
    skill: str
    tasks: int
    reason: str


class Provenance(TypedDict, total=False):
    """How `make_suite` made a suite. The last four keys are there only if a model took part."""

    seed: int
    per_skill: int
    dropped: dict[str, int]  # candidates, by the kind of finding
    fewer: list[Shortfall]
    model: str
    rejected: list[dict[str, str]]  # the model's journeys that failed, with the reasons
    conversations: dict[str, int]  # how many were `rewritten` and `kept`
    goals: dict[str, int]  # the same


class Suite(TaskSource):
    """Tasks, with the stores that they were made for. `notes` holds a warning if its files were edited.

    Args:
        tasks: The tasks, each with an id of its own.
        stores: The stores, by the names that the tasks give as `store`.
        made: How it was generated. Empty for a suite that was written by hand.
    """

    def __init__(self, tasks: Sequence[Task], stores: Mapping[str, Store], made: Provenance | None = None) -> None:
        self.tasks = tuple(tasks)
        super().__init__(dict(stores), {task.id: task for task in self.tasks})
        self.made: Provenance = made.copy() if made else {}
        self.notes: tuple[str, ...] = ()

    @property
    def main_stores(self) -> list[str]:
        others = {name for task in self.tasks for name in task.other_stores} - {task.store for task in self.tasks}
        return [name for name in self.stores if name not in others]

    @cached_property
    def fingerprint(self) -> str:
        """Scores can be compared if this is the same. It covers what agents meet and are graded by."""
        return self.fingerprint_under(GRADING_VERSION)

    def fingerprint_under(self, grading_version: int) -> str:
        lines = sorted(json.dumps(self.described(task), sort_keys=True) for task in self.tasks)
        return hashlib.sha256(json.dumps([grading_version, lines]).encode()).hexdigest()[:32]

    def described(self, task: Task) -> list[Any]:
        """What an agent meets in a task and is graded by, as JSON data."""
        parts = task.model_dump(mode="json", include=_FINGERPRINTED, exclude_defaults=True, context=BY_ID)
        own, *others = (store.fingerprint for store in self.stores_of(task).values())
        setups = task.model_dump(mode="json", include={"other_stores"})["other_stores"].values() if others else ()
        return [own, parts, *map(list, zip(others, setups, strict=True))]

    def only(
        self,
        *,
        split: Names = None,
        skill: Names = None,
        store: Names = None,
        task: Names = None,
        level: Levels | None = None,
    ) -> "Suite":
        """The tasks that match all that is given, as a suite of their own. Each parameter takes a name or several.

        Args:
            split: "train" or "test".
            skill: The names of skills.
            store: The names of stores.
            task: The ids of tasks.
            level: A level, or the lowest and the highest.
        """
        levels = levels_in(level)
        if not (tasks := tuple(one for one in self.tasks if one.level in levels)) and self.tasks:
            held = ", ".join(map(str, sorted({one.level for one in self.tasks})))
            raise SuiteError(f"No task is of that level. The suite has {held}.")
        for key, given in {"split": split, "skill": skill, "store": store, "id": task}.items():
            if given is not None:
                wanted = {given} if isinstance(given, str) else set(given)
                known = {getattr(one, key) for one in self.tasks} - {None}
                for name in sorted(wanted - known):
                    raise SuiteError(f"No task has the {key} {quoted(name)}. {suggest(name, sorted(known))}")
                tasks = tuple(one for one in tasks if getattr(one, key) in wanted)
        return Suite(tasks, self.stores_of(*tasks))

    def task(self, task_id: str) -> Task:
        """The task with this id. Raises SuiteError if there is none."""
        if task_id not in self._by_id:
            raise SuiteError(f"There is no task {quoted(task_id)}. {suggest(task_id, self._by_id)}")
        return self._by_id[task_id]

    def save(self, folder: str | os.PathLike[str], *, force: bool = False) -> None:
        """Writes the suite with copies of its stores, so that it can be moved and shared.

        Args:
            folder: A new or empty folder, whose parent exists.
            force: Whether to replace a suite that is there. Other files are never replaced.
        """
        check_folder(Path(folder), force)
        write_folder(Path(folder), self.tasks, self.stores, self.fingerprint, self.made)

    def __reduce__(self) -> tuple[Any, ...]:
        return Suite, (self.tasks, self.stores, self.made)

    def __repr__(self) -> str:
        return f"<Suite of {len(self.tasks):,} tasks in {', '.join(self.main_stores)}: {self.fingerprint[:8]}>"
