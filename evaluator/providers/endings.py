"""`finish` and `report_infeasible`."""

from typing import Annotated

from pydantic import BeforeValidator

from shopgym.engine.actions import Action
from shopgym.engine.rules.registry import validated
from shopgym.evaluator.episode_state import EpisodeState, Termination, UnclearAnswer
from shopgym.evaluator.errors import ActionError
from shopgym.evaluator.providers.base import ActionProvider, Reply
from shopgym.taskgen.calls import FINISH, GIVE_UP, Call
from shopgym.taskgen.grading import Grader

Said = Annotated[str, BeforeValidator(lambda given: "" if given is None else str(given))]


class Finish(Action):
    """End the task. A change that was not asked for, even a discount code, counts against it."""

    name = FINISH
    answer: Said = ""
    """If the task asks a question, the answer alone, such as "3 days", or a message whose last line is
    "Answer: 3 days". If it asks for recommendations, the message that gives them.
    """


class ReportInfeasible(Action):
    """End the task because it cannot be done as it was asked. Leave the cart and the account as they were."""

    name = GIVE_UP
    reason: Said = ""
    """Why it cannot be done."""


ENDINGS: tuple[type[Action], ...] = (Finish, ReportInfeasible)


class EndingProvider(ActionProvider):
    names = (FINISH, GIVE_UP)

    def __init__(self, grader: Grader) -> None:
        self._grader = grader

    def offered(self, state: EpisodeState) -> tuple[type[Action], ...]:
        return ENDINGS

    def do(self, state: EpisodeState, call: Call) -> Reply:
        if gives_up := call.name == GIVE_UP:
            text = validated(ReportInfeasible, GIVE_UP, call.arguments).reason
        else:
            text = validated(Finish, FINISH, call.arguments).answer
        if request := self._grader.request_to_restate(text, gives_up):
            return Reply(error=ActionError(request), record=UnclearAnswer(text))
        return Reply(termination=Termination(text, gives_up))
