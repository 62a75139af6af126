"""Which products a task is about, and which lie near them and do not fit."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from itertools import islice

from shopgym.engine.catalog.records import Product
from shopgym.engine.errors import Refusal
from shopgym.engine.state.variations import VariationState
from shopgym.engine.views import Card, CartView, ListingView, ProductView, View
from shopgym.taskgen.calls import Call, Player, as_call
from shopgym.taskgen.checks.items import items_in
from shopgym.taskgen.errors import SuiteError
from shopgym.taskgen.rivals import as_sold_in
from shopgym.taskgen.task import Task
from shopgym.taskgen.task_source import TaskSource

_MAX_FITTING = 200  # variants of one item


class TaskProducts:
    def __init__(self, suite: TaskSource, task: Task, variations: VariationState, place: int) -> None:
        """`place` is that of one of the task's stores."""
        self.suite, self.task, self.draw = suite, task, variations.draw
        self.grader = suite.grader(task)
        self._place, self.start = place, self.grader.start.everywhere[place]
        self.store, own = self.start.store, self.grader.start.catalog
        items = items_in(check for check in task.checks if check.spans_stores or not place)
        self.items = [here for item in items if (here := as_sold_in(self.start.catalog, item, own))]

    @cached_property
    def solution(self) -> list[Call]:
        """Empty for a task of the user's that has none."""
        with suppress(SuiteError):
            return list(map(as_call, self.suite.solution(self.task)))
        return []

    @cached_property
    def views(self) -> list[View]:
        player, views = Player(self.grader.start.sandboxes(), self.grader.start.shopper, self.task.memory), []
        for step in self.solution:
            with suppress(Refusal):
                view = player.step(step)
                if player.shop is player.shops[self._place]:
                    views.append(view)
        return views

    @cached_property
    def wanted(self) -> list[int]:
        """The rows of products that the solution opens or buys, and of others that would do as well."""
        ids = [view.id for view in self.views if isinstance(view, ProductView)]
        ids += [line.product_id for view in self.views if isinstance(view, CartView) for line in view.lines]
        fitting = (variant for item in self.items for variant in islice(item.fitting(self.start.catalog), _MAX_FITTING))
        return list(dict.fromkeys([*map(self._row_of, ids), *(variant.product.row for variant in fitting)]))

    @cached_property
    def decoys(self) -> list[Product]:
        """In stock, and no part of any right outcome. The likeliest to be mistaken for one come first."""
        rows = dict.fromkeys(self._row_of(card.id) for card in self._cards() if card.available)
        products = (self.store.file.product(row) for row in rows if row not in self.wanted)
        said = " ".join([self.start.goal, *(str(step.arguments) for step in self.solution[-1:])])
        return [
            product
            for product in products
            if product.title not in said and product.handle != self.store.profile.gift_card and not self._fits(product)
        ]

    def _cards(self) -> Iterator[Card]:
        yield from (card for view in self.views if isinstance(view, ProductView) for card in view.related)
        yield from (card for view in self.views if isinstance(view, ListingView) for card in view.products)
        yield from self.start.sandbox().do("view_collection").products

    def _fits(self, product: Product) -> bool:
        catalog = self.start.catalog
        return any(not item.unmet(catalog, variant) for item in self.items for variant in catalog.of_row(product.row))

    def _row_of(self, product_id: int) -> int:
        return self.store.file.row_of_id(product_id) or 0
