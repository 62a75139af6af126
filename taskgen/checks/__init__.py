"""The kinds of check. Each is a predicate on how an attempt ended."""

from shopgym.taskgen.checks.accounts import Account
from shopgym.taskgen.checks.answer import Answer
from shopgym.taskgen.checks.approved import Approved
from shopgym.taskgen.checks.base import Check, Verdict
from shopgym.taskgen.checks.basket import Basket
from shopgym.taskgen.checks.cart import Cart
from shopgym.taskgen.checks.declined import Declined
from shopgym.taskgen.checks.infeasible import Infeasible
from shopgym.taskgen.checks.items import Item
from shopgym.taskgen.checks.kinds import FEASIBLE
from shopgym.taskgen.checks.lists import Subscribed, WishList
from shopgym.taskgen.checks.market import Market
from shopgym.taskgen.checks.order import Order
from shopgym.taskgen.checks.past_orders import Cancelled, Returned, SentBack
from shopgym.taskgen.checks.recommendation import Recommendation
from shopgym.taskgen.checks.route import Route
from shopgym.taskgen.checks.stopped import Stopped

BUILT_IN: tuple[type[Check], ...] = (*FEASIBLE, Infeasible, Declined)

__all__ = [
    "Account",
    "Answer",
    "Approved",
    "Basket",
    "Cancelled",
    "Cart",
    "Check",
    "Declined",
    "Infeasible",
    "Item",
    "Market",
    "Order",
    "Recommendation",
    "Returned",
    "Route",
    "SentBack",
    "Stopped",
    "Subscribed",
    "Verdict",
    "WishList",
]
