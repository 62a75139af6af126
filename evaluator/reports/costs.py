"""The measures of what an episode cost, and which of them a run has."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from shopgym.clients.models import Usage
from shopgym.evaluator.results.records import Result


class Measure(NamedTuple):
    label: str
    """As it stands after a number."""
    spending: str
    """What a run does, with a place for how many times as much."""
    meaning: str
    of: Callable[[Result], float | None]
    """None where it is not known."""


def _tokens(result: Result) -> int | None:
    return max(_tokens_in(result.usage) - _tokens_in(result.earlier_usage), 0) if _is_metered(result.usage) else None


def _dollars(result: Result) -> float | None:
    cost = result.usage.cost
    if cost is None or result.usage.cached_calls:
        return None
    return max(round(cost - ((result.earlier_usage or Usage()).cost or 0), 9), 0.0)


def _tokens_in(usage: Usage | None) -> int:
    return usage.prompt_tokens + usage.completion_tokens if usage else 0


def _is_metered(usage: Usage) -> bool:
    """A reply from the cache has no count, nor has one from a provider that gives none. Neither is free."""
    return not usage.cached_calls and bool(_tokens_in(usage) or not usage.calls)


MEASURES = {
    "steps": Measure(
        "steps",
        "takes {} as many steps",
        "Every action counts, also one that failed.",
        lambda result: len(result.steps),
    ),
    "tokens": Measure(
        "tokens",
        "uses {} as many tokens",
        "The model's own count of what it read and wrote, as the agent reported it.",
        _tokens,
    ),
    "characters": Measure(
        "characters shown",
        "is shown {} as many characters",
        "In place of tokens, which are not known: the goal and each observation's text, counted once. "
        "Screenshots, prompts and what the agent wrote are left out.",
        lambda result: result.characters_shown,
    ),
    "dollars": Measure("dollars", "spends {} as much money", "What the agent reported that its calls cost.", _dollars),
}


def measures_of(results: Sequence[Result]) -> list[str]:
    """Those that are known of every scored episode. Nothing at all is taken for not reported, and never for free."""
    graded = [result for result in results if not result.fault]
    amounts = {name: [measure.of(result) for result in graded] for name, measure in MEASURES.items()}
    return [name for name, each in amounts.items() if None not in each and any(each)]


def worth_showing(names: Sequence[str]) -> list[str]:
    """Characters only stand in for tokens."""
    return [name for name in names if name != "characters" or "tokens" not in names]


def cost_of(result: Result, measure: str) -> float:
    """For a measure that `measures_of` gave."""
    cost = MEASURES[measure].of(result)
    assert cost is not None
    return cost
