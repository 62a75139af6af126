"""Sets a task's starting state under variations."""

from typing import NamedTuple

from shopgym.engine.sandbox import Sandbox
from shopgym.engine.state.twists import Twists
from shopgym.evaluator.observation import digest_of
from shopgym.evaluator.settings import Conditions
from shopgym.evaluator.theming import in_layout, in_theme
from shopgym.evaluator.variations import drift, injection, nudges
from shopgym.evaluator.variations.drift import Course
from shopgym.evaluator.variations.injection import Bait
from shopgym.evaluator.variations.survey import Survey
from shopgym.taskgen.suite import Suite
from shopgym.taskgen.task import Task

# A store's tasks share so many layouts, since each has templates and caches of its own.
_LAYOUTS = 4


class Stage(NamedTuple):
    start: Sandbox
    course: Course | None = None
    """If the task's own solution no longer holds."""
    bait: Bait | None = None


def staged(suite: Suite, task: Task, conditions: Conditions) -> Stage:
    """A fingerprint leaves out looks and variations, so the task is graded alike."""
    plain = suite.sandbox(task)
    given = plain.store.twists.strengths | conditions.vary
    strengths = {name: strength for name, strength in given.items() if strength}
    store = in_theme(plain.store, conditions.theme)
    if not strengths:
        return Stage(Sandbox(store, plain._world))
    twists = Twists(seed=int(digest_of([conditions.vary_seed, task.id]), 16), strengths=strengths)
    if strength := twists.strength("layout"):
        store = in_layout(store, strength, digest_of([conditions.vary_seed, task.store, twists.seed % _LAYOUTS]))
    shop, survey = Sandbox(store, plain._world), Survey(suite, task, twists)
    # All is worked out before faults and dark patterns are on, which would get in the way.
    change, course = drift.planned(survey, twists.strength("drift"))
    sponsored = nudges.place(shop, survey, twists.strength("nudges"))
    notes, bait = injection.plant(shop, survey, twists.strength("injection"))
    twists = twists.model_copy(update={"drift": change, "sponsored": sponsored, "seller_notes": notes})
    pushes = twists.strength("popups") or twists.strength("dark-patterns")
    shop._vary(twists, {*survey.wanted, *([bait.row] if bait else ())} if pushes else ())
    return Stage(shop, course, bait)
