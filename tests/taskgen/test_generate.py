import json
import pickle
import re
from collections import Counter

import pytest

import shopgym
from shopgym.taskgen import Cart, Draft, Item, Skill
from shopgym.taskgen.skills import BUILT_IN

NEED_A_RETURN_FEE = ("restocking_fee", "refund_worth_it", "refund_not_worth_it")


def checks_of(tasks):
    return {(task.store, repr(task.checks)) for task in tasks}


def test_every_errand_of_every_skill_gives_tasks(generated):
    assert Counter(task.skill for task in generated.tasks) == {skill.name: 10 for skill in BUILT_IN}
    missing = {(skill.name, name) for skill in BUILT_IN for name in skill.by_name} - {
        (one.skill, one.errand) for one in generated.tasks
    }
    # The levels' turns may pass an errand by.
    for skill in BUILT_IN:
        for name in (name for name in skill.by_name if (skill.name, name) in missing):
            alone = shopgym.make_suite(
                "outdoor", 0, 1, skills=[Skill(name, [skill.by_name[name]], skill.levels)], test_share=0
            )
            assert alone.tasks or name in (*NEED_A_RETURN_FEE, "in_any_packs"), name  # which this store has not got
    assert {task.difficulty for task in generated.tasks} == {"easy", "medium", "hard"}


def test_solutions_pass_with_1_and_doing_nothing_gets_0(generated):
    for task in generated.tasks:
        solved, idle = generated.play(task, task.solution), generated.play(task, [{"name": "finish"}])
        assert (solved.passed, solved.score, idle.passed, idle.score) == (True, 1, False, 0), task.goal
        assert all(verdict.reason for verdict in (*solved.checks, *idle.checks))


def test_goals_are_finished_text(generated):
    for task in generated.tasks:
        for text in (task.goal, *(task.shopper.texts if task.shopper else ())):
            assert not re.search(
                r"[\[\]{}|]|  | [,.;]|(?<!\.)\.\.(?!\.)|\ba (?!one|eu)[aeio]|\bthe (the|an?) ", text
            ), text
        assert task.goal[-1] in '.?!")' and (task.goal[0].isupper() or task.level > 1), task.goal


def test_each_infeasible_errand_has_a_feasible_one(generated):
    infeasible = {task.errand for task in generated.only(skill="infeasible").tasks}
    assert len(infeasible) == 9
    assert infeasible <= {name for skill in BUILT_IN if skill.name != "infeasible" for name in skill.by_name}


def test_a_skill_is_spread_over_its_levels(generated):
    for skill in BUILT_IN:
        counts = Counter(task.level for task in generated.only(skill=skill.name).tasks)
        assert sorted(counts) == list(skill.levels)
        assert max(counts.values()) - min(counts.values()) <= 1


def test_levels_can_be_chosen(pans):
    assert {task.level for task in shopgym.make_suite(pans, per_skill=4, skills=["exact"], level=(2, 5)).tasks} == {
        2,
        3,
    }
    assert {"consult", "support"}.isdisjoint(task.skill for task in shopgym.make_suite(pans, 0, 1, level=1).tasks)


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"level": 0}, "from 1 to 5"),
        ({"level": (3, 2)}, "from 1 to 5"),
        ({"level": "2"}, "from 1 to 5"),
        ({"level": 5, "skills": ["exact"]}, "exact has tasks only at level 1, 2, 3"),
        ({"level": 1, "skills": ["support"]}, "support has tasks only at level 3"),
    ],
)
def test_a_level_that_cannot_be_had_is_refused(pans, settings, words):
    with pytest.raises(shopgym.SuiteError, match=words):
        shopgym.make_suite(pans, **settings)


def test_a_task_keeps_its_split_at_every_level(pans):
    splits = {}
    for level in (1, 2, 3):
        for task in shopgym.make_suite(pans, per_skill=12, skills=["exact"], level=level, test_share=0.5).tasks:
            splits.setdefault(task.id, []).append(task.split)
    assert any(len(some) > 1 for some in splits.values())
    assert all(len(set(some)) == 1 for some in splits.values())


def test_what_is_withheld_is_not_in_the_goal_and_must_be_asked_for(generated):
    tasks = [task for task in generated.tasks if task.shopper and task.shopper.details]
    assert len(tasks) > 40
    for task in tasks:
        assert all(detail.reply not in task.goal for detail in task.shopper.details)
        assert any(step["name"] == "ask_shopper" for step in task.solution)


def test_splits_are_balanced_and_no_seed_trains_on_anothers_test(generated, pans):
    assert Counter(task.skill for task in generated.only(split="test").tasks) == {skill.name: 2 for skill in BUILT_IN}
    one, other = (shopgym.make_suite(pans, seed, 10, skills=["exact", "returns"]) for seed in (0, 1))
    assert checks_of(one.tasks) & checks_of(other.tasks)
    assert not checks_of(one.only(split="train").tasks) & checks_of(other.only(split="test").tasks)


def test_a_suite_is_the_same_after_saving_moving_and_pickling(generated, tmp_path):
    generated.save(tmp_path / "here")
    opened = shopgym.load_suite((tmp_path / "here").rename(tmp_path / "there"))
    assert (opened.tasks, opened.fingerprint, opened.made) == (generated.tasks, generated.fingerprint, generated.made)
    assert pickle.loads(pickle.dumps(opened)).tasks == generated.tasks
    first = json.loads((tmp_path / "there/tasks.jsonl").read_text(encoding="utf-8").partition("\n")[0])
    assert first.keys() >= {"id", "skill", "store", "goal", "checks", "solution"}


def test_a_store_can_be_held_out():
    suite = shopgym.make_suite(["outdoor", "apparel"], per_skill=3, skills=["exact"], hold_out=["apparel"])
    assert Counter((task.store, task.split) for task in suite.tasks) == {
        ("outdoor", "train"): 3,
        ("apparel", "test"): 3,
    }


def test_a_skills_tasks_do_not_depend_on_the_others_or_on_the_theme(generated):
    alone = shopgym.make_suite(shopgym.load("outdoor", theme="pixel"), seed=1, per_skill=10, skills=["cart"])
    assert alone.fingerprint == generated.only(skill="cart").fingerprint
    assert alone.fingerprint != shopgym.make_suite("outdoor", seed=2, per_skill=10, skills=["cart"]).fingerprint


def test_a_store_that_lacks_something_says_so_and_gives_fewer():
    spec = {
        "catalog": {"category": "digital", "products": 20},
        "features": {"accounts": False, "newsletter": False},
        "discounts": [],
    }
    suite = shopgym.make_suite(spec, per_skill=2, skills=["shipping", "account", "budget", "exact"])
    reasons = {one["skill"]: one["reason"] for one in suite.made["fewer"]}
    assert [task.skill for task in suite.tasks] == ["exact"] * 2
    assert (
        "ships nothing" in reasons["shipping"]
        and "no accounts" in reasons["account"]
        and "no code" in reasons["budget"]
    )


def test_dropped_candidates_are_counted_by_the_kind_of_finding(pans):
    def unknown_product(scene):
        return Draft("Add the Teapot.", [Cart(items=[Item(product="teapot")])])

    def silent_goal(scene):
        return Draft("Add it.", [Cart(items=[Item(product="mug")])])

    suite = shopgym.make_suite(pans, per_skill=1, skills=[Skill("bad", [unknown_product, silent_goal])], test_share=0)
    assert suite.made["dropped"] == {"invalid": 25, "unstated": 25}
    assert "fail the audit (invalid: unknown product 'teapot'" in suite.made["fewer"][0]["reason"]


def test_a_one_product_store_ends_with_what_it_can_give():
    suite = shopgym.make_suite({"catalog": {"products": 1}}, per_skill=2)
    assert suite.tasks and suite.made["fewer"] and shopgym.audit(suite).passed


def test_a_titles_brackets_and_braces_stay_text(store_of):
    title = "Mug [red|blue] {what} {0.__class__}"
    suite = shopgym.make_suite(store_of(f"Handle,Title,Variant Price\nmug,{title},5\n"), per_skill=6, skills=["exact"])
    assert {task.level for task in suite.tasks} == {1, 2, 3}
    assert all(title in (task.literal_goal or task.goal) for task in suite.tasks)


def test_policy_answers_are_those_worked_out_by_hand(pans, v):
    prices = {v.iron_s: 2000, v.iron_l: 3000, v.steel_s: 2000, v.copper: 9000, v.mug: 800, v.lid: 500}

    def shipping(subtotal, method, country):
        is_free = method == "standard" and country == "US" and subtotal >= 10000
        return 0 if is_free else {"standard": 500, "express": 1500}[method] + 1000 * (country == "CA")

    def subtotal(text):
        count, variant = map(int, text.split(" of "))
        return count * prices[variant]

    by_hand = {
        "total": lambda items, method, country: subtotal(items) + shipping(subtotal(items), method, country),
        "days": lambda method, country: 1 + {"standard": 5, "express": 1}[method] + 4 * (country == "CA"),
        "shortfall": lambda variant: 10000 - prices[int(variant)],
        "refund": lambda items, *_: subtotal(items) * 9 // 10 - 400,
        "restocking": lambda variant: prices[int(variant)] // 10,
        "days left": lambda gone: 30 - int(gone),
    }
    seen = set()
    for task in shopgym.make_suite(pans, per_skill=30, skills=["shipping", "returns"]).tasks:
        question, *given = task.checks[0].about.split("|")
        if question in by_hand:
            seen.add(question)
            assert task.checks[0].value == by_hand[question](*given), task.goal
    assert seen == by_hand.keys()


def test_what_a_description_accepts_is_what_the_stores_own_filters_list(generated):
    compared = 0
    for task in (task for task in generated.only(skill="filter").tasks if task.errand == "with_filters"):
        (item,), shop = task.checks[0].items, generated.sandbox(task)
        listing = next(step["arguments"] for step in task.solution if step["name"] == "view_collection")
        listing = listing | {"filters": listing.get("filters", {}) | {"availability": "1"}}
        listed = shop.do("view_collection", **listing)
        assert listed.total == len(
            {variant.product.id for variant in item.fitting(generated.grader(task).start.catalog)}
        )
        compared += 1
    assert compared >= 3


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"skills": ["exakt"]}, "Did you mean 'exact'"),
        ({"per_skill": 0}, "from 1 to"),
        ({"seed": -1}, "from 0"),
        ({"test_share": 20}, "such as 0.2"),
        ({"hold_out": ["other"]}, "no store 'other' to hold out"),
        ({"plugins": ["no_such_module"]}, "cannot be imported"),
        ({"skills": ["exact"], "level": 1, "model": "openai/none"}, "only for the skills journey"),
    ],
)
def test_a_wrong_argument_is_named(pans, arguments, message):
    with pytest.raises(shopgym.SuiteError, match=message):
        shopgym.make_suite(pans, **arguments)
