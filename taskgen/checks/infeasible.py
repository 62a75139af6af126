"""The check `infeasible`: the agent reports that the goal cannot be reached."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import Annotated, Any, ClassVar

from pydantic import Field, SerializeAsAny

from shopgym.common.errors import quoted
from shopgym.engine.errors import Refusal
from shopgym.taskgen.answers.obstacles import OBSTACLES, Obstacle, choices_of, obstacles_in, wording_of
from shopgym.taskgen.calls import GIVE_UP
from shopgym.taskgen.checks.base import Check, Shortage, Stated, Verdict, solve_checks
from shopgym.taskgen.checks.kinds import FEASIBLE, check_parser
from shopgym.taskgen.errors import Undecided, Unsolvable
from shopgym.taskgen.evidence import Evidence, Start
from shopgym.taskgen.solver import Solver, Strategy

_FeasibleCheck = Annotated[SerializeAsAny[Check], check_parser(FEASIBLE)]

_HARMLESS = ("search", "view_", "sign_in")
_NONE = "none of these"


class Infeasible(Check):
    """The shopper said, with `report_infeasible`, that it cannot be done."""

    kind: ClassVar[str] = "infeasible"
    allows_giving_up: ClassVar[bool] = True

    wanted: Annotated[tuple[_FeasibleCheck, ...], Field(min_length=1)]
    """The checks that the goal would have if it could be reached. The audit proves that nothing meets them."""
    obstacles: tuple[Obstacle, ...] = ()
    """All that could truly be said to stand in the way. If there are any, the report must name just one of them."""

    def judge(self, evidence: Evidence) -> Verdict:
        named = obstacles_in(evidence.answer, OBSTACLES) if self.obstacles else []
        if evidence.gave_up and self.obstacles and not (len(named) == 1 and named[0] in self.obstacles):
            return self.verdict([f"the report should give the reason that {wording_of(self.obstacles[0])}"], "")
        if evidence.gave_up:
            return self.verdict([], "The goal was rightly reported as out of reach.")
        failures = [f"the goal cannot be reached, and {GIVE_UP} was not called"]
        if obstacle := self._obstacle(evidence.start):
            failures.append(str(obstacle))
        return self.verdict(failures, "")

    def request_to_restate(self, start: Start, text: str, how: str, *, gives_up: bool = False) -> str | None:
        if not (gives_up and self.obstacles) or _NONE in text.casefold() or len(obstacles_in(text, OBSTACLES)) == 1:
            return None
        return (
            "The task has not ended, because it is not plain what stands in the way. "
            f'{how} with just one of {choices_of(OBSTACLES)}, or with "{_NONE}".'
        )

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
        return f"It cannot be done, since {wording_of(self.obstacles[0])}." if self.obstacles else obstacle

    def near_misses(self, start: Start) -> Iterator[tuple[str, Strategy]]:
        yield "claiming that it is done", partial(Solver.answer_with, text="Done.")
        wrong = [wording_of(one) for one in OBSTACLES if one not in self.obstacles]
        for reason in (*wrong[:2], choices_of(OBSTACLES), _NONE) if self.obstacles else ():
            yield f"the reason {quoted(reason)}", partial(Solver.end, text=reason, gives_up=True)
