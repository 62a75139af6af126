"""An episode as a chat: messages become steps, and what comes of them becomes the shopper's words."""

from collections.abc import Iterator
from typing import Literal, TypedDict

from shopgym.evaluator import action_parser
from shopgym.evaluator.action_parser import MESSAGE, Action
from shopgym.evaluator.episode import Episode
from shopgym.evaluator.episode_state import Turn, UnclearAnswer
from shopgym.evaluator.errors import ActionError
from shopgym.taskgen.calls import FINISH, GIVE_UP
from shopgym.taskgen.dialogue.records import ASK, ShopperTurn

_SPOKEN = {ASK: ("question",), FINISH: ("answer",), GIVE_UP: ("reason",), MESSAGE: ("text",)}


class Message(TypedDict):
    role: Literal["user", "assistant"]
    content: str


def action_for(message: str, *, infeasible: bool) -> Action:
    name = GIVE_UP if infeasible else MESSAGE
    return {"name": name, "arguments": {_SPOKEN[name][0]: message}}


def last_reply(episode: Episode) -> str:
    """What the shopper made of the message that was the latest step, or why it could not be sent."""
    turn = episode.state.transcript[-1]
    return _reply_in(episode, episode.state.actions[-1], turn) or turn.error or ""


def listen(episode: Episode) -> str | None:
    """What the shopper breaks in with, after what was done in the storefront. They speak only at a step."""
    talk = list(episode.state.records(ShopperTurn))
    if episode.done or not episode.setup.grader.start.shopper.interjection(talk, episode.shop, is_ending=False):
        return None
    episode.step("view_cart()" if episode.conditions.interface == "tools" else "noop()")
    return last_reply(episode)


def messages_in(episode: Episode) -> Iterator[Message]:
    """Only what has been said, from the goal on."""
    assert episode.first
    yield Message(role="user", content=episode.first.goal)
    for action, turn in zip(episode.state.actions, episode.state.transcript, strict=True):
        if said := _said_in(action, turn):
            yield Message(role="assistant", content=said)
        if reply := _reply_in(episode, action, turn):
            yield Message(role="user", content=reply)


def _said_in(action: action_parser.Action, turn: Turn) -> str:
    if turn.is_malformed:
        return ""
    try:
        call = action_parser.read(action, _SPOKEN, "")
    except ActionError:
        return ""
    return str(next(iter(call.arguments.values()), None) or "") if call.name in _SPOKEN else ""


def _reply_in(episode: Episode, action: action_parser.Action, turn: Turn) -> str | None:
    if isinstance(turn.record, ShopperTurn):
        return turn.record.text
    if isinstance(turn.record, UnclearAnswer):  # the step's own error speaks of tools, which a chat has not got
        gives_up = action_parser.name_of(action) == GIVE_UP
        return episode.setup.grader.request_to_restate(turn.record.text, gives_up, "Write again")
    return None
