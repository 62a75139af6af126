"""Days, other lengths of time, and counts of things in a text."""

import re
from decimal import Decimal
from functools import cache

from shopgym.taskgen.answers.goals import topics_asked
from shopgym.taskgen.answers.numerals import in_a_name, numerals, stands_alone, whole
from shopgym.taskgen.answers.question import Mention, Question

# A month has no fixed number of days, so it converts to years only.
_LENGTHS = ({"minute": 1, "hour": 60, "day": 1440, "week": 10080, "fortnight": 20160}, {"month": 1, "year": 12})
_SPELLINGS = {
    "minute": "minutes?|mins?",
    "hour": "hours?|hrs?|h|stunden?|heures?|horas?|時間",
    "day": "days?|(?:werk)?tag(?:en?)?|jours?|dias?|giorni|dagen|営業日|日間?|天",
    "week": "weeks?|wks?|wochen?|semaines?|semanas?|週間",
    "fortnight": "fortnights?",
    "month": "months?|mos?|monat(?:en?)?|mois|meses|[かヶ]月",
    "year": "years?|yrs?|jahr(?:en?)?|ans|anos?|年間",
}
_KIND = r"(?:(?:business|working|calendar|work|week|full|whole|more|extra|additional|further|total)[- ]?){0,2}?"
_TIME_UNIT = re.compile(
    rf"\)?[- ]?{_KIND}(?:{'|'.join(f'(?P<{unit}>{spellings})' for unit, spellings in _SPELLINGS.items())})(?![a-z])"
)
_ONE = re.compile(r"\b(?P<half>half )?(?:an?(?: single)?|(?P<next>next))(?=[- ])")
_SAME_DAY = re.compile(r"\bsame[- ](?:business )?day\b")
# A right that the store does not give lasts for no time.
_NO_SUCH_RIGHT = {
    "warranty": re.compile(r"(?:\bno|(?:n't|not) (?:offer|give|have|come with|include|provide) (?:a|any)) warranty"),
    "return": re.compile(r"\ball sales are final|(?:n't|not) (?:accept|take|allow) returns|\bno returns\b"),
    "cancelling": re.compile(r"(?:can't|cannot) (?:be cancell?ed|cancel)(?! (?:\w+ )?(?:after|once|if))"),
}
_MONEY_SIGNS = "$€£¥₹₩"


def lengths(question: Question, text: str, unit: str) -> list[Mention]:
    found = []
    for numeral in numerals(text, question.locale):
        amount, start, end = numeral
        if in_a_name(text, numeral) or _is_money(text, start, end):
            continue
        if named := _TIME_UNIT.match(text, end):
            found += _converted(amount, start, named, unit)
        elif stands_alone(text, numeral):
            found.append(Mention(whole(amount), start, end, explicit=False))
    for one in _ONE.finditer(text):
        named = _TIME_UNIT.match(text, one.end())
        if named and (not one["next"] or named["day"]):
            found += _converted(Decimal("0.5" if one["half"] else 1), one.start(), named, unit)
    is_alone = not any(mention.explicit for mention in found)
    if is_alone:
        for topic in sorted(topics_asked(question.goal) & _NO_SUCH_RIGHT.keys()):
            found += [Mention(0, *match.span(), explicit=False) for match in _NO_SUCH_RIGHT[topic].finditer(text)]
    if unit == "day":
        # Beside a number of days, "the same day" is nearly always when the order leaves.
        found += [Mention(0, *match.span(), is_alone) for match in _SAME_DAY.finditer(text)]
    return sorted(found, key=lambda mention: mention.start)


def _converted(amount: Decimal | None, start: int, named: re.Match[str], unit: str) -> list[Mention]:
    for lengths in _LENGTHS:
        if unit in lengths and named.lastgroup in lengths:
            value = None if amount is None else whole(amount * lengths[named.lastgroup] / lengths[unit])
            return [Mention(value, start, named.end())]
    return []


def _is_money(text: str, start: int, end: int) -> bool:
    return any(sign in _MONEY_SIGNS for sign in text[start - 1 : start] + text[end : end + 2])


@cache
def _counted(unit: str) -> tuple[re.Pattern[str], re.Pattern[str]]:
    noun = rf"(?:(?!of |in |for |and |or )[a-z0-9-]+ ){{0,2}}?{re.escape(unit.removesuffix('y'))}(?:y|ies|e?s)?\b"
    none = rf"(?:\bno|(?:n't|not) (?:[a-z]+ ){{0,2}}any) {noun}|\b(?P<one>a single) {noun}|\bnone\b"
    return re.compile(rf"\)? (?!stars? ){noun}"), re.compile(none)


def days(question: Question, text: str) -> list[Mention]:
    return lengths(question, text, "day")


def counts(question: Question, text: str) -> list[Mention]:
    unit = (question.unit or "item").lower()
    if unit in _SPELLINGS:
        return lengths(question, text, unit)
    noun, none = _counted(unit)
    found, others = [], []
    for numeral in numerals(text, question.locale):
        amount, start, end = numeral
        if in_a_name(text, numeral) or _is_money(text, start, end) or _TIME_UNIT.match(text, end):
            continue
        if named := noun.match(text, end):
            found.append(Mention(whole(amount), start, named.end()))
        elif whole(amount) is None:  # a rating, most likely
            continue
        elif stands_alone(text, numeral):
            found.append(Mention(whole(amount), start, end, explicit=False))
        elif text[end] == " ":
            others.append(Mention(whole(amount), start, end, explicit=False))
    found += [Mention(int(bool(match["one"])), *match.span()) for match in none.finditer(text)]
    # "12 ratings" may answer a question about reviews, if nothing nearer does.
    return sorted(found, key=lambda mention: mention.start) or others
