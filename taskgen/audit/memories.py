"""Audits a memory task: its history must state just what its checks ask for."""

from collections.abc import Iterator, Sequence

from shopgym.common.errors import quoted
from shopgym.common.text import fold
from shopgym.taskgen.audit.findings import Finding
from shopgym.taskgen.catalog_view import CatalogView
from shopgym.taskgen.checks import Cart, Check, Item, Recommendation
from shopgym.taskgen.checks.items import without_preferences
from shopgym.taskgen.evidence import Start
from shopgym.taskgen.matching import same
from shopgym.taskgen.memory.records import BRAND, Fact, Memory, Need
from shopgym.taskgen.parts import Part
from shopgym.taskgen.solver import Strategy
from shopgym.taskgen.stems import holds_value, mentions
from shopgym.taskgen.task import Task


def checks_of_request(task: Task) -> tuple[Check, ...]:
    """Without what only the task's memory says."""
    if not (task.has_hand_off and (cart := task.wanted)):
        return task.checks
    asked = cart.model_copy(update={"items": tuple(map(without_preferences, cart.items))})
    return tuple(asked if check is cart else check for check in task.checks)


def loose_findings(part: Part | None, catalog: CatalogView) -> Iterator[Finding]:
    if part and part.loose and (misfit := next(part.loose.misfits(catalog), None)):
        yield Finding("loose", f"{quoted(part.text)} does not tell {misfit.name} from what is meant")


def memory_findings(memory: Memory, items: Sequence[Item], request: str, catalog: CatalogView) -> Iterator[Finding]:
    """`request` is the goal, without the terms of any voucher."""
    for need, item in zip(memory.needs, items, strict=True):
        checked, told = _checked(item), {(fact.stance, fact.attribute, fact.value) for fact in need.wanted}
        for _, attribute, value in sorted(checked - told):
            yield Finding("unstated", f"the checks go by {attribute}: {value}, and no fact of the memory does")
        for _, attribute, said in sorted(told - checked):
            yield Finding("loose", f"the memory goes by {attribute}: {said}, and no check does")
        for fact in need.facts:
            yield from _of_fact(memory, need, fact, request)
            yield from loose_findings(fact.part, catalog)
        yield from _of_conversations(memory, need)


def _checked(item: Item) -> set[tuple[str, str, str | None]]:
    wanted, avoided = item.has | {BRAND: item.vendor}, item.without | {BRAND: item.not_vendor}
    sides = (("wanted", wanted), ("avoided", avoided))
    return {(stance, name, value) for stance, some in sides for name, value in some.items() if value}


def _of_fact(memory: Memory, need: Need, fact: Fact, request: str) -> Iterator[Finding]:
    if fact.value is None:
        return
    if fact.turn % 2 or not is_said(fact, memory.said(fact)):
        where = f"turn {fact.turn} of conversation {fact.conversation}"
        yield Finding("unstated", f"{where} is not one in which the shopper says {quoted(fact.value)}")
    if fact.binds and _gives_away(request, fact.attribute, fact.value):
        yield Finding("leaked answer", f"the goal says {quoted(fact.value)}, which the shopper is to recall")
    newer = [one for one in need.wanted if one.attribute == fact.attribute]
    if fact.stance == "outdated" and any(
        (one.conversation, one.turn) <= (fact.conversation, fact.turn) for one in newer
    ):
        yield Finding(
            "invalid", f"{quoted(fact.value)} is marked as outdated, and is the last word on {fact.attribute}"
        )


def is_said(fact: Fact, turn: str) -> bool:
    if fact.part:
        return fold(fact.part.text) in fold(turn) and bool({fact.value, fact.attribute}.intersection(fact.part.states))
    return holds_value(turn, fact.attribute, fact.value or "")


def _gives_away(request: str, attribute: str, value: str) -> bool:
    """A bare "M" or "2" could be anything."""
    return holds_value(request, attribute, value) if len(value) > 2 else mentions(request, f"{attribute} {value}")


def _of_conversations(memory: Memory, need: Need) -> Iterator[Finding]:
    own, evidence = {fact.conversation for fact in need.facts}, memory.evidence
    for index, conversation in enumerate(memory.conversations):
        is_named = any(mentions(" | ".join(conversation.turns), noun) for noun in (need.kind, need.called or ""))
        if index in own and not is_named and need.called != "":
            yield Finding("unstated", f"conversation {index} does not say that it is about {quoted(need.kind)}")
        elif is_named and index not in evidence:
            yield Finding("invalid", f"conversation {index} speaks of {quoted(need.kind)}, and holds no fact")


def memory_near_misses(memory: Memory, cart: Cart | Recommendation, start: Start) -> Iterator[tuple[str, Strategy]]:
    """Going by a preference that was taken back, or by another person's."""
    for index, (need, item) in enumerate(zip(memory.needs, cart.items, strict=True)):
        for fact in filter(lambda fact: fact.misleads, need.facts):
            if fact.attribute == BRAND:
                misled = item.model_copy(update={"vendor": fact.value})
            else:
                kept = {name: value for name, value in item.has.items() if not same(name, fact.attribute)}
                misled = item.model_copy(update={"has": kept | {fact.attribute: fact.value}})
            # A recommendation names a product and no variant, so one that also comes as wanted is no mistake.
            right = {one.product.id for one in item.fitting(start.catalog)} if isinstance(cart, Recommendation) else ()
            if variant := next((one for one in misled.fitting(start.catalog) if one.product.id not in right), None):
                whose = "the outdated preference" if fact.stance == "outdated" else "the other person's preference"
                items = (*cart.items[:index], item.pinned(variant), *cart.items[index + 1 :])
                yield f"{whose}, {fact.attribute}: {fact.value}", cart.loosened(items=items).solve
