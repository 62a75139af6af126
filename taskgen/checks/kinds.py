"""The built-in kinds of check, and how a check is read from JSON by its `kind`."""

from collections.abc import Iterable, Mapping
from typing import Any

from pydantic import BeforeValidator, ValidationError, ValidationInfo

from shopgym.common.errors import quoted, suggest
from shopgym.common.validation import problems_in
from shopgym.specs.fields import contradictions, invalid
from shopgym.taskgen.checks.accounts import Account
from shopgym.taskgen.checks.answer import Answer
from shopgym.taskgen.checks.approved import Approved
from shopgym.taskgen.checks.base import Check
from shopgym.taskgen.checks.basket import Basket
from shopgym.taskgen.checks.cart import Cart
from shopgym.taskgen.checks.lists import Subscribed, WishList
from shopgym.taskgen.checks.market import Market
from shopgym.taskgen.checks.order import Order
from shopgym.taskgen.checks.past_orders import Cancelled, Returned
from shopgym.taskgen.checks.recommendation import Recommendation
from shopgym.taskgen.checks.route import Route
from shopgym.taskgen.checks.stopped import Stopped

# All but `Infeasible`, which holds checks of these kinds.
FEASIBLE: tuple[type[Check], ...] = (
    *(Cart, Basket, Market, Order, Approved, Answer, Recommendation, Route),
    *(Stopped, Account, WishList, Subscribed, Cancelled, Returned),
)


def check_parser(built_in: Iterable[type[Check]]) -> BeforeValidator:
    """A validator for a field that holds a check. Pydantic's context, if given, has the kinds with those of plugins."""
    defaults = {kind.kind: kind for kind in built_in}

    def parse(given: Any, info: ValidationInfo) -> Check:
        return given if isinstance(given, Check) else _parse(given, info.context or defaults)

    return BeforeValidator(parse)


def _parse(given: Any, kinds: Mapping[str, type[Check]]) -> Check:
    if not isinstance(given, dict) or not isinstance(name := given.get("kind"), str):
        raise invalid(f"expected a mapping with a `kind`. {suggest('', kinds)}")
    if name not in kinds:
        raise invalid(f"unknown kind {quoted(name)}. {suggest(name, kinds)} One of your own needs its plugin.", "kind")
    try:
        return kinds[name].model_validate({key: given[key] for key in given if key != "kind"}, context=kinds)
    except ValidationError as error:
        raise contradictions(problems_in(error, kinds[name])) from None
