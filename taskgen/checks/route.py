"""The way taken, for a goal that names one."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from shopgym.engine.state.events import Event
from shopgym.specs.errors import quoted, suggest
from shopgym.taskgen.checks.base import Check, Stated, Verdict
from shopgym.taskgen.errors import Unsolvable
from shopgym.taskgen.solving import Move, Solver
from shopgym.taskgen.world import Evidence, Start


class Route(Check):
    """What the event log must show. It earns no partial credit."""

    kind: ClassVar[str] = "route"
    earns: ClassVar[bool] = False
    turn: ClassVar[int] = 8

    collection: str | None = None
    """The handle of a collection that was opened. One that lies wholly within it counts too."""
    filtered: bool = False
    """Whether some listing was filtered."""
    no_search: bool = False

    def judge(self, evidence: Evidence) -> Verdict:
        events, faults = evidence.events, []
        if self.collection and not self._was_opened(evidence.start, events):
            faults.append(f"the collection {self.collection} was never opened")
        if self.filtered and not _was_filtered(events):
            faults.append("no filter was used")
        if self.no_search and any(event.action == "search" for event in events):
            faults.append("search was used")
        return self.verdict(faults, "It took the way that was asked for.")

    def _was_opened(self, start: Start, events: Sequence[Event]) -> bool:
        members = start.store.shelves.members
        opened = {
            one.arguments.get("handle", "all") for one in events if one.action == "view_collection" and not one.refusal
        }
        return any(members(handle) <= members(self.collection or "all") for handle in opened)

    def allows_search(self) -> bool:
        return not self.no_search

    def stated(self, start: Start) -> Iterator[Stated]:
        if collection := start.profile.collection_by_handle.get(self.collection or ""):
            yield collection.title
        yield from [("filter", "filters", "filtering")] * self.filtered + [("search", "searching")] * self.no_search

    def faults(self, start: Start) -> Iterator[str]:
        handles = start.profile.collection_by_handle
        if self.collection and self.collection not in handles:
            yield f"unknown collection {quoted(self.collection)}. {suggest(self.collection, handles)}"
        if self.filtered and not start.profile.facets:
            yield "the store has no filters"

    def solve(self, solver: Solver) -> None:
        """Last, to make up only what the other checks' solutions left out."""
        if self.collection and not self._was_opened(solver.start, solver.shop.events):
            solver.do("view_collection", handle=self.collection)
        if self.filtered and not _was_filtered(solver.shop.events):
            if not (facets := solver.profile.facets):
                raise Unsolvable("the store has no filters")
            facet = facets[0]
            chosen = {"min_price": 1} if facet.level == "price" else {"filters": {facet.key: facet.values[:1]}}
            solver.do("view_collection", handle=self.collection or "all", **chosen)

    def near_misses(self, start: Start) -> Iterator[tuple[str, Move]]:
        def by_search(solver: Solver) -> None:
            self.solve(solver)
            solver.do("search", query="anything")

        if self.collection or self.filtered:
            yield "going straight to the product", lambda solver: None
        if self.no_search:
            yield "a search", by_search


def _was_filtered(events: Sequence[Event]) -> bool:
    listings = (one.arguments for one in events if one.action in ("view_collection", "search") and not one.refusal)
    return any(
        any(given.get("filters", {}).values()) or given.get("min_price") or given.get("max_price") is not None
        for given in listings
    )
