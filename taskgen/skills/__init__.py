"""The skills that come with shopgym, each as the errands that its tasks are sampled from."""

from collections.abc import Callable
from functools import partial

from shopgym.taskgen.skill import Draft, Skill
from shopgym.taskgen.skills import (
    account,
    basket,
    browse,
    budget,
    cart,
    checkout,
    compare,
    consult,
    exact,
    filters,
    journey,
    judgement,
    long_list,
    market,
    memory,
    order,
    recommend,
    returns,
    shipping,
    substitute,
    support,
)

# Each writes the same goals whether or not they can be reached.
_FEASIBLE_OR_NOT: tuple[Callable[..., Draft], ...] = (
    exact.named_product,
    filters.with_filters,
    filters.described_product,
    budget.list_within_budget,
    checkout.send_abroad,
    checkout.with_a_code,
    order.cancel,
    order.send_back,
    order.exchange,
)


_ALL = (1, 2, 3)

BUILT_IN = (
    Skill("exact", exact.ERRANDS, _ALL),
    Skill("substitute", substitute.ERRANDS, _ALL),
    Skill("browse", browse.ERRANDS, _ALL),
    Skill("filter", filters.ERRANDS, _ALL),
    Skill("shipping", shipping.ERRANDS, _ALL),
    Skill("returns", returns.ERRANDS, _ALL),
    Skill("journey", journey.ERRANDS, _ALL),
    Skill("compare", compare.ERRANDS, _ALL),
    Skill("cart", cart.ERRANDS, _ALL),
    Skill("budget", budget.ERRANDS, _ALL),
    Skill("checkout", checkout.ERRANDS, _ALL),
    Skill("account", account.ERRANDS, _ALL),
    Skill("order", order.ERRANDS, _ALL),
    Skill("infeasible", {errand.__name__: partial(errand, possible=False) for errand in _FEASIBLE_OR_NOT}, _ALL),
    Skill("memory-single", memory.SINGLE, _ALL),
    Skill("memory-bundle", memory.BUNDLE, _ALL),
    Skill("consult", consult.ERRANDS, (3,)),
    Skill("recommend", recommend.ERRANDS, _ALL),
    Skill("support", support.ERRANDS, (3,)),
    Skill("judgement", judgement.ERRANDS, (4, 5), [long_list.long_list]),
    Skill("basket", basket.ERRANDS, (4, 5), [long_list.long_list_with_offers]),
    Skill("market", market.ERRANDS, (4, 5), [long_list.long_list_over_shops]),
)
