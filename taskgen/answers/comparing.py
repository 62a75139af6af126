"""Which of several names an answer favours, when the goal asks for the cheaper, faster or better."""

import re

from shopgym.taskgen.answers.claims import Claim
from shopgym.taskgen.answers.goals import asked

_OPPOSITES = [
    (
        r"cheape(?:r|st)|(?:less|least) expensive|(?:more|most) affordable|costs? (?:the )?le(?:ss|ast)"
        r"|lowe(?:r|st)[- ]price",
        r"(?:more|most) expensive|pricie(?:r|st)|deare(?:r|st)|costs? (?:the )?mo(?:re|st)|highe(?:r|st)[- ]price",
    ),
    (r"lighte(?:r|st)|weighs? (?:the )?le(?:ss|ast)", r"heavie(?:r|st)|weighs? (?:the )?mo(?:re|st)"),
    (r"faste(?:r|st)|quicke(?:r|st)|soone(?:r|st)", r"slowe(?:r|st)|takes? longer"),
    (
        r"(?:better|best|highe(?:r|st)|top)[- ](?:average )?rat|rated (?:higher|better)",
        r"(?:wors[et]|lowe(?:r|st))[- ](?:average )?rat|rated (?:lower|worse)",
    ),
    (r"(?:more|most) reviews", r"fewe(?:r|st) reviews"),
]
_PAIRS = [(re.compile(a), re.compile(b)) for pair in _OPPOSITES for a, b in (pair, pair[::-1])]
_THAN = re.compile(r"\bthan (?:the )?$")
_INTRODUCES = re.compile(r"\b(?:is|be) (?:the )?$")
_BREAK = re.compile(r";|, (?:and|but|while|so)\b| (?:while|whereas|but)\b")


def favoured(goal: str, claims: list[Claim]) -> list[Claim]:
    question = asked(goal)
    pair = next((pair for pair in _PAIRS if pair[0].search(question)), None)
    if pair is None:
        return []
    wanted, opposite = pair
    winners = []
    for at, claim in enumerate(claims):
        before, after = claim.before, claim.after
        # Words between two names are said of the first, unless they lead up to the second.
        follows = at and claim.start - claims[at - 1].end < len(before)
        if follows:
            before = before[claims[at - 1].end - claim.start :]
        if at + 1 < len(claims):
            after = after[: claims[at + 1].start - claim.end]
            if len(after) < len(claim.after) and _INTRODUCES.search(after):
                after = ""
        lead, rest = _BREAK.split(before)[-1], _BREAK.split(after)[0]
        if _THAN.search(lead):
            wins = bool(opposite.search(lead))
        else:
            said = rest if follows and lead == before and not _INTRODUCES.search(lead) else f"{lead} {rest}"
            wins = bool(wanted.search(said)) and not re.search(r"\bnot\b|n't|\b(?:next|second)[- ]", said)
        if wins:
            winners.append(claim)
    return winners
