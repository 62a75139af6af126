import json
import pickle

import pytest

import shopgym
from tests.markets import BEST_LIST, MUG, OTHER, PACK, SINGLE, add, call, market_task, visit


def reasons(grade):
    return " ".join(one.reason for one in grade.checks if not one.passed)


def play(market, task, *calls):
    return market.play(market.task(task), calls)


def test_tasks_that_are_written_by_hand_are_sound(market):
    assert shopgym.audit(market).faults == {}


def test_the_cheapest_split_passes(market):
    assert play(market, "list", *BEST_LIST).passed


def test_all_from_one_store_is_told_what_it_costs(market):
    grade = play(market, "list", add(PACK), add(SINGLE, 3), add(MUG, 2))
    assert reasons(grade) == "They cost $51.00 with shipping, and could cost $48.00."
    assert 0.6 < grade.score < 0.9


def test_a_tie_passes(market):
    task = market_task("tie", [{"product": "mug"}], 1650, setup={"prices": {MUG: 1150}})
    assert market.play(task, [add(MUG)]).passed
    assert market.play(task, [visit("Quick Mart"), add(MUG)]).passed


def test_units_are_counted_over_all_the_carts(market):
    assert "have 2 and not 1" in reasons(play(market, "mug", add(MUG), visit("Quick Mart"), add(MUG)))


@pytest.mark.parametrize("store", ["Bargain Barn", "Quick Mart"])
def test_another_maker_or_model_is_not_the_same_good(market, store):
    grade = play(market, "mug", visit(store), add(OTHER))
    assert f"is in the cart at {store}" in reasons(grade)
    assert grade.score == 0


def test_a_back_order_makes_a_cart_late(market):
    grade = play(market, "dated", visit("Quick Mart"), add(MUG))
    assert reasons(grade) == "No shipping from Quick Mart is sure to arrive by 2026-03-04."


def test_faster_shipping_counts_where_the_date_needs_it(market):
    assert play(market, "dated", add(MUG)).passed


def test_a_change_in_another_store_is_unasked(market):
    grade = play(market, "list", *BEST_LIST, visit("Bargain Barn"), call("subscribe", email="ada@example.com"))
    assert reasons(grade) == "Unasked, the newsletter was subscribed to at Bargain Barn."


def test_a_check_of_one_store_allows_no_change_in_another(market):
    checks = [{"kind": "cart", "items": [{"product": "mug"}]}]
    task = shopgym.Task(id="one", store="corner", goal="Add a mug.", checks=checks, other_stores={"barn": ()})
    assert market.play(task, [add(MUG)]).passed
    assert not market.play(task, [add(MUG), visit("Bargain Barn"), add(MUG)]).passed


def test_sandboxes_are_graded_together(market):
    shops = market.sandboxes(task := market.task("mug"))
    shops["mart"].do("add_to_cart", variant_id=MUG)
    assert market.grade(task, shops).passed


def test_one_sandbox_is_not_graded(market):
    with pytest.raises(shopgym.SuiteError, match=r"suite\.sandboxes\(task\)"):
        market.grade(task := market.task("mug"), market.sandbox(task))


def test_the_audit_finds_a_wrong_total(market):
    suite = shopgym.Suite([market_task("mug", [{"product": "mug"}], 1700)], market.stores)
    assert shopgym.audit(suite).faults == {"mug": ["invalid: its `total` is 1700, and the cheapest carts cost 1650"]}


def test_the_audit_finds_a_code(market):
    task = market_task("mug", [{"product": "mug"}], 1650, other_stores={"mart": {"codes": {"TEN": {"percent": 10}}}})
    assert (
        "remove TEN in the setup of Quick Mart" in shopgym.audit(shopgym.Suite([task], market.stores)).faults["mug"][0]
    )


def test_an_item_must_mean_the_same_in_every_store(tmp_path):
    task = {
        "id": "a",
        "store": "beauty",
        "goal": "Buy it.",
        "checks": [{"kind": "market", "items": [{"variant": MUG}], "total": 1}],
    }
    (tmp_path / "tasks.jsonl").write_text(json.dumps(task))
    with pytest.raises(shopgym.SuiteError, match="one store only"):
        shopgym.load_suite(tmp_path)


def test_a_missing_store_is_named(market):
    with pytest.raises(shopgym.SuiteError, match="for the store 'barn'"):
        shopgym.Episode(shopgym.Suite(market.tasks, {"corner": market.stores["corner"]}), "mug")


def test_two_stores_cannot_show_one_name(market):
    with pytest.raises(shopgym.SuiteError, match="are called 'Corner Shop'"):
        shopgym.Episode(shopgym.Suite(market.tasks, market.stores | {"barn": market.stores["corner"]}), "mug")


def test_the_fingerprint_covers_the_other_stores_and_their_setups(market):
    def fingerprint(**others):
        return shopgym.Suite(
            [market_task("mug", [{"product": "mug"}], 1, other_stores=others)], market.stores
        ).fingerprint

    assert len({fingerprint(), fingerprint(barn=()), fingerprint(mart=()), fingerprint(mart={"stock": {MUG: 1}})}) == 4


def test_each_errand_is_generated(generated_markets):
    errands = {"same_model", "by_description", "in_any_packs", "split_list", "by_a_date"}
    assert {task.errand for task in generated_markets.tasks} == errands


def test_each_rule_of_thumb_loses_a_generated_task(generated_markets):
    for task in generated_markets.tasks:
        labels = {label for label, _ in task.checks[0].near_misses(generated_markets.grader(task).start)}
        assert "the lowest list prices" in labels
        assert ("no regard for the date" in labels) == (task.errand == "by_a_date")


def test_a_suite_carries_its_rivals(generated_markets, tmp_path):
    one = generated_markets.only(task=(task := generated_markets.tasks[0]).id)
    one.save(tmp_path / "suite")
    for copy in (shopgym.load_suite(tmp_path / "suite"), pickle.loads(pickle.dumps(one))):
        assert list(copy.stores) == list(task.stores)
        assert copy.fingerprint == one.fingerprint
        assert copy.play(copy.tasks[0], task.solution).passed


def test_a_file_of_tasks_may_name_the_rivals_of_a_bundled_store(generated_markets, tmp_path):
    task = generated_markets.tasks[0]
    (tmp_path / "tasks.jsonl").write_text(json.dumps(task.model_dump(mode="json", exclude_defaults=True)))
    assert shopgym.load_suite(tmp_path).fingerprint == generated_markets.only(task=task.id).fingerprint


def test_a_suite_with_no_market_has_no_rivals():
    assert list(shopgym.make_suite("beauty", per_skill=1, skills=["exact"]).stores) == ["beauty"]


def test_a_stream_finds_the_rivals_of_its_new_stores_by_name():
    stream = shopgym.stream({"name": "Tiny", "catalog": {"products": 30}}, skills=["market"], new_stores=1)
    task = stream.take(2).tasks[1]
    assert task.store.startswith("tiny--")
    assert pickle.loads(pickle.dumps(stream)).play(task, task.solution).passed
