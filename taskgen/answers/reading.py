"""From an answer's text to one value, or to the reason why there is none."""

from shopgym.taskgen.answers.choosing import candidates
from shopgym.taskgen.answers.counts import counts, days
from shopgym.taskgen.answers.dates import dates
from shopgym.taskgen.answers.money import amounts
from shopgym.taskgen.answers.names import names
from shopgym.taskgen.answers.question import Question, Reading, Value
from shopgym.taskgen.answers.text import clean, fold
from shopgym.taskgen.answers.yes_no import yes_or_no

MAX_LENGTH = 4000

_FINDERS = {"money": amounts, "days": days, "count": counts, "date": dates, "name": names}
_NOUNS = {"money": "amount", "days": "number of days", "count": "number", "date": "date", "name": "choice"}


def read(question: Question, text: str) -> Reading:
    """The one value that the text commits to."""
    if len(text) > MAX_LENGTH:
        return Reading(None, f"it is longer than the {MAX_LENGTH:,} characters that are read")
    cleaned = clean(text)
    if not cleaned.words:
        return Reading(None, "it is empty")
    if question.type == "yes-no":
        return yes_or_no(question, cleaned.words)
    mentions = _FINDERS[question.type](question, cleaned.words)
    left = candidates(question, cleaned, mentions, mentioned(question, question.goal))
    values = {mention.value for mention in left}
    if len(values) > 1:
        return Reading(None, "it names several: " + ", ".join(cleaned.words[m.start : m.end] for m in left))
    value = values.pop() if values else None
    return Reading(value, "" if value is not None else f"it names no {_NOUNS[question.type]}")


def mentioned(question: Question, text: str) -> list[Value]:
    """Every distinct value that the text names with its sign or unit, in order."""
    if question.type == "yes-no":
        return []
    mentions = _FINDERS[question.type](question, fold(text))
    return list(dict.fromkeys(m.value for m in mentions if m.explicit and m.value is not None))
