"""The check `basket`: the cart fills a list at the least cost that the store's offers allow."""

import datetime as dt
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations, islice
from typing import Annotated, Any, ClassVar

from pydantic import Field

from shopgym.common.errors import quoted
from shopgym.engine.discounts import Discount, Money
from shopgym.engine.rules.promotions import PUBLIC
from shopgym.taskgen.catalog_view import TaskVariant
from shopgym.taskgen.cheapest_basket import BasketSearch, Plan, Purchase, delivered
from shopgym.taskgen.checks.base import Check, Stated, Verdict
from shopgym.taskgen.checks.items import Held, Item, held_in, unordered
from shopgym.taskgen.checks.variant_picker import put_in_cart
from shopgym.taskgen.errors import Undecided, Unsolvable
from shopgym.taskgen.evidence import Evidence, Start
from shopgym.taskgen.levels import MAX_LENGTH
from shopgym.taskgen.solver import Solver, Strategy

_PACK = re.compile(r"(?i)single|(\d+)-pack|(?:pack|box|case|set) of (\d+)")
_MAX_WAYS = 2000  # to meet one need


def pack_size(value: str | None) -> int | None:
    found = _PACK.fullmatch(value or "")
    return int(found[1] or found[2] or 1) if found else None


class Need(Item):
    """Exactly so many units, of any variants that fit."""

    packs: str | None = None
    """The option that says how many units a variant holds, with values such as "Single" and "Pack of 6"."""

    def units_in(self, variant: TaskVariant) -> int:
        return (pack_size(variant.value_of(self.packs)) or 0) if self.packs else 1

    def faults(self, start: Start) -> Iterator[str]:
        yield from (faults := list(super().faults(start)))
        if self.packs and not faults and not any(map(self.units_in, self.fitting(start.catalog))):
            yield f'`packs` must name an option with values such as "Pack of 6", and {quoted(self.packs)} is none'

    def purchases(self, start: Start) -> list[Purchase]:
        variants = [one for one in islice(self.fitting(start.catalog), _MAX_WAYS + 1) if self.units_in(one)]
        most = start.profile.features.cart.max_quantity
        if len(ways := list(islice(self._ways(variants, self.quantity, most), _MAX_WAYS + 1))) > _MAX_WAYS:
            raise Undecided("there are too many ways to meet one need")
        return ways

    def _ways(self, variants: Sequence[TaskVariant], units: int, most: int) -> Iterator[Purchase]:
        if not units:
            yield ()
            return
        for place, variant in enumerate(variants, 1):
            size = self.units_in(variant)
            for count in filter(variant.has_stock, range(1, min(units // size, most) + 1)):
                yield from (
                    ((variant, count), *rest) for rest in self._ways(variants[place:], units - count * size, most)
                )


class Basket(Check):
    """The cart holds just what the list needs, and costs no more than the cheapest such cart."""

    kind: ClassVar[str] = "basket"

    items: Annotated[tuple[Need, ...], Field(min_length=1, max_length=MAX_LENGTH)]
    """No variant may fit two of them."""
    total: Money
    """The least that they can cost, after discounts and with the cheapest shipping at home, before any added tax."""

    def judge(self, evidence: Evidence) -> Verdict:
        cart, money = evidence.state["cart"], evidence.start.store.formats.money
        units = Counter[int | None]()
        for line, need in self._needs_met(evidence):
            place = None if line.properties else need
            units[place] += line.quantity * (1 if place is None else self.items[place].units_in(line.variant))
        failures = [
            f"the cart has {units[place]} and not {need.quantity} of what must "
            + " and ".join(one.words for one in need.conditions(evidence.catalog))
            for place, need in enumerate(self.items)
            if units[place] != need.quantity
        ]
        score = 0.6 * (1 - len(failures) / len(self.items))
        failures += ["the cart holds something that is not on the list"] * bool(units[None])
        is_waived = any(one and one["free_shipping"] for one in (cart["discount"], *cart.get("other_discounts", ())))
        if not failures and (paid := delivered(evidence.start.store, cart["total"], is_waived)) > self.total:
            failures.append(f"it costs {money(paid)} in all, and could cost {money(self.total)}")
            score += 0.3 * self.total / paid
        return self.verdict(failures, "The cart fills the list at the least cost.", score)

    def unasked_changes(self, evidence: Evidence) -> Iterator[str]:
        return (f"{line.variant.name} is in the cart" for line, need in self._needs_met(evidence) if need is None)

    def _needs_met(self, evidence: Evidence) -> Iterator[tuple[Held, int | None]]:
        """Each line of the cart, with the place of the need that it is for."""
        conditions = [need.conditions(evidence.catalog) for need in self.items]
        for line in held_in(evidence.catalog, evidence.state["cart"]["lines"]):
            fitting = (at for at, some in enumerate(conditions) if all(one.holds(line.variant) for one in some))
            yield line, next((at for at in fitting if self.items[at].units_in(line.variant)), None)

    def may_change(self) -> tuple[str, ...]:
        return "cart", "discount"

    def stated(self, start: Start) -> Iterator[Stated]:
        return (words for need in self.items for words in need.stated(start))

    def faults(self, start: Start) -> Iterator[str]:
        if faults := [fault for need in self.items for fault in need.faults(start)]:
            yield from faults
            return
        ids = [{variant.id for variant in need.fitting(start.catalog)} for need in self.items]
        if any(one & other for one, other in combinations(ids, 2)):
            yield "one variant fits two of its items"
            return
        try:
            if (least := search_in(start, self.items).cheapest().total) != self.total:
                yield f"its `total` is {self.total}, and the cheapest cart costs {least}"
        except Unsolvable as obstacle:
            yield str(obstacle)

    def constraints(self, start: Start) -> int:
        return sum(len(need.conditions(start.catalog)) for need in self.items) + len(_discounts_in(start))

    def target(self, start: Start) -> Any:
        return {self.kind: unordered(self.items), "total": self.total}

    def solve(self, solver: Solver) -> None:
        self._play(search_in(solver.start, self.items).cheapest(), solver)

    def _play(self, plan: Plan, solver: Solver) -> None:
        if "offers" in solver.profile.content.pages:
            solver.look("view_page", handle="offers")
        lines = [(need, *line) for need, some in zip(self.items, plan.purchases, strict=False) for line in some]
        items = [need.model_copy(update={"quantity": quantity}) for need, _, quantity in lines]
        put_in_cart(solver, items, [variant for _, variant, _ in lines])
        for code in plan.codes[:: -1 if solver.alternative else 1]:
            solver.do("apply_discount", code=code)

    def near_misses(self, start: Start) -> Iterator[tuple[str, Strategy]]:
        search = search_in(start, self.items)
        best = search.cheapest()
        yield "one item too few", partial(self._play, best._replace(purchases=best.purchases[:-1]))
        for label, plan in shortcuts(start, search).items():
            if plan.total > self.total:
                yield label, partial(self._play, plan)


def search_in(start: Start, needs: Sequence[Need]) -> BasketSearch:
    if (key := f"baskets {[need.model_dump_json() for need in needs]}") not in start.catalog.memo:
        choices = [need.purchases(start) for need in needs]
        if not all(choices):
            raise Unsolvable("there is too little in stock")
        start.catalog.memo[key] = BasketSearch(start.store, _discounts_in(start), choices)
    search: BasketSearch = start.catalog.memo[key]
    return search


def shortcuts(start: Start, search: BasketSearch) -> dict[str, Plan]:
    """The best that can be done by each rule of thumb."""
    codes = {code: terms for code, terms in _discounts_in(start).items() if not terms.automatic}
    plans = {"the cheapest products": search.cheapest(by_list_price=True), "no code": search.cheapest([()])}
    if codes:
        largest = max(codes, key=lambda code: codes[code].percent or 0)
        plans["the largest code"] = search.cheapest([(largest,)])
        # Each code that does not combine puts out those before it, and is put out by the next.
        last = max((place for place, terms in enumerate(codes.values()) if not terms.combines), default=-1)
        plans["every code in turn"] = search.cheapest([tuple(codes)[last + 1 :] or tuple(codes)[-1:]])
    return plans


def _discounts_in(start: Start) -> dict[str, Discount]:
    """Those that a shopper can learn of, or gets unasked."""
    arranged = {code: terms and Discount.model_validate(terms) for code, terms in start.state["codes"].items()}
    today = dt.date.fromisoformat(start.state["time"][:10])
    return {
        code: terms
        for code, terms in (start.profile.codes | arranged).items()
        if terms and (terms.automatic or terms.advertised in PUBLIC) and not terms.has_expired(today)
    }
