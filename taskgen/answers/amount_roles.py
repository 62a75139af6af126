"""Tells what an amount in a message stands for, by the words on either side of it."""

import re
from typing import Literal

from shopgym.taskgen.answers.question import Mention

# An `aside` is a bound, a saving, a fee or the like. A `plain` amount has no word that says what it is.
Role = Literal["plain", "lowest", "former", "total", "aside"]

_REACH = 40  # characters
_WORDS_BEFORE: dict[Role, str] = {
    "former": r"was|down from|reduced from|originally|formerly|regularly|usually|normally|list price|instead of",
    "lowest": r"from|starts? at|starting at",
    "total": r"(sub)?total( (is|of|comes to|would be))?|together( they)?( (cost|come to|that's))?|for both|in all"
    r"|(with|including|incl\.?|after) [\w ,&]{0,24}(shipping|delivery|tax)\)?,?( is| comes to)?",
    "aside": r"under|below|(less|more) than|within|over|above|nearly|almost|about|around|up to|at least|add|worth|spend"
    r"|typically|roughly"
    r"|sav(e[sd]?|ings?)( you| of)?|(budget|limit|shipping|delivery|tax)( (is|of|costs?|adds))?",
}
_BEFORE = {role: re.compile(rf"\b({words})[\s:=*~(]*$") for role, words in _WORDS_BEFORE.items()}
_ASIDE_AFTER = re.compile(
    r"[ *]*(off|more|less|cheaper|dearer|extra|away|short|budget|limit|or (more|less)"
    r"|(for |in )?(shipping|delivery|tax)|elsewhere"
    r"|(per |/ ?)(\d+ ?)?(k?g|lb|(fl )?oz|m?l|lit(er|re)|m|ft))\b(?! included)"
)


def role_of(amount: Mention, text: str) -> Role:
    """`text` is normalized, and `amount` is a place in it."""
    start = max(amount.start - _REACH, 0)
    if text.endswith("~~", 0, amount.start):  # struck through, in Markdown
        return "former"
    if text.endswith("your ", 0, amount.start):
        return "total" if text.startswith((" order", " purchase", " total"), amount.end) else "aside"
    role = next((role for role, words in _BEFORE.items() if words.search(text, start, amount.start)), None)
    return role or ("aside" if _ASIDE_AFTER.match(text, amount.end) else "plain")
