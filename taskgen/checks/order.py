"""A new order."""

from collections.abc import Iterator
from functools import cache
from typing import Annotated, ClassVar

from pydantic import BeforeValidator

from shopgym.engine.actions import Customer
from shopgym.engine.rules.payment import TEST_CARD
from shopgym.generator.people import places
from shopgym.specs.errors import quoted, suggest
from shopgym.taskgen.checks import addresses
from shopgym.taskgen.checks.base import Stated, Verdict
from shopgym.taskgen.checks.cart import Basket
from shopgym.taskgen.checks.comparing import compare
from shopgym.taskgen.checks.items import held_in
from shopgym.taskgen.matching import listed
from shopgym.taskgen.phrases import METHOD_WORDS
from shopgym.taskgen.solving import Move, Solver
from shopgym.taskgen.world import Evidence, Start, State, account_in


def card_for(start_year: int) -> dict[str, str]:
    return {"card_number": TEST_CARD, "expiry": f"12/{(start_year + 3) % 100:02}", "cvc": "123"}


@cache
def some_customer(home: str) -> dict[str, str]:
    place = next(places(home, 0, "solver"))
    names = {"email": "shopper@example.com", "first_name": "Ada", "last_name": "Quill", "country": home}
    return names | {"address1": place.street, "city": place.city, "province": place.province, "zip": place.zip}


class Order(Basket):
    """Exactly one order was placed."""

    kind: ClassVar[str] = "order"
    turn: ClassVar[int] = 4

    ship_to: Customer = Customer()
    """What is given of the email and address must match."""
    method: Annotated[tuple[str, ...], BeforeValidator(listed)] = ()
    """The handle of the shipping method, or several of which any will do."""
    account: str | None = None
    """The email of the account that it must belong to."""

    def judge(self, evidence: Evidence) -> Verdict:
        orders = evidence.new_orders
        if len(orders) != 1:
            return self.verdict([f"{len(orders)} orders were placed, not one" if orders else "no order was placed"], "")
        (order,) = orders
        faults, score = compare(evidence.goods, self.items, held_in(evidence.goods, order["lines"]), "the order")
        terms = list(self._order_faults(order, evidence.start.state["cart"]))
        return self.verdict(faults + terms, f"Order {order['number']} is as asked for.", score / (1 + len(terms)))

    def _order_faults(self, order: State, cart: State) -> Iterator[str]:
        yield from self._term_faults(order["discount_code"], order["note"], "the order")
        yield from addresses.differences(self._wanted, order["customer"])
        if self.method and order["shipping"] and order["shipping"]["handle"] not in self.method:
            yield f"it ships by {order['shipping']['name']}, not by {' or '.join(self.method)}"
        if self.account and order["account"] != self.account.casefold():
            yield f"it was not placed from the account {self.account}"
        if order["cancelled_at"] or order["returns"]:
            yield "it was taken back"
        if not self.code and order["discount_code"] not in (None, (cart["discount"] or {}).get("code")):
            yield f"the code {order['discount_code']} was not asked for"
        if self.note is None and order["note"] != cart["note"]:
            yield "its note was not asked for"
        if order["attributes"] != cart["attributes"]:
            yield "its attributes were not asked for"

    @property
    def _wanted(self) -> dict[str, str]:
        own = {"email": self.account} if self.account else {}
        return own | self.ship_to.model_dump(exclude_defaults=True)

    def may_change(self) -> tuple[str, ...]:
        return ("orders",)

    def stated(self, start: Start) -> Iterator[Stated]:
        yield from super().stated(start)
        yield from start.credentials(self.account)
        account = account_in(start.store, start.state, self.account or start.state["account"] or "")
        known = [{**one, "email": account["email"]} for one in account["addresses"]] if account else []
        shipping = start.profile.facts.shipping
        yield from addresses.stated_in(self._wanted, [*known, start.state["customer"] or {}], shipping.countries[0])
        if self.method:
            yield *(one.name for one in shipping.methods if one.handle in self.method), *METHOD_WORDS

    def faults(self, start: Start) -> Iterator[str]:
        yield from super().faults(start)
        handles = [method.handle for method in start.profile.facts.shipping.methods]
        yield from (
            f"unknown method {quoted(one)}. {suggest(one, handles)}" for one in self.method if one not in handles
        )
        if not self.items:
            yield "an order cannot be empty"

    def solve(self, solver: Solver) -> None:
        if self.account:
            solver.sign_in(self.account)
        self._fill(solver)
        solver.look("view_checkout")
        given = solver.shop._peek("view_checkout").customer
        if not (given and addresses.is_same(self._wanted, dict(given))):
            home = self.ship_to.country or solver.profile.facts.shipping.countries[0]
            is_whole = self._wanted.keys() >= {"address1", "email", "last_name", "zip"}
            fields = self._wanted if is_whole else some_customer(home) | self._wanted
            solver.do(
                "set_address", **{name: text.upper() if solver.differs else text for name, text in fields.items()}
            )
        if self.method and solver.shop._peek("view_checkout").shipping:
            solver.do("choose_shipping", method=self.method[-solver.differs])
        solver.do("place_order", **card_for(int(solver.start.state["time"][:4])))

    def near_misses(self, start: Start) -> Iterator[tuple[str, Move]]:
        yield from super().near_misses(start)
        yield "a full cart and no order", self._fill
        for label, fields in addresses.with_each_field_wrong(self._wanted):
            yield label, self._loosened(ship_to=Customer(**fields)).solve
        facts = start.profile.facts
        for method in facts.shipping.methods if self.method and facts.ships else ():
            if method.handle not in self.method:
                yield f"{method.name} shipping", self._loosened(method=(method.handle,)).solve
        if self.account and not start.state["account"]:
            yield "an order as a guest", self._as_a_guest

    def _as_a_guest(self, solver: Solver) -> None:
        solver.do("sign_out")
        self._loosened(account=None).solve(solver)
