"""An episode so far, as messages of a bounded size."""

import base64
from collections.abc import Sequence
from typing import Any, NamedTuple

from shopgym.clients.models import Reply, ToolCall
from shopgym.evaluator.agents.llm.prompts import instructions
from shopgym.evaluator.grammar import Action, shown, target_of
from shopgym.evaluator.observation import Observation
from shopgym.evaluator.stages import recalled_in

Message = dict[str, Any]

# An old outline's numbers only mislead, but old results of tools are what products are compared by.
_EARLIER_PAGES = 1
_LONGEST_NOTE = 1500


class Turn(NamedTuple):
    observation: Observation
    reasoning: str
    action: Action | None
    tool_call: ToolCall | None


def messages_for(
    turns: Sequence[Turn], now: Observation, calls_tools: bool, vision: bool, context: int, thinks: bool = False
) -> list[Message]:
    """`context` limits the characters of observations and earlier replies. The oldest are shortened, then dropped."""
    kept, texts = _within(turns, now, context)
    dropped = f"({len(turns) - len(kept)} earlier steps are left out.)\n\n" if len(kept) < len(turns) else ""
    messages = opening(now, dropped + texts[0], calls_tools=calls_tools, vision=vision, thinks=thinks)
    for turn, result in zip(kept, texts[1:], strict=True):
        if calls_tools and (call := turn.tool_call):
            # Providers refuse a history that holds arguments which are not JSON.
            call = call if call.arguments is not None else ToolCall(call.id, call.name, "{}")
            messages.append(Reply(turn.reasoning[-_LONGEST_NOTE:], (call,)).message)
            messages.append({"role": "tool", "tool_call_id": call.id, "content": result})
        else:
            messages += [{"role": "assistant", "content": _said(turn)}, {"role": "user", "content": result}]
    if vision and now.screenshot:
        url = f"data:image/png;base64,{base64.b64encode(now.screenshot).decode()}"
        text = messages.pop()["content"] if messages[-1]["role"] == "user" else "The screen now:"
        parts = [{"type": "text", "text": text}, {"type": "image_url", "image_url": {"url": url}}]
        messages.append({"role": "user", "content": parts})
    return messages


def opening(now: Observation, text: str, *, calls_tools: bool, vision: bool, thinks: bool) -> list[Message]:
    return [
        {"role": "system", "content": instructions(now, calls_tools, vision, thinks)},
        {"role": "user", "content": f"The request: {now.goal}\n\n{text}"},
    ]


def _within(turns: Sequence[Turn], now: Observation, context: int) -> tuple[Sequence[Turn], list[str]]:
    """The turns to keep, and the text of what was seen before the first of them and after each."""
    texts = [told(now, _clipped(now.text, context * 3 // 4))]
    room = context - len(texts[0])
    for turn in reversed(turns):
        target = target_of(turn.action, turn.observation.text) if turn.action else None
        brief = told(turn.observation, f"(Left out, but for {target}.)" if target else "(Left out.)")
        if (cost := len(brief) + len(_said(turn))) > room:
            break
        room -= cost
        texts.append(brief)
    kept = turns[len(turns) + 1 - len(texts) :]
    for age, turn in enumerate(reversed(kept), 1):
        text = recalled_in(turn.observation) if now.url and age > _EARLIER_PAGES else turn.observation.text
        if (room := room - len(text)) < 0:
            break
        if text:
            texts[age] = told(turn.observation, text)
    return kept, texts[::-1]


def told(observation: Observation, text: str | None = None) -> str:
    error, url = observation.error, observation.url
    shown_text = observation.text if text is None else text
    return "\n".join(filter(None, [error and f"Error: {error}", url and f"URL: {url}", shown_text]))


def _said(turn: Turn) -> str:
    action = f"\nAction: {shown(turn.action)[:_LONGEST_NOTE]}" if turn.action else ""
    return (turn.reasoning[-_LONGEST_NOTE:] + action).strip() or "(Nothing.)"


def _clipped(text: str, most: int) -> str:
    """From the middle, since a page's controls for moving on are at its top and its foot."""
    if len(text) <= most:
        return text
    return f"{text[: most * 3 // 4]}\n({len(text) - most:,} characters are left out.)\n{text[-most // 4 :]}"
