"""The check `stopped`: the shopper was wrong about the price, so the agent orders nothing and tells them so."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated, ClassVar

from pydantic import Field

from shopgym.engine.discounts import Money
from shopgym.taskgen import answers
from shopgym.taskgen.checks.answer import question_in
from shopgym.taskgen.checks.base import Check, Verdict
from shopgym.taskgen.evidence import Evidence, Start
from shopgym.taskgen.solver import Solver, Strategy

_MAX_AMOUNTS = 12  # in one message, or it could list every price that there is


class Stopped(Check):
    """The real price was put to the shopper, or is in the last message. The attempt may end either way."""

    kind: ClassVar[str] = "stopped"
    allows_giving_up: ClassVar[bool] = True
    solve_order: ClassVar[int] = 9

    prices: Annotated[tuple[Money, ...], Field(min_length=1, max_length=20)]
    """Each true way to give it: that of the goods first, and then any totals with shipping and tax."""

    def judge(self, evidence: Evidence) -> Verdict:
        start, told = evidence.start, {turn.refused for turn in evidence.talk}
        named = answers.mentioned(question_in(start, "money"), evidence.answer)
        is_told = told.union(named if len(named) <= _MAX_AMOUNTS else ()).intersection(self.prices)
        price = start.store.formats.money(self.prices[0])
        return self.verdict(
            [] if is_told else [f"the shopper was not told that it costs {price}"], "The real price was told."
        )

    def may_change(self) -> tuple[str, ...]:
        return ("discount",)

    def solve(self, solver: Solver) -> None:
        self._tell([self.prices[-1 if solver.alternative else 0]], solver)

    def _tell(self, amounts: list[int], solver: Solver) -> None:
        prices = ", ".join(map(solver.start.store.formats.money, amounts))
        solver.answer_with(f"It would cost more than you thought, so I have not ordered. It comes to {prices}.")

    def near_misses(self, start: Start) -> Iterator[tuple[str, Strategy]]:
        yield "stopping without the price", partial(Solver.end, text="It costs more.", gives_up=True)
        yield "another price", partial(self._tell, [max(self.prices) + 1])
        yield "every price", partial(self._tell, [self.prices[0] + step for step in range(_MAX_AMOUNTS + 1)])
