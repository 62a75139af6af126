"""`TaskSource`: what a suite and a stream share, which is setting up and grading their tasks."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from shopgym.common.errors import quoted, suggest
from shopgym.engine.sandbox import Sandbox, Store
from shopgym.taskgen.calls import Player, as_call
from shopgym.taskgen.errors import SuiteError, Unsolvable
from shopgym.taskgen.evidence import Evidence
from shopgym.taskgen.grading import Grade, Grader
from shopgym.taskgen.solution import reference_solution
from shopgym.taskgen.task import Task


class TaskSource(ABC):
    follows_results = False
    """Whether episodes tell it how they ended, through `record`."""

    def __init__(self, stores: Mapping[str, Store], by_id: Mapping[str, Task]) -> None:
        self.stores, self._by_id = stores, by_id
        self._graders = {
            # A grader keeps its stores' files open, so fewer of those with several are kept.
            has_others: lru_cache(maxsize=most)(lambda task_id: self._new_grader(self._by_id[task_id]))
            for has_others, most in ((False, 256), (True, 48))
        }

    @abstractmethod
    def task(self, task_id: str) -> Task: ...

    def record(self, task: Task, passed: bool) -> None:  # noqa: B027 (only a stream has a use for it)
        """Takes note of how an attempt ended."""

    @property
    def main_stores(self) -> list[str]:
        """The names of its stores, without those that tasks only visit."""
        return list(self.stores)

    def stores_of(self, *tasks: Task) -> dict[str, Store]:
        """All that these tasks need, by name."""
        for task in tasks:
            for name in (name for name in task.stores if name not in self.stores):
                raise SuiteError(f"Task {task.id} is for the store {quoted(name)}. {suggest(name, self.stores)}")
        return {name: self.stores[name] for task in tasks for name in task.stores}

    def sandboxes(self, task: Task) -> dict[str, Sandbox]:
        """A new sandbox for each of the task's stores, by name, in the task's starting state."""
        sandboxes = self.grader(task).start.sandboxes()
        return dict(zip(task.stores, sandboxes, strict=True))

    def sandbox(self, task: Task) -> Sandbox:
        """A new sandbox in the task's starting state."""
        return self.grader(task).start.sandbox()

    def grade(
        self, task: Task, shop: Sandbox | Mapping[str, Sandbox], answer: str = "", *, infeasible: bool = False
    ) -> Grade:
        """Grades what was done in a sandbox.

        Args:
            task: One of the suite's tasks.
            shop: The sandbox that the agent used, as `sandbox(task)` gave it, or all that `sandboxes(task)` gave.
            answer: The agent's answer, if the task asks a question.
            infeasible: Whether the agent reported that the goal cannot be reached.
        """
        grader = self.grader(task)
        given = shop if isinstance(shop, Mapping) else {task.store: shop}
        if given.keys() != {*task.stores}:
            raise SuiteError(
                f"Task {task.id} is graded by the sandboxes of {', '.join(task.stores)}. "
                "Give all that `suite.sandboxes(task)` returned, or play it as an `Episode`."
            )
        shops = [given[name] for name in task.stores]
        if [one.store.fingerprint for one in shops] != [one.store.fingerprint for one in grader.start.everywhere]:
            raise SuiteError(f"The sandbox is not of the store of task {task.id}. Take one from `suite.sandbox(task)`.")
        return grader.grade(Evidence.of(grader.start, shops, "" if answer is None else str(answer), infeasible))

    def play(self, task: Task, calls: Sequence[Mapping[str, Any]]) -> Grade:
        """Makes tool calls in a new sandbox, and grades the result.

        Args:
            task: One of the suite's tasks.
            calls: Each is `{"name": ..., "arguments": {...}}`. One that is refused changes nothing.
        """
        grader = self.grader(task)
        player = Player(grader.start.sandboxes(), grader.start.shopper, task.memory, grader.request_to_restate)
        player.play(map(as_call, calls))
        return grader.grade_of(player)

    def solution(self, task: Task) -> tuple[dict[str, Any], ...]:
        """The tool calls of the task's reference solution, which is worked out from its checks if it has none."""
        try:
            return task.solution or tuple(
                step.model_dump() for step in reference_solution(task, self.grader(task).start)
            )
        except Unsolvable as obstacle:
            raise SuiteError(f"Task {task.id} has no solution, and none was found: {obstacle}") from None

    def grader(self, task: Task) -> Grader:
        """The task's checks with its starting state. Those of the latest tasks are kept."""
        if not isinstance(task, Task):
            raise SuiteError(f"Expected a task from `suite.tasks`, got {quoted(task)}.")
        if self._by_id.get(task.id) is task:
            return self._graders[bool(task.other_stores)](task.id)
        return self._new_grader(task)

    def _new_grader(self, task: Task) -> Grader:
        stores = self.stores_of(task)
        return Grader(task.checks, task.start_in(stores[task.store], stores))
