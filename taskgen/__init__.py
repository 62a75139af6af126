"""Makes tasks for a store and grades them. These names are for skills and checks of your own."""

from shopgym.taskgen.calls import call
from shopgym.taskgen.checks import (
    Account,
    Answer,
    Cancelled,
    Cart,
    Check,
    Infeasible,
    Item,
    Order,
    Returned,
    Route,
    Subscribed,
    Verdict,
    WishList,
)
from shopgym.taskgen.errors import Lacks, Unlucky, Unsolvable
from shopgym.taskgen.evidence import Evidence
from shopgym.taskgen.scene import Scene
from shopgym.taskgen.skill import Draft, Skill

__all__ = [
    "Account",
    "Answer",
    "Cancelled",
    "Cart",
    "Check",
    "Draft",
    "Evidence",
    "Infeasible",
    "Item",
    "Lacks",
    "Order",
    "Returned",
    "Route",
    "Scene",
    "Skill",
    "Subscribed",
    "Unlucky",
    "Unsolvable",
    "Verdict",
    "WishList",
    "call",
]
