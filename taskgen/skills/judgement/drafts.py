"""What all tasks of judgement share: a request, its two readings, and a history that tells nothing by being there."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from shopgym.taskgen.calls import ARRANGE, Call, call
from shopgym.taskgen.catalog_view import TaskVariant
from shopgym.taskgen.checks import Cart, Check, Item
from shopgym.taskgen.goals import product_requests, products
from shopgym.taskgen.goals.speaker import Sentences, Speaker, Words, phrase
from shopgym.taskgen.histories.history import history_with
from shopgym.taskgen.histories.preferences import Person, PreferenceSet
from shopgym.taskgen.memory.records import Memory
from shopgym.taskgen.scene import Scene, require
from shopgym.taskgen.skill import Draft, Script
from shopgym.taskgen.skills.judgement.order_history import PastPurchase, signed_in_after
from shopgym.taskgen.task import CAUTION, HASTE

News = Callable[[Speaker], tuple[str, int]]  # a turn of an earlier conversation, and its age in days


@dataclass(frozen=True)
class Entry:
    """One thing to put in the cart. It is a whole task at level 4, and a line of a list at level 5."""

    what: Words
    """A noun phrase."""
    plain: Item
    """What the words seem to ask for."""
    careful: Item | None
    """What the difficulty calls for, or in a control what needless caution would lead to. None is nothing."""
    is_control: bool
    kinds: Sequence[str]
    """The product types that it bears on. No other line of a list may be of one."""
    is_open: bool = False
    """Whether several products fit, of which the cheapest is wanted."""
    is_broad: bool = False
    """Whether what the shopper said would bear on any other line too, so that it cannot stand in a list."""
    request: Words | None = None
    """The sentence that asks for it alone, if the usual ones would not do."""
    remark: Words | None = None
    setup: Sequence[Call] = ()
    reading: Sequence[Call] = ()
    news: Sequence[News] = ()
    subjects: Sequence[str] = ()
    """Nouns that no other conversation, and no other line, may use."""
    purchases: Sequence[PastPurchase] = ()
    withheld: Sequence[Words] = ()

    @property
    def right(self) -> Item:
        return self.plain if self.is_control or not self.careful else self.careful


def cart_of(*variants: TaskVariant) -> Cart:
    return Cart(items=tuple(Item(variant=variant.id) for variant in variants))


def kinds_of(variants: Iterable[TaskVariant]) -> list[str]:
    return list(dict.fromkeys(variant.product.product_type for variant in variants))


def require_types(scene: Scene) -> None:
    require(not scene.is_imported, "a real catalog's types may be anything")


def without_codes(scene: Scene) -> Call:
    return call(ARRANGE, codes=dict.fromkeys(scene.profile.codes))


def history_of(
    scene: Scene, kinds: Iterable[str], news: Sequence[News] = (), nouns: Sequence[str] = ()
) -> Callable[[Speaker], Memory]:
    """Only `news` bears on products of these kinds, or uses these nouns."""
    requests = (product_requests.of_type(scene, kind) for kind in kinds if kind)
    subjects = [PreferenceSet(request, Person(), [], [], None, None) for request in requests]

    def history(speaker: Speaker) -> Memory:
        teller = Speaker(scene, speaker.level, speaker.split, is_plain=True)
        return history_with(speaker, subjects, nouns, [one(teller) for one in news])

    return history


def judged(draft: Draft, careful: Sequence[Check], *, is_control: bool) -> Draft:
    """The draft's checks are what its goal seems to ask for. Just one of those and `careful` passes."""
    plain = draft.checks
    right, pitfalls = (plain, {CAUTION: careful}) if is_control else (careful, {HASTE: plain})
    return replace(draft, checks=right, script=replace(draft.script or Script(), assumed=plain, pitfalls=pitfalls))


def alone(scene: Scene, entry: Entry) -> Draft:
    best = {"best": "cheapest"} if entry.is_open else {}
    plain, careful = (Cart(items=(one.model_copy(update=best),) if one else ()) for one in (entry.plain, entry.careful))
    usual = phrase("cheapest_will_do", what=entry.what) if entry.is_open else products.add(entry.what)
    setup, reading = signed_in_after(scene, entry.purchases, entry.kinds) if entry.purchases else ([], [])
    setup += [without_codes(scene)] if entry.is_open else []  # or "the cheapest" could depend on one
    draft = Draft(
        Sentences(entry.request or usual, entry.remark, phrase("signed_in") if entry.purchases else None),
        [plain],
        [*setup, *entry.setup],
        [*reading, *entry.reading],
        history_of(scene, entry.kinds, entry.news, entry.subjects),
        Script(withheld=entry.withheld, is_unannounced=True),
    )
    return judged(draft, [careful], is_control=entry.is_control)
