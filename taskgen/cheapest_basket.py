"""Finds the cheapest way to fill a list under a store's promotions, codes and shipping rates."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np

from shopgym.engine.catalog.bitmaps import Numbers
from shopgym.engine.discounts import Discount
from shopgym.engine.rules.pricing import shipping_options
from shopgym.engine.rules.promotions import covers
from shopgym.engine.sandbox import Store
from shopgym.taskgen.catalog_view import TaskVariant
from shopgym.taskgen.errors import Undecided

Purchase = tuple[tuple[TaskVariant, int], ...]  # one way to meet one need: variants, each with its quantity
_Sums = tuple[int, ...]  # the price of all, and then the price and the number of what each discount covers

MAX_BASKETS = 50_000
MAX_COMBINING = 6
_UNITS = 2**14  # more than any discount can ask for


class Plan(NamedTuple):
    total: int
    """Of the goods after discounts, and the cheapest shipping at home. Tax is left out."""
    purchases: tuple[Purchase, ...]
    codes: tuple[str, ...]


def list_price(purchase: Purchase) -> int:
    return sum(variant.price * quantity for variant, quantity in purchase)


def delivered(store: Store, goods: int, is_waived: bool) -> int:
    facts = store.profile.facts
    options = shipping_options(facts, goods, is_waived, facts.shipping.countries[0]) if facts.ships else ()
    return goods + min((option.price for option in options), default=0)


class BasketSearch:
    """Tries every basket, but takes as one those that all the discounts treat alike.

    `choices` has the ways to meet each need, and no two needs may share a variant. The discounts must not together
    take off more than a line costs.
    """

    def __init__(self, store: Store, discounts: Mapping[str, Discount], choices: Sequence[Sequence[Purchase]]) -> None:
        self._store, self._discounts = store, discounts
        distinct = [{self._sums(one): one for one in reversed(some)} for some in choices]
        self._ways = [list(ways.values()) for ways in distinct]
        self._kept: list[Numbers | None] = []  # before each need, the baskets so far that were kept, if not all
        sums = np.array([self._sums(())], dtype=np.int64)
        for ways in distinct:
            # With no discounts, one basket of a price is as good as another.
            self._kept.append(kept := None if discounts else np.unique(sums[:, 0], return_index=True)[1])
            sums = sums if kept is None else sums[kept]
            if len(sums) * len(ways) > MAX_BASKETS or sum(one.combines for one in discounts.values()) > MAX_COMBINING:
                raise Undecided("there are too many baskets to try")
            sums = (sums[:, None] + np.array(list(ways), dtype=np.int64)).reshape(-1, sums.shape[1])
        self._prices = sums[:, 0]
        self._off: dict[str, Numbers] = {}  # what each discount takes off each basket, or -1 where it is not met
        for (name, terms), amounts, units in zip(discounts.items(), sums.T[1::2], sums.T[2::2], strict=True):
            pairs, places = np.unique(amounts * _UNITS + np.minimum(units, _UNITS - 1), return_inverse=True)
            cases = (divmod(pair, _UNITS) for pair in pairs.tolist())
            self._off[name] = np.array([terms.amount_off(one[0]) if terms.is_met_by(*one) else -1 for one in cases])[
                places
            ]

    def code_sets(self) -> Iterator[tuple[str, ...]]:
        """All that a cart can hold, the smallest first."""
        codes = {code: terms for code, terms in self._discounts.items() if not terms.automatic}
        combining = [code for code, terms in codes.items() if terms.combines]
        yield ()
        yield from ((code,) for code in codes)
        yield from (some for size in range(2, len(combining) + 1) for some in combinations(combining, size))

    def cheapest(self, code_sets: Sequence[tuple[str, ...]] = (), *, by_list_price: bool = False) -> Plan:
        """With any of these sets of codes, or with any at all. `by_list_price` tries only the cheapest products."""
        tried = np.flatnonzero(self._prices == self._prices.min()) if by_list_price else np.arange(len(self._prices))
        automatic = [name for name, terms in self._discounts.items() if terms.automatic]
        best: tuple[int, int, tuple[str, ...]] | None = None
        for codes in code_sets or self.code_sets():
            goods, is_waived = self._prices[tried], np.zeros(len(tried), dtype=bool)
            for name in (*automatic, *codes):
                goods = goods - np.maximum(off := self._off[name][tried], 0)
                is_waived |= (off >= 0) & self._discounts[name].free_shipping
            for place in np.argsort(goods, kind="stable"):
                if best and goods[place] >= best[0]:  # shipping can only add to it
                    break
                total = delivered(self._store, int(goods[place]), bool(is_waived[place]))
                best = (total, tried[place], codes) if not best or total < best[0] else best
        assert best
        rest, chosen = int(best[1]), []
        for ways, kept in zip(reversed(self._ways), reversed(self._kept), strict=True):
            rest, at = divmod(rest, len(ways))
            rest = rest if kept is None else int(kept[rest])
            chosen.append(ways[at])
        return Plan(best[0], tuple(reversed(chosen)), best[2])

    def _sums(self, purchase: Purchase) -> _Sums:
        sums = [list_price(purchase)]
        for terms in self._discounts.values():
            covered = [
                (variant, quantity)
                for variant, quantity in purchase
                if covers(self._store, terms, variant.product.row, variant.product.handle, variant.product.vendor)
            ]
            sums += list_price(tuple(covered)), sum(quantity for _, quantity in covered)
        return tuple(sums)
