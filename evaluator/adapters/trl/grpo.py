"""The rows, environments and reward functions of a suite."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from typing import Any, ClassVar

from shopgym.evaluator.adapters.trl.methods import method_for
from shopgym.evaluator.adapters.trl.rollouts import ENDED, Preferences, Rollout, stages_of
from shopgym.evaluator.agents.llm.history import Message, opening, told
from shopgym.evaluator.errors import EvaluationError
from shopgym.evaluator.observation import Schema
from shopgym.evaluator.settings import Conditions, split_settings
from shopgym.taskgen.rewards import NAMES, weights_from
from shopgym.taskgen.rivals import rival_name
from shopgym.taskgen.stream import Stream
from shopgym.taskgen.suite import Suite
from shopgym.taskgen.task import Task
from shopgym.taskgen.task_source import TaskSource

Row = dict[str, Any]
RewardFunction = Callable[..., list[float | None]]
Maker = Callable[[str, int | None], Rollout]


class Environment:
    """TRL offers the model every public method but `reset`, so subclasses add the shopper's tools and nothing else."""

    _make: ClassVar[Maker]
    _offered: ClassVar[set[str]]
    _thinks: ClassVar[bool]

    def __init__(self) -> None:
        self._rollout: Rollout | None = None
        self._scores: dict[str, float | None] | None = None

    def reset(self, *, task: str, stage: int | None = None, **row: Any) -> None:
        """It returns nothing, since the row's prompt already holds the first observation."""
        if self._rollout:
            self._rollout.close()
        self._rollout = self._scores = None
        self._rollout = type(self)._make(task, stage)
        self._rollout.open()

    @property
    def _current(self) -> Rollout:
        if self._rollout is None:
            raise EvaluationError("The environment has no task. Call reset(**row) first.")
        return self._rollout

    def _call(self, name: str, arguments: dict[str, Any]) -> str:
        return self._current.call(name, arguments)

    def _score(self, completion: Sequence[Message]) -> dict[str, float | None]:
        """TRL never closes an environment, and may leave it idle for long, so a browser's tab is freed here."""
        if self._scores is None:
            with closing(self._current) as rollout:
                self._scores = rollout.scores(completion, self._offered, self._thinks)
        return self._scores


@dataclass(frozen=True)
class Grpo:
    """The last three are named as GRPOTrainer and GRPOConfig name their arguments."""

    rows: "list[Row] | StreamRows" = field(repr=False)
    closing: list[Message] = field(repr=False)
    """What follows the last call of a rollout. Exported chats stop at that call."""
    environment_factory: dict[str, Callable[[], Any]]
    """One for each set of tools. A row's `environment` names its own."""
    reward_funcs: list[RewardFunction]
    reward_weights: list[float]


@dataclass(frozen=True)
class StreamRows:
    """The rows of a stream's next tasks. Calling it iterates too, as `IterableDataset.from_generator` needs."""

    stream: Stream
    conditions: Conditions
    thinks: bool
    names: Mapping[str, str]

    def __iter__(self) -> Iterator[Row]:
        for task in self.stream:
            yield from _rows(self.stream, task, self.conditions, self.thinks, self.names.__getitem__)

    __call__ = __iter__


def _rows(
    source: TaskSource,
    task: Task,
    conditions: Conditions,
    thinks: bool,
    name_of: Callable[[str], str],
    handed: Preferences | None = None,
) -> Iterator[Row]:
    """`name_of` gives the environment's name for a set of tools, as JSON."""
    for stage in stages_of(task):
        with closing(Rollout(source, task.id, stage, conditions, handed)) as rollout:
            first = rollout.open()
        prompt = opening(first, told(first), calls_tools=True, vision=False, thinks=thinks)
        yield {"prompt": prompt, "task": task.id, "stage": stage, "environment": name_of(json.dumps(first.tools))}


def _every_set_of_tools(stream: Stream) -> Suite:
    """TRL must know them all at the start. They differ only by the store, the task's memory and its other stores."""
    need = {"kind": "Any", "facts": [{"attribute": "Any", "value": "Any", "conversation": 0, "turn": 0}]}
    memory = {"conversations": [{"date": "2000-01-01", "turns": ["Any"]}], "needs": [need]}
    fields = {"goal": "Any", "checks": [{"kind": "cart", "items": [{"type": "Any"}]}]}
    tasks = [
        Task.model_validate(fields | {"id": f"{store} {place}", "store": store, "memory": history})
        for store in stream.stores
        for place, history in enumerate((None, memory, memory | {"needs": []}))
    ]
    tasks += [
        Task.model_validate(fields | {"id": store, "store": store, "other_stores": {rival_name(store, 1): ()}})
        for store in stream.stores
    ]
    return Suite(tasks, stream.stores_of(*tasks))


def prepare(
    suite: Suite | Stream,
    weights: Mapping[str, float],
    thinks: bool,
    hand_offs: Mapping[str, Preferences],
    given: Mapping[str, Any],
) -> Grpo:
    full = weights_from(weights)
    conditions: Conditions = split_settings({"screenshots": "none", **given}, Conditions)[0]
    if conditions.hint == "person":
        raise EvaluationError("Training cannot wait for a person. Use the hint none, low or high.")
    for task_id in hand_offs:
        if not suite.task(task_id).has_hand_off:
            raise EvaluationError(f"Task {task_id} has no hand-off, since it is not a memory task.")

    def make(task: str, stage: int | None) -> Rollout:
        return Rollout(suite, task, stage, conditions, hand_offs.get(task))

    def name_of(tools: str) -> str:
        return names.setdefault(tools, f"tools_{len(names) + 1}")

    known, names = _every_set_of_tools(suite) if isinstance(suite, Stream) else suite, dict[str, str]()
    rows = [
        row for task in known.tasks for row in _rows(known, task, conditions, thinks, name_of, hand_offs.get(task.id))
    ]
    return Grpo(
        StreamRows(suite, conditions, thinks, names) if isinstance(suite, Stream) else rows,
        [{"role": "tool", "content": ENDED}, {"role": "assistant", "content": "Done."}],
        {name: _environment(json.loads(tools), make, thinks) for tools, name in names.items()},
        [_reward(name) for name in NAMES],
        [full[name] for name in NAMES],
    )


def _environment(tools: Sequence[Schema], make: Maker, thinks: bool) -> Callable[[], Environment]:
    """A class of its own, since TRL looks for tools on the class and not on the instance."""
    methods = {tool["function"]["name"]: method_for(tool, Environment._call) for tool in tools}  # noqa: SLF001
    private = {"_make": staticmethod(make), "_offered": set(methods), "_thinks": thinks}
    return type("Shopper", (Environment,), methods | private)


def _reward(name: str) -> RewardFunction:
    def reward(
        *, environments: Sequence[Environment], completions: Sequence[Sequence[Message]], **columns: Any
    ) -> list[float | None]:
        pairs = zip(environments, completions, strict=True)
        return [one._score(completion)[name] for one, completion in pairs]  # noqa: SLF001 (a public method is a tool)

    reward.__name__ = name  # which TRL logs it by
    return reward
