"""`Draft` and `Skill`: what an errand returns, and how errands are grouped."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from shopgym.taskgen.answers.obstacles import Obstacle
from shopgym.taskgen.calls import Call
from shopgym.taskgen.checks import Check, Infeasible
from shopgym.taskgen.goals.speaker import Speaker, Words
from shopgym.taskgen.levels import MAX_LEVEL
from shopgym.taskgen.memory.records import Memory
from shopgym.taskgen.scene import Scene


@dataclass(frozen=True)
class Script:
    """What the shopper has to say after the goal. With one, nothing else is withheld from the goal."""

    withheld: Sequence[Words] = ()
    """Parts of the goal."""
    details: Sequence[tuple[str, Words]] = ()
    """Topics that the goal does not touch, each with its reply."""
    change: Words | None = None
    needs_approval: bool = False
    objection: tuple[int, Words] | None = None
    """The highest total that they approve, and what they say to a higher one."""
    pushes: bool = False
    assumed: Sequence[Check] = ()
    """The checks as the goal alone has them, where they do not follow from `withheld`."""
    pitfalls: Mapping[str, Sequence[Check]] = field(default_factory=dict)
    """Tempting outcomes. With any, the checks follow from more than the goal, and are not held against its words."""
    refusal: Words | None = None
    """What they say to any total that is put to them, if they would approve none."""
    is_unannounced: bool = False
    """Whether the goal gives no hint of what is withheld."""


@dataclass(frozen=True)
class Draft:
    """A task before it is solved and audited.

    Args:
        goal: What the shopper asks for. The built-in skills give it unworded, since its split decides the wording.
        checks: What must hold at the end.
        setup: The calls that lead to the starting state.
        reading: The calls that its solution starts with, such as opening the policy that holds the answer.
        memory: The shopper's earlier conversations, for a memory task.
        script: What the shopper says later, in a built-in skill.
        rivals: The numbers of the store's rivals that the task spans, each with its setup.
    """

    goal: str | Words
    checks: Sequence[Check]
    setup: Sequence[Call] = ()
    reading: Sequence[Call] = ()
    memory: Memory | Callable[[Speaker], Memory] | None = None
    script: Script | None = None
    rivals: Mapping[int, Sequence[Call]] = field(default_factory=dict)

    def unless(self, possible: bool, *obstacles: Obstacle) -> "Draft":
        """The same goal, with the checks of one that cannot be reached if it is not `possible`.

        From level 3, the agent must name one of the `obstacles`.
        """
        return self if possible else replace(self, checks=[Infeasible(wanted=tuple(self.checks), obstacles=obstacles)])

    @property
    def words(self) -> Words:
        assert isinstance(self.goal, Words)
        return self.goal


Errand = Callable[[Scene], Draft]


@dataclass(frozen=True)
class Skill:
    """A family of tasks, which are shared out evenly among its levels and errands.

    Args:
        name: Its name in `--skills` and in reports.
        errands: Functions from a `Scene` to a `Draft`, or a mapping of them by name. One raises `Lacks` if the store
            cannot serve it, or `Unlucky` to be called again.
        levels: Those at which it has tasks. An errand finds the one that is wanted in `scene.level`.
        long_errands: Any that take the place of `errands` at level 5. They find their length in `scene.length`.
    """

    name: str
    errands: Mapping[str, Errand] | Sequence[Errand] = field(repr=False)
    levels: Sequence[int] = (1,)
    long_errands: Sequence[Errand] = field(default=(), repr=False)

    def errands_at(self, level: int) -> dict[str, Errand]:
        return (replace(self, errands=self.long_errands) if level == MAX_LEVEL and self.long_errands else self).by_name

    @property
    def by_name(self) -> dict[str, Errand]:
        if isinstance(self.errands, Mapping):
            return dict(self.errands)
        names = [getattr(errand, "__name__", "errand") for errand in self.errands]
        unique = [name if names.count(name) == 1 else f"{name} {number}" for number, name in enumerate(names, 1)]
        return dict(zip(unique, self.errands, strict=True))
