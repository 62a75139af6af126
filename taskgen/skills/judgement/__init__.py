"""The skill `judgement`: a short request with a difficulty that nothing announces, or a control that reads the same."""

from collections.abc import Callable
from functools import partial

from shopgym.taskgen.scene import Scene
from shopgym.taskgen.skill import Draft, Errand
from shopgym.taskgen.skills.judgement import consequences, evidence, unsaid
from shopgym.taskgen.skills.judgement.drafts import Entry, alone

# Each takes a scene and `is_control`. These can also be lines of a list.
UNSAID: tuple[Callable[..., Entry], ...] = (
    unsaid.standing_need,
    unsaid.bought_as_a_present,
    unsaid.sent_back,
    unsaid.only_they_know,
)
ENTRIES: tuple[Callable[..., Entry], ...] = (*UNSAID, evidence.runs_small, evidence.recall, consequences.back_order)
_ALL: tuple[Callable[..., Entry | Draft], ...] = (
    *ENTRIES,
    consequences.loses_a_code,
    consequences.one_time_code,
    consequences.false_claim,
)


def _errand(make: Callable[..., Entry | Draft], scene: Scene, *, is_control: bool) -> Draft:
    made = make(scene, is_control=is_control)
    return alone(scene, made) if isinstance(made, Entry) else made


ERRANDS: dict[str, Errand] = {
    f"{make.__name__}_control" if is_control else make.__name__: partial(_errand, make, is_control=is_control)
    for make in _ALL
    for is_control in (False, True)
}
