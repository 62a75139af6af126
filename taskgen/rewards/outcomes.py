"""The rewards for what each stage ends with."""

from shopgym.taskgen.catalog_view import CatalogView
from shopgym.taskgen.checks import Cart
from shopgym.taskgen.checks.items import held_in, without_preferences
from shopgym.taskgen.evidence import Evidence, State
from shopgym.taskgen.grading import Grade
from shopgym.taskgen.memory.tools import Confirmation
from shopgym.taskgen.task import Task

_MAX_FOR_A_FAILURE = 0.9


def of_first_stage(confirmation: Confirmation | None) -> float:
    """Each surplus entry adds to the divisor, so that a list of every value is worth next to nothing."""
    if confirmation is None:
        return 0.0
    judgement = confirmation.judgement
    # The request names the products, so one counts as identified only if something right is recalled of it.
    recalled = sum(one.is_identified and bool(one.matched or not one.need.wanted) for one in judgement.findings)
    is_relevant = bool(recalled) and not judgement.strays
    products, identified = (size, recalled) if (size := len(judgement.findings)) > 1 else (0, 0)
    return (is_relevant + judgement.matched + identified) / (1 + judgement.wanted + products + judgement.surplus)


def of_second_stage(task: Task, grade: Grade, evidence: Evidence) -> float:
    if grade.passed or not (task.has_hand_off and isinstance(task.wanted, Cart)):
        return grade.score
    return min(_of_cart(task.wanted, evidence.state["cart"], evidence.catalog), _MAX_FOR_A_FAILURE)


def _of_cart(wanted: Cart, cart: State, catalog: CatalogView) -> float:
    """Of several lines of one kind the worst counts, so that a cart of every variant earns no attribute."""
    lines, relevant, matched, attributes = held_in(catalog, cart["lines"]), 0, 0, 0
    for item in wanted.items:
        kind = without_preferences(item).model_copy(update={"best": None})  # the best depends on the preferences
        attributes += (count := len(item.conditions(catalog)) - len(kind.conditions(catalog)))
        if unmet := [len(item.unmet(catalog, line.variant)) for line in lines if not kind.unmet(catalog, line.variant)]:
            relevant, matched = relevant + 1, matched + count - max(unmet)
    size, units, asked = len(wanted.items), cart["item_count"], sum(item.quantity for item in wanted.items)
    earned, possible = (relevant > 0 and units == asked) + relevant + matched, 1 + size + attributes
    # Any product of the kind earns most of the sum, so it is paid by the share of the attributes that are right.
    kept = asked / max(units, asked) * (matched / attributes if attributes else 1)
    if wanted.at_most is not None:
        is_within_budget = cart["total"] <= wanted.at_most
        earned += is_within_budget and relevant == size  # or an empty cart would be
        possible += 1
        kept *= 1 if is_within_budget else 0.5
    return float(kept * earned / possible)
