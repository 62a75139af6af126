"""Success against a budget, and the comparison of two runs' costs."""

import json
from random import Random

import pytest

import shopgym
from shopgym import Usage
from shopgym.evaluator.reports.budget_curve import round_budgets
from shopgym.evaluator.reports.ratios import SubsetRatios

FAILED = {"passed": False, "score": 0.0}
FAULT = FAILED | {"ending": "fault", "fault": "model"}


@pytest.fixture(scope="module")
def twenty(suite):
    tasks = [suite.task("mug").model_copy(update={"id": str(n), "level": 1 + n % 2}) for n in range(1, 21)]
    return shopgym.evaluate("oracle", shopgym.Suite(tasks, suite.stores), repeats=2)


def changed(run, changes):
    """The run, with the changes that a function gives for each task's number and repeat."""
    episodes = [one.model_copy(update=changes(int(one.task), one.repeat)) for one in run.episodes]
    return shopgym.Run(run.manifest, episodes)


def tokens(count, cost=0.0):
    return {"usage": Usage(calls=1, prompt_tokens=count - 1, completion_tokens=1, cost=cost)}


def points(run, measure):
    return [(point["budget"], point["success_rate"]) for point in run.summary["by_budget"][measure]]


def test_the_curve_is_the_share_that_passed_within_each_budget(twenty):
    run = changed(twenty, lambda task, _: tokens(100 if task <= 5 else 300) | (FAILED if task > 15 else {}))
    assert points(run, "tokens") == [(100, 0.25), (300, 0.75)]
    assert run.summary["mean_tokens"] == 250


def test_the_curve_ends_at_the_success_rate_when_errors_leave_tasks_uneven(twenty):
    run = changed(twenty, lambda task, repeat: FAILED if task > 10 else FAULT if repeat else {})
    assert points(run, "steps")[-1][1] == run.success_rate == 0.5


def test_a_budget_is_rounded_up_so_that_no_point_claims_too_much(twenty):
    run = changed(twenty, lambda task, _: tokens(1190 + task, cost=0.011))
    assert points(run, "tokens") == [(1200, 0.5), (1300, 1)]
    assert points(run, "dollars") == [(0.011, 1)]


@pytest.mark.parametrize(
    ("most", "budgets"),
    [(0, [1]), (3, [1, 2, 3]), (50, [10, 20, 30, 40, 50]), (51, [20, 40, 60]), (0.003, [0.001, 0.002, 0.003])],
)
def test_round_budgets_reach_the_dearest_pass(most, budgets):
    assert round_budgets([{"budget": most, "success_rate": 1}]) == budgets


def test_each_level_has_its_cost(twenty):
    run = changed(twenty, lambda task, _: tokens(900 if task % 2 else 100))
    assert {level: row["mean_tokens"] for level, row in run.summary["by_level"].items()} == {"1": 100, "2": 900}
    assert "tokens, at most" in str(run)
    assert "characters shown" not in str(run)


def test_an_agent_that_reports_nothing_is_measured_by_what_it_was_shown(suite, tmp_path):
    seen = []

    def act(observation):
        seen.append(observation)
        return ["dance()", "view_cart()", "finish()"][len(seen) - 1]

    run = shopgym.evaluate(act, suite.only(task="mug"), output=tmp_path)
    summary = json.loads((tmp_path / "summary.json").read_text())
    assert summary["mean_characters"] == len(seen[0].goal + seen[1].error + "".join(one.text for one in seen))
    assert summary["mean_tokens"] is None
    assert summary["by_budget"] == {"steps": [], "characters": []}
    assert "characters shown" in str(run)


@pytest.mark.parametrize("unknown", [Usage(cached_calls=1), Usage(calls=1, cost=None)])
def test_a_reply_with_no_count_does_not_pass_for_a_free_one(twenty, unknown):
    run = changed(twenty, lambda task, _: {"usage": unknown} if task == 1 else tokens(100, cost=0.1))
    assert list(run.summary["by_budget"]) == ["steps", "characters"]


def test_an_attempt_that_the_provider_cut_off_is_not_charged_to_the_agent(suite, tmp_path):
    class Agent:
        usage = tokens(100, cost=0.5)["usage"]

        def act(self, observation):
            if not (tmp_path / "mended").exists():
                raise shopgym.ModelError("Down.")
            return "finish()"

    shopgym.evaluate(Agent, suite, output=tmp_path / "run")
    (tmp_path / "mended").touch()
    summary = shopgym.evaluate(Agent, suite, output=tmp_path / "run", resume=True).summary
    assert summary["usage"]["cost"] == 3
    assert summary["mean_tokens"] == 100
    assert summary["mean_dollars"] == 0.5


def test_a_comparison_says_when_one_agent_spends_half_as_much(twenty):
    dear, cheap = (changed(twenty, lambda task, _, each=each: tokens(task * each)) for each in (200, 100))
    comparison = shopgym.compare(dear, cheap)
    assert comparison.differs_only_in_cost
    assert str(comparison).splitlines()[-1] == (
        "Success does not differ clearly (+0.0 points, 95% interval -16.9 to +16.9), but cost does: "
        "the second run uses 0.50 times as many tokens (95% interval 0.50 to 0.50)."
    )
    assert json.loads(json.dumps(comparison.as_dict()))["costs"]["tokens"]["ratio"] == 0.5
    assert list(comparison.by_level) == ["1", "2"]


def test_a_cheap_agent_that_fails_more_is_not_called_alike(twenty):
    dear = changed(twenty, lambda *_: tokens(200))
    comparison = shopgym.compare(dear, changed(twenty, lambda *_: tokens(100) | FAILED))
    assert not comparison.differs_only_in_cost
    assert "significantly worse.\nCost differs too" in str(comparison)


@pytest.mark.parametrize("spent", [lambda task: 1010, lambda task: 9000 if task == 1 else 1000], ids=["slight", "once"])
def test_a_slight_or_a_single_difference_is_not_clear(twenty, spent):
    first, second = changed(twenty, lambda *_: tokens(1000)), changed(twenty, lambda task, _: tokens(spent(task)))
    assert shopgym.compare(first, second).cost_verdict == "Cost does not differ clearly."


def test_only_tasks_that_both_runs_scored_are_compared(twenty):
    first = changed(twenty, lambda task, _: tokens(100 if task <= 5 else 9000))
    second = changed(twenty, lambda task, _: tokens(50) if task <= 5 else FAULT)
    change = shopgym.compare(first, second).costs["tokens"]
    assert change.ratio == 0.5
    assert change.interval is None  # five tasks are too few
    assert not change.is_clear


def test_tokens_are_not_set_against_characters(twenty):
    assert list(shopgym.compare(twenty, changed(twenty, lambda *_: tokens(100))).costs) == ["steps", "characters"]


def test_six_tasks_give_the_range_of_their_ratios():
    assert SubsetRatios([10] * 6, [2, 3, 4, 5, 6, 7]).interval() == (0.2, 0.7)


@pytest.mark.parametrize("tasks", [8, 40])
def test_the_interval_of_a_ratio_holds_the_truth_95_times_in_100(tasks):
    random, held = Random(0), 0
    for _ in range(400):
        sizes = [random.lognormvariate(0, 1) for _ in range(tasks)]
        before, after = ([size * scale * random.lognormvariate(0, 0.5) for size in sizes] for scale in (1, 0.5))
        low, high = SubsetRatios(before, after).interval()
        held += low <= 0.5 <= high
    assert 0.92 <= held / 400 <= 0.98
