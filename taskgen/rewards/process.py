"""The rewards for how an agent went about it."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from statistics import fmean

from shopgym.engine.errors import OUTAGES, Refusal
from shopgym.engine.state.events import Event
from shopgym.engine.views import ListingView, ProductView
from shopgym.taskgen.checks import Check, Item, Recommendation
from shopgym.taskgen.checks.cart import ItemsCheck
from shopgym.taskgen.evidence import Evidence, Start
from shopgym.taskgen.memory.actions import MemView
from shopgym.taskgen.memory.records import Memory
from shopgym.taskgen.memory.tools import Lookup

_LISTINGS = ("search", "view_collection")
_THOUGHT = re.compile(r"\s*<think>(?!\s*</think>)(?:(?!</?think>).)*+</think>(?:(?!</?think>).)*+", re.DOTALL)


def of_tools(
    memory: Memory | None, lookups: Sequence[Lookup], checks: Sequence[Check], attempt: Evidence
) -> float | None:
    """The mean over calls, times the share of all that was to be found that was. Nothing earns twice."""
    events, start, shopper = attempt.events, attempt.start, attempt.start.shopper.shopper
    to_ask = len(shopper.details) + bool(shopper.approval)
    told = sum(len(turn.disclosed) for turn in attempt.talk) + any(turn.approved for turn in attempt.talk)
    sought = (check for check in checks if isinstance(check, ItemsCheck | Recommendation))
    items = [item for check in sought for item in check.items if item.variant is None]
    if not all(check.allows_search() for check in checks):  # a search then earns nothing
        events = [event._replace(refusal="forbidden") if event.action == "search" else event for event in events]
    evidence = set(memory.evidence if memory else ())
    if not evidence and not items and not to_ask:
        return None
    recalled, found = set[int](), set[int]()
    shares = [*(_of_lookups(lookups, evidence, recalled) if memory else ()), *_of_looks(items, events, start, found)]
    shares += [turn.outcome == "needed" for turn in attempt.talk if turn.outcome not in (None, "other")]
    return fmean(shares or [0]) * (len(recalled) + len(found) + told) / (len(evidence) + len(items) + to_ask)


def _of_lookups(lookups: Sequence[Lookup], evidence: set[int], found: set[int]) -> Iterator[float]:
    """All views count as one call, so that nothing is gained by viewing one conversation at a time."""
    viewed: list[int] = []
    for name, results in lookups:
        if name == MemView.name and results:
            viewed += results
        else:
            yield sum(place in evidence and place not in found for place in results) / max(len(results), 1)
        found.update(evidence.intersection(results))
    if viewed:
        yield len(evidence.intersection(viewed)) / len(viewed)


def _of_looks(items: Sequence[Item], events: Sequence[Event], start: Start, found: set[int]) -> Iterator[float]:
    """From the event log, so that a page counts as the tool behind it does."""
    opened = set[int]()
    for event in events if items else ():
        if event.action in (*_LISTINGS, "view_product") and event.refusal not in OUTAGES:  # no fault of the agent's
            variants = [variant for handle in _shown(event, start) for variant in start.catalog.of_product(handle)]
            stocked = [variant for variant in variants if variant.has_stock()]
            met = {
                at
                for at, item in enumerate(items)
                if any(not item.unmet(start.catalog, variant) for variant in stocked)
            }
            yield len(met - (found if event.action in _LISTINGS else opened)) / len(items)
            found.update(met)
            opened.update(() if event.action in _LISTINGS else met)


def _shown(event: Event, start: Start) -> list[str]:
    with suppress(Refusal):
        if not event.refusal:
            view = start.sandbox().do(event.action, **event.arguments)
            if isinstance(view, ProductView):
                return [view.handle]
            if isinstance(view, ListingView):
                return [card.handle for card in view.products]
    return []


def of_format(reasoning: Sequence[str] | None, malformed: int, has_ended: bool) -> float:
    """Each part is all or nothing, so that good calls cannot water down a bad one."""
    parts = [not malformed, has_ended]
    if reasoning is not None:
        parts.append(bool(reasoning) and all(map(_THOUGHT.fullmatch, reasoning)))
    return fmean(parts)
