"""The chat history of `llm:`: an episode so far, as messages of a bounded size.

Messages are only added, since providers check a model's reasoning against all that came before it, and cache by prefix.
When they no longer fit, the conversation is compacted: it begins anew, with a message that tells the earlier steps.
It then holds no reply of the model's, so no provider misses the reasoning that went with one.
"""

import base64
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from shopgym.clients.models import Reply
from shopgym.evaluator.action_parser import Action, shown, target_of
from shopgym.evaluator.agents.llm.prompts import instructions
from shopgym.evaluator.memory_stages import recalled_in
from shopgym.evaluator.observation import Observation
from shopgym.evaluator.providers.shopper import shopper_said
from shopgym.evaluator.settings import ModelSettings

Message = dict[str, Any]

# An old outline's numbers only mislead, but old results of tools are what products are compared by.
_EARLIER_PAGES = 1
_MAX_NOTE = 1500
_SCREENSHOT_CHARACTERS = 5000  # about what one costs in tokens
_NOT_RUN = "Error: This call was not run. Take one action at a time."


class ChatTurn(NamedTuple):
    observation: Observation
    note: str
    action: Action | None


class ChatHistory:
    def __init__(self, settings: ModelSettings) -> None:
        self.context = settings.context
        """The most characters of observations and earlier replies."""
        self.turns: list[ChatTurn] = []
        self._settings = settings
        self._messages: list[Message] = []
        self._size = 0
        self._opened_with: object = None
        self._unanswered: Reply | None = None

    @property
    def has_replies(self) -> bool:
        """Whether the last prompt held a reply of the model's, as it has since the last compaction."""
        return any(message["role"] == "assistant" for message in self._messages)

    def prompt(self, now: Observation, calls_tools: bool) -> list[Message]:
        """Asked for a second time with no reply recorded between, it compacts."""
        reply, self._unanswered = self._unanswered, None
        seen = told(now, _clipped(now.text, self.context * 3 // 4))
        size = len(seen) + (_SCREENSHOT_CHARACTERS if self._settings.vision else 0)
        opens_with = now.goal, now.tools, calls_tools
        if reply is None or opens_with != self._opened_with:
            self._compact(now, seen, calls_tools, self.context - size)
        elif self._size + _size_of(reply) + size > self.context:
            self._compact(now, seen, calls_tools, (self.context - size) // 2)  # which leaves room to add to it
        else:
            self._messages += [reply.message, *_answers(reply, seen)]
            self._size += _size_of(reply)
        self._opened_with, self._size = opens_with, self._size + size
        if self._settings.vision and now.screenshot:
            self._add_screenshot(now.screenshot)
        return self._messages

    def record(self, turn: ChatTurn, reply: Reply) -> None:
        self.turns.append(turn)
        # Providers refuse a history that holds an empty message, or arguments that are not JSON.
        if reply.tool_calls or reply.text.strip():
            calls = (replace(call, raw_arguments="{}") if call.arguments is None else call for call in reply.tool_calls)
            self._unanswered = replace(reply, tool_calls=tuple(calls))

    def _compact(self, now: Observation, seen: str, calls_tools: bool, room: int) -> None:
        # What the shopper said is part of the request, so it is never left out.
        said = [f"The shopper has said: {words}" for turn in self.turns if (words := shopper_said(turn.observation))]
        earlier = said + _earlier_steps(self.turns, bool(now.url), room - sum(map(len, said)))
        text = "\n\n".join([*earlier, f"What you see now:\n{seen}"]) if earlier else seen
        vision, thinks = self._settings.vision, self._settings.think_tags
        self._messages = opening(now, text, calls_tools=calls_tools, vision=vision, thinks=thinks)
        self._size = len(text) - len(seen)

    def _add_screenshot(self, screenshot: bytes) -> None:
        url = f"data:image/png;base64,{base64.b64encode(screenshot).decode()}"
        text = self._messages.pop()["content"] if self._messages[-1]["role"] == "user" else "The screen now:"
        parts = [{"type": "text", "text": text}, {"type": "image_url", "image_url": {"url": url}}]
        self._messages.append({"role": "user", "content": parts})


def opening(now: Observation, text: str, *, calls_tools: bool, vision: bool, thinks: bool) -> list[Message]:
    return [
        {"role": "system", "content": instructions(now, calls_tools, vision, thinks)},
        {"role": "user", "content": f"The request: {now.goal}\n\n{text}"},
    ]


def told(observation: Observation, text: str | None = None) -> str:
    error, url = observation.error, observation.url
    shown_text = observation.text if text is None else text
    return "\n".join(filter(None, [error and f"Error: {error}", url and f"URL: {url}", shown_text]))


def _answers(reply: Reply, seen: str) -> list[Message]:
    if not reply.tool_calls:
        return [{"role": "user", "content": seen}]
    return [
        {"role": "tool", "tool_call_id": call.id, "content": _NOT_RUN if place else seen}
        for place, call in enumerate(reply.tool_calls)
    ]


def _size_of(reply: Reply) -> int:
    return len(reply.text) + len(reply.thought) + sum(len(call.raw_arguments) for call in reply.tool_calls)


def _earlier_steps(turns: Sequence[ChatTurn], are_pages: bool, room: int) -> list[str]:
    """Earlier steps in `room` characters. The oldest lose their observations first, and then are dropped."""
    steps: list[str] = []
    for turn in reversed(turns):
        target = target_of(turn.action, turn.observation.text) if turn.action else None
        step = _step(turn, f"(Left out, but for {target}.)" if target else "(Left out.)")
        if len(step) > room:
            break
        room -= len(step)
        steps.append(step)
    for age, turn in zip(range(len(steps)), reversed(turns), strict=False):
        text = recalled_in(turn.observation) if are_pages and age >= _EARLIER_PAGES else turn.observation.text
        if (room := room - len(text)) < 0:
            break
        if text:
            steps[age] = _step(turn, text)
    if len(steps) < len(turns):
        steps.append(f"({len(turns) - len(steps)} earlier steps are left out.)")
    return steps[::-1]


def _step(turn: ChatTurn, text: str) -> str:
    lines = [f"You saw:\n{told(turn.observation, text)}"]
    if turn.note:
        lines.append(f"You noted: {turn.note[-_MAX_NOTE:]}")
    lines.append(f"You did: {shown(turn.action)[:_MAX_NOTE]}" if turn.action else "You took no action.")
    return "\n".join(lines)


def _clipped(text: str, most: int) -> str:
    """From the middle, since a page's controls for moving on are at its top and its foot."""
    if len(text) <= most:
        return text
    return f"{text[: most * 3 // 4]}\n({len(text) - most:,} characters are left out.)\n{text[-most // 4 :]}"
