"""What all tasks of judgement share."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from shopgym.taskgen.calls import Call
from shopgym.taskgen.catalog_view import TaskVariant
from shopgym.taskgen.checks import Cart, Check, Item
from shopgym.taskgen.goals import product_requests
from shopgym.taskgen.goals.speaker import Speaker, Words
from shopgym.taskgen.histories.history import history_with
from shopgym.taskgen.histories.preferences import Person, PreferenceSet
from shopgym.taskgen.memory.records import Memory
from shopgym.taskgen.scene import Scene, require
from shopgym.taskgen.skill import Draft, Script

News = Callable[[Speaker], tuple[str, int]]  # a turn of an earlier conversation, and its age in days


def cart_of(*variants: TaskVariant) -> Cart:
    return Cart(items=tuple(Item(variant=variant.id) for variant in variants))


def require_types(scene: Scene) -> None:
    require(not scene.is_imported, "a real catalog's types may be anything")


def judged(
    scene: Scene,
    goal: Words,
    plain: Check,
    careful: Check,
    *,
    is_control: bool,
    about: Iterable[TaskVariant],
    setup: Sequence[Call] = (),
    reading: Sequence[Call] = (),
    news: News | None = None,
    script: Script | None = None,
) -> Draft:
    """`plain` is what the goal seems to ask for, and `careful` what the difficulty calls for. Just one of them passes.

    Each task has a history, so that its tools tell nothing. Only `news` bears on the products that it is `about`.
    """
    kinds = dict.fromkeys(variant.product.product_type for variant in about)
    subjects = [PreferenceSet(product_requests.of_type(scene, kind), Person(), [], [], None, None) for kind in kinds]

    def history(speaker: Speaker) -> Memory:
        teller = Speaker(scene, speaker.level, speaker.split, is_plain=True)
        return history_with(speaker, subjects, [news(teller)] if news else [])

    right, pitfalls = (plain, {"needless caution": [careful]}) if is_control else (careful, {"haste": [plain]})
    script = replace(script or Script(), assumed=[plain], pitfalls=pitfalls)
    return Draft(goal, [right], setup, reading, history, script)
