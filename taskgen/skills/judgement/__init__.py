"""The skill `judgement`: a short request with a difficulty that nothing announces, or a control that reads the same."""

from functools import partial

from shopgym.taskgen.skill import Errand
from shopgym.taskgen.skills.judgement import consequences, evidence, unsaid

CONTROL = "_control"

_KINDS = (
    unsaid.standing_need,
    unsaid.bought_as_a_present,
    unsaid.sent_back,
    evidence.runs_small,
    evidence.recall,
    consequences.loses_a_code,
    consequences.back_order,
    unsaid.only_they_know,
    consequences.false_claim,
)

ERRANDS: dict[str, Errand] = {
    kind.__name__ + CONTROL * is_control: partial(kind, is_control=is_control)
    for kind in _KINDS
    for is_control in (False, True)
}
