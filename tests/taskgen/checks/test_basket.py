"""The check `basket`, and the skill's least costs against trying every cart in the store itself."""

from itertools import combinations, combinations_with_replacement, product
from math import prod

import pytest

import shopgym
from shopgym.taskgen.checks.basket import pack_size, search_in

NEEDS = [{"type": "Pan"}, {"product": "mug"}]


@pytest.fixture(scope="module")
def baskets():
    return shopgym.make_suite(["electronics", "grocery", "digital"], 0, 5, skills=["basket"], level=4, test_share=0)


def ways_to_meet(need, catalog):
    """Every choice of so many variants or packs, as lists of ids."""
    variants = list(need.fitting(catalog))
    sizes = {one.id: pack_size(one.options[need.packs]) if need.packs else 1 for one in variants}
    if not need.packs:  # one colour is as good as another
        sizes = {one.id: 1 for one in {(one.product.id, one.price): one for one in variants}.values()}
    picks = (some for count in range(1, need.quantity + 1) for some in combinations_with_replacement(sizes, count))
    return [some for some in picks if sum(map(sizes.get, some)) == need.quantity]


def least_in_the_store(shop, choices, codes):
    """Fills each cart, types each sequence of codes, and reads the checkout's own estimate."""
    sequences = [some for length in range(len(codes) + 1) for some in combinations(codes, length)]
    for choice in product(*choices):
        filled, ids = shop.fork(), sum(choice, ())
        try:
            filled.arrange(cart={one: ids.count(one) for one in ids})
        except shopgym.Refusal:
            continue
        for sequence in sequences:
            filled.do("apply_discount", code="")
            for code in sequence:
                filled.do("apply_discount", code=code)
            estimate = filled.do("estimate_shipping")
            yield filled.do("view_cart").total + min((one.price for one in estimate.shipping_options), default=0)


@pytest.mark.parametrize("most_carts", [12, pytest.param(600, marks=pytest.mark.sweep)])
def test_the_least_cost_equals_that_of_trying_every_cart(baskets, most_carts):
    """Each list is cut short where it has more carts than that, but keeps any item that comes in packs."""
    kinds = set()
    for task in baskets.tasks:
        start, offered = baskets.grader(task).start, task.setup[0].arguments["codes"]
        needs = sorted(task.checks[0].items, key=lambda need: not need.packs)
        choices = [ways_to_meet(need, start.catalog) for need in needs]
        while len(choices) > 1 and prod(map(len, choices)) > most_carts:
            choices.pop()
        codes = [code for code, terms in offered.items() if terms and not terms.get("automatic")]
        plan = search_in(start, needs[: len(choices)]).cheapest()
        assert min(least_in_the_store(start.sandbox(), choices, codes)) == plan.total
        kinds |= {"packs" if needs[0].packs else "singles", "a code" if plan.codes else "no code"}
    assert kinds >= {"packs", "singles", "a code"}


def test_the_cheapest_products_alone_never_pass(baskets):
    episodes = shopgym.evaluate("hasty", baskets).episodes
    assert len(episodes) == 15
    assert all(0.6 <= one.score < 1 for one in episodes)  # the list is filled, at too high a price


@pytest.fixture
def graded_under(suite_of):
    def grade(total, *calls):
        codes = {"BIG": {"amount": 2000, "minimum": 3500, "advertised": "cart"}}
        suite = suite_of({"kind": "basket", "items": NEEDS, "total": total}, setup={"codes": codes})
        steps = [{"name": name, "arguments": arguments} for name, arguments in (*calls, ("finish", {}))]
        return suite.play(suite.tasks[0], steps), shopgym.audit(suite).faults

    return grade


def test_a_dearer_product_that_earns_a_code_can_be_the_cheapest(graded_under, v):
    def add(variant):
        return "add_to_cart", {"variant_id": variant}

    code = "apply_discount", {"code": "BIG"}
    grade, faults = graded_under(2300, add(v.iron_l), add(v.mug), code)
    assert grade.passed
    assert "cheapest cart costs" not in str(faults)
    assert "could cost $23.00" in str(graded_under(2300, add(v.iron_l), add(v.mug))[0])
    assert "has 2 and not 1" in str(graded_under(2300, add(v.iron_l), add(v.mug), add(v.mug), code)[0])
    assert "the cheapest cart costs 2300" in str(graded_under(2400)[1])
