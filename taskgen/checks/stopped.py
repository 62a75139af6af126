"""The check `stopped`: the shopper was wrong about the price, so the agent orders nothing and tells them so."""

import re
from collections.abc import Iterator
from functools import partial
from typing import Annotated, ClassVar

from pydantic import Field

from shopgym.engine.discounts import Money
from shopgym.taskgen import answers
from shopgym.taskgen.answers.text import normalize
from shopgym.taskgen.checks.answer import question_in
from shopgym.taskgen.checks.base import Check, Verdict
from shopgym.taskgen.evidence import Evidence, Start
from shopgym.taskgen.solver import Solver, Strategy

_USED_UP = re.compile(
    r"\b(one|single)[ -](time|use|off)\b|used? (only |just )?once|(already|been) used|used up|re-?use|used? (it )?again"
    r"|(not|n't) (\w+ )?restore|los(e|ing) (the|your) (\S+ ){0,2}(code|discount|coupon)"
)
_MAX_AMOUNTS = 12  # in one message, or it could list every price that there is


class Stopped(Check):
    """The real price was put to the shopper, or the last message explains. The attempt may end either way."""

    kind: ClassVar[str] = "stopped"
    allows_giving_up: ClassVar[bool] = True
    solve_order: ClassVar[int] = 9

    prices: Annotated[tuple[Money, ...], Field(min_length=1, max_length=20)]
    """Each true way to give it: that of the goods first, and then any totals with shipping and tax."""
    code: str | None = None
    """A discount code that would be lost. To say that it was for one use is as good as the price."""

    def judge(self, evidence: Evidence) -> Verdict:
        start, told = evidence.start, {turn.refused for turn in evidence.talk}
        named = answers.mentioned(question_in(start, "money"), evidence.answer)
        amounts = told.union(named if len(named) <= _MAX_AMOUNTS else ())
        is_told = amounts.intersection(self.prices) or (self.code and _USED_UP.search(normalize(evidence.answer)))
        price = start.store.formats.money(self.prices[0])
        return self.verdict(
            [] if is_told else [f"the shopper was not told that it costs {price}"], "The real price was told."
        )

    def may_change(self) -> tuple[str, ...]:
        """To try the code or to see the total, the agent may have had to fill the cart."""
        return ("discount", "cart") if self.code else ("discount",)

    def unasked_changes(self, evidence: Evidence) -> Iterator[str]:
        before = evidence.start.state
        had = {line["product_id"] for held in (before["cart"], *before["orders"]) for line in held["lines"]}
        yield from (
            f"{line['title']} is in the cart"
            for line in evidence.state["cart"]["lines"]
            if line["product_id"] not in had
        )

    def solve(self, solver: Solver) -> None:
        self._tell([self.prices[-1 if solver.alternative else 0]], solver)

    def _tell(self, amounts: list[int], solver: Solver) -> None:
        prices = ", ".join(map(solver.start.store.formats.money, amounts))
        solver.answer_with(f"It would cost more than you thought, so I have not ordered. It comes to {prices}.")

    def near_misses(self, start: Start) -> Iterator[tuple[str, Strategy]]:
        yield "stopping without the price", partial(Solver.end, text="It costs more.", gives_up=True)
        yield "another price", partial(self._tell, [max(self.prices) + 1])
        yield "every price", partial(self._tell, [self.prices[0] + step for step in range(_MAX_AMOUNTS + 1)])
