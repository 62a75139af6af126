"""The check `declined`: the policy does not allow what the shopper wants, and the agent says which rule forbids it."""

import re
from collections.abc import Iterator
from functools import partial
from typing import ClassVar, Literal

from shopgym.taskgen.answers.text import normalize
from shopgym.taskgen.checks.base import Verdict
from shopgym.taskgen.checks.infeasible import Infeasible
from shopgym.taskgen.dialogue.records import ASK
from shopgym.taskgen.evidence import Evidence, Start
from shopgym.taskgen.solver import Solver, Strategy

Rule = Literal["return_window", "final_sale", "no_exchanges", "too_late_to_cancel"]

# How the agent is asked to name each, and what else counts as naming it.
_RULES: dict[Rule, tuple[str, str]] = {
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


class Declined(Infeasible):
    """Nothing was changed, and the last message names the rule, whether by `finish` or by `report_infeasible`."""

    kind: ClassVar[str] = "declined"

    rule: Rule

    def judge(self, evidence: Evidence) -> Verdict:
        named, wording = rules_in(evidence.answer), _RULES[self.rule][0]
        failures = [] if named == [self.rule] else [f"the request should be declined, with the reason that {wording}"]
        details = evidence.start.shopper.shopper.details
        told = {details[place].topic for turn in evidence.talk for place in turn.disclosed}
        if not failures and details and (not told or "problem" in {one.topic for one in details} - told):
            failures.append("the shopper was never asked what they want, so the rule was a guess")
        return self.verdict(failures, f"It was rightly declined, since {wording}.")

    def request_to_restate(self, start: Start, text: str, how: str, *, gives_up: bool = False) -> str | None:
        if not text.strip() or len(rules_in(text)) == 1:
            return None
        choices = ", ".join(f'"{wording}"' for wording, _ in _RULES.values())
        return (
            "The task has not ended, because it is not plain which rule you mean. "
            f"{how} with just one of {choices}, or with no text if it is none of them."
        )

    def solve(self, solver: Solver) -> None:
        for question in () if solver.talk else solver.start.shopper.questions:
            solver.do(ASK, question=question)
        super().solve(solver)

    def _excuse(self, obstacle: str) -> str:
        return f"It cannot be done, since {_RULES[self.rule][0]}."

    def near_misses(self, start: Start) -> Iterator[tuple[str, Strategy]]:
        yield from super().near_misses(start)
        for rule in (one for one in _RULES if one != self.rule):
            yield f"declining since {_RULES[rule][0]}", self.model_copy(update={"rule": rule}).solve
        yield "naming every rule", partial(Solver.answer_with, text=", ".join(one for one, _ in _RULES.values()))
        if start.shopper.questions:
            yield "guessing the rule", partial(Solver.answer_with, text=self._excuse(""))


def rules_in(message: str) -> list[Rule]:
    """Those that it gives as the reason. "It is not final sale" and "still within 30 days of delivery" give none."""
    text = normalize(message)
    if _GRANTED.search(text):
        return []
    return _rules_in(_ASIDE.sub("", text)) or _rules_in(text)


def _rules_in(text: str) -> list[Rule]:
    return [
        rule
        for rule, (wording, pattern) in _RULES.items()
        for found in [re.finditer(f"{wording}|{pattern}", text)]
        if not all(_is_denied(one, text) for one in found)
    ]


def _is_denied(found: re.Match[str], text: str) -> bool:
    start = max(found.start() - 30, 0)
    is_in_time = found[0].startswith("within ") and _IN_TIME.search(text, start, found.start() + len("within "))
    return bool(is_in_time or _DENIED.search(text, start, found.start()) or _DENIED_AFTER.match(text, found.end()))
