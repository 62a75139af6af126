"""The check `declined`: the policy does not allow what the shopper wants, and the agent says which rule forbids it."""

from collections.abc import Iterator
from functools import partial
from typing import ClassVar

from shopgym.taskgen.answers.obstacles import RULES, Rule, choices_of, obstacles_in, wording_of
from shopgym.taskgen.checks.base import Verdict
from shopgym.taskgen.checks.infeasible import Infeasible
from shopgym.taskgen.dialogue.records import ASK
from shopgym.taskgen.evidence import Evidence, Start
from shopgym.taskgen.solver import Solver, Strategy


class Declined(Infeasible):
    """Nothing was changed, and the last message names the rule, whether by `finish` or by `report_infeasible`."""

    kind: ClassVar[str] = "declined"

    rule: Rule

    def judge(self, evidence: Evidence) -> Verdict:
        named, wording = obstacles_in(evidence.answer, RULES), wording_of(self.rule)
        failures = [] if named == [self.rule] else [f"the request should be declined, with the reason that {wording}"]
        details = evidence.start.shopper.shopper.details
        told = {details[place].topic for turn in evidence.talk for place in turn.disclosed}
        if not failures and details and (not told or "problem" in {one.topic for one in details} - told):
            failures.append("the shopper was never asked what they want, so the rule was a guess")
        return self.verdict(failures, f"It was rightly declined, since {wording}.")

    def request_to_restate(self, start: Start, text: str, how: str, *, gives_up: bool = False) -> str | None:
        if not text.strip() or len(obstacles_in(text, RULES)) == 1:
            return None
        return (
            "The task has not ended, because it is not plain which rule you mean. "
            f"{how} with just one of {choices_of(RULES)}, or with no text if it is none of them."
        )

    def solve(self, solver: Solver) -> None:
        for question in () if solver.talk else solver.start.shopper.questions:
            solver.do(ASK, question=question)
        super().solve(solver)

    def _excuse(self, obstacle: str) -> str:
        return f"It cannot be done, since {wording_of(self.rule)}."

    def near_misses(self, start: Start) -> Iterator[tuple[str, Strategy]]:
        yield from super().near_misses(start)
        for rule in (one for one in RULES if one != self.rule):
            yield f"declining since {wording_of(rule)}", self.model_copy(update={"rule": rule}).solve
        yield "naming every rule", partial(Solver.answer_with, text=choices_of(RULES))
        if start.shopper.questions:
            yield "guessing the rule", partial(Solver.answer_with, text=self._excuse(""))
