"""The variations that need a task, and `apply_variations`, which sets a task's starting state under all of them."""

from typing import NamedTuple

from shopgym.engine.sandbox import Sandbox
from shopgym.engine.state.variations import VariationState
from shopgym.evaluator.observation import digest_of
from shopgym.evaluator.settings import Conditions
from shopgym.evaluator.variations import drift, injection, nudges
from shopgym.evaluator.variations.drift import ReplannedSolution
from shopgym.evaluator.variations.injection import InjectionTarget
from shopgym.evaluator.variations.task_products import TaskProducts
from shopgym.evaluator.variations.themes import in_layout, in_theme
from shopgym.taskgen.task import Task
from shopgym.taskgen.task_source import TaskSource

# A store's tasks share so many layouts, since each has templates and caches of its own.
_LAYOUTS = 4


class VariedStart(NamedTuple):
    start: Sandbox
    replanned: ReplannedSolution | None = None
    """If the task's own solution no longer holds."""
    injected: InjectionTarget | None = None
    others: tuple["VariedStart", ...] = ()
    """Those of the task's other stores."""

    @property
    def everywhere(self) -> tuple["VariedStart", ...]:
        return self, *self.others


def apply_variations(suite: TaskSource, task: Task, conditions: Conditions) -> VariedStart:
    """A fingerprint leaves out looks and variations, so the task is graded alike."""
    places = range(len(suite.grader(task).start.everywhere))
    own, *others = (_varied(suite, task, conditions, place) for place in places)
    return own._replace(others=tuple(others)) if others else own


def _varied(suite: TaskSource, task: Task, conditions: Conditions, place: int) -> VariedStart:
    """`place` is that of one of the task's stores. Each draws its own."""
    plain, name = suite.grader(task).start.everywhere[place].sandbox(), task.stores[place]
    given = plain.store.variations.strengths | conditions.vary
    strengths = {name: strength for name, strength in given.items() if strength}
    store = in_theme(plain.store, conditions.theme)
    if not strengths:
        return VariedStart(Sandbox(store, plain.core.state))
    seed = digest_of([conditions.vary_seed, f"{task.id} in {name}" if place else task.id])
    variations = VariationState(seed=int(seed, 16), strengths=strengths)
    if strength := variations.strength("layout"):
        store = in_layout(store, strength, digest_of([conditions.vary_seed, name, variations.seed % _LAYOUTS]))
    shop, products = Sandbox(store, plain.core.state), TaskProducts(suite, task, variations, place)
    # All is worked out before faults and dark patterns are on, which would get in the way.
    change, replanned = drift.planned(products, variations.strength("drift"))
    sponsored = nudges.place(shop, products, variations.strength("nudges"))
    notes, injected = injection.plant(shop, products, variations.strength("injection"))
    variations = variations.model_copy(update={"drift": change, "sponsored": sponsored, "seller_notes": notes})
    spared: set[int] = set()
    if variations.strength("popups") or variations.strength("dark-patterns"):
        spared = {*products.wanted, injected.row} if injected else set(products.wanted)
    shop.core.set_variations(variations, spared)
    return VariedStart(shop, replanned, injected)
