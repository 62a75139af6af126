"""`chat:file.py:name`: an assistant that exchanges messages with the shopper, and shops by URL or MCP."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from shopgym.evaluator.agents.base import Agent, AgentSpec
from shopgym.evaluator.agents.chat.agent import ChatAgent
from shopgym.evaluator.agents.loader import load_agent
from shopgym.evaluator.episode import Episode
from shopgym.evaluator.errors import EvaluationError
from shopgym.evaluator.settings import Conditions

_CONTRACT = "A chat assistant is given one object, with `messages`, `storefront_url` and `mcp_url`, and returns text."


def chat_agent(name: str, conditions: Conditions) -> AgentSpec:
    if conditions.interface != "tools":
        raise EvaluationError("A chat assistant brings its own browser or tools. Leave out `interface` and `live`.")
    if ":" not in (place := name.removeprefix("chat:")):
        raise EvaluationError(f"Name the function or class in {place}, as in {name}:reply.")
    try:
        return _as_chat(load_agent(place))
    except EvaluationError as error:
        raise EvaluationError(f"{error}\n{_CONTRACT}") from None


def _as_chat(assistant: AgentSpec) -> AgentSpec:
    return replace(
        assistant,
        name=f"chat:{assistant.name}",
        make=partial(_make, assistant.make),
        details={**assistant.details, "think_tags": False},  # so that no reward looks for them
        rebuild=partial(_rebuilt, assistant.rebuild) if assistant.rebuild else None,
    )


def _rebuilt(rebuild: Callable[[], AgentSpec]) -> AgentSpec:
    return _as_chat(rebuild())


def _make(make_assistant: Callable[[Episode, int], Agent], episode: Episode, seed: int) -> Agent:
    return ChatAgent(make_assistant(episode, seed), episode)
