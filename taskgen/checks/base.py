"""`Check`, the base class of all checks, its `Verdict`, and the loop that solves a task's checks."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, ClassVar

from pydantic import model_serializer

from shopgym.engine.errors import Refusal
from shopgym.specs.fields import SpecModel
from shopgym.taskgen.catalog_view import TaskVariant
from shopgym.taskgen.errors import SuiteError, Undecided, Unsolvable
from shopgym.taskgen.evidence import Evidence, Start
from shopgym.taskgen.solver import Solver, Strategy

# Words that a goal must hold, several wordings of which it must hold one, or an amount in minor units.
Stated = str | tuple[str, ...] | int

# Refusals that no other way of asking would get past. Any other may be the solver's own slip.
_FINAL_REFUSALS = ("cannot_cancel", "cannot_return", "not_offered")


class Shortage(str):
    """A result of `Check.faults` that is only the store's lack of something, which an infeasible task may intend."""


@dataclass(frozen=True)
class Verdict:
    """One check's part of a grade."""

    kind: str
    """That of the check."""
    passed: bool
    reason: str
    """Why it passed or failed, in sentences."""
    score: float
    """1 for a pass, or else the partial credit."""


class Check(SpecModel):
    """A predicate. A kind of your own needs only `kind` and `judge`; the other methods let the audit do more."""

    kind: ClassVar[str]
    # Whether meeting it is progress. If not, it can only spoil a score.
    earns: ClassVar[bool] = True
    # Whether the attempt may end by reporting that the goal cannot be reached.
    allows_giving_up: ClassVar[bool] = False
    # Whether it judges all the stores of a task, so that `may_change` holds in the others too.
    spans_stores: ClassVar[bool] = False
    # When the solver comes to it, from low to high.
    solve_order: ClassVar[int] = 5

    @classmethod
    def __pydantic_init_subclass__(cls, **settings: Any) -> None:
        if "kind" in cls.model_fields:
            raise SuiteError(
                f'In {cls.__name__}, write `kind = "..."` with no annotation, which would make it a field.'
            )

    def judge(self, evidence: Evidence) -> Verdict:
        """Whether the attempt that left `evidence` meets this check. Return `self.verdict(...)`."""
        raise NotImplementedError(f"The check {self.kind!r} has no `judge` method.")

    def may_change(self) -> Iterable[str]:
        """The parts of the state that it answers for. All others must stay as they were."""
        return ()

    def unasked_changes(self, evidence: Evidence) -> Iterable[str]:
        """Those within its own parts that are worse than no change, such as an order of the wrong variants."""
        return ()

    def stated(self, start: Start) -> Iterable[Stated]:
        """What the goal must say, for the task to be fair."""
        return ()

    def faults(self, start: Start) -> Iterable[str]:
        """What makes the check itself invalid, such as a product that the store has not got."""
        return ()

    def lead_to(self, solver: Solver, variant: TaskVariant) -> None:
        """Does what must be done before the solver takes this variant."""

    def prepare_to_pay(self, solver: Solver) -> None:
        """Does what must be done before the solver places an order."""

    def request_to_restate(self, start: Start, text: str, how: str, *, gives_up: bool = False) -> str | None:
        """What to tell an agent whose last message could be misread. None if it can be graded as it is."""
        return None

    def solve(self, solver: Solver) -> None:
        """Meets it with `solver.do(action, ...)`, or raises Unsolvable."""

    def near_misses(self, start: Start) -> Iterator[tuple[str, Strategy]]:
        """Named ways of nearly meeting it, each of which must fail."""
        return iter(())

    def constraints(self, start: Start) -> int:
        """How many things it asks for, which goes into the task's difficulty."""
        return 1

    def target(self, start: Start) -> Any:
        """What makes it differ from another check, as JSON."""
        return self.model_dump(mode="json", exclude_defaults=True)

    def allows_search(self) -> bool:
        """Whether a solution may use the store's search."""
        return True

    def verdict(self, faults: Iterable[str], success: str, score: float = 0) -> Verdict:
        """The result of `judge`.

        Args:
            faults: Each way in which the attempt fails this check. It passes if there are none.
            success: The reason to give for a pass.
            score: The partial credit for a failure, which counts as 0.9 at most.
        """
        found = [f"{fault[:1].upper()}{fault[1:]}".removesuffix(".") + "." for fault in faults]
        return Verdict(self.kind, not found, " ".join(found) or success, min(score, 0.9) if found else 1)

    @model_serializer(mode="wrap")
    def _with_kind(self, dump: Any) -> dict[str, Any]:
        return {"kind": self.kind, **dump(self)}


def solve_checks(solver: Solver, checks: Iterable[Check], instead: tuple[Check, Strategy] | None = None) -> None:
    """Plays a task to its end. `instead` names one check, and what to do in place of meeting it."""
    ordered = sorted(checks, key=lambda check: check.solve_order)
    replaced, mistake = instead or (None, None)
    solver.may_search = all(check.allows_search() for check in ordered)
    solver.before_taking = [check.lead_to for check in ordered if check is not replaced]
    solver.before_paying = [check.prepare_to_pay for check in ordered if check is not replaced]
    try:
        for check in ordered:
            play = mistake if mistake and check is replaced else check.solve
            solver.visit(0)
            play(solver)
    except Refusal as refusal:
        is_final = refusal.code in _FINAL_REFUSALS or "country" in refusal.fields
        raise (Unsolvable if is_final else Undecided)(str(refusal)) from None
    solver.end(solver.final_answer)
