"""The optimum against one that is found by ordering every cart in real sandboxes."""

import datetime as dt
from itertools import product
from random import Random

import pytest

import shopgym
from shopgym.taskgen import cheapest_split
from shopgym.taskgen.checks import Market
from shopgym.taskgen.checks.basket import Need
from shopgym.taskgen.errors import Undecided, Unsolvable
from tests.markets import MUG, PACK, SINGLE, market_task

TEAS, MUGS, TODAY = 4, 2, dt.date(2026, 3, 2)
NEEDS = [Need(product="tea", packs="Pack", quantity=TEAS), Need(product="mug", quantity=MUGS)]


def some_setup(random):
    variants = (SINGLE, PACK, MUG)
    return {
        "prices": {one: random.randrange(2, most) * 100 for one, most in zip(variants, (12, 25, 50), strict=True)},
        "compare_at_prices": dict.fromkeys(variants),
        "stock": {one: random.choice((0, 1, 1, 2, 3, 9)) for one in variants},
        "back_orders": {one: TODAY + dt.timedelta(random.randint(1, 9)) for one in variants if random.random() < 0.3},
    }


def orders_in(shop, address, card):
    """The units of tea, the mugs, the price before tax and the last day of arrival, of each order that it takes."""
    yield 0, 0, 0, TODAY
    for singles, packs, mugs in product(range(TEAS + 1), range(TEAS // 3 + 1), range(MUGS + 1)):
        cart = {one: count for one, count in ((SINGLE, singles), (PACK, packs), (MUG, mugs)) if count}
        if not cart or singles + 3 * packs > TEAS:
            continue
        for method in shop.store.profile.facts.shipping.methods:
            trial = shop.fork()
            try:
                trial.arrange(cart=cart, customer=address)
            except shopgym.Refusal as refusal:
                assert refusal.code in ("sold_out", "not_enough_stock")
                break
            trial.do("choose_shipping", method=method.handle)
            order = trial.do("place_order", **card)
            yield singles + 3 * packs, mugs, order.totals.total - order.totals.tax, order.delivery[1]


def least_by_ordering(orders, by):
    in_time = [[one for one in some if not by or one[3] <= by] for some in orders]
    sums = ([sum(one[at] for one in chosen) for at in range(3)] for chosen in product(*in_time))
    return min((paid for teas, mugs, paid in sums if (teas, mugs) == (TEAS, MUGS)), default=None)


def least_by_search(start, by):
    try:
        return Market.of(start, NEEDS, by).total
    except Unsolvable:
        return None


@pytest.mark.parametrize("seed", [*range(8), *(pytest.param(one, marks=pytest.mark.sweep) for one in range(8, 200))])
def test_the_least_cost_is_that_of_the_cheapest_real_orders(market, address, card, seed, monkeypatch):
    if seed % 2:  # as a long list is searched
        monkeypatch.setattr(cheapest_split, "_FEW_STATES", 0)
    random = Random(seed)
    others = {"barn": some_setup(random), "mart": some_setup(random)}
    task = market_task("any", [{"product": "mug"}], 0, setup=some_setup(random), other_stores=others)
    orders = [list(orders_in(shop, address, card)) for shop in market.sandboxes(task).values()]
    start, days = market.grader(task).start, [None, *(TODAY + dt.timedelta(ahead) for ahead in (1, 2, 4, 8, 10, 14))]
    assert [least_by_search(start, by) for by in days] == [least_by_ordering(orders, by) for by in days]


def test_a_dearer_variant_is_taken_if_it_earns_free_shipping(market):
    both = {"stock": {SINGLE: 3, PACK: 1}, "prices": {SINGLE: 600, PACK: 2000}}
    gone = {"stock": {SINGLE: 0, PACK: 0}}
    task = market_task("any", [{"product": "tea"}], 0, setup=gone, other_stores={"mart": both})
    assert Market.of(market.grader(task).start, [Need(product="tea", packs="Pack", quantity=3)]).total == 2000


def test_the_limit_of_a_cart_is_heeded(market, store_of):
    rows = "Handle,Title,Vendor,Type,Variant Price\nmug,Plain Mug,Brix,Mug,1\n"
    policies = {"shipping": {"free_over": 0, "countries": ["US"]}}
    tight = store_of(rows, name="Tight", policies=policies, discounts=[], features={"cart": {"max_quantity": 1}})
    task = market_task("any", [{"product": "mug"}], 0, other_stores={"tight": ()})
    start = task.start_in(market.stores["corner"], {"tight": tight})
    assert Market.of(start, [Need(product="mug", quantity=2)]).total == 100 + 1200 + 500


def test_a_search_that_grows_too_large_gives_no_answer(market, monkeypatch):
    monkeypatch.setattr(cheapest_split, "_FEW_STATES", 0)
    monkeypatch.setattr(cheapest_split, "MAX_STATES", 3)
    with pytest.raises(Undecided, match="too many ways"):
        Market.of(market.tasks[0].start_in(market.stores["corner"], market.stores), NEEDS)
