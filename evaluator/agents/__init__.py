"""The built-in agents, and the lookup from a name or an object to the `AgentSpec` that a run plays."""

from dataclasses import replace
from functools import partial

from shopgym.common.errors import quoted, suggest
from shopgym.evaluator.agents.base import Agent, AgentSpec
from shopgym.evaluator.agents.baselines import NoopAgent, RandomAgent
from shopgym.evaluator.agents.loader import custom_agent, load_agent
from shopgym.evaluator.episode import Episode
from shopgym.evaluator.errors import EvaluationError
from shopgym.evaluator.settings import Conditions, ModelSettings

_BUILT_IN = ("oracle", "noop", "random", "forgetful", "hasty")
_PATTERNS = ("llm:MODEL", "companion:MODEL", "module:name", "file.py:name", "chat:file.py:name")


def resolve_agent(agent: object, conditions: Conditions, model: ModelSettings, max_cost: float | None) -> AgentSpec:
    spec = _resolve(agent, conditions, model, max_cost)
    if spec.is_custom:
        return spec
    return replace(spec, rebuild=partial(_resolve, agent, conditions, model, max_cost))


def _resolve(agent: object, conditions: Conditions, model: ModelSettings, max_cost: float | None) -> AgentSpec:
    if isinstance(agent, str) and agent.startswith(("llm:", "companion:")):
        from shopgym.evaluator.agents.llm import llm_agent

        return llm_agent(agent, conditions, model, max_cost)
    if given := model.model_dump(exclude_defaults=True):
        raise EvaluationError(
            f"{', '.join(given)}: only an agent named llm:MODEL or companion:MODEL has such settings."
        )
    if not isinstance(agent, str):
        return custom_agent(agent)
    if agent.startswith("chat:") and (agent.count(":") > 1 or agent.endswith(".py")):  # or `chat` is a module
        from shopgym.evaluator.agents.chat import chat_agent

        return chat_agent(agent, conditions)
    if agent == "oracle":
        return AgentSpec(agent, _oracle, "inline")
    if agent in ("forgetful", "hasty"):
        return AgentSpec(agent, partial(_partial_oracle, agent), "inline")
    if agent == "noop":
        return AgentSpec(agent, lambda episode, seed: NoopAgent(), "inline")
    if agent == "random":
        return AgentSpec(agent, lambda episode, seed: RandomAgent(seed), "inline")
    if ":" not in agent:
        choices = suggest(agent, [*_BUILT_IN, *_PATTERNS])
        remedy = f"Name the function or class in it, as in {agent}:act." if agent.endswith(".py") else choices
        raise EvaluationError(f"There is no agent {quoted(agent)}. {remedy}")
    return load_agent(agent)


def _oracle(episode: Episode, seed: int) -> Agent:
    from shopgym.evaluator.agents.oracle import Oracle

    return Oracle(episode)


def _partial_oracle(name: str, episode: Episode, seed: int) -> Agent:
    from shopgym.evaluator.agents.partial_oracles import forgetful, hasty

    return forgetful(episode) if name == "forgetful" else hasty(episode)
