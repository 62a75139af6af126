"""Weighs what several sentences say of one fact."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from shopgym.generator.explore.facts import Fragment
from shopgym.generator.explore.policies.sentences import Sentence


class Claim(NamedTuple):
    value: Any
    """None if the sentence speaks of the fact in a way that cannot be read, which puts the others in doubt."""
    sentence: Sentence
    rank: int = 0
    """A claim of a higher rank is plainly the general rule, and overrules the rest."""


def agreed(claims: Iterable[Claim]) -> Claim | None:
    """None unless all of the highest rank say the same."""
    ranked = sorted(claims, key=lambda claim: -claim.rank)
    if ranked and all(claim.value == ranked[0].value for claim in ranked if claim.rank == ranked[0].rank):
        return ranked[0] if ranked[0].value is not None else None
    return None


def settle(found: Fragment, key: str, claims: Iterable[Claim]) -> Any:
    """Notes the value that is agreed on, and gives it."""
    if claim := agreed(claims):
        found.note(f"policies.{key}", claim.value, f"{claim.sentence.url}: {claim.sentence.text}")
    return found.facts.get(f"policies.{key}")
