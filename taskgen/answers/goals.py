"""What a goal asks about, as far as its words tell."""

import re
from functools import lru_cache

from shopgym.taskgen.answers.text import SENTENCE_END, fold

_ASKING = re.compile(r"\b(?:how|what|which|when|whether|tell me|let me know|find out|report|check if)\b")
_TOPICS = {
    "return": r"\breturn|\b(?:sen[dt]|ship|mail)\w* (?:\w+ ){0,3}back",
    "shipping": r"\bship|\bdeliver|\barriv|\btransit|\bpostage|\bsen[dt]\b",
    "refund": r"\brefund|\bmoney (?:back|to)|\b(?:get|receive) (?:\S+ ){0,2}back",
    "exchange": r"\bexchang",
    "warranty": r"\bwarrant|\bguarantee",
    "cancelling": r"\bcancel",
    "tax": r"\btax|\bvat\b",
    "purchase": r"\b(?:i|i've|have|was|been) (?:\w+ )?(?:added|put|placed|bought|ordered)\b|^added\b|\bcart\b"
    r"|\bpriced?\b|\bsubtotal|\b(?:was|you|did i) (?:place|order)",
    "total": r"\b(?:your|order|grand|estimated) total\b|\bbring\w* (?:your|the) \w+ to\b",
}
_TOPIC = re.compile("|".join(f"(?P<{name}>{pattern})" for name, pattern in _TOPICS.items()))
# These say when a period starts or what it is good for, not what it is.
_IN_PASSING = re.compile(
    r"\b(?:after|from|of) (?:the |its )?delivery|\b(?:for an?|from (?:your|the)|out of your) (?:full )?refund"
    r"|(?<=return )shipping|\b(?:before|without|excluding) tax"
)
_THRESHOLD = re.compile(r"\b(?:(?<!if i )spend|minimum|threshold|at least|qualif|smallest)|\bfree\b")
_SHORTFALL = re.compile(r"\b(?:more|else|short|away|further|add|missing|extra)\b")


@lru_cache(maxsize=1024)
def asked(goal: str) -> str:
    """The part of a goal that puts the question, without its errands."""
    text, parts, start = fold(goal), [], 0
    for end in [*(match.end() for match in SENTENCE_END.finditer(text)), len(text)]:
        sentence, start = text[start:end].strip(), end
        if word := _ASKING.search(sentence):
            parts.append(sentence if sentence.startswith(("if ", "for ")) else sentence[word.start() :])
        elif sentence.endswith("?"):
            parts.append(sentence)
    return " ".join(parts) or text


def topics(text: str) -> set[str]:
    return {match.lastgroup or "" for match in _TOPIC.finditer(_IN_PASSING.sub("", text.strip()))}


@lru_cache(maxsize=1024)
def topics_asked(goal: str) -> frozenset[str]:
    question = asked(goal)
    found = topics(question)
    if re.search(r"\btotal\b|\bin all\b|\baltogether\b", question):
        found.add("total")
    if found & {"shipping", "return", "refund"}:  # "the price of shipping", "to ship my cart"
        found.discard("purchase")
    return frozenset(found)


def asks_for_threshold(goal: str) -> bool:
    return bool(_THRESHOLD.search(asked(goal))) and not asks_for_shortfall(goal)


def asks_for_shortfall(goal: str) -> bool:
    return bool(_SHORTFALL.search(asked(goal)))
