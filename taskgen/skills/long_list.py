"""Level 5: one long list, in which the difficulties of `judgement` and their controls stand among plain lines."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import cycle, islice
from math import ceil, inf

from shopgym.engine.catalog.bitmaps import Rows, union
from shopgym.generator.synthesis.resold import resold_rows
from shopgym.taskgen.calls import Call, set_up
from shopgym.taskgen.catalog_view import TaskVariant
from shopgym.taskgen.cheapest_basket import MAX_BASKETS, list_price
from shopgym.taskgen.checks import Item
from shopgym.taskgen.checks.basket import Basket, Need, search_in
from shopgym.taskgen.checks.market import LIST_PRICES, ONE_STORE, Market, shops_in
from shopgym.taskgen.errors import Lacks, Unlucky, Unsolvable
from shopgym.taskgen.evidence import Start
from shopgym.taskgen.goals import product_requests, products
from shopgym.taskgen.goals.products import Described
from shopgym.taskgen.goals.speaker import Sentences, Speaker, Words, phrase
from shopgym.taskgen.scene import Scene, require, resample_unless
from shopgym.taskgen.skill import Draft, Script
from shopgym.taskgen.skills import basket, judgement, market
from shopgym.taskgen.skills.judgement.drafts import Entry, history_of, kinds_of, require_types, without_codes
from shopgym.taskgen.skills.judgement.order_history import signed_in_after
from shopgym.taskgen.skills.judgement.unsaid import needs_no_size
from shopgym.taskgen.task import HASTE

_DIFFICULT, _CONTROLS = 1 / 3, 1 / 6  # of a list's lines
_LEAST_DIFFICULTIES = 2
_DESCRIBED = 2
_FITTING = range(3, 7)
_CHOICE = 1.5  # products that are left for the plain lines, for each line
_FOR_DIFFICULTIES = 40  # products, since each difficulty takes a whole type
_TRIES = 15


@dataclass(eq=False)
class _Lines(Words):
    entries: Sequence[Entry]

    def children(self) -> Iterable[Words]:
        return (words for entry in self.entries for words in (entry.what, entry.remark) if words)

    def spoken(self, speaker: Speaker) -> str:
        lines = (f"{speaker.line(one.what)} {one.remark.spoken(speaker) if one.remark else ''}" for one in self.entries)
        return "".join(f"\n- {line.strip()}" for line in lines) + "\n"


@dataclass
class ShoppingList:
    """No two of its lines bear on one product, and nothing that is said for one line bears on another."""

    scene: Scene
    most_baskets: float = inf
    is_for_any_store: bool = False
    entries: list[Entry] = field(default_factory=list)
    taken: set[str] = field(default_factory=set)
    baskets: int = 1

    def add(self, make: Callable[[], Entry]) -> bool:
        with suppress(Unlucky, Lacks):
            self.scene.retry(lambda: self._admit(make()), _TRIES)
            return True
        return False

    def _admit(self, entry: Entry) -> None:
        if self.is_for_any_store:
            # What is sold out in one store is not in the others, and each has collections of its own.
            resample_unless(not (entry.is_control and entry.withheld) and not entry.right.collection)
        claims = {*entry.kinds, *entry.subjects}
        resample_unless(self.taken.isdisjoint(claims) and not entry.is_broad)
        resample_unless(len(self._others(self.taken | claims)) >= _CHOICE * self.scene.length)
        ways = len({(one.price, one.product.vendor) for one in entry.right.fitting(self.scene.catalog)})
        resample_unless(self.baskets * ways <= self.most_baskets)
        self.entries.append(entry)
        self.taken, self.baskets = self.taken | claims, self.baskets * ways

    def _others(self, kinds: set[str]) -> Rows:
        return union([rows for kind, rows in self.scene.types.items() if kind not in kinds])

    def add_difficulties(self, count: int, *, is_control: bool) -> int:
        """The kinds take turns. It gives the number that the store could carry."""
        kinds = judgement.UNSAID if self.is_for_any_store else judgement.ENTRIES
        makers = cycle(self.scene.some_of(kinds, len(kinds)))
        attempts = (partial(make, self.scene, is_control=is_control) for make in makers)
        added = filter(None, map(self.add, islice(attempts, 2 * count + len(kinds))))
        return len(list(islice(added, count)))

    def fill(self) -> None:
        """With named products, which may share a type with each other."""
        scene, left = self.scene, self._others(self.taken)
        while len(self.entries) < scene.length:
            variant = self._plainly_named(left)
            left -= Rows([variant.product.row])
            named = products.exactly(scene, variant, scene.quantity_of(variant))
            self.entries.append(Entry(named, named.item, None, False, kinds_of([variant])))
        scene.random.shuffle(self.entries)

    def _plainly_named(self, rows: Rows) -> TaskVariant:
        """Another whose title only adds a word could be taken for it, and may cost less."""
        scene = self.scene
        for among in (rows & scene.store.shared(resold_rows), rows) if self.is_for_any_store else [rows]:
            with suppress(Unlucky):
                return scene.good(lambda one: len(scene.titles_like(one.product.title)) == 1, among)
        raise Unlucky

    def draft(self, terms_after: Callable[[Sequence[Call]], Draft]) -> Draft:
        """`terms_after` takes the set-up so far, and gives what follows the list, the checks and the whole set-up."""
        scene, entries = self.scene, self.entries
        kinds = list(dict.fromkeys(kind for entry in entries for kind in entry.kinds))
        purchases = [one for entry in entries for one in entry.purchases]
        setup, reading = signed_in_after(scene, purchases, self.taken) if scene.features.accounts else ([], [])
        setup += (step for entry in entries for step in entry.setup)
        try:
            terms = terms_after(setup)
            hasty = [_cheapest_of(Start(set_up(scene.store, terms.setup), ""), [one.plain for one in entries])]
        except Unsolvable:
            raise Unlucky from None
        news, nouns = [one for entry in entries for one in entry.news], [one for it in entries for one in it.subjects]
        withheld = [one for entry in entries for one in entry.withheld]
        return replace(
            terms,
            goal=Sentences(phrase("long_list"), _Lines(entries), terms.words, phrase("signed_in") if reading else None),
            reading=[*(reading if purchases else ()), *(step for entry in entries for step in entry.reading)],
            memory=history_of(scene, kinds, news, nouns),
            script=Script(withheld=withheld, assumed=hasty, pitfalls={HASTE: hasty}, is_unannounced=True),
        )

    @property
    def needs(self) -> list[Need]:
        items = (entry.right for entry in self.entries)
        return [_need(self._by_name(item) if self.is_for_any_store else item) for item in items]

    def _by_name(self, item: Item) -> Item:
        return products.exactly(self.scene, self.scene.catalog[item.variant]).item if item.variant else item


def _need(item: Item) -> Need:
    return Need(**item.model_dump(exclude_defaults=True))


def _cheapest_of(start: Start, items: Sequence[Item]) -> Basket:
    """With each item at its lowest list price."""
    ways = (min(resample_unless(_need(item).purchases(start)), key=list_price) for item in items)
    needs = tuple(Need(variant=variant.id, quantity=quantity) for way in ways for variant, quantity in way)
    return Basket(items=needs, total=search_in(start, needs).cheapest().total)


def _described(scene: Scene) -> Entry:
    request = product_requests.sample(scene, (1,), but=("price", "sale", "rating"))
    resample_unless(len({one.product.id for one in request.fits}) in _FITTING and needs_no_size(request))
    return Entry(Described(scene, request), request.item(), None, False, kinds_of(request.fits), is_open=True)


def _sampled(wanted: ShoppingList) -> ShoppingList:
    scene = wanted.scene
    require_types(scene)
    is_large_enough = scene.profile.products >= _FOR_DIFFICULTIES + 2 * scene.length
    require(is_large_enough, f"a list needs {_FOR_DIFFICULTIES} products, and two more for each line")
    described = sum(wanted.add(partial(_described, scene)) for _ in range(_DESCRIBED))
    count = max(ceil(scene.length * _DIFFICULT), _LEAST_DIFFICULTIES)
    resample_unless(described and wanted.add_difficulties(count, is_control=False) >= _LEAST_DIFFICULTIES)
    wanted.add_difficulties(int(scene.length * _CONTROLS), is_control=True)
    wanted.fill()
    return wanted


def long_list(scene: Scene) -> Draft:
    wanted = _sampled(ShoppingList(scene))

    def without_offers(before: Sequence[Call]) -> Draft:
        setup = [*before, without_codes(scene)]
        search = search_in(Start(set_up(scene.store, setup), ""), wanted.needs)
        total = search.cheapest().total
        resample_unless(total == search.cheapest(by_list_price=True).total)  # the goal says nothing of shipping
        return Draft(phrase("cheapest_of_each"), [Basket(items=tuple(wanted.needs), total=total)], setup)

    return wanted.draft(without_offers)


def long_list_with_offers(scene: Scene) -> Draft:
    wanted = _sampled(ShoppingList(scene, most_baskets=MAX_BASKETS))

    def with_offers(before: Sequence[Call]) -> Draft:
        check, codes = basket.with_offers(scene, wanted.needs, before)
        return Draft(basket.least_cost(scene), [check], [*before, codes])

    return wanted.draft(with_offers)


def long_list_over_shops(scene: Scene) -> Draft:
    require(scene.is_small, "too much fits a description in a store of this size")
    setups = market.some_stores(scene, scene.random.randint(2, 3))
    wanted = _sampled(ShoppingList(scene, is_for_any_store=True))

    def over_shops(before: Sequence[Call]) -> Draft:
        setup, rivals = [*before, *setups[0]], {number: steps for number, steps in setups.items() if number}
        start = market.start_of(scene, {0: setup} | rivals)
        # Dear goods earn free shipping in every store, and with cheap ones it does not pay to split the list.
        shops = shops_in(start, wanted.needs)
        resample_unless(any(market.beats_rules_of_thumb(scene, shops, but=one) for one in (LIST_PRICES, ONE_STORE)))
        terms = Sentences(market.shops_named(start), market.least_cost(scene))
        return Draft(terms, [Market.of(start, wanted.needs)], setup, rivals=rivals)

    return wanted.draft(over_shops)
