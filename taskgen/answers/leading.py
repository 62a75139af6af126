"""Writers lead with their answer. Which claim leads, and when leading counts for nothing."""

import re
from functools import lru_cache

from shopgym.taskgen.answers import cues
from shopgym.taskgen.answers.claims import Claim
from shopgym.taskgen.answers.goals import asked
from shopgym.taskgen.answers.question import Question

_TITLE = re.compile(r"“[^”]*”")
_STEM = re.compile(r"\b(?!what|that|this|with|have|would|much|many|cost|does|from|your|the\b)([a-z]{4})[a-z]*")
_DIRECT = re.compile(r"\W*$|.*\b(?:your?|it|that|they)\b|(?:within|up to|at most|by|until) ")
_STATEMENT = re.compile(r"([a-z' -]{1,60}?)(?:'s| is| costs?| takes| would be| would cost) ")
_PRONOUN = re.compile(r" ?(?:it|that)")
_BREAKDOWN = re.compile(r":| - |\b(?:which is|that is|made up of|including)\b")
_NAMED_AS_ANSWER = re.compile(r"(?:\b(?:is|has|been|choose|pick|use|with)|'s)(?: (?:the|now|still|currently))* $")
_MOST_STATEMENTS = 2


def leading(question: Question, claims: list[Claim], everything: list[Claim]) -> list[Claim]:
    """The lone value of the first sentence that speaks to the question, less any breakdown that follows it."""
    bare = {one.value for one in everything if _STATEMENT.fullmatch(one.before) and not one.after.strip(".\n")}
    if len(bare) > _MOST_STATEMENTS or (_is_row(claims[0]) and any(map(_is_row, claims[1:]))):
        return []
    nouns = _nouns(question.goal)
    first = next((one for one in claims if _DIRECT.match(one.before) or _stems(one.before + one.after) & nouns), None)
    if first is None or first.value is None or cues.is_aside(first):
        return []
    # A name that is its sentence's subject is being described, and may yet be turned down.
    if question.type == "name" and not _NAMED_AS_ANSWER.search(first.before):
        return []
    rest = [one for one in claims if 0 <= one.start - first.end < len(first.after) and one.value != first.value]
    if rest and not (len(rest) > 1 and _BREAKDOWN.search(first.after, 0, rest[0].start - first.end)):
        return []
    statements = [one for one in claims if _STATEMENT.fullmatch(one.before)]
    return _best_tied(statements, nouns) if first in statements else [first]


def twins(winner: Claim, claims: list[Claim]) -> list[Claim]:
    """The claims that say just the same of another value, or that take the winner back."""
    frame = _frame(winner)
    return [
        other
        for other in claims
        if other.value != winner.value
        and ((frame[0] and _frame(other) == frame) or (other.start > winner.start and cues.is_correction(other)))
    ]


def _best_tied(statements: list[Claim], nouns: frozenset[str]) -> list[Claim]:
    """Of "Standard is $7. Express is $18.", order says nothing: the subject must be the question's."""
    subjects = [_STATEMENT.sub(r"\1", one.before) for one in statements]
    ties = [len(_stems(subject) & nouns) + bool(_PRONOUN.fullmatch(subject)) / 2 for subject in subjects]
    return [one for one, tie in zip(statements, ties, strict=True) if tie == max(ties)]


def _frame(claim: Claim) -> tuple[str, str]:
    return claim.before.replace("'s", " is").strip(), claim.after.strip(".\n ")


def _is_row(claim: Claim) -> bool:
    return not claim.after.rstrip().endswith((".", "!"))


def _stems(text: str) -> set[str]:
    return set(_STEM.findall(text))


@lru_cache(maxsize=1024)
def _nouns(goal: str) -> frozenset[str]:
    """A product's title is left out: a sentence about the product gives its price, which is only working."""
    return frozenset(_stems(asked(_TITLE.sub("", goal))))
