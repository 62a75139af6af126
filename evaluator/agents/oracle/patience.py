"""Gets past pages that did not load, so that the oracle's other moves never see one."""

from shopgym.evaluator.agents.oracle.hands import Hands
from shopgym.evaluator.agents.oracle.milestones import Moves
from shopgym.evaluator.grammar import written
from shopgym.evaluator.interfaces.pages import outage_in


def patiently(hands: Hands, moves: Moves) -> Moves:
    """After a form that failed it only goes back. Whether to send it again follows from the sandbox's state."""
    for move in moves:
        yield move
        while outage_in(hands.page):
            _, *again = hands.page.controls
            yield written("click", str(again[0].number)) if again else written("go_back")
