"""The check `cart`, and what it shares with `order`: items, a discount code and a note."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any, ClassVar, Self

from shopgym.common.errors import quoted
from shopgym.common.text import fold
from shopgym.engine.discounts import Money
from shopgym.taskgen.checks.base import Check, Stated, Verdict
from shopgym.taskgen.checks.items import Items, held_in, unordered
from shopgym.taskgen.checks.line_differences import compare, harmful_changes, near_miss_items
from shopgym.taskgen.checks.variant_picker import choose, put_in_cart
from shopgym.taskgen.evidence import Evidence, Start, State
from shopgym.taskgen.matching import same
from shopgym.taskgen.solver import Solver, Strategy


class ItemsCheck(Check):
    """What a cart and an order have in common."""

    items: Items
    """All that it holds, in any order."""
    code: str | None = None
    """A discount code that must be in effect."""
    note: str | None = None

    def unasked_changes(self, evidence: Evidence) -> Iterator[str]:
        before, now = evidence.start.state["cart"], evidence.state["cart"]
        lines = (held_in(evidence.catalog, cart["lines"]) for cart in (before, now))
        yield from harmful_changes(evidence.catalog, self.items, *lines)
        if self.note is not None and _words(now["note"]) not in (_words(before["note"]), _words(self.note)):
            yield "another note was written"

    def stated(self, start: Start) -> Iterator[Stated]:
        for item in self.items:
            yield from item.stated(start)
        yield from filter(None, (self.code, self.note))

    def faults(self, start: Start) -> Iterator[str]:
        return (fault for item in self.items for fault in item.faults(start))

    def constraints(self, start: Start) -> int:
        at_start = held_in(start.catalog, start.state["cart"]["lines"])
        kept = [(line.variant.id, line.quantity) for line in at_start]
        changed = [item for item in self.items if (item.variant, item.quantity) not in kept]
        of_items = sum(
            len(item.conditions(start.catalog)) + (item.quantity > 1) + len(item.properties) for item in changed
        )
        terms = self.model_dump(exclude_defaults=True, exclude={"items"})
        return of_items + max(len(at_start) - len(self.items), 0) + len(terms) - 1

    def target(self, start: Start) -> Any:
        return super().target(start) | {"items": unordered(self.items)}

    def near_misses(self, start: Start) -> Iterator[tuple[str, Strategy]]:
        for label, items in near_miss_items(start.catalog, self.items):
            yield label, self.loosened(items=items).solve
        if self.code:
            yield "no code", self.model_copy(update={"code": None}).solve
        if self.note:
            yield "another note", self.model_copy(update={"note": f"Not {self.note[:100]}"}).solve

    def loosened(self, **changes: Any) -> Self:
        """A changed copy for a near miss, without the terms that would keep the solver from playing it."""
        return self.model_copy(update=changes)

    def _term_failures(self, codes: Sequence[str | None], note: str, where: str) -> Iterator[str]:
        if self.code and not any(same(code, self.code) for code in codes):
            yield f"the code {self.code} is not in effect on {where}"
        if self.note is not None and _words(note) != _words(self.note):
            yield f"the note on {where} is {quoted(note)}, not {quoted(self.note)}"

    def _fill(self, solver: Solver, accepts: Callable[[State], bool] | None = None, any_code: bool = False) -> None:
        variants, code = choose(solver, self.items, accepts, self.code, any_code)
        put_in_cart(solver, self.items, variants)
        if code:
            if any_code and code not in solver.start.goal and "offers" in solver.profile.content.pages:
                solver.look("view_page", handle="offers")
            solver.do("apply_discount", code=code.lower() if solver.alternative else code)
        if self.note is not None:
            solver.do("update_cart", note=self.note)


def _words(note: str) -> list[str]:
    return re.findall(r"\w+", fold(note))


def codes_in(cart: State, *, in_effect: bool = True) -> list[str]:
    entered = (one for one in (*cart.get("other_discounts", ()), cart["discount"]) if one and "automatic" not in one)
    return [one["code"] for one in entered if not (in_effect and one["unmet"])]


class Cart(ItemsCheck):
    """The cart at the end."""

    kind: ClassVar[str] = "cart"

    at_most: Money | None = None
    """The most that the items may come to after any discount, before shipping and added tax."""
    any_code: bool = False
    """Whether the shopper may use whichever discount code works."""
    free_shipping: bool = False
    """Whether the items must come to enough for free shipping."""

    def judge(self, evidence: Evidence) -> Verdict:
        cart = evidence.state["cart"]
        failures, score = compare(evidence.catalog, self.items, held_in(evidence.catalog, cart["lines"]), "the cart")
        terms = [
            *self._term_failures(codes_in(cart), cart["note"], "the cart"),
            *self._sum_failures(evidence.start, cart),
        ]
        return self.verdict(failures + terms, "The cart holds what was asked for.", score / (1 + len(terms)))

    def may_change(self) -> Iterator[str]:
        yield "cart"
        if self.code or self.any_code:
            yield "discount"
        if self.note is not None:
            yield "note"

    def stated(self, start: Start) -> Iterator[Stated]:
        yield from super().stated(start)
        if self.at_most is not None:
            yield self.at_most
        if self.free_shipping:
            yield "free shipping", "free delivery", "ship free", "ships free", "shipping is free"

    def solve(self, solver: Solver) -> None:
        has_sums = self.at_most is not None or self.free_shipping
        self._fill(
            solver, (lambda cart: not any(self._sum_failures(solver.start, cart))) if has_sums else None, self.any_code
        )

    def near_misses(self, start: Start) -> Iterator[tuple[str, Strategy]]:
        yield from super().near_misses(start)
        if self.at_most is not None:
            yield "over the budget", self.model_copy(update={"free_shipping": False}).miss_the_total
        if self.free_shipping:
            yield "short of free shipping", self.model_copy(update={"at_most": None}).miss_the_total

    def miss_the_total(self, solver: Solver) -> None:
        """Fills the cart with the right items, at a total that breaks this check."""
        self._fill(solver, lambda cart: any(self._sum_failures(solver.start, cart)), self.any_code)

    def loosened(self, **changes: Any) -> Self:
        return self.model_copy(update={"at_most": None, "free_shipping": False} | changes)

    def _sum_failures(self, start: Start, cart: State) -> Iterator[str]:
        money = start.store.formats.money
        if self.at_most is not None and cart["total"] > self.at_most:
            yield f"the cart comes to {money(cart['total'])}, which is over {money(self.at_most)}"
        if self.free_shipping and cart["to_free_shipping"] != 0:
            yield "the cart does not come to enough for free shipping"
