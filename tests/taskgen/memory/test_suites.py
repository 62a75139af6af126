import json
import os
import subprocess
import sys
from itertools import product

import pytest

import shopgym
from shopgym.specs.bundled import STORES, names_in
from shopgym.taskgen.memory.preference_grading import judge, true_preferences

SKILLS = ["memory-single", "memory-bundle"]


def check_bundles(suite):
    bundles = [task for task in suite.tasks if task.skill == "memory-bundle"]
    assert bundles
    for task in bundles:
        start, ((code, terms),) = suite.grader(task).start, task.setup[0].arguments["codes"].items()
        choices = [sorted(item.fitting(start.catalog), key=lambda variant: variant.price) for item in task.wanted.items]
        assert len(choices) in (2, 3) and code in task.goal
        figures = []
        for combination in product(*(some[:2] + some[2:][-1:] for some in choices)):
            total = sum(variant.price for variant in combination)
            covered = sum(one.variant.price for one in combination if terms.get("vendor") in (None, one.product.vendor))
            off = min(covered * terms["percent"] / 100, terms["cap"]) * (covered >= terms["minimum"])
            calls = [{"name": "add_to_cart", "arguments": {"variant_id": variant.id}} for variant in combination]
            grade = suite.play(task, [*calls, {"name": "apply_discount", "arguments": {"code": code}}])
            if abs(total - off - task.wanted.at_most) > 2:  # of rounding
                assert grade.passed == (total - off < task.wanted.at_most), str(grade)
            figures.append((total, off))
        total, off = figures[0]
        assert total / 2 <= terms["minimum"] <= total and 10 <= terms["percent"] <= 50
        assert terms["minimum"] / 2 <= terms["cap"] <= terms["minimum"]
        assert total - off - 2 <= task.wanted.at_most < total


def test_vouchers_are_within_their_ranges_and_any_basket_that_qualifies_passes(remembering):
    check_bundles(remembering)
    assert {"vendor" in str(task.setup) for task in remembering.tasks if task.setup} == {True, False}


@pytest.mark.sweep
@pytest.mark.parametrize("store", names_in(STORES))
def test_in_every_store(store):
    suite = shopgym.make_suite(store, seed=1, per_skill=12, skills=SKILLS)
    assert len(suite.tasks) == 24 and shopgym.audit(suite).passed
    check_bundles(suite)
    assert all(
        judge(task.memory.needs, true_preferences(task.memory.needs), task.goal).is_exact for task in suite.tasks
    )


def test_histories_have_the_usual_size(remembering):
    for memory in (task.memory for task in remembering.tasks):
        assert all(15 <= len(talk.turns) <= 50 for talk in memory.conversations)
        assert 40 <= len(memory.conversations) - len(memory.evidence) <= 42
        assert all(1 <= len(need.wanted) <= 4 for need in memory.needs)


@pytest.mark.parametrize(
    ("unrelated", "least", "most"),
    [(0, 2, 14), (3, 15, 15), (1, 200, 200), pytest.param(1000, 15, 50, marks=pytest.mark.sweep)],
)
def test_sizes_at_their_limits(apparel, unrelated, least, most):
    suite = shopgym.make_suite(apparel, per_skill=2, skills=SKILLS, conversations=unrelated, turns=(least, most))
    assert len(suite.tasks) == 4 and shopgym.audit(suite).passed
    for memory in (task.memory for task in suite.tasks):
        assert all(least <= len(talk.turns) <= most for talk in memory.conversations)
        assert unrelated <= len(memory.conversations) - len(memory.evidence) <= unrelated + 2


@pytest.mark.parametrize(
    "option",
    [f"--turns={one}" for one in ("1-50", "2-13", "15-201", "50-15", "many")]
    + [f"--conversations={one}" for one in (-1, 1001)],
)
def test_sizes_beyond_them_are_refused(run_here, tmp_path, option):
    ended = run_here("tasks", "apparel", "-o", "suite", "--skills", "memory-single", option)
    assert ended.returncode and option[2:].partition("=")[0] in ended.stderr and not (tmp_path / "suite").exists()


def test_on_an_imported_catalog(store_of):
    rows = ["Handle,Title,Vendor,Type,Option1 Name,Option1 Value,Option2 Name,Option2 Value,Variant Price"]
    kinds = {"T-Shirts": ("Acme", "Brix & Co."), "Socks": ("Never Summer", "Dünn"), "Hat": ("Eko", "Fjäll")}
    for kind, vendors in kinds.items():
        for number, color, size in product(range(6), ("Crème", "Navy/White", "Red"), ("S", "Medium", "X-Large")):
            name, price = f"{kind}-{number}", 20 + number
            rows.append(f"{name.lower()},{name},{vendors[number % 2]},{kind},Colour,{color},Size,{size},{price}")
    suite = shopgym.make_suite(store_of("\n".join(rows)), per_skill=3, skills=SKILLS, conversations=3)
    assert len(suite.tasks) == 6 and shopgym.audit(suite).passed
    assert all(one.passed and one.memory.hand_off.is_exact for one in shopgym.evaluate("oracle", suite).episodes)


def test_a_catalog_with_nothing_to_prefer_is_told_so(corner_store):
    suite = shopgym.make_suite(corner_store, per_skill=1, skills=["memory-bundle"])
    assert not suite.tasks and "memory-bundle" in str(suite.made)


def test_the_bytes_do_not_follow_the_hash_seed(tmp_path, run_here):
    line = ["tasks", "apparel", "--per-skill=2", "--conversations=8", "--skills", ",".join(SKILLS), "-o"]
    environment = os.environ | {"PYTHONHASHSEED": "271828"}
    subprocess.run([sys.executable, "-m", "shopgym", *line, tmp_path / "there"], env=environment, check=True)
    run_here(*line, "here")
    for name in ("tasks.jsonl", "conversations.jsonl"):
        assert (tmp_path / "here" / name).read_bytes() == (tmp_path / "there" / name).read_bytes()


@pytest.fixture
def saved(m, tmp_path):
    m.suite.save(tmp_path / "suite")
    return tmp_path / "suite" / "conversations.jsonl"


def test_a_suite_is_the_same_after_saving_and_keeps_each_conversation_once(m, saved):
    loaded = shopgym.load_suite(saved.parent)
    assert (loaded.fingerprint, loaded.tasks, loaded.notes) == (m.suite.fingerprint, m.suite.tasks, ())
    assert len(saved.read_text().splitlines()) == 8 and "Emma" not in saved.with_name("tasks.jsonl").read_text()
    loaded.save(saved.parent, force=True)
    saved.write_bytes(saved.read_text().replace("\n", "\r\n").encode("utf-16"))
    assert shopgym.load_suite(saved.parent).fingerprint == m.suite.fingerprint


def test_an_edited_conversation_makes_another_suite(m, saved):
    saved.write_text(saved.read_text().replace("Emma", "Persuasion"))
    loaded = shopgym.load_suite(saved.parent)
    assert loaded.fingerprint != m.suite.fingerprint and "cannot be compared" in loaded.notes[0]


@pytest.mark.parametrize(
    ("damage", "told"),
    [
        (None, "cannot be read"),
        (lambda text: "", "has no conversation"),
        (lambda text: text.partition("\n")[2], "has no conversation"),
        (lambda text: text[:-9], ":8: not valid JSON"),
        (lambda text: text + text, ":9: expected a conversation with an `id` of its own"),
        (lambda text: text + "7", ":9: expected a conversation"),
        (lambda text: text.replace("2024-02-05", "February"), ":2: date"),
        (lambda text: text.replace(json.dumps("Seven minutes."), '""'), ":1: turns"),
    ],
)
def test_a_damaged_file_of_conversations_is_named(saved, damage, told):
    saved.write_text(damage(saved.read_text())) if damage else saved.unlink()
    with pytest.raises(shopgym.SuiteError, match=f"conversations.jsonl.*{told}"):
        shopgym.load_suite(saved.parent)
