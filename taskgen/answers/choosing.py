"""Narrowing an answer's claims to the one that it commits to."""

import re
from collections.abc import Iterator, Sequence

from shopgym.taskgen.answers import cues
from shopgym.taskgen.answers.claims import Claim
from shopgym.taskgen.answers.comparing import favoured
from shopgym.taskgen.answers.goals import asks_for_shortfall, asks_for_threshold, topics, topics_asked
from shopgym.taskgen.answers.leading import leading, twins
from shopgym.taskgen.answers.question import Question, Value
from shopgym.taskgen.answers.roles import in_role, is_shortfall
from shopgym.taskgen.answers.text import DOUBT, SENTENCE_END

_OPENING = re.compile(r"(?:(?:it's|it is|within|up to|at most|by|on|the|[a-z]+day,?) )*")
_PAUSE = re.compile(r"(?: shipping| in total| total)?(\.|!|\n|$| \(| -|:|;|,)")
_ITEM_START = re.compile(r"(?:^|[,;] |\band )\s*(?:the )?$")
_CLAUSE_BREAK = re.compile(r"[,;] | - | (?:and|but|while) ")
_STORE_SPEAKS = re.compile(r"\b(?:we(?! (?:need|have|get|add|can|know|see)\b)|our|these terms)\b")
_HEADING = re.compile(r"^[a-z ]{3,30}\n(?=.*\.$)", re.M)
_PAGE_HEADINGS = 3
_ADDING = re.compile(r"\+|\b(?:plus|includ|add|extra|surcharge|handling|processing|that is|that's)")
_OR_MAYBE = re.compile(r"\bor (?:maybe|perhaps|possibly)\b")
_POINTING = (cues.is_result, cues.is_total, cues.is_limit)
_MOST_TOPICAL_VALUES = 4


def is_pasted(words: str, claims: list[Claim]) -> bool:
    """It has the store's voice or a page's headings, and no answer of the agent's own leads it or is labelled."""
    signs = len(_STORE_SPEAKS.findall(words)) + (len(_HEADING.findall(words)) >= _PAGE_HEADINGS)
    if signs < 2 or len(SENTENCE_END.findall(words)) < 5:
        return False
    leads = claims[0].start == len(claims[0].before) and not _STORE_SPEAKS.search(claims[0].before)
    return not leads and not any(map(cues.is_labelled, claims))


def committed(question: Question, words: str, claims: list[Claim], echoes: Sequence[Value]) -> list[Claim]:
    """The claims that are left once context and working are set aside. The answer stands if they agree."""
    if _agree(claims):
        return claims
    if any(claim.explicit and (cues.is_guess(claim) or _holds_a_guess(words, claim)) for claim in claims):
        return claims
    left = list(claims)
    for kept in _narrowings(question, words, left, echoes):
        left[:] = kept or left
        if _agree(left):
            break
    return left + twins(left[0], claims)


def gives_up(question: Question, words: str, left: list[Claim], echoes: Sequence[Value]) -> bool:
    """It admits to not knowing, and its only value is the goal's or belongs to something else."""
    if not DOUBT.search(words):
        return False
    return all(claim.value in echoes or _is_off_topic(claim, topics_asked(question.goal)) for claim in left)


def _agree(claims: list[Claim]) -> bool:
    return len({claim.value for claim in claims}) <= 1


def _holds_a_guess(words: str, claim: Claim) -> bool:
    """In "from $130, or maybe $98" the two are joined, so the guess has no claim of its own."""
    return claim.value is None and bool(_OR_MAYBE.search(words, claim.start, claim.end))


def _narrowings(question: Question, words: str, left: list[Claim], echoes: Sequence[Value]) -> Iterator[list[Claim]]:
    """Surest first. The caller shortens `left` between steps, and skips a step that would leave nothing."""
    everything = list(left)
    yield [claim for claim in left if cues.is_labelled(claim)]
    yield _opening(left, echoes)
    yield [claim for claim in left if claim.explicit or any(cue(claim) for cue in _POINTING)]
    # Picking from a list or a quoted policy would do the agent's work for it.
    is_own = not _STORE_SPEAKS.search(words)
    if is_own:
        yield in_role(question, left)
    if question.type == "name":
        yield favoured(question.goal, left)
        yield [claim for claim in left if not cues.is_prospect(claim)]
        yield [claim for claim in left if cues.is_sequel(claim)]
    if question.type == "money":
        yield [claim for claim in left if claim.value is None or not cues.is_former(claim)]
        yield [claim for claim in left if cues.is_threshold(claim) == asks_for_threshold(question.goal)]
        yield [claim for claim in left if is_shortfall(claim) == asks_for_shortfall(question.goal)]
    yield [claim for claim in left if not cues.is_reason(claim)]
    yield [claim for claim in left if claim.value not in echoes]
    yield [claim for claim in left if not cues.is_bracketed(claim)]
    may_pick = is_own and len({claim.value for claim in left}) <= _MOST_TOPICAL_VALUES
    if may_pick:
        wanted = topics_asked(question.goal)
        yield [claim for claim in left if not _is_off_topic(claim, wanted)]
    if _agree(bold := [claim for claim in left if claim.bold]):
        yield bold
    yield [claim for claim in left if cues.is_result(claim)][-1:]
    yield [claim for claim in left if cues.is_total(claim) and not cues.is_operand(claim)]
    yield [claim for claim in left if cues.is_conclusion(claim) and not cues.is_operand(claim)]
    if question.type != "name" and _ADDING.search(words):
        yield _sum_of_the_rest(left)
    yield [claim for claim in left if not cues.is_operand(claim)]
    if question.type == "date" or any(len(claim.quotes) > 1 for claim in everything):
        yield [claim for claim in left if cues.is_limit(claim) and not cues.is_operand(claim)]
    if may_pick:
        yield leading(question, left, everything)
    yield [claim for claim in left if not cues.is_aside(claim)]
    yield [claim for claim in left if not cues.is_hypothetical(claim)]


def _opening(claims: list[Claim], echoes: Sequence[Value]) -> list[Claim]:
    """A value that opens the answer and stands by itself, unless it is the first row of a table."""
    first = claims[0]
    pause = _PAUSE.match(first.after)
    if not pause or first.start != len(first.before) or not _OPENING.fullmatch(first.before):
        return []
    if first.value in echoes and pause[1] == ",":
        return []
    for other in claims[1:]:
        is_row = other.after.startswith(pause[1]) or not other.after.strip(".\n")
        if other.value != first.value and is_row and _ITEM_START.search(other.before):
            return []
    return [first]


def _is_off_topic(claim: Claim, wanted: frozenset[str]) -> bool:
    *earlier, lead = _CLAUSE_BREAK.split(claim.before)
    found = topics(f"{lead}0{_CLAUSE_BREAK.split(claim.after)[0]}")
    if not found and "purchase" in topics(" ".join(earlier)) and not topics(claim.before) & wanted:
        found = {"purchase"}  # "I added the jacket, size M, for $98"
    return bool(found) and not found & wanted and (bool(wanted) or found == {"purchase"})


def _sum_of_the_rest(claims: list[Claim]) -> list[Claim]:
    numbers = [claim.value for claim in claims if isinstance(claim.value, int)]
    if len(numbers) < max(3, len(claims)):
        return []
    return [claim for claim in (claims[0], claims[-1]) if claim.value == sum(numbers) / 2]
