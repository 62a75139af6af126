"""Finds the action in a model's reply."""

import json
import re
from contextlib import suppress

from shopgym.clients.models import Reply
from shopgym.evaluator.action_parser import MAX_LENGTH, Action, format_call, read
from shopgym.evaluator.errors import ActionError
from shopgym.evaluator.observation import Schema
from shopgym.taskgen.dialogue.records import ASK, MAX_QUESTION_LENGTH

_LABEL = re.compile(r"^\W*action\W*:\W*?(?=[\w{])", re.IGNORECASE | re.MULTILINE)
_MAX_TRIES = 50


def action_in(reply: Reply, tools: list[Schema]) -> tuple[Action | None, str]:
    """The action, and what the model said before it. Of several tool calls, only the first is taken."""
    if reply.tool_calls:
        call = reply.tool_calls[0]
        arguments = call.raw_arguments if call.arguments is None else call.arguments
        return {"name": call.name, "arguments": arguments}, reply.text.strip()
    thought, closing, text = reply.text[-MAX_LENGTH:].rpartition("</think>")
    if text.lstrip().startswith("<think>"):  # a thought that never ended only weighs its actions
        return None, text.strip()
    names = "|".join(tool["function"]["name"] for tool in tools)
    # The first label, since a weak model goes on to imagine the steps after it.
    label = _LABEL.search(text)
    found, end = None, label.end() if label else 0
    for start in list(re.finditer(rf'\b(?:{names})\(|\{{\s*"name"', text))[:_MAX_TRIES]:
        if start.start() >= end and (written := _call_at(text, start.start())):
            found, end = (
                (written, (thought + closing + text[: (label or start).start()]).strip()),
                start.start() + len(written),
            )
            if label:
                break
    if not found and text.strip().endswith("?") and ASK in names.split("|"):  # as a chat model asks its user
        return format_call(ASK, text.strip()[-MAX_QUESTION_LENGTH:]), (thought + closing).strip()
    return found or (None, text.strip())


def _call_at(text: str, start: int) -> str | None:
    if text[start] == "{":
        with suppress(ValueError, RecursionError):
            return text[start : json.JSONDecoder(strict=False).raw_decode(text, start)[1]]
        return None
    for closing in list(re.compile(r"\)").finditer(text, start))[:_MAX_TRIES]:
        with suppress(ActionError):
            read(text[start : closing.end()], {}, "")
            return text[start : closing.end()]
    return None
