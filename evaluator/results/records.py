"""The stored records of a run: its `Manifest`, and a `Result` for each episode."""

import platform
from collections.abc import Iterable, Mapping
from dataclasses import astuple
from importlib import metadata
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, NonNegativeInt, PositiveFloat, model_validator

from shopgym.clients.models import Usage
from shopgym.common.version import __version__
from shopgym.evaluator.action_parser import Action
from shopgym.evaluator.settings import Conditions, Hint, Repeats
from shopgym.evaluator.variations.harms import Harm
from shopgym.taskgen.checks import Verdict
from shopgym.taskgen.grading import GRADING_VERSION
from shopgym.taskgen.rewards import Rewards

RUN_FORMAT = 1

Ending = Literal[
    "finished",
    "gave_up",
    "step_limit",
    "no_action",
    "time_limit",
    "refused",
    "cut_off",
    "agent_error",
    "crashed",
    "fault",
]
Fault = Literal["environment", "model", "budget"]
Key = tuple[str, int, str]  # the task, the repeat and the arm
Amount = Annotated[int, Field(ge=0, lt=10**24)]

# With any other ending an episode fails, whatever state it left.
GRADED_ENDINGS: tuple[Ending, ...] = ("finished", "gave_up", "step_limit", "no_action")
# What a result repeats of its task.
TASK_FIELDS = {"skill", "store", "level", "difficulty", "goal"}

_LIBRARIES = {"tools": (), "text": ("selectolax",), "browser": ("selectolax", "playwright")}


class Record(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False)


class Step(Record):
    action: Action
    target: str | None = None
    """The control that it named, as the outline showed it."""
    reasoning: str | None = None
    url: str = ""
    error: str | None = None
    shopper: str | None = None
    """What the shopper said in reply, or broke in with."""
    digest: str
    """Of the observation that followed, as are `url` and `error`."""


class Questions(Record):
    """How many questions the agent put to the shopper, by what came of them."""

    needed: NonNegativeInt = 0
    already_said: NonNegativeInt = 0
    could_look_up: NonNegativeInt = 0
    other: NonNegativeInt = 0


class HandOff(Record):
    step: NonNegativeInt
    """How many steps the first stage had, with this one."""
    preferences: tuple[dict[str, Any], ...]
    reply: str
    matched: NonNegativeInt
    is_exact: bool


class MemoryMetrics(Record):
    """What an episode of a memory task adds."""

    hint: Hint
    wanted: NonNegativeInt
    """The number of wanted attributes."""
    hand_off: HandOff | None
    tool_calls: NonNegativeInt
    """The steps that were well-formed calls, but for the one that ended it."""
    memory_calls: NonNegativeInt
    characters: NonNegativeInt
    """Of all the agent's reasoning and actions."""
    rewards: Rewards


class BasketLine(Record):
    title: str
    options: str
    quantity: NonNegativeInt
    line_price: Amount

    def is_among(self, baskets: Iterable["Basket"]) -> bool:
        """At any price, since a variation may change that."""
        held = ((line.title, line.options, line.quantity) for basket in baskets for line in basket.lines)
        return (self.title, self.options, self.quantity) in held


class Basket(Record):
    """A cart or an order."""

    lines: tuple[BasketLine, ...]
    discount_code: str | None
    total: Amount
    currency: str


class Purchases(Record):
    """What an attempt left in the cart, and the orders that it placed."""

    cart: Basket | None = None
    """None if it is empty."""
    orders: tuple[Basket, ...] = ()

    @property
    def is_empty(self) -> bool:
        return not (self.cart or self.orders)


class Result(Record):
    """One episode. It holds no time, so that equal episodes give equal lines."""

    task: str
    repeat: NonNegativeInt
    arm: str = ""
    """The name of the `Arm` that it was played in, such as a variation. Empty for the run's own conditions."""
    skill: str
    store: str
    level: int = 1
    difficulty: str | None = None
    goal: str
    evidence: str = ""
    """What came with the goal under `give_evidence`."""
    passed: bool
    score: Annotated[float, Field(ge=0, le=1)]
    ending: Ending
    fault: Fault | None = None
    """Who failed, if not the agent. Such an episode is not scored, and is played again when the run resumes."""
    detail: str | None = None
    answer: str = ""
    checks: tuple[Verdict, ...] = ()
    harms: tuple[Harm, ...] = ()
    usage: Usage = Usage()
    """With that of earlier attempts that ended in a fault."""
    earlier_usage: Usage | None = None
    """The part of `usage` that went on those attempts, and so was not the agent's doing."""
    characters_shown: Amount | None = None
    """Of the goal, and of the observations that the agent was given. None for a chat assistant, which is given none."""
    purchases: Purchases | None = None
    """In minor units. None after a fault. Runs of shopgym 0.1.0 have neither this nor `characters_shown`."""
    memory: MemoryMetrics | None = None
    needs_a_question: bool = False
    questions: Questions = Questions()
    first_digest: str = ""
    state_digest: str = ""
    steps: tuple[Step, ...] = ()

    @property
    def key(self) -> Key:
        return self.task, self.repeat, self.arm

    @model_validator(mode="after")
    def _is_possible(self) -> Self:
        if (self.ending == "fault") != (self.fault is not None):
            raise ValueError("an episode has a `fault` if its ending is `fault`, and only then")
        if self.ending not in GRADED_ENDINGS and (self.passed or self.score):
            raise ValueError(f"an episode that ends in `{self.ending}` cannot pass or score")
        if self.ending in GRADED_ENDINGS and self.passed != (
            bool(self.checks) and all(one.passed for one in self.checks)
        ):
            raise ValueError("`passed` disagrees with the checks")
        if self.passed and self.score != 1:
            raise ValueError("an episode that passes has a score of 1")
        if any(check.score > 1 for check in self.checks):
            raise ValueError("a check's score is at most 1")
        if any(amount is not None and amount < 0 for amount in astuple(self.usage)):
            raise ValueError("`usage` cannot be negative")
        if self.memory and self.memory.hand_off and self.memory.hand_off.matched > self.memory.wanted:
            raise ValueError("more attributes are matched than were wanted")
        if self.memory and any(reward is not None and not 0 <= reward <= 1 for reward in astuple(self.memory.rewards)):
            raise ValueError("a reward is from 0 to 1")
        return self


class Arm(Record):
    """As in a trial: some of a run's tasks once more, under a variation or another hint level."""

    changes: dict[str, Any]
    tasks: tuple[str, ...]


class Manifest(Record):
    """The settings, versions and fingerprints of a run, as run.json holds them."""

    format: int = RUN_FORMAT
    agent: str
    agent_details: dict[str, Any] = {}
    conditions: Conditions
    arms: dict[str, Arm] = {}
    live: str | None = None
    """The address of the live store that it was played in, if any."""
    repeats: Repeats
    seed: int
    time_limit: PositiveFloat
    suite: str
    """Its fingerprint."""
    stores: dict[str, str]
    looks: dict[str, str]
    """A digest of each store's theme, which its fingerprint leaves out."""
    versions: dict[str, str]
    started: str
    vouched: tuple[str, ...] = ()
    """Each doubt about the agent that the user set aside with `resume`."""
    tasks: dict[str, str]
    """A digest of each, by id, in the suite's order."""

    @model_validator(mode="after")
    def _has_sound_arms(self) -> Self:
        for name, arm in self.arms.items():
            if not name or not self.tasks.keys() >= set(arm.tasks):
                raise ValueError("an arm has a name, and only tasks of the run")
            Conditions.model_validate(dict(self.conditions) | arm.changes)
        return self

    @property
    def varied_arms(self) -> list[str]:
        return [name for name, arm in self.arms.items() if "vary" in arm.changes]

    def conditions_of(self, arm: str) -> Conditions:
        return Conditions.of(**dict(self.conditions) | self.arms[arm].changes) if arm else self.conditions

    def planned(self) -> list[Key]:
        """A task's arms stand together, so that a run which stops early has whole pairs."""
        arms = {name: set(arm.tasks) for name, arm in self.arms.items()}
        return [
            (task, repeat, arm)
            for repeat in range(self.repeats)
            for task in self.tasks
            for arm in ("", *(name for name, tasks in arms.items() if task in tasks))
        ]

    def identity(self) -> Mapping[str, Any]:
        """What must be the same for two sets of episodes to be one run."""
        return {
            "agent": self.agent,
            **{f"agent's {key}": value for key, value in self.agent_details.items()},
            **self.conditions.model_dump(mode="json"),
            "list of arms": {name: arm.changes for name, arm in self.arms.items()},
            "seed": self.seed,
            "time_limit": self.time_limit,
            "live store": self.live,
            "version of the grading": self.versions.get("grading"),
            "suite": self.suite,
            "list of tasks": sorted(self.tasks),
            "stores' themes": self.looks,
            "version of shopgym": self.versions.get("shopgym"),
        }


def versions_for(conditions: Conditions, agent: str) -> dict[str, str]:
    found = {"shopgym": __version__, "grading": str(GRADING_VERSION), "python": platform.python_version()}
    for library in _LIBRARIES[conditions.interface]:
        found[library] = metadata.version(library)
    if agent.startswith(("llm:", "companion:")):
        found["litellm"] = metadata.version("litellm")
    return found
