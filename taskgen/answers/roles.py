"""The part that the asked-for value plays in a sum, and the claims that are worded as playing it."""

import re
from collections.abc import Callable

from shopgym.taskgen.answers import cues
from shopgym.taskgen.answers.claims import Claim
from shopgym.taskgen.answers.goals import asked
from shopgym.taskgen.answers.question import Question

# What links a noun to its value, with no other value on the way.
_IS = (
    r"(?:[^\d,;]|\d+%){0,50}(?:\bis|\bwas|\bbe|\bto|(?<!% )\bof|\bat|:|=|\|) (?:(?:an?|the|just|only|about|exactly) )*"
)

is_shortfall = cues.cue(
    rf"\b(?:shortfall|gap|still to spend)\b{_IS}|\b(?:short by|(?:add|spend|need) (?:another|a further)) ",
    r" (?:short|shy|away|to go)\b",
)
_is_gap = cues.cue(
    rf"\b(?:difference|extra|remaining|more)\b{_IS}|\b(?:another|extra|additional|further|still need|differ by) ",
    r" (?:more|extra|less|cheaper|difference|(?:below|under) the)\b",
)
_is_restocking_fee = cues.cue(
    rf"\brestocking(?: fee| charge)?(?:{_IS}| \(?)|\bkeeps? (?:\d+% of [^,;]{{1,30}}, (?:which is|or|so) )?",
    r" (?:as (?:an?|the) |for |in )?restocking",
)
_is_refund = cues.cue(
    rf"(?<!from your )(?<!from the )\brefund(?:{_IS}|(?:ed)? (?:you )?)|\b(?:get back|receive) ",
    r" (?:back|refund)",
)
_is_time_left = cues.cue(r"\b(?:(?:ends?|closes?|expires?) in|leaves(?: you)?(?: with)?) ", r" (?:left|remain|to go)")
_is_latest = cues.cue(
    rf"\b(?:latest|longest|last (?:day|date)|deadline)\b{_IS}(?:[a-z]+day,? )?", r",? at the (?:very )?latest"
)
_is_minimum = cues.cue(rf"\b(?:smallest|minimum|threshold)\b{_IS}")
_is_paid = cues.cue(r"\byou(?:'d| would|'ll| will)? (?:pay|paid|were charged) |\bcame to ")
_is_called_total = cues.cue(r"\b(?:total|altogether|in all|all in)\b[^\d;]{0,40}", r" (?:in total|altogether|in all)")

# The first whose type and words fit the question is its role.
_ROLES: list[tuple[str, str, Callable[[Claim], bool]]] = [
    ("money", r"\bhow (?:much (?:more|extra)|far)\b|\bdifference", lambda claim: is_shortfall(claim) or _is_gap(claim)),
    ("money", r"\brestocking", _is_restocking_fee),
    ("money", r"\bget back\b|\bthe refund be\b", _is_refund),
    ("money", r"\b(?:smallest|minimum) order|\bspend to get free", _is_minimum),
    ("days", r"\bleft\b|\bwindow end", _is_time_left),
    ("days date", r"\b(?:latest|longest|last (?:day|date)|until what)\b", _is_latest),
]
_ASKS_FOR_TOTAL = re.compile(r"\b(?:total|together|altogether|all in|in all)\b")


def in_role(question: Question, claims: list[Claim]) -> list[Claim]:
    """The claims that are called what was asked for, as "$38 short" is for "How far short...?"."""
    words = asked(question.goal)
    claims = [claim for claim in claims if not cues.is_conditional(claim)]
    for types, pattern, cue in _ROLES:
        if question.type in types.split() and re.search(pattern, words):
            # "The refund is $40 - $5 = $35" calls the result the refund.
            return [claim for claim in claims if cue(claim) and not cues.starts_a_sum(claim)]
    return _total(claims) if question.type == "money" and _ASKS_FOR_TOTAL.search(words) else []


def _total(claims: list[Claim]) -> list[Claim]:
    """Working has its subtotals, so a later sum takes over if it is larger, or is the first to be called a total."""
    best: list[Claim] = []
    for claim in claims:
        is_sum = any(cue(claim) for cue in (_is_called_total, _is_paid, cues.is_total, cues.is_result))
        if not is_sum or cues.starts_a_sum(claim) or cues.is_bracketed(claim):
            continue
        if not isinstance(claim.value, int):
            return [claim]
        if best and _is_paid(claim) and best[0].before.split()[-2:] == claim.before.split()[-2:]:
            return []  # the totals of two orders
        is_larger = all(isinstance(one.value, int) and claim.value > one.value for one in best)
        is_first_total = _is_called_total(claim) and not any(map(_is_called_total, best))
        if not best or is_first_total or (is_larger and not cues.is_hypothetical(claim)):
            best = [claim]
    # A subtotal may be the only sum that is worded as one.
    is_outdone = any(
        isinstance(claim.value, int) and isinstance(one.value, int) and claim.value > one.value
        for one in best
        if not _is_called_total(one) and not _is_paid(one)
        for claim in claims
        if not cues.is_threshold(claim)
    )
    return [] if is_outdone else best
