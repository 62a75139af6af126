"""From an answer's text to one value, or to the reason why there is none."""

from functools import lru_cache

from shopgym.taskgen.answers.choosing import committed, gives_up, is_pasted
from shopgym.taskgen.answers.claims import Claim, claims
from shopgym.taskgen.answers.counts import counts, days
from shopgym.taskgen.answers.dates import dates
from shopgym.taskgen.answers.goals import asked
from shopgym.taskgen.answers.medleys import is_a_medley
from shopgym.taskgen.answers.money import amounts
from shopgym.taskgen.answers.names import names, verbatim
from shopgym.taskgen.answers.question import Question, Reading, Value
from shopgym.taskgen.answers.text import clean, fold
from shopgym.taskgen.answers.yes_no import yes_or_no

MAX_LENGTH = 4000
MAX_MENTIONS = 40

_FINDERS = {"money": amounts, "days": days, "count": counts, "date": dates, "name": names}
_NOUNS = {
    "money": ("amount", "amounts"),
    "days": ("number of days", "numbers of days"),
    "count": ("number", "numbers"),
    "date": ("date", "dates"),
    "name": ("choice", "choices"),
}
_MOST_QUOTED = 6


def read(question: Question, text: str) -> Reading:
    """The one value that the text commits to."""
    if question.type == "name" and (name := verbatim(question, text)):
        return Reading(name)
    cleaned = clean(text[:MAX_LENGTH])
    # Reading only the start of a longer text would miss a hedge at its end.
    if max(len(text), len(cleaned.words)) > MAX_LENGTH:
        return Reading(None, f"it is longer than the {MAX_LENGTH:,} characters that are read")
    if not cleaned.words:
        return Reading(None, "it is empty")
    if is_a_medley(question, cleaned.words):
        return Reading(None, "it lists answers of several kinds")
    if question.type == "yes-no":
        return yes_or_no(question, cleaned.words)
    one, many = _NOUNS[question.type]
    mentions = _FINDERS[question.type](question, cleaned.words)
    if not mentions:
        return Reading(None, f"it names no {one}")
    if len(mentions) > MAX_MENTIONS:
        return Reading(None, f"it names more than {MAX_MENTIONS} {many}")
    found = claims(cleaned, mentions)
    if not found:
        return Reading(None, f"it denies or doubts every {one} that it names")
    if is_pasted(cleaned.words, found):
        return Reading(None, "it quotes the store's text and gives no answer of its own")
    echoes = _echoes(question)
    left = committed(question, cleaned.words, found, echoes)
    if gives_up(question, cleaned.words, left, echoes):
        return Reading(None, "it is not sure")
    if left[0].value is not None and all(claim.value == left[0].value for claim in left):
        return Reading(left[0].value)
    return Reading(None, _why_not(question, left))


def mentioned(question: Question, text: str) -> list[Value]:
    """Every distinct value that the text names with its sign or unit, in order."""
    if question.type == "yes-no":
        return []
    mentions = _FINDERS[question.type](question, fold(text))
    return list(dict.fromkeys(m.value for m in mentions if m.explicit and m.value is not None))


@lru_cache(maxsize=256)
def _echoes(question: Question) -> tuple[Value, ...]:
    if question.type == "name" and len(mentioned(question, asked(question.goal))) > 1:
        return ()  # the goal offers these as the choices
    return tuple(mentioned(question, question.goal))


def _why_not(question: Question, left: list[Claim]) -> str:
    quotes = list(dict.fromkeys(quote[:60] for claim in left for quote in claim.quotes))
    if len(quotes) > 1:
        more = ", ..." if len(quotes) > _MOST_QUOTED else ""
        return f"it names several {_NOUNS[question.type][1]}: {', '.join(quotes[:_MOST_QUOTED])}{more}"
    wanted = {"money": f"amount in {question.currency}", "date": "real date", "days": "whole number of days"}
    return f"{quotes[0]} is no {wanted.get(question.type, 'whole number')}"
