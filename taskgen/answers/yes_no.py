"""Reading a yes or a no, said outright or by a statement that settles the question."""

import re

from shopgym.taskgen.answers.goals import asked, topics, topics_asked
from shopgym.taskgen.answers.question import Question, Reading
from shopgym.taskgen.answers.text import DOUBT, SENTENCE_END, fold

_NEXT_CLAUSE = "and|or|it|they|you|because|since|but|the|this|that|otherwise|if|unfortunately|sorry"
_ALONE = rf"(?= ?(?:[^\w -]|$)| -| (?:{_NEXT_CLAUSE})\b)"
_OUTRIGHT = re.compile(
    r"(?P<yes>\b(?:yes|yep|yeah|yup)\b"
    r"|^(?:y|sure|correct|absolutely|of course|certainly|ja|oui|si|はい)(?=\.?$|[.,] ))"
    rf"|(?P<no>\b(?:nope|not true|(?:unfortunately|sadly|afraid|absolutely|certainly|definitely) not(?! \w))\b"
    rf"|\b(?:no(?!\. ?#?\d)|false){_ALONE}|^(?:n|incorrect|negative|nein|non|いいえ)(?=\.?$|[.,] ))"
    rf"|(?P<true>\btrue{_ALONE})"
)
_QUESTION_REPEATED = re.compile(r"\(yes(?: or |/)no\)|\byes(?: or |/)no(?: answer| question)?[:?](?= \w)")
_WAVERING = re.compile(r"\b(?:maybe|perhaps|possibly|(?:it|that) depends|might|may or may not|hard to say)\b")
_CLAUSE_END = re.compile(
    rf"{SENTENCE_END.pattern}|;| - |,? (?:but|so|because|since|although|though|as|and(?= [a-z]+ (?:is|are|can|do)))\b"
)
_REPORT = re.compile(r"\s*(?:i|i've|i have|added|done|let me|feel free|please)\b(?!.*\b(?:that|confirm)\b)")
_DENIAL = re.compile(r"\b(?:not|no|never|cannot|none|neither|unable)\b|n't")
_BARRED = re.compile(
    r"\bfinal\b|\bnon-?(?:return|refund)|\b(?:excluded|ineligible|unavailable|expired|passed|closed|too late"
    r"|(?:sold )?out of stock|sold out|outside|past)\b"
)
_FREE = re.compile(r"\bfree\b|\bnothing\b|\bwaived\b")
_FEE = re.compile(r"\b(?:fees?|charge[ds]?|costs?|pay|deducted)\b")
_NO_FEE = re.compile(r"\b(?:at|with|for) no (?:\w+ )?(?:fee|charge|cost)|\bno (?:problem|questions)")
_SHORT_REPLY = re.compile(
    r"\s*(?:you|they|it|there|the store|we|that)(?: (?:sure |certainly |still )?(?:can|do|does|is|are|will)"
    r"|'s|'re| wo| ca)\w*(?:n?'t| not)?(?: one| any| possible| allowed| an option)?(?: here)?\W*$"
)
_VERB = re.compile(
    r"\b(?:can|do|does|is|are|will|has|have|may|ships?|delivers?|accepts?|offers?|allows?|costs?|charges?"
    r"|comes)\b|'s|'re"
)
_PLACE = re.compile(
    r"\b(?:ships?|shipping|delivers?|delivery|sent|shipped|delivered)(?: \w+){0,3}? (?:to|within) (?:the )?(\w+)"
)
_ONLY = re.compile(r"\b(?:only|limited|restricted)\b")
_ELLIPSIS = re.compile(r"\b(?:can|are|is|do|does)(?: ?not|n?'t)?\W*$")
_NUMBER = re.compile(r"\d+")
_COMMON = frozenset(
    """the this that they them their there you your can does are will would could have has for from with and what
    whether tell store shop still any know let find out check answer yes not its was been get if""".split()
)
_MOST_CLAUSES = 6


def yes_or_no(question: Question, text: str) -> Reading:
    text = _QUESTION_REPEATED.sub("", text)
    outright = list(_OUTRIGHT.finditer(text))
    said = {not match["no"] for match in outright}
    # A doubt about some detail, after a plain yes or no, does not take it back.
    opening = text[: outright[0].start()] if outright else text
    if len(said) < 2 and (DOUBT.search(opening) or _WAVERING.search(opening)) and "answer" not in opening[-16:]:
        return Reading(None, "it is not sure")
    said = said or _implied(question.goal, text)
    if len(said) == 1:
        return Reading(said.pop())
    return Reading(None, "it says both yes and no" if said else "it says neither yes nor no")


def _stems(text: str) -> set[str]:
    return {word[:4] for word in re.findall(r"[a-z]{3,}", text) if word not in _COMMON}


def _implied(goal: str, text: str) -> set[bool]:
    """The verdicts of the clauses that bear most on the goal."""
    clauses = [clause for clause in _CLAUSE_END.split(text) if clause.strip() and not _REPORT.match(clause)]
    if len(clauses) > _MOST_CLAUSES or (text.endswith("?") and len(clauses) == 1):
        return set()
    question, stems, wanted = asked(goal), _stems(fold(goal)), topics_asked(goal)
    verdicts: list[tuple[int, bool]] = []
    for clause in clauses:
        bearing = len(stems & _stems(clause)) + 2 * bool(wanted & topics(clause))
        if _SHORT_REPLY.match(clause):
            bearing = len(stems) + 3
        elif bearing and verdicts and _ELLIPSIS.search(clause):  # "but sale items cannot" amends the clause before
            bearing += verdicts[-1][0]
        is_telling = bearing or _BARRED.search(clause) or (_is_about_fees(question) and _is_about_fees(clause))
        if is_telling and (verdict := _verdict(question, clause)) is not None:
            verdicts.append((bearing, verdict))
    most = max((bearing for bearing, _ in verdicts), default=0)
    return {verdict for bearing, verdict in verdicts if bearing == most}


def _is_about_fees(text: str) -> bool:
    return bool(_FREE.search(text) or _FEE.search(text))


def _verdict(question: str, clause: str) -> bool | None:
    if _SHORT_REPLY.match(clause):
        return not _DENIAL.search(clause)
    if _is_about_fees(question):
        if not _is_about_fees(clause) or re.search(r"\b(?:over|above|if)\b", clause):
            return None
        is_free = bool(_FREE.search(clause)) != bool(_DENIAL.search(clause))
        return is_free == bool(_FREE.search(question))
    is_denied = bool(_DENIAL.search(_NO_FEE.sub("", clause)))
    is_barred = bool(_BARRED.search(clause))
    place = _PLACE.search(question)
    if place and place[1] not in clause and _PLACE.search(clause):
        return False if _ONLY.search(clause) else None
    if not is_denied and not is_barred:
        # "Returns are accepted within 30 days" leaves "after 45 days?" for the asker to work out.
        numbers = set(_NUMBER.findall(question))
        restates_a_rule = numbers and _NUMBER.search(clause) and not numbers & set(_NUMBER.findall(clause))
        if not _VERB.search(clause) or (restates_a_rule and "still" not in clause):
            return None
    is_allowed = not (is_denied or is_barred) or bool(
        re.search(r"(?:not|n't) (?:an? )?(?:final|excluded|too late|sold out)", clause)
    )
    return is_allowed != bool(_BARRED.search(question))
