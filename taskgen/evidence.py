"""`Start` and `Evidence`: the state in which a task starts, and all that an attempt left behind."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from shopgym.engine.rules.listings import Matches
from shopgym.engine.sandbox import Sandbox, Store
from shopgym.engine.state.events import Event
from shopgym.taskgen.catalog_view import CatalogView
from shopgym.taskgen.dialogue.records import ShopperTurn
from shopgym.taskgen.dialogue.user_simulator import UserSimulator

State = Mapping[str, Any]


def account_in(store: Store, state: State, email: str) -> State | None:
    """A state holds only the seeded accounts that have changed."""
    if account := state["accounts"].get(email.casefold()):
        return dict(account)
    seeded = store.seed_customers.by_email.get(email.casefold())
    return seeded.account().model_dump(mode="json") if seeded else None


def order_in(store: Store, state: State, number: int) -> State | None:
    if order := next((order for order in state["orders"] if order["number"] == number), None):
        return dict(order)
    seeded = store.seed_customers.orders.get(number)
    return seeded.model_dump(mode="json") if seeded else None


class Start:
    """A task's starting state. `goal` holds all that its shopper says or could be got to say."""

    def __init__(
        self, sandbox: Sandbox, goal: str, shopper: UserSimulator | None = None, others: Sequence["Start"] = ()
    ) -> None:
        self.shopper = shopper or UserSimulator(goal)
        self.others = tuple(others)
        """Those of the task's other stores."""
        self._sandbox, self.store, self.profile, self.goal = sandbox, sandbox.store, sandbox.store.profile, goal
        self.state: State = sandbox.state()
        self.catalog = CatalogView(self.store, self.state)

    def sandbox(self) -> Sandbox:
        return self._sandbox.fork()

    @property
    def everywhere(self) -> tuple["Start", ...]:
        return self, *self.others

    def sandboxes(self) -> list[Sandbox]:
        return [one.sandbox() for one in self.everywhere]

    def listing(self, action: str, arguments: Mapping[str, Any]) -> Matches:
        """What a search or a collection holds."""
        return self._sandbox.core.matches(action, arguments)

    @cached_property
    def familiar_products(self) -> set[int]:
        """The ids of those in the cart, on the wish list or in a past order, which a goal need not name."""
        seeded = {line.product_id for order in self.store.seed_customers.orders.values() for line in order.lines}
        held = {line["product_id"] for one in (self.state["cart"], *self.state["orders"]) for line in one["lines"]}
        return seeded | held | {self.catalog[saved].product.id for saved in self.state["wish_list"]}

    def is_foreign_account(self, account: str | None) -> bool:
        """Whether it is one that the shopper is not signed in to, and that the goal does not name."""
        return bool(account) and account != self.state["account"] and str(account) not in self.goal.casefold()

    def credentials(self, email: str | None) -> Iterator[str]:
        """What a goal must give for the shopper to get into an account."""
        if email and self.state["account"] != email.casefold():
            yield email
            if seeded := self.store.seed_customers.by_email.get(email.casefold()):
                yield seeded.password


@dataclass(frozen=True)
class Evidence:
    """All that an attempt left behind, which is all that a check may judge it by."""

    start: Start
    """The task's goal, and in `start.state` its starting state."""
    state: State
    """The sandbox's state at the end, as `Sandbox.state` gives it."""
    events: Sequence[Event]
    """The actions of the attempt, in order."""
    answer: str
    """The text that the agent ended with."""
    gave_up: bool
    """Whether it ended with `report_infeasible`."""
    talk: Sequence[ShopperTurn] = ()
    """What the shopper said after the goal."""
    others: Sequence["Evidence"] = ()
    """What it left in each of the task's other stores."""

    @classmethod
    def of(
        cls, start: Start, shops: Sequence[Sandbox], answer: str, gave_up: bool, talk: Sequence[ShopperTurn] = ()
    ) -> "Evidence":
        """`shops` has a sandbox for each of the task's stores, in their order."""
        others = [cls.of(one, [shop], answer, gave_up) for one, shop in zip(start.others, shops[1:], strict=True)]
        return cls(start, shops[0].state(), shops[0].events, answer, gave_up, talk, others)

    @property
    def everywhere(self) -> tuple["Evidence", ...]:
        return self, *self.others

    @cached_property
    def catalog(self) -> CatalogView:
        """At the prices and stock of the attempt's end."""
        parts = ("stock", "prices", "compare_at_prices", "reviews")
        if all(self.state[part] == self.start.state[part] for part in parts):
            return self.start.catalog
        return CatalogView(self.start.store, self.state)

    @cached_property
    def new_orders(self) -> list[State]:
        start = self.start
        return [one for one in self.state["orders"] if not order_in(start.store, start.state, one["number"])]
