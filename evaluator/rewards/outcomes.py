"""The rewards for what each stage ends with."""

from shopgym.taskgen.audit.memories import without_preferences
from shopgym.taskgen.checks import Cart
from shopgym.taskgen.checks.items import held_in
from shopgym.taskgen.goods import Goods
from shopgym.taskgen.memory.judging import Judgement
from shopgym.taskgen.world import State


def of_first_stage(judgement: Judgement) -> float:
    """Each surplus entry adds to the divisor, so that a list of every value is worth next to nothing."""
    is_relevant = bool(judgement.identified) and not judgement.strays
    products, identified = (size, judgement.identified) if (size := len(judgement.findings)) > 1 else (0, 0)
    return (is_relevant + judgement.matched + identified) / (1 + judgement.wanted + products + judgement.surplus)


def of_second_stage(wanted: Cart, cart: State, goods: Goods, is_harmless: bool) -> float:
    """Of several lines of one kind the worst counts, so that a cart of every variant earns no attribute."""
    lines, relevant, matched, attributes = held_in(goods, cart["lines"]), 0, 0, 0
    for item in wanted.items:
        kind = without_preferences(item).model_copy(update={"best": None})  # the best depends on the preferences
        attributes += (count := len(item.conditions(goods)) - len(kind.conditions(goods)))
        if unmet := [len(item.unmet(goods, line.good)) for line in lines if not kind.unmet(goods, line.good)]:
            relevant, matched = relevant + 1, matched + count - max(unmet)
    size = len(wanted.items)
    is_valid = is_harmless and sum(line.quantity for line in lines) == sum(item.quantity for item in wanted.items)
    if wanted.at_most is None:
        return (is_valid + relevant + matched) / (1 + size + attributes)
    is_within_budget = relevant == size and cart["total"] <= wanted.at_most  # or an empty cart would be
    return (is_valid + is_within_budget + relevant + matched) / (2 + size + attributes)
