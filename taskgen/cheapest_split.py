"""Finds the cheapest way to buy a list from several stores, each with its own stock, prices and shipping."""

import datetime as dt
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from heapq import heappop, heappush
from itertools import count, product
from math import inf
from typing import NamedTuple

from shopgym.engine.profile import PolicyFacts
from shopgym.engine.rules.delivery import delivery_days
from shopgym.engine.rules.pricing import shipping_options
from shopgym.taskgen.catalog_view import TaskVariant
from shopgym.taskgen.errors import Undecided

MAX_STATES = 100_000
_FEW_STATES = 2000  # after which it pays to try each set of stores apart
_MAX_OFFERS, _MAX_UNITS = 300, 500  # of one need
_GOODS_FIRST = 2**64  # a weight beside which shipping only breaks ties


class Offer(NamedTuple):
    """A variant in one store that would do for one need. Both are given by their places."""

    need: int
    store: int
    variant: TaskVariant
    units: int
    """In one of it."""
    limit: int
    """The most that a cart can hold."""
    ships_on: dt.date | None


Lines = tuple[tuple[Offer, int], ...]  # each with its quantity


class Parcel(NamedTuple):
    """All of a cart that its shipping depends on."""

    goods: int = 0
    needs_shipping: bool = False
    ships_on: dt.date = dt.date.min

    def plus(self, price: int, needs_shipping: bool, ships_on: dt.date | None) -> "Parcel":
        waits_until = max(self.ships_on, ships_on or dt.date.min)
        return Parcel(self.goods + price, self.needs_shipping or needs_shipping, waits_until)


class Carrier:
    """A store's shipping at home, for an order that is placed `today` and must arrive `by` a day, if one is given."""

    def __init__(self, facts: PolicyFacts, today: dt.date, by: dt.date | None) -> None:
        self._facts, self._today, self._by = facts, today, by
        self.free_over = facts.shipping.free_over or 0
        self._known: dict[tuple[bool, dt.date], float] = {}

    def cost(self, parcel: Parcel) -> float:
        """Of the cheapest method that is sure to be in time, or infinity if none is."""
        if not parcel.needs_shipping:
            return 0
        if (key := (parcel.goods >= self.free_over, parcel.ships_on)) not in self._known:
            shipping = self._facts.shipping
            self._known[key] = min(
                (
                    option.price
                    for option in shipping_options(self._facts, parcel.goods, False, shipping.countries[0])
                    if not self._by
                    or delivery_days(self._today, shipping.handling_days, [parcel.ships_on], option)[2] <= self._by
                ),
                default=inf,
            )
        return self._known[key]


def cost_of(lines: Lines, carriers: Sequence[Carrier]) -> float:
    """Of the goods and each store's shipping. Infinity if any of it would be late."""
    parcels = [Parcel()] * len(carriers)
    for offer, quantity in lines:
        parcels[offer.store] = _with(parcels[offer.store], offer, quantity)
    return sum(parcel.goods + carrier.cost(parcel) for parcel, carrier in zip(parcels, carriers, strict=True))


def cheapest_split(
    wanted: Sequence[int], offers: Iterable[Offer], carriers: Sequence[Carrier], *, by_list_price: bool = False
) -> Lines | None:
    """Exactly the `wanted` units of each need at the least cost, or None if they cannot be had.

    No variant may be on offer for two needs. With `by_list_price`, shipping only decides between equal prices.
    Raises Undecided if there are too many ways to try.
    """
    useful = _useful(wanted, (one for one in offers if carriers[one.store].cost(_with(Parcel(), one, 1)) < inf))
    if max(Counter(offer.need for offer in useful).values(), default=0) > _MAX_OFFERS or max(wanted) > _MAX_UNITS:
        raise Undecided("there are too many ways to meet one need")
    weight = _GOODS_FIRST if by_list_price else 1
    with suppress(Undecided):
        return _Search(wanted, useful, carriers, weight).run([False] * len(carriers), inf, _FEW_STATES)[1]
    # Where it is settled which stores ship, their shipping is in the bound from the start.
    least, best = inf, None
    for ships in sorted(product((False, True), repeat=len(carriers)), key=sum):
        allowed = [one for one in useful if ships[one.store] or not one.variant.variant.requires_shipping]
        cost, lines = _Search(wanted, allowed, carriers, weight).run(ships, least, MAX_STATES)
        least, best = (cost, lines) if lines else (least, best)
    return best


def _with(parcel: Parcel, offer: Offer, quantity: int) -> Parcel:
    return parcel.plus(offer.variant.price * quantity, offer.variant.variant.requires_shipping, offer.ships_on)


def _useful(wanted: Sequence[int], offers: Iterable[Offer]) -> list[Offer]:
    """By need. Of those that differ in nothing that counts, such as colours, only as many as could be used."""
    kept, units = [], Counter[object]()
    for offer in offers:
        alike = offer.need, offer.store, offer.units, _with(Parcel(), offer, 1)
        if units[alike] < wanted[offer.need]:
            kept.append(offer)
            units[alike] += offer.units * offer.limit
    return sorted(kept, key=lambda offer: offer.need)


class _Search:
    """A*, over how many to take of each offer in turn.

    A dearer variant can be the better one, since it may earn free shipping, so none is ruled out by its price.
    """

    def __init__(self, wanted: Sequence[int], offers: list[Offer], carriers: Sequence[Carrier], weight: int) -> None:
        self._wanted, self._offers, self._carriers, self._weight = wanted, offers, carriers, weight
        self._ahead = cache(self._look_ahead)
        # From the back, so that no lookup recurses far.
        for step in reversed(range(len(offers))):
            self._ahead(step, wanted[offers[step].need])

    def run(self, ships: Sequence[bool], below: float, most_states: int) -> tuple[float, Lines | None]:
        """The best that costs less than `below`, if the stores in `ships` are paid for shipping in any case."""
        if len({offer.need for offer in self._offers}) < len(self._wanted):
            return inf, None
        order, empty = count(), tuple(Parcel(needs_shipping=one) for one in ships)
        queue: list[tuple[float, int, int, int, int, tuple[Parcel, ...], Lines]]
        queue, least = [(0, 0, 0, self._wanted[0], 0, empty, ())], dict[object, int]()
        while queue:
            cost, _, step, left, goods, parcels, lines = heappop(queue)
            if step == len(self._offers):
                return cost, lines
            if len(least) > most_states:
                raise Undecided("there are too many ways to split the list")
            offer = self._offers[step]
            for quantity, rest in self._choices(step, left):
                to_pay, at_most = self._ahead(step + 1, rest)
                if to_pay == inf:
                    continue
                spent, filled = goods + offer.variant.price * quantity, list(parcels)
                if quantity:
                    filled[offer.store] = _with(filled[offer.store], offer, quantity)
                shipping, after = self._shipping(filled, at_most)
                bound = (spent + to_pay) * self._weight + shipping
                if bound < below and spent < least.get(state := (step + 1, rest, after), inf):
                    least[state] = spent
                    bought = (*lines, (offer, quantity)) if quantity else lines
                    heappush(queue, (bound, -next(order), step + 1, rest, spent, after, bought))
        return inf, None

    def _choices(self, step: int, left: int) -> Iterator[tuple[int, int]]:
        """Each quantity that can be taken, with the units that the next step's need then lacks."""
        offer, following = self._offers[step], self._offers[step + 1 : step + 2]
        for quantity in range(min(left // offer.units, offer.limit) + 1):
            rest = left - quantity * offer.units
            if following and following[0].need == offer.need:
                yield quantity, rest
            elif not rest:
                yield quantity, self._wanted[following[0].need] if following else 0

    def _look_ahead(self, step: int, left: int) -> tuple[float, tuple[int, ...]]:
        """The least that the remaining goods cost, and the most that they could come to in each store."""
        least, most = (0 if step == len(self._offers) else inf), [0] * len(self._carriers)
        for quantity, rest in self._choices(step, left) if step < len(self._offers) else ():
            offer, (to_pay, at_most) = self._offers[step], self._ahead(step + 1, rest)
            if to_pay < inf:
                price = offer.variant.price * quantity
                least = min(least, price + to_pay)
                most = [max(most[at], more + price * (at == offer.store)) for at, more in enumerate(at_most)]
        return least, tuple(most)

    def _shipping(self, parcels: list[Parcel], at_most: tuple[int, ...]) -> tuple[float, tuple[Parcel, ...]]:
        """The least that it can come to, and the parcels without what can no longer change it, so that states merge."""
        least: float = 0
        for at, (parcel, carrier, more) in enumerate(zip(parcels, self._carriers, at_most, strict=True)):
            if parcel.goods or parcel.needs_shipping:
                goods, needs_shipping, ships_on = parcel
                least += carrier.cost(Parcel(goods + more, needs_shipping, ships_on))
                counted = min(goods, carrier.free_over) if goods + more >= carrier.free_over else 0
                parcels[at] = Parcel(counted, needs_shipping, ships_on)
        return least, tuple(parcels)
