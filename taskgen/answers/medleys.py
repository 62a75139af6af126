"""A list such as "No, 5 days, $8, 12 months", which holds a guess for every kind of question."""

import re

from shopgym.taskgen.answers.dates import dates
from shopgym.taskgen.answers.money import amounts
from shopgym.taskgen.answers.question import Question

_BREAK = re.compile(r"[.,;!/|](?:\s+|$)|\n")
_BARE = re.compile(r"(yes|no)|\w+[ -](?:business )?(hour|day|week|month|year)s?")
_LONGEST_VALUE = 24
_FEWEST_KINDS = 3


def is_a_medley(question: Question, text: str) -> bool:
    """Only values that stand by themselves count, since a sentence may well explain with a date, a fee and a delay."""
    parts = [part.strip() for part in _BREAK.split(text) if len(part) <= _LONGEST_VALUE]
    return len(parts) >= _FEWEST_KINDS and len({_kind(question, part) for part in set(parts)} - {None}) >= _FEWEST_KINDS


def _kind(question: Question, part: str) -> str | None:
    if bare := _BARE.fullmatch(part):
        return bare[2] or "yes-no"
    for kind, find in (("date", dates), ("money", amounts)):
        if any(one.explicit and (one.start, one.end) == (0, len(part)) for one in find(question, part)):
            return kind
    return None
