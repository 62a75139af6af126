"""`ask_shopper`, and what the shopper says unasked."""

import json

from shopgym.engine.actions import Action
from shopgym.engine.rules.registry import validated
from shopgym.engine.sandbox import Sandbox
from shopgym.evaluator.episode_state import EpisodeState, UnclearAnswer
from shopgym.evaluator.observation import Observation
from shopgym.evaluator.providers.base import ActionProvider, Reply
from shopgym.taskgen.calls import Call
from shopgym.taskgen.dialogue.records import ASK, AskShopper, ShopperTurn
from shopgym.taskgen.dialogue.user_simulator import UserSimulator

_START = '{"shopper":'
_GOES_ON = {"note": "The task has not ended."}


def shopper_said(observation: Observation) -> str:
    """Their words, which stand first in the observation's text. Empty if they said nothing at this step."""
    if not observation.text.startswith(_START):
        return ""
    return str(json.JSONDecoder().raw_decode(observation.text, len(_START))[0])


class ShopperProvider(ActionProvider):
    names = (ASK,)

    def __init__(self, simulator: UserSimulator, shop: Sandbox) -> None:
        self._simulator, self._shop = simulator, shop

    def offered(self, state: EpisodeState) -> tuple[type[Action], ...]:
        return (AskShopper,)

    def do(self, state: EpisodeState, call: Call) -> Reply:
        question = validated(AskShopper, ASK, call.arguments).question
        turn = self._simulator.reply(question, list(state.records(ShopperTurn)), self._shop)
        return Reply({"shopper": turn.text}, record=turn)

    def react(self, state: EpisodeState, reply: Reply) -> Reply:
        """The reply to any provider's action, with what the shopper breaks in with. An ending then does not end."""
        is_ending = reply.termination is not None or isinstance(reply.record, UnclearAnswer)
        if not self._simulator.may_interject or (reply.record is not None and not is_ending):
            return reply
        turn = self._simulator.interjection(list(state.records(ShopperTurn)), self._shop, is_ending=is_ending)
        if turn is None:
            return reply
        if is_ending:
            return Reply({"shopper": turn.text} | _GOES_ON, record=turn)
        return reply._replace(result={"shopper": turn.text}, record=turn)
