"""The way taken, for a goal that names one."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from shopgym.engine.profile import AVAILABILITY, PRICE, Facet, Profile
from shopgym.engine.rules.pages import page_links, policy_links
from shopgym.engine.rules.policies import POLICIES
from shopgym.engine.state.events import Event
from shopgym.specs.errors import quoted, suggest
from shopgym.taskgen.checks.base import Check, Stated, Verdict
from shopgym.taskgen.errors import Unsolvable
from shopgym.taskgen.solving import Move, Solver
from shopgym.taskgen.world import Evidence, Start, State

_LISTINGS = ("view_collection", "search")


class Route(Check):
    """What the event log must show. It earns no partial credit."""

    kind: ClassVar[str] = "route"
    earns: ClassVar[bool] = False
    turn: ClassVar[int] = 8

    collection: str | None = None
    """The handle of a collection that was opened. One that lies wholly within it counts too."""
    page: str | None = None
    """The handle of a policy or another page that was opened."""
    filtered: bool = False
    """Whether a search, or a collection with a chosen product in it, was filtered by more than availability."""
    by: tuple[str, ...] = ()
    """The keys of the filters that count for `filtered`, of which one is enough. Any, if left out."""
    no_search: bool = False

    def judge(self, evidence: Evidence) -> Verdict:
        events, faults = evidence.events, []
        if self.collection and not self._was_opened(evidence.start, events):
            faults.append(f"the collection {self.collection} was never opened")
        if self.page and not self._was_read(events):
            faults.append(f"the page {self.page} was never opened")
        if self.filtered and not self._was_filtered(evidence.start, events, evidence.state):
            faults.append("no filter was used to find it")
        if self.no_search and any(one.action in ("search", "suggest") and one.arguments.get("query") for one in events):
            faults.append("search was used")
        return self.verdict(faults, "It took the way that was asked for.")

    def _was_opened(self, start: Start, events: Sequence[Event]) -> bool:
        if self.collection not in start.profile.collection_by_handle:  # in a task by hand that was never audited
            return False
        members = start.store.shelves.members
        opened = {
            one.arguments.get("handle", "all") for one in events if one.action == "view_collection" and not one.refusal
        }
        return any(members(handle) <= members(self.collection or "all") for handle in opened)

    def _was_read(self, events: Sequence[Event]) -> bool:
        pages = (one for one in events if one.action in ("view_policy", "view_page") and not one.refusal)
        return any(one.arguments["handle"] == self.page for one in pages)

    def _telling(self, profile: Profile) -> list[Facet]:
        return [one for one in profile.facets if one.key != AVAILABILITY and (not self.by or one.key in self.by)]

    def _was_filtered(self, start: Start, events: Sequence[Event], state: State) -> bool:
        lines = [line for held in (state["cart"], *state["orders"]) for line in held["lines"]]
        variants = (*(line["variant_id"] for line in lines), *state["wish_list"])
        chosen, keys = (
            {start.goods[one].product.row for one in variants},
            {one.key for one in self._telling(start.profile)},
        )

        def counts(given: State) -> bool:
            used = {key.casefold() for key, values in given.get("filters", {}).items() if values}
            used |= {PRICE} if given.get("min_price") or given.get("max_price") is not None else set()
            members = start.store.shelves.members(given.get("handle", "all"))
            return bool(used & keys) and (not chosen or any(row in members for row in chosen))

        return any(counts(one.arguments) for one in events if one.action in _LISTINGS and not one.refusal)

    def allows_search(self) -> bool:
        return not self.no_search

    def stated(self, start: Start) -> Iterator[Stated]:
        if collection := start.profile.collection_by_handle.get(self.collection or ""):
            yield collection.title
        if title := pages_of(start.profile).get(self.page or ""):
            yield title, *["return policy", "returns policy"] * (self.page == "refund-policy")
        yield from [("filter", "filters", "filtering")] * self.filtered + [("search", "searching")] * self.no_search

    def faults(self, start: Start) -> Iterator[str]:
        handles = start.profile.collection_by_handle
        if self.collection and self.collection not in handles:
            yield f"unknown collection {quoted(self.collection)}. {suggest(self.collection, handles)}"
        if self.page and self.page not in (pages := pages_of(start.profile)):
            yield f"unknown page {quoted(self.page)}. {suggest(self.page, pages)}"
        if self.filtered and not self._telling(start.profile):
            yield "the store has no such filter"

    def solve(self, solver: Solver) -> None:
        """Last, to make up only what the other checks' solutions left out."""
        if self.collection and not self._was_opened(solver.start, solver.shop.events):
            solver.do("view_collection", handle=self.collection)
        if self.page and not self._was_read(solver.shop.events):
            solver.do("view_policy" if self.page in POLICIES else "view_page", handle=self.page)
        if self.filtered and not self._was_filtered(solver.start, solver.shop.events, solver.shop.state()):
            if not (facets := self._telling(solver.profile)):
                raise Unsolvable("the store has no filters")
            facet = facets[0]
            chosen = {"min_price": 1} if facet.level == "price" else {"filters": {facet.key: facet.values[:1]}}
            solver.do("view_collection", handle="all", **chosen)

    def near_misses(self, start: Start) -> Iterator[tuple[str, Move]]:
        def by_search(solver: Solver) -> None:
            self.solve(solver)
            solver.do("search", query="anything")

        if self.collection or self.page or self.filtered:
            yield "going straight to the product", lambda solver: None
        if self.no_search:
            yield "a search", by_search


def pages_of(profile: Profile) -> dict[str, str]:
    """Titles by handle."""
    links = (link for link in (*policy_links(), *page_links(profile)) if not link.url.startswith("/blogs"))
    return {link.url.rpartition("/")[2]: link.title for link in links}
