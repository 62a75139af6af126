"""Holds the parts of a goal against its checks, and what the shopper holds back against the solution."""

from collections.abc import Iterator, Sequence

from shopgym.common.errors import quoted
from shopgym.common.text import fold
from shopgym.taskgen.audit.findings import Finding
from shopgym.taskgen.audit.memories import checks_of_request, loose_findings
from shopgym.taskgen.dialogue.records import ShopperTurn
from shopgym.taskgen.evidence import Start
from shopgym.taskgen.task import Task


def part_findings(task: Task, start: Start) -> Iterator[Finding]:
    """Each thing that a check needs said is stated by a part, and each part that asks for something is checked."""
    if not task.parts:
        return
    said = fold("\n".join([task.goal, *(task.shopper.texts if task.shopper else ())]))
    demands = [_keys(one) for check in checks_of_request(task) for one in check.stated(start)]
    stated, checked = _keys(tuple(one for part in task.parts for one in part.states)), {*sum(demands, ())}
    for demand in demands:
        if not {*demand}.intersection(stated):
            yield Finding("unstated", f"the checks ask for {quoted(demand[0])}, and no part of the goal does")
    for part in task.parts:
        if fold(part.text) not in said:
            yield Finding("unstated", f"the shopper never says the part {quoted(part.text)}")
        # No check can name a product that the store has not got, since it has no title there.
        is_absent = task.is_infeasible and part.topic == "product"
        if part.is_graded and not is_absent and (extra := [one for one in _keys(part.states) if one not in checked]):
            yield Finding("loose", f"{quoted(part.text)} asks for {quoted(extra[0])}, and no check does")
        yield from loose_findings(part, start.catalog)


def _keys(stated: str | int | tuple[str | int, ...]) -> tuple[str | int, ...]:
    return tuple(
        fold(one) if isinstance(one, str) else one for one in (stated if isinstance(stated, tuple) else [stated])
    )


def shopper_findings(task: Task, talk: Sequence[ShopperTurn]) -> Iterator[Finding]:
    """`talk` is that of the reference solution, which must hear all that the shopper has to say."""
    if not task.shopper:
        return
    disclosed = {place for turn in talk for place in turn.disclosed}
    for place, detail in enumerate(task.shopper.details):
        if place not in disclosed:
            yield Finding("unstated", f"the solution never gets the shopper to tell the {detail.topic}")
    if task.shopper.change and all(turn.cause != "change" for turn in talk):
        yield Finding("unstated", "the solution adds nothing to the cart, so the shopper never changes their mind")
