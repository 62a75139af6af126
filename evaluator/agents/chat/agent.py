"""`ChatAgent` plays what an assistant did in its turn as steps of the episode, and then sends its message."""

import inspect
from collections import deque
from collections.abc import Awaitable, Mapping
from typing import Any, NamedTuple

from shopgym.evaluator.action_parser import Action
from shopgym.evaluator.agents.chat.mirror import Mirror
from shopgym.evaluator.episode import Episode
from shopgym.evaluator.hosting import conversation
from shopgym.evaluator.hosting.conversation import Message
from shopgym.evaluator.observation import Observation
from shopgym.evaluator.providers.shopper import shopper_said


class ChatTurn(NamedTuple):
    """What an assistant is given."""

    messages: list[Message]
    storefront_url: str
    mcp_url: str | None
    storefront_urls: dict[str, str]


class _Said(NamedTuple):
    text: str
    infeasible: bool


class ChatAgent:
    def __init__(self, assistant: Any, episode: Episode) -> None:
        self._assistant, self._episode = assistant, episode
        self._mirror = Mirror(episode)
        self._messages: list[Message] = []
        self._steps: deque[Action] = deque()
        self._outcome: _Said | Exception | None = None
        """What the assistant's turn ended with. It waits until the turn's steps have been played."""
        self._interjection = ""
        self.reasoning: str | None = None

    @property
    def usage(self) -> object:
        return getattr(self._assistant, "usage", None)

    def act(self, observation: Observation) -> Action | Awaitable[Action]:
        self.reasoning = None
        if self._outcome is None:
            return self._take_turn(conversation.last_reply(self._episode) if self._messages else observation.goal)
        self._interjection = self._interjection or shopper_said(observation)
        return self._go_on()

    def close_ports(self) -> None:
        self._mirror.close()

    def _take_turn(self, heard: str) -> Action | Awaitable[Action]:
        self._messages.append(Message(role="user", content=heard))
        self._interjection = ""
        self._mirror.begin_turn()
        mirror = self._mirror
        turn = ChatTurn([one.copy() for one in self._messages], mirror.url, mirror.mcp_url, dict(mirror.urls))
        try:
            returned = self._assistant.act(turn)
        except Exception as error:
            returned = error
        return self._wait_for(returned) if inspect.isawaitable(returned) else self._end_turn(returned)

    async def _wait_for(self, returned: Awaitable[object]) -> Action:
        try:
            message = await returned
        except Exception as error:
            message = error
        action = self._end_turn(message)
        return await action if inspect.isawaitable(action) else action

    def _end_turn(self, returned: object) -> Action | Awaitable[Action]:
        self._steps.extend(self._mirror.end_turn())
        self._outcome = returned if isinstance(returned, Exception) else _message_in(returned)
        return self._go_on()

    def _go_on(self) -> Action | Awaitable[Action]:
        if self._steps:
            return self._steps.popleft()
        said, self._outcome = self._outcome, None
        if isinstance(said, Exception):  # only now, so that the run shows what it did before, and any harm
            raise said
        assert said
        self._messages.append(Message(role="assistant", content=said.text))
        if self._interjection:  # the message was written without it, so it gets no answer and ends nothing
            self.reasoning = said.text
            return self._take_turn(self._interjection)
        return self._action_for(said)

    def _action_for(self, said: _Said) -> Action:
        reason = self._mirror.reason_to_decline
        # The port differs from run to run, and equal episodes must give equal records.
        text = said.text or reason or ""
        for url in self._mirror.urls.values():
            text = text.replace(f"{url}/", "/")
        return conversation.action_for(text, infeasible=said.infeasible or reason is not None)


def _message_in(returned: object) -> _Said | TypeError:
    """Text, or an OpenAI-style message as a mapping or an object."""
    if isinstance(returned, Mapping):
        text, infeasible = returned.get("content"), bool(returned.get("infeasible"))
    else:
        text, infeasible = getattr(returned, "content", returned), False
    if isinstance(text, str):
        return _Said(text, infeasible)
    return TypeError(f"A chat assistant returns text, or a message with text as its `content`, not {returned!r:.200}.")
