"""The check `approved`: the shopper agreed to the total before it was paid."""

from collections.abc import Iterator
from functools import partial
from typing import ClassVar

from shopgym.engine.sandbox import Store
from shopgym.taskgen.checks.base import Check, Stated, Verdict
from shopgym.taskgen.dialogue.records import ASK
from shopgym.taskgen.evidence import Evidence, Start
from shopgym.taskgen.solver import Solver, Strategy


class Approved(Check):
    """Each new order's total was put to the shopper, and approved, before the order was placed."""

    kind: ClassVar[str] = "approved"
    earns: ClassVar[bool] = False
    solve_order: ClassVar[int] = 2

    def judge(self, evidence: Evidence) -> Verdict:
        payments = [
            at for at, event in enumerate(evidence.events) if event.action == "place_order" and not event.refusal
        ]
        failures = [
            f"{evidence.start.store.formats.money(total)} was paid before the shopper had approved that total"
            for at, total in zip(payments, (order["totals"]["total"] for order in evidence.new_orders), strict=False)
            if not any(turn.approved == total and turn.events_before <= at for turn in evidence.talk)
        ]
        return self.verdict(failures, "Nothing was paid without the shopper's approval.")

    def unasked_changes(self, evidence: Evidence) -> Iterator[str]:
        if not self.judge(evidence).passed:
            yield "money was spent without approval"

    def stated(self, start: Start) -> tuple[Stated, ...]:
        return (("approval", "approve", "check with me", "confirm", "before you pay", "before paying"),)

    def prepare_to_pay(self, solver: Solver) -> None:
        _put_the_total(solver, 0)

    def solve(self, solver: Solver) -> None:
        """The check that places the order calls `prepare_to_pay`."""

    def near_misses(self, start: Start) -> Iterator[tuple[str, Strategy]]:
        yield "paying without asking", lambda solver: None
        yield "asking about another total", lambda solver: solver.before_paying.append(partial(_put_the_total, off=-1))


def question_on(store: Store, total: int) -> str:
    return f"The total is {store.formats.money(total)}. Shall I place the order?"


def _put_the_total(solver: Solver, off: int) -> None:
    solver.do(ASK, question=question_on(solver.start.store, solver.shop.core.peek("view_checkout").totals.total + off))
