"""Mentions in their sentences, less those that the writer denies, with ranges and lists joined into one."""

import re
from bisect import bisect_right
from typing import NamedTuple

from shopgym.taskgen.answers.question import Mention, Value
from shopgym.taskgen.answers.text import DOUBT, SENTENCE_END, Text

_REACH = 160  # characters of context; it bounds the cost of patterns that are anchored at their end
_DENIED_BEFORE = re.compile(
    r"(?:\b(?:not|never|nor|neither|no longer|rather than|instead of|cannot)|n't)"
    r"(?: (?:be|been|being|yet|costs?|pay|takes?|an?|the|ships?|get|offer|qualify|eligible|for|on|by|in|within|have"
    r"|arrive|use|choose|pick|usual|standard|marked|as))* $|\bno $|\bnon-$"
)
_DENIED_AFTER = re.compile(
    r"(?: shipping)? (?:(?:is|was|would be) (?:wrong|incorrect|unavailable)"
    r"|(?:is|does|did|would)(?: not|n't) (?:apply|available|offered|right|correct|it\b|the answer))"
    r"|(?::| -| \|) (?:not yet|no|pending)(?! ?\w)"  # a step of an order's timeline
)
_ALTERNATIVE = re.compile(
    r" ?(?:-|~|/|to|through|bis) ?|[,.]? \(?(?:and/)?n?or (?:(?:maybe|perhaps|possibly|even|about|the|on) )?"
)
_LISTED = re.compile(r"[ ,;.|\n]*(?:and )?")
_BETWEEN = re.compile(r"between (?:the )?$")


class Claim(NamedTuple):
    value: Value | None
    quotes: tuple[str, ...]  # as written; several for a range or a list, which has no value
    before: str  # the sentence up to here
    after: str
    start: int
    end: int
    explicit: bool
    bold: bool


def claims(text: Text, mentions: list[Mention]) -> list[Claim]:
    words = text.words
    ends = [0, *(match.end() for match in SENTENCE_END.finditer(words)), len(words)]
    found = []
    for run in _runs(words, mentions):
        start, end = run[0].start, run[-1].end
        opening, closing = ends[bisect_right(ends, start) - 1], ends[bisect_right(ends, end - 1)]
        before, after = words[max(opening, start - _REACH) : start], words[end : min(closing, end + _REACH)]
        if (
            _DENIED_BEFORE.search(before)
            or _DENIED_AFTER.match(after)
            or DOUBT.search(re.split("[,;:]|but", before)[-1])
        ):
            continue
        value = run[0].value if len({mention.value for mention in run}) == 1 else None
        quotes = tuple(words[mention.start : mention.end] for mention in (run if value is None else run[:1]))
        bold = any(left < end and start < right for left, right in text.bold)
        found.append(Claim(value, quotes, before, after, start, end, any(m.explicit for m in run), bold))
    return found


def _runs(words: str, mentions: list[Mention]) -> list[list[Mention]]:
    runs: list[list[Mention]] = []
    for at, mention in enumerate(mentions):
        if at and _joined(words, mentions, at):
            runs[-1].append(mention)
        else:
            runs.append([mention])
    return runs


def _joined(words: str, mentions: list[Mention], at: int) -> bool:
    left, right = mentions[at - 1 : at + 1]
    gap = words[left.end : right.start]
    if gap == " - " and re.match(r"[^.=\n]{0,40}[=+]| [a-z]+ (?:fee|plus)| fee", words[right.end : right.end + 50]):
        return False  # a subtraction, or a dash before the working
    if _ALTERNATIVE.fullmatch(gap):
        return True
    is_pair = isinstance(left.value, str) or _BETWEEN.search(words, max(0, left.start - 12), left.start)
    if is_pair and gap in (" and ", " and the "):
        return True
    # A comma also parts clauses ("for $40, $7 is added"), so an item of a list must not go on into one.
    is_item = not re.match(r" ?[+(]| (?!and\b|or\b)[a-z]", words[right.end : right.end + 6])
    return (
        bool(_LISTED.fullmatch(gap)) and (is_item or not left.explicit) and (gap.strip(" \n") != "." or not left.start)
    )
