"""`visit_store`, by which a shopper goes from one store of a task to another."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from shopgym.common.errors import quoted
from shopgym.common.text import fold, handleize
from shopgym.engine.actions import Action, Short
from shopgym.engine.errors import Refusal
from shopgym.engine.formats import listed
from shopgym.engine.rules.registry import validated

VISIT = "visit_store"


class VisitStore(Action):
    """Go to the home page of another of the shops. Each keeps its own cart, and has its own handles and ids."""

    name = VISIT
    store: Short
    """The shop's name, as the request gives it."""


class Visit(NamedTuple):
    place: int
    """Among the task's stores, of which its own is the first."""


def visit_in(names: Sequence[str], arguments: Mapping[str, Any]) -> Visit:
    """`names` are those that the stores show. Case and marks count only where two differ in nothing else."""
    wanted = validated(VisitStore, VISIT, arguments).store
    for plain in (str, fold, handleize):
        if len(places := [at for at, name in enumerate(names) if plain(name) == plain(wanted)]) == 1:
            return Visit(places[0])
    raise Refusal("not_found", f"There is no shop {quoted(wanted)}.", f"The shops are {listed(list(names))}.")
