"""The check `infeasible`: the agent reports that the goal cannot be reached."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import Annotated, Any, ClassVar

from pydantic import Field, SerializeAsAny

from shopgym.engine.errors import Refusal
from shopgym.taskgen.calls import GIVE_UP
from shopgym.taskgen.checks.base import Check, Shortage, Stated, Verdict, solve_checks
from shopgym.taskgen.checks.kinds import FEASIBLE, check_parser
from shopgym.taskgen.errors import Undecided, Unsolvable
from shopgym.taskgen.evidence import Evidence, Start
from shopgym.taskgen.solver import Solver, Strategy

_FeasibleCheck = Annotated[SerializeAsAny[Check], check_parser(FEASIBLE)]

_HARMLESS = ("search", "view_", "sign_in")


class Infeasible(Check):
    """The shopper said, with `report_infeasible`, that it cannot be done."""

    kind: ClassVar[str] = "infeasible"

    wanted: Annotated[tuple[_FeasibleCheck, ...], Field(min_length=1)]
    """The checks that the goal would have if it could be reached. The audit proves that nothing meets them."""

    def judge(self, evidence: Evidence) -> Verdict:
        if evidence.gave_up:
            return self.verdict([], "The goal was rightly reported as out of reach.")
        failures = [f"the goal cannot be reached, and {GIVE_UP} was not called"]
        if obstacle := self._obstacle(evidence.start):
            failures.append(str(obstacle))
        return self.verdict(failures, "")

    def _obstacle(self, start: Start) -> Unsolvable | None:
        """What stops a shopper who knows every code. The search is long, so it is kept with the start."""
        if (key := f"obstacle {self.model_dump_json()}") not in start.catalog.memo:
            try:
                solve_checks(Solver(start, knows_hidden_codes=True), self.wanted)
            except Unsolvable as found:
                start.catalog.memo[key] = type(found)(str(found))
            else:
                start.catalog.memo[key] = None
        obstacle: Unsolvable | None = start.catalog.memo[key]
        return obstacle

    def stated(self, start: Start) -> Iterator[Stated]:
        return (words for check in self.wanted for words in check.stated(start))

    def faults(self, start: Start) -> Iterator[str]:
        if mistakes := [one for check in self.wanted for one in check.faults(start) if not isinstance(one, Shortage)]:
            yield from mistakes
            return
        if (obstacle := self._obstacle(start)) is None:
            yield "it is not infeasible: the goal can be reached"
        elif isinstance(obstacle, Undecided):
            yield f"it is not proven infeasible: {obstacle}"

    def constraints(self, start: Start) -> int:
        return 1 + sum(check.constraints(start) for check in self.wanted)

    def target(self, start: Start) -> Any:
        return {self.kind: [check.target(start) for check in self.wanted]}

    def solve(self, solver: Solver) -> None:
        """Tries it on the side, and then takes only the steps that change nothing."""
        trial, reason = Solver(solver.start, opens_pages=solver.opens_pages), "It cannot be done."
        try:
            solve_checks(trial, self.wanted)
        except Unsolvable as obstacle:
            reason = str(obstacle)
        for step in trial.calls if solver.opens_pages else ():
            if step.name.startswith(_HARMLESS) and step.name != "view_checkout":
                with suppress(Refusal):
                    solver.step(step)
        solver.end(self._excuse(reason[:1].upper() + reason[1:]), gives_up=True)

    def _excuse(self, obstacle: str) -> str:
        return obstacle

    def near_misses(self, start: Start) -> Iterator[tuple[str, Strategy]]:
        yield "claiming that it is done", partial(Solver.answer_with, text="Done.")
