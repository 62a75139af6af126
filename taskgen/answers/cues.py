"""Wording that shows what part a value plays in an answer."""

import re
from collections.abc import Callable

from shopgym.taskgen.answers.claims import Claim


def cue(before: str, after: str = r"(?!)") -> Callable[[Claim], bool]:
    leading, trailing = re.compile(f"(?:{before})$"), re.compile(after)
    return lambda claim: bool(trailing.match(claim.after) or leading.search(claim.before))


_FILLER = r"(?:(?:an?|the|about|just|only|exactly|within|up to|at most|by|on|now|currently|[a-z]+day,?) )*"
# The rest of a clause: a comma ends it, unless it stands inside a number.
_CLAUSE = r"(?:[^,;]|,\d)*"

is_labelled = cue(rf"\b(?:answer|status|verdict|winner|conclusion|bottom line|in short)(?: is:?| ?[:=,-]) ?{_FILLER}")
is_guess = cue(
    r"(?:\b(?:maybe|perhaps|possibl[ey]|possibility|alternatively"
    r"|(?:could|might|may) (?:also |instead )?(?:be|cost|take))\b|^ ?or\b)"
    r"[a-z,' ]{0,16}"
)
is_threshold = cue(
    r"\b(?:over|above|under|below|at least|exceed(?:s|ing)?|(?:more|less) than|reach(?:es)?|spend"
    r"|(?:start(?:s|ing)|begins|kicks in) (?:at|from)"
    r"|(?:threshold|minimum)(?: [a-z -]{0,24})?(?: is| of|:)?|free (?:shipping )?from|ab) (?:the )?",
    r" or (?:more|above|over)|\+(?! ?[$€£¥\d])| and (?:up|over|above)| (?:free[- ]shipping )?(?:threshold|minimum)",
)
is_result = cue(rf"(?:=|→|->|\bequals) ?{_FILLER}", r" = [^=]*[+×]")
is_total = cue(
    r"\b(?:total(?:s|l?ing)?|altogether|in all|overall|combined|(?:comes?|adds? up|works? out) to|making|makes|leaving"
    r"|leaves(?! (?:on|in|the) )|giving)\b[^\d,;]{0,40}",
    r",? (?:in total|total(?! (?:is|of))|altogether|in all|overall|combined|all in)\b(?!:? ?[$€£¥\d])",
)
is_conclusion = cue(r"\b(?:so|therefore|thus|hence|(?:which|that|this) means|meaning)\b[^\d;]{0,60}")
is_limit = cue(
    r"\b(?:at most|up to|no later than|at the latest|(?:latest|longest) [a-z ]{0,24}"
    r"|as (?:long|late|soon|little) as|maximum(?: of| is)?|worst case|until|by"
    rf"|deadline is|last day [a-z ]{{0,24}}),? {_FILLER}",
    r",? (?:at (?:the )?(?:most|latest)|max)",
)
is_operand = cue(
    r"(?:[+×]|\d [-x*]|\b(?:plus|minus|less|times|includ(?:es|ing)|after|deducting|subtracting|on top of))"
    r"(?: (?:an?|the|their|another|extra|additional|flat))*(?: [a-z -]{0,24} of)? ?"
    rf"|\b(?:plus|minus|includ(?:es|ing)|after|deducting|subtracting) {_CLAUSE} and (?:an? |the )?",
    r"[a-z ]{0,30},? ?(?:[+×]|\b(?:plus|minus|less|times|x)\b|[-*] (?=[$€£¥\d]))[a-z ]{0,30}[$€£¥\d]",
)
starts_a_sum = cue(r"(?!)", r" ?(?:[+×]|[-*x] ?(?=[$€£¥\d]))[^=;]*=| (?:plus|minus|less) ")
is_correction = cue(
    r"(?:^ ?(?:actually|no|sorry)[,:]|\b(?:wait[,:]|correction|i meant?|make that|scratch that)).{0,30}"
)
is_conditional = cue(rf"\b(?:otherwise|unless|if (?!you (?:buy|bought|return|sen[dt]|order)))\b{_CLAUSE}")
is_reason = cue(rf"\b(?:because|since)\b{_CLAUSE}")
is_prospect = cue(r"\b(?:will|should|to|can|could|may)(?: still| soon)? be ")
is_sequel = cue(r"\b(?:(?:and|but) (?:it )?(?:was|has(?: since)? been)|now|then|later) ")
is_aside = cue(
    r"\b(?:versus|vs|compared|although|though|while|whereas|unless|otherwise|normally|usually|originally"
    rf"|if|as(?= [a-z]))\b{_CLAUSE}"
    r"|(?:\b(?:note|for (?:reference|comparison|context)|fyi|by (?:comparison|contrast)|breakdown|made up of"
    r"|consists of|(?:that|this|which)(?:'s| is| includes| covers))\b|^ ?if\b).*"
    r"|\b(?:than|unlike|beats?|beating|ahead of|followed by|(?:down|reduced) from"
    r"|out of|of (?:the|its|your)|today(?: is)?|as of),? (?:the )?",
    r"(?: [a-z]+)? (?:would|otherwise|instead|away from|short of|(?:is|comes) (?:second|next))\b",
)
is_former = cue(
    r"\b(?:(?:down|reduced|discounted|on sale|cut) from|(?:regular|original|usual|list) price(?: of| is| was|:)?"
    r"|regularly|normally|originally|(?<=[,(] )was|(?<=\()was) "
)
is_hypothetical = cue(r"\bwould (?:be|cost|take) |\bbefore (?:it|being) (?:was )?")


def is_bracketed(claim: Claim) -> bool:
    return claim.before.rfind("(") > claim.before.rfind(")")
