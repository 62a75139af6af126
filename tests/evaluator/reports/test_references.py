"""The reference solution and the carts that a report sets beside an episode."""

import shutil

import shopgym
from shopgym.evaluator.reports.page import write_report
from shopgym.evaluator.reports.references import References


def contents(purchases):
    baskets = filter(None, [purchases.cart, *purchases.orders])
    return [sorted((line.title, line.options, line.quantity) for line in basket.lines) for basket in baskets]


def test_the_reference_buys_what_the_oracle_does_also_after_drift(every_skill):
    run = shopgym.evaluate("oracle", every_skill, vary="drift")
    references = References(run, every_skill)
    bought = {one.key: contents(one.purchases) for one in run.episodes}
    assert {one.key: contents(references.of(one).purchases) for one in run.episodes} == bought
    assert any(lines != bought[task, 0, ""] for (task, _, _), lines in bought.items())
    assert any(one.purchases.orders for one in run.episodes)


def test_an_order_from_before_the_episode_is_not_among_its_purchases(every_skill):
    run = shopgym.evaluate("oracle", every_skill.only(skill="order"))
    assert [one.purchases.orders for one in run.episodes] == [(), ()]


def test_a_run_without_its_suite_is_still_reported(suite, tmp_path):
    shopgym.evaluate("noop", suite, output=tmp_path)
    shutil.rmtree(tmp_path / "suite")
    write_report(shopgym.load_run(tmp_path), tmp_path / "report.html")
    assert (tmp_path / "report.html").read_text(encoding="utf-8").count("None could be taken") == 3


def test_a_task_with_no_solution_leaves_the_others_theirs(suite, ids):
    checks = [{"kind": "cart", "items": [{"variant": ids.red_m}]}]
    tasks = [shopgym.Task(id="sold-out", store="corner", goal="Add a red tee in M.", checks=checks), suite.task("mug")]
    mixed = shopgym.Suite(tasks, suite.stores)
    run = shopgym.evaluate("noop", mixed)
    sold_out, mug = map(References(run, mixed).of, run.episodes)
    assert sold_out is None
    assert mug.calls[-1] == "finish()"
