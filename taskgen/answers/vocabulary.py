"""The words that may stand around an answer. Add only what cannot deny, doubt or shift a value."""

import re
from typing import NamedTuple

from shopgym.taskgen.answers.question import AnswerType


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_ANY = "the a an it its that this they their you your is are 's 're to of for in and store"
_FACT = f"{_ANY} was 'd 'll be would will has have get gets there on at with from so exactly currently order item items"
_FACT += " policy page says states according based"
_TIME = f"{_FACT} can must take takes give gives allow allows last lasts after once day days time date"

NEUTRAL: dict[AnswerType, frozenset[str]] = {
    "money": _words(f"{_FACT} cost costs charge charges fee pay paid price priced amount flat need spend"),
    "days": _words(_TIME) - {"order"},
    "count": _words(_TIME),
    "date": _words(_TIME) - {"after", "once", "from"},
    "name": _words(f"{_ANY} was has been order current currently now marked shows as use choose go with option"),
    "yes-no": _words(f"{_ANY} do does can ca cannot will wo would not n't unfortunately case"),
}
DENIALS = _words("not n't cannot")

_STATING = "is are was 's the"
_HAVING = f"{_STATING} be a an of exactly currently has have get gets"
_LASTING = f"{_HAVING} take takes give gives allow allows last lasts for in you"
BEFORE_A_VALUE: dict[AnswerType, frozenset[str]] = {
    "money": _words(f"{_HAVING} cost costs charge charges pay paid flat need spend at back total totals refunded"),
    "days": _words(_LASTING),
    "count": _words(_LASTING),
    "date": _words(f"{_STATING} be on"),
    # Not "be", as in "can be cancelled" and "is to be shipped".
    "name": _words(f"{_STATING} has been currently now shows as use choose with"),
}
NOT_AFTER_A_VALUE: dict[AnswerType, frozenset[str]] = {
    "money": _words("a an and of from the"),
    "days": _words("a an and"),
    "count": _words("a an and"),
    "date": _words("a an and"),
    "name": _words("a an and to in"),
}

# A goal's own words are harmless in a reply, but for these, which change a meaning or lead to another subject.
NEVER_FROM_A_GOAL = _words(
    """
    ? no not n't never none nothing nor neither without except but or either if unless whether though although instead
    else other another more less fewer most least than over under above below between before after until since past
    early late later earlier next previous plus minus half double twice extra off out per each every some any only just
    about around nearly almost maybe may might could should can still yet already be been being had did were suppose
    assume ignore leave thinking hoping want plan wrong mistake changed old new how what which when why
    account login log logged sign signed password email cart basket add code codes
    """
)
# In "how much more for Express than Standard", a reply that names Standard could have the two the wrong way round.
BASELINE = re.compile(r"how much (?:more|extra)\b.*\b(?:than|over) (\w+)")
# These say what an amount is, so a sentence that has one must also say what the question asks.
ROLES = _words("cost costs charge charges fee pay paid price priced spend")
BESIDE_A_YES_OR_NO = _words("window period policy deadline rate method")

COURTESIES = re.compile(
    r"(?:please )?let me know if (?:you need|you'd like|there's) (?:anything else|any(?: more| further)? help)[.!]?$"
    r"|\b(?:i )?hope th(?:is|at) helps[.!]?$"
)


class Topic(NamedTuple):
    asked: str
    """A pattern that the goal must hold."""
    words: str


TOPICS = (
    Topic(r"\breturn|\bback\b", "return returned returning send back window period deadline accept accepted delivery"),
    Topic(r"\bship|\bdeliver|\barriv|\bmethod", "ship shipping deliver delivery arrive arrival rate method"),
    Topic(r"\brefund|\bget back", "refund refunded issued processed receive receiving money back"),
    Topic(r"\bcancel", "cancel cancellation window placing ordering"),
    Topic(r"\bwarranty", "warranty guarantee long"),
    Topic(r"\btotal\b|\ball in\b|\btogether\b", "total grand altogether"),
    Topic(r"\bcheapest|\bleast expensive|\blowest", "cheapest lowest"),
    Topic(r"\bstatus\b", "status"),
)


class QuestionKind(NamedTuple):
    """A kind of question, and the phrases that are harmless in a reply to it alone."""

    types: tuple[AnswerType, ...]
    asked: str
    phrases: str = ""
    role: str = ""
    """What a sentence must hold, so that its value is not taken for that of something else in the goal."""


KINDS = (
    QuestionKind(("money", "days", "count"), "", "(?:comes?|came) to"),
    QuestionKind(("money",), "", "before tax|after (?:any )?fees"),
    QuestionKind(("money", "name"), "least expensive", "least expensive"),
    QuestionKind(("days", "count"), "", "within|up to|at most|a maximum of|left|remaining"),
    QuestionKind(
        ("date",), "", "by|until|no later than|at the latest", r"\b(?:last|latest|ends?|by|until|deadline|later)\b"
    ),
    QuestionKind(
        ("money",),
        r"how much (?:more|extra)|how far short",
        r"(?<=\ue000 )(?:more|extra|short of|short|away from)|another|an (?:extra|additional)"
        r"|(?:qualify for|reach) free",
        r"\b(?:more|extra|short|away|another|additional)\b",
    ),
    QuestionKind(
        ("money",),
        r"smallest order|minimum|have to spend to|must i spend",
        "or more|at least|minimum|threshold|starts at",
        r"\b(?:free|minimum|threshold)\b",
    ),
    QuestionKind(("money",), r"fees come to", "in all|in total|all in|altogether", r"\b(?:fees?|total)\b"),
    QuestionKind(("money",), r"\bget back|\bwould the refund be", role=r"\b(?:back|refund)"),
    QuestionKind(
        ("money",), r"\btotal\b|\ball in\b|\btogether\b", role=r"total|together|\b(?:comes?|came) to|\byou\b.*\bpa[yi]"
    ),
)
