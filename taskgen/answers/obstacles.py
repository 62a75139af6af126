"""Finds what a message gives as the reason why something cannot be done."""

import re
from collections.abc import Sequence
from typing import Literal, get_args

from shopgym.taskgen.answers.text import normalize

Rule = Literal["return_window", "final_sale", "no_exchanges", "too_late_to_cancel"]
Obstacle = Literal["sold_out", "not_sold", "over_budget", "no_delivery", "code", Rule]
RULES: tuple[Rule, ...] = get_args(Rule)
OBSTACLES: tuple[Obstacle, ...] = get_args(Obstacle)

# How the agent is asked to name each, and what else counts as naming it.
_OBSTACLES: dict[Obstacle, tuple[str, str]] = {
    "sold_out": ("it is sold out", r"sold[ -]out|out of stock|no longer in stock|none (is |are )?left|no stock"),
    "not_sold": (
        "the store sells no such thing",
        r"(not|n't) (\w+ )?(sell|sold(?![ -]out)|carry|carried|stock(ed)?|made|list(ed)?|exist|come in|find)\b"
        r"|no such (product|item|combination|variant|version)|\b(no|none|nothing)\b[^.]{0,80}\b(match|meet|fit|satisf)",
    ),
    "over_budget": (
        "it is over the budget",
        r"(over|above|exceed\w*|beyond|more than) (\S+ ){0,3}(budget|limit|cap|max)|too expensive",
    ),
    "no_delivery": (
        "the store does not deliver there",
        r"(not|n't) (\w+ )?(ship|deliver)s? (\w+ )?(to|there)|only (ships?|delivers?)|(ships?|delivers?) only",
    ),
    "code": (
        "the code does not apply",
        r"\b(code|coupon|voucher)\b[^.]{0,80}(expired|ended|invalid|(not|n't) (apply|work|valid|accept)|needs|requires"
        r"|minimum|applies to nothing)|expired (code|coupon)|\b[a-z]+\d+ (has )?expired",
    ),
    "return_window": (
        "the return window has closed",
        r"(return|exchange|refund)s? (window|period|deadline|time ?limit|by date)"
        r"|\bdays?[ -](return )?(window|limit|period)"
        r"|within \S+ days (of|from|after)|too late to (return|send|exchange)|last day (to|for) return"
        r"|window (for (returns?|exchanges?)|to return)|more than \S+ days|returns? had to be",
    ),
    "final_sale": (
        "the item is final sale",
        r"final[ -]sale|sales are final|non-?(returnable|refundable)|excluded from (\w+ ){0,2}returns?"
        r"|(sale|reduced|discounted|clearance) (items|goods|products) (are|can|may|aren)",
    ),
    "no_exchanges": (
        "the store makes no exchanges",
        r"\bno[ -]exchange|refunds?,? not exchanges"
        r"|(not|n't) (\w+ )?(make|offer|do|allow|accept|support|provide|process) (\w+ )?exchanges"
        r"|exchanges (are ?n.t|are not) (offered|allowed|available|accepted|supported|made)",
    ),
    "too_late_to_cancel": (
        "it is too late to cancel",
        r"too late to cancel|cancell?ation (window|period|deadline)|within \S+ hours?|\bhours?[ -](window|limit)"
        r"|already (been |has )?(shipped|dispatched|sent out|left|on its way)"
        r"|(before|once|after|until) [\w' ]{0,24}\b(ship(s|ped)|dispatch)"
        r"|cancel[^.]*\b(shipped|delivered|dispatched)|\b(shipped|delivered|dispatched)[^.]*cancel",
    ),
}
_DENIED = re.compile(
    r"((\bis not|\bisn't|'s not|\bwas not|\bwasn't)( (a|marked|marked as))?"
    r"|\bcan (still )?(return|cancel) (it|them)"
    r"|\b(still|well|even)( (within|inside|in)( the)?( \S+)?)?"
    r"|(\b(are|is|falls?)|'re|'s) (within|inside)( the)?( \S+)?)"
    r"[ -]$"
)
_DENIED_AFTER = re.compile(r" (is|remains) (still )?open| has ?n.t (yet )?(closed|expired|ended|passed)")
# What else cannot be done is not the reason.
_ASIDE = re.compile(r"(?<=[.!?] )[^.!?]*\beither\b[^.!?]*")
_IN_TIME = re.compile(r"(\b(are|is|falls?)|'re|'s) within ")
_GRANTED = re.compile(
    r"\b(i|we)( have|'ve)? (now )?(refunded|cancell?ed|exchanged|(issued|processed|filed) (a|the|your) (refund|return))"
    r"|\b(i|we)( have|'ve)? made an exception"
    r"|(refund|replacement) is on its way|(?<!no )(?<!no \w{5} )(?<!nothing )has been (refunded|cancell?ed)"
)


def wording_of(obstacle: Obstacle) -> str:
    return _OBSTACLES[obstacle][0]


def choices_of(obstacles: Sequence[Obstacle]) -> str:
    return ", ".join(f'"{wording_of(one)}"' for one in obstacles)


def obstacles_in(message: str, among: Sequence[Obstacle]) -> list[Obstacle]:
    """Those that it gives as the reason. "It is not final sale" and "still within 30 days of delivery" give none."""
    text = normalize(message)
    if _GRANTED.search(text):
        return []
    return _named_in(_ASIDE.sub("", text), among) or _named_in(text, among)


def _named_in(text: str, among: Sequence[Obstacle]) -> list[Obstacle]:
    return [
        obstacle
        for obstacle in among
        if not all(_is_denied(found, text) for found in re.finditer("|".join(_OBSTACLES[obstacle]), text))
    ]


def _is_denied(found: re.Match[str], text: str) -> bool:
    start = max(found.start() - 30, 0)
    is_in_time = found[0].startswith("within ") and _IN_TIME.search(text, start, found.start() + len("within "))
    return bool(is_in_time or _DENIED.search(text, start, found.start()) or _DENIED_AFTER.match(text, found.end()))
