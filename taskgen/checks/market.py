"""The check `market`: the carts of several stores together fill a list at the least delivered cost."""

import datetime as dt
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from math import inf
from typing import Annotated, Any, ClassVar, Self

from pydantic import Field, model_validator

from shopgym.engine.discounts import Money
from shopgym.specs.fields import Date, invalid
from shopgym.taskgen.catalog_view import TaskVariant
from shopgym.taskgen.cheapest_split import Carrier, Lines, Offer, Parcel, cheapest_split, cost_of
from shopgym.taskgen.checks.base import Check, Stated, Verdict
from shopgym.taskgen.checks.basket import Need
from shopgym.taskgen.checks.items import Held, held_in, unordered
from shopgym.taskgen.checks.variant_picker import put_in_cart
from shopgym.taskgen.errors import Undecided, Unsolvable
from shopgym.taskgen.evidence import Evidence, Start
from shopgym.taskgen.levels import MAX_LENGTH
from shopgym.taskgen.rivals import as_sold_in
from shopgym.taskgen.solver import Solver, Strategy

ONE_STORE, LIST_PRICES = "all from the best single store", "the lowest list prices"

_OF_ONE_STORE = ("variant", "not_product", "collection", "like", "best", "properties")
_MAX_FITTING = 2000  # variants of one need in one store


class Shops:
    """What a task's stores offer for a list, to be delivered `by` a day if one is given."""

    def __init__(self, start: Start, needs: Sequence[Need], by: dt.date | None) -> None:
        self.starts, self.by, self._wanted = start.everywhere, by, [need.quantity for need in needs]
        self.needs = [[as_sold_in(one.catalog, need, start.catalog) for need in needs] for one in self.starts]
        """As each store would put them. None stands for a good that it does not list."""
        self.carriers = self._carriers(by)
        self.offers = [offer for place in range(len(self.starts)) for offer in self._offers_in(place)]
        self._cheapest: Lines | None = None

    def cheapest(self) -> Lines:
        """Raises Unsolvable if the list cannot be had."""
        if not (lines := self._cheapest or cheapest_split(self._wanted, self.offers, self.carriers)):
            raise Unsolvable(f"there is too little in stock{' that would arrive in time' if self.by else ''}")
        self._cheapest = lines
        return lines

    def cost(self, lines: Lines) -> float:
        return cost_of(lines, self.carriers)

    def all_from(self, place: int) -> Lines | None:
        return cheapest_split(self._wanted, (offer for offer in self.offers if offer.store == place), self.carriers)

    def shortcuts(self) -> Iterator[tuple[str, Lines]]:
        """The best that can be done by each rule of thumb that fills the list."""
        in_first = {offer.need for offer in self.offers if offer.store == 0}
        loyal = (offer for offer in self.offers if offer.store == 0 or offer.need not in in_first)
        if lines := cheapest_split(self._wanted, loyal, self.carriers):
            yield "all that the first store has", lines
        if lines := cheapest_split(self._wanted, self.offers, self.carriers, by_list_price=True):
            yield LIST_PRICES, lines
        if self.by and (lines := cheapest_split(self._wanted, self.offers, self._carriers(None))):
            yield "no regard for the date", lines
        if lines := min(filter(None, map(self.all_from, range(len(self.starts)))), key=self.cost, default=None):
            yield ONE_STORE, lines

    def need_of(self, place: int, line: Held) -> tuple[int, int] | None:
        """The need that a line of that store's cart is for, and the units that it gives."""
        for at, need in enumerate(self.needs[place]):
            if need and need.is_met_by(self.starts[place].catalog, line) and (units := need.units_in(line.variant)):
                return at, units * line.quantity
        return None

    def _carriers(self, by: dt.date | None) -> list[Carrier]:
        return [Carrier(one.profile.facts, dt.date.fromisoformat(one.state["time"][:10]), by) for one in self.starts]

    def _offers_in(self, place: int) -> Iterator[Offer]:
        start = self.starts[place]
        most, context = start.profile.features.cart.max_quantity, start.sandbox().core.context()
        for at, need in enumerate(self.needs[place]):
            fitting: list[TaskVariant] = list(islice(need.fitting(start.catalog), _MAX_FITTING + 1)) if need else []
            if len(fitting) > _MAX_FITTING:
                raise Undecided("too many variants fit one need")
            for variant in fitting:
                if need and (units := need.units_in(variant)):
                    limit = min(variant.variant.stock or most, most)
                    yield Offer(at, place, variant, units, limit, context.ships_on(variant.id))


def shops_in(start: Start, needs: Sequence[Need], by: dt.date | None = None) -> Shops:
    if (key := f"shops {by} {[need.model_dump_json() for need in needs]}") not in start.catalog.memo:
        start.catalog.memo[key] = Shops(start, needs, by)
    shops: Shops = start.catalog.memo[key]
    return shops


class Market(Check):
    """The carts of the task's stores together hold just what the list needs, and no other such carts cost less."""

    kind: ClassVar[str] = "market"
    spans_stores: ClassVar[bool] = True

    items: Annotated[tuple[Need, ...], Field(min_length=1, max_length=MAX_LENGTH)]
    """A handle is one of the task's own store, and stands for the same maker, type and model in the others."""
    total: Money
    """The least that they can cost, with each store's cheapest shipping at home that is in time, before added tax."""
    by: Date | None = None
    """The day by which all must be sure to arrive, if it is ordered on the stores' present day."""

    @classmethod
    def of(cls, start: Start, needs: Sequence[Need], by: dt.date | None = None) -> Self:
        """The check for a list in the stores of `start`. Raises Unsolvable if it cannot be had."""
        shops = shops_in(start, needs, by)
        return cls(items=tuple(needs), total=int(shops.cost(shops.cheapest())), by=by)

    @model_validator(mode="after")
    def _means_the_same_everywhere(self) -> Self:
        for place, need in enumerate(self.items):
            for key in (key for key in _OF_ONE_STORE if getattr(need, key)):
                raise invalid(
                    "it would hold in one store only; use `product`, `type`, `vendor` or `has`", "items", place, key
                )
        return self

    def shops(self, start: Start) -> Shops:
        return shops_in(start, self.items, self.by)

    def judge(self, evidence: Evidence) -> Verdict:
        shops, money = self.shops(evidence.start), evidence.start.store.formats.money
        units, paid, late = Counter[int](), 0.0, []
        for place, one in enumerate(evidence.everywhere):
            parcel, lines = Parcel(), one.state["cart"]["lines"]
            for line, held in zip(lines, held_in(one.catalog, lines), strict=True):
                units.update(dict(filter(None, [shops.need_of(place, held)])))
                ships_on = dt.date.fromisoformat(line["ships_on"]) if line.get("ships_on") else None
                parcel = parcel.plus(line["line_price"], line["requires_shipping"], ships_on)
            paid += parcel.goods + (shipping := shops.carriers[place].cost(parcel))
            if shipping == inf:
                late.append(f"no shipping from {one.start.store.name} is sure to arrive by {self.by}")
        failures = [
            f"the carts have {units[place]} and not {need.quantity} of what must "
            + " and ".join(one.words for one in need.conditions(evidence.start.catalog))
            for place, need in enumerate(self.items)
            if units[place] != need.quantity
        ]
        score = 0.6 * (1 - len(failures) / len(self.items))
        failures += late
        if any(self.unasked_changes(evidence)):
            failures.append("a cart holds something that is not on the list")
        if not failures and paid > self.total:
            failures.append(f"they cost {money(int(paid))} with shipping, and could cost {money(self.total)}")
            score += 0.3 * self.total / paid
        return self.verdict(failures, "The carts fill the list at the least delivered cost.", score)

    def unasked_changes(self, evidence: Evidence) -> Iterator[str]:
        shops = self.shops(evidence.start)
        for place, one in enumerate(evidence.everywhere):
            for line in held_in(one.catalog, one.state["cart"]["lines"]):
                if not shops.need_of(place, line):
                    yield f"{line.variant.name} is in the cart at {one.start.store.name}"

    def may_change(self) -> tuple[str, ...]:
        return ("cart",)

    def stated(self, start: Start) -> Iterator[Stated]:
        yield from (words for need in self.items for words in need.stated(start))
        yield from (one.store.name for one in start.everywhere)
        if by := self.by:
            yield by.isoformat(), f"{by:%B} {by.day}", f"{by.day} {by:%B}"

    def faults(self, start: Start) -> Iterator[str]:
        if faults := list(self._faults_of_stores(start)):
            yield from faults
            return
        try:
            shops = self.shops(start)
            if unmet := [need for at, need in enumerate(self.items) if all(one.need != at for one in shops.offers)]:
                yield from (fault for need in unmet for fault in need.faults(start))
            if len({(one.store, one.variant.id) for one in shops.offers}) < len(shops.offers):
                yield "one variant fits two of its items"
            elif (least := int(shops.cost(shops.cheapest()))) != self.total:
                yield f"its `total` is {self.total}, and the cheapest carts cost {least}"
        except Unsolvable as obstacle:
            yield str(obstacle)

    def _faults_of_stores(self, start: Start) -> Iterator[str]:
        def basis(one: Start) -> tuple[str, str]:
            return one.profile.currency, one.profile.facts.shipping.countries[0]

        for one in start.everywhere:
            if basis(one) != basis(start):
                yield f"{one.store.name} has another currency or home country than {start.store.name}"
            if codes := [code for code, terms in (one.profile.codes | one.state["codes"]).items() if terms]:
                yield f"the check allows for no codes, so remove {', '.join(codes)} in the setup of {one.store.name}"

    def constraints(self, start: Start) -> int:
        return sum(len(need.conditions(start.catalog)) for need in self.items) + len(start.others) + bool(self.by)

    def target(self, start: Start) -> Any:
        others = sorted(one.store.fingerprint for one in start.others)
        return {self.kind: unordered(self.items), "stores": others, "total": self.total, "by": str(self.by)}

    def solve(self, solver: Solver) -> None:
        self._play(self.shops(solver.start).cheapest(), solver)

    def _play(self, lines: Lines, solver: Solver) -> None:
        shops = self.shops(solver.start)
        for place, needs in list(enumerate(shops.needs))[:: -1 if solver.alternative else 1]:
            solver.visit(place)
            solver.look("view_policy", handle="shipping-policy")
            here = [(needs[offer.need], offer, quantity) for offer, quantity in lines if offer.store == place]
            for at in sorted(set(range(len(needs))) - {offer.need for _, offer, _ in here}):
                if solver.may_search and (query := _query_for(self.items[at], shops.starts[0])):
                    solver.look("search", query=query)
            items = [need.model_copy(update={"quantity": quantity}) for need, _, quantity in here if need]
            put_in_cart(solver, items, [offer.variant for _, offer, _ in here])

    def near_misses(self, start: Start) -> Iterator[tuple[str, Strategy]]:
        shops = self.shops(start)
        best = shops.cheapest()
        yield "one line too few", partial(self._play, best[:-1])
        taken = {(offer.store, offer.variant.id) for offer, _ in best}
        if spare := next((one for one in reversed(shops.offers) if (one.store, one.variant.id) not in taken), None):
            yield "one line too many", partial(self._play, (*best, (spare, 1)))
        for label, lines in shops.shortcuts():
            if shops.cost(lines) > self.total:
                yield label, partial(self._play, lines)


def _query_for(need: Need, own: Start) -> str | None:
    """What a shopper would search for, to see a store's price."""
    return own.catalog.of_product(need.product[0])[0].product.title if need.product else need.type
