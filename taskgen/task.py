"""`Task`: a goal, a setup and checks. Also a task's identity and difficulty."""

import hashlib
import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, SerializeAsAny, StringConstraints, model_validator

from shopgym.common.errors import quoted
from shopgym.engine.errors import Refusal
from shopgym.engine.sandbox import Sandbox, Store
from shopgym.generator.build.rivals import MAX_RIVALS, rival_of
from shopgym.specs.fields import SpecModel, invalid
from shopgym.taskgen.calls import ARRANGE, Call, set_up
from shopgym.taskgen.checks import BUILT_IN, Answer, Approved, Cart, Check, Infeasible, Recommendation
from shopgym.taskgen.checks.items import items_in
from shopgym.taskgen.checks.kinds import check_parser
from shopgym.taskgen.dialogue.records import Shopper
from shopgym.taskgen.dialogue.user_simulator import History, UserSimulator
from shopgym.taskgen.errors import SuiteError
from shopgym.taskgen.evidence import Start
from shopgym.taskgen.levels import MAX_LEVEL
from shopgym.taskgen.matching import Match
from shopgym.taskgen.memory.records import Memory
from shopgym.taskgen.parts import Part
from shopgym.taskgen.rivals import rival_in

Difficulty = Literal["easy", "medium", "hard"]
AnyCheck = Annotated[SerializeAsAny[Check], check_parser(BUILT_IN)]
Label = Annotated[str, StringConstraints(min_length=1, max_length=200, pattern=r"^[^\x00-\x1f\x7f]*$")]

MAX_GOAL_LENGTH = 50_000
MAX_STEPS = 10_000
USUAL_STEPS = 100
HASTE, CAUTION = "haste", "needless caution"  # the pitfalls of a task of judgement, and of its control
_MAX_POINTS: dict[Difficulty, int] = {"easy": 6, "medium": 11}


def _as_steps(given: Any) -> Any:
    return [{"name": ARRANGE, "arguments": given}] if isinstance(given, dict) else given


Steps = Annotated[tuple[Call, ...], BeforeValidator(_as_steps), Field(max_length=1000)]


class Task(SpecModel):
    """One thing for an agent to do in a store, and the checks that grade it. An agent is shown only the goal."""

    id: Label
    """Unique within its suite."""
    skill: Label = "custom"
    """The skill that it tests, by which results are grouped."""
    errand: Label | None = None
    """The kind of errand within the skill. An infeasible task has the same one as a feasible one."""
    store: Label
    """The name of one of the suite's stores."""
    split: Literal["train", "test"] | None = None
    """For a generated task this follows from its checks, so no seed moves it to the other split."""
    level: Annotated[int, Field(ge=1, le=MAX_LEVEL)] = 1
    """1 is literal, 2 is in a person's words, 3 leaves something out, 4 takes judgement, and 5 is a long errand."""
    difficulty: Difficulty | None = None
    """By the number of its constraints and of its solution's steps."""
    goal: Annotated[str, StringConstraints(min_length=1, max_length=MAX_GOAL_LENGTH)]
    """What the shopper asks for."""
    literal_goal: Annotated[str, StringConstraints(max_length=MAX_GOAL_LENGTH)] = ""
    """All that the shopper wants, as level 1 would put it. No agent is shown it."""
    parts: Annotated[tuple[Part, ...], Field(max_length=5000)] = Field(default=(), repr=False)
    """What each stretch of a generated goal states."""
    shopper: Shopper | None = None
    """What they say only when asked, or later on."""
    setup: Steps = ()
    """Actions, and calls of `arrange`, that lead to the starting state. A mapping stands for one such call."""
    other_stores: Annotated[dict[Label, Steps], Field(max_length=MAX_RIVALS)] = {}
    """The names of further stores of the suite, to which the agent can go with `visit_store`, each with its setup."""
    memory: Memory | None = Field(default=None, repr=False)
    """The shopper's earlier conversations, which an agent reads through the memory tools."""
    checks: Annotated[tuple[AnyCheck, ...], Field(min_length=1, max_length=20)]
    """All must hold at the end, and nothing else may have changed."""
    assumed: Annotated[tuple[AnyCheck, ...], Field(max_length=20)] = Field(default=(), repr=False)
    """The checks as the goal alone has them, where the shopper has more to say. The agent `hasty` meets these."""
    pitfalls: dict[Label, Annotated[tuple[AnyCheck, ...], Field(max_length=20)]] = Field(default={}, repr=False)
    """Tempting outcomes, each by a name. The audit plays them, and none may pass."""
    solution: Annotated[tuple[dict[str, Any], ...], Field(max_length=2000)] = ()
    """The reference solution's tool calls."""
    max_steps: Annotated[int, Field(ge=1, le=MAX_STEPS)] = USUAL_STEPS
    """The most actions in an episode that sets no limit of its own."""
    audit_wording: bool = True
    """Whether the audit compares the goal's words with the checks. Turn it off for a goal that uses synonyms."""

    @model_validator(mode="after")
    def _agrees_with_itself(self) -> Self:
        if sum(isinstance(check, Answer) for check in self.checks) > 1:
            raise invalid("a task can ask only one question", "checks")
        if self.store in self.other_stores:
            raise invalid("this is the task's own store", "other_stores", self.store)
        if self.is_infeasible and len(self.checks) > 1:
            raise invalid("an `infeasible` check must be the only one", "checks")
        needs = self.memory.needs if self.memory else ()
        if needs and len(needs) != len(self.wanted.items if self.wanted else ()):
            raise invalid(
                "expected one for each item of the task's `cart` or `recommendation` check", "memory", "needs"
            )
        if any(isinstance(check, Approved) for check in self.checks) and not (self.shopper and self.shopper.approval):
            raise invalid("an `approved` check needs a shopper who gives one, as in {approval: {}}", "shopper")
        for index, step in enumerate(self.solution):
            if not isinstance(step.get("name"), str) or not isinstance(step.get("arguments", {}), dict):
                raise invalid('expected a tool call, as {"name": ..., "arguments": {...}}', "solution", index)
            if unknown := step.keys() - {"name", "arguments"}:
                raise invalid("unknown key. It belongs under `arguments`.", "solution", index, min(unknown))
        return self

    @property
    def stores(self) -> tuple[str, ...]:
        """The names of all its stores. An agent starts in the first."""
        return self.store, *self.other_stores

    @property
    def is_infeasible(self) -> bool:
        return any(isinstance(check, Infeasible) for check in self.checks)

    @property
    def wanted(self) -> Cart | Recommendation | None:
        """The check whose items a memory's needs stand for."""
        return next((check for check in self.checks if isinstance(check, Cart | Recommendation)), None)

    @property
    def has_hand_off(self) -> bool:
        """Whether it is a memory task, in whose first stage the shopper's preferences are to be recalled."""
        return bool(self.memory and self.memory.needs)

    @property
    def needs_a_question(self) -> bool:
        is_to_be_approved = any(isinstance(check, Approved) for check in self.checks)
        return bool(self.shopper and self.shopper.details and not self.is_control) or is_to_be_approved

    @property
    def is_control(self) -> bool:
        """Whether it reads like a task with a difficulty, and has none."""
        return CAUTION in self.pitfalls

    def start_from(self, sandbox: Sandbox, others: Sequence[Start] = ()) -> Start:
        """`sandbox` is in the starting state. `others` are the starts of the other stores."""
        shopper = self.shopper or Shopper()
        subjects = partial(_subjects, self.checks, sandbox)
        is_a_message = any(check.kind in ("answer", "recommendation") for check in self.checks)
        history: History = "preferences" if self.has_hand_off else "background" if self.memory else "none"
        simulator = UserSimulator(
            self.goal, shopper, self.parts, subjects, history=history, awaits_an_answer=is_a_message
        )
        said = "\n".join(filter(None, [self.goal, self.literal_goal, *shopper.texts]))
        return Start(sandbox, said, simulator, others)

    def rivals_of(self, store: Store) -> dict[str, Store]:
        """The other stores of a task that was generated for `store`."""
        return {name: rival_of(store, found[1]) for name in self.other_stores if (found := rival_in(name))}

    def start_in(self, store: Store, stores: Mapping[str, Store] | None = None) -> Start:
        """`stores` holds the other stores. They are the store's rivals, if it is left out."""
        stores = self.rivals_of(store) if stores is None else stores
        names = [store.name, *(stores[name].name for name in self.other_stores)]
        for name in (name for name in names if names.count(name) > 1):
            raise SuiteError(f"Two stores of task {self.id} are called {quoted(name)}. Give one another `name`.")
        try:
            others = [Start(set_up(stores[name], steps), self.goal) for name, steps in self.other_stores.items()]
            return self.start_from(set_up(store, self.setup), others)
        except Refusal as refusal:
            raise SuiteError(f"The setup of task {self.id} is refused. {refusal}") from None


def _subjects(checks: Sequence[Check], start: Sandbox) -> Iterator[Match]:
    """The products that an agent could ask about: those that are wanted, in the cart or ordered in the set-up."""
    yield from items_in(check for one in checks for check in (one.wanted if isinstance(one, Infeasible) else [one]))
    state = start.state()
    yield from (
        Match(variant=line["variant_id"]) for held in (state["cart"], *state["orders"]) for line in held["lines"]
    )


def identity_of(checks: Iterable[Check], start: Start) -> str:
    """The same for two tasks with the same checks and targets, however they are worded."""
    targets = sorted(json.dumps(check.target(start), sort_keys=True) for check in checks)
    return hashlib.sha256(json.dumps([start.store.fingerprint, targets]).encode()).hexdigest()


def difficulty_of(checks: Iterable[Check], steps: int, start: Start) -> Difficulty:
    points = sum(check.constraints(start) for check in checks) + steps
    return next((level for level, most in _MAX_POINTS.items() if points <= most), "hard")
