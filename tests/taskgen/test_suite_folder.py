import json
import pickle
import re
from pathlib import Path

import pytest

import shopgym

ROOT = Path(__file__).parents[2]
TASK = {"id": "a", "store": "apparel", "goal": "How long?", "checks": [{"kind": "answer", "type": "days", "value": 28}]}


@pytest.fixture
def saved(pans, tmp_path):
    shopgym.make_suite(pans, per_skill=2, skills=["exact"]).save(tmp_path / "suite")
    return tmp_path / "suite"


def test_an_edit_changes_the_fingerprint_and_a_new_order_does_not(saved):
    file, before = saved / "tasks.jsonl", shopgym.load_suite(saved).fingerprint
    lines = file.read_text(encoding="utf-8").splitlines()
    file.write_text("\n".join(reversed(lines)), encoding="utf-8")
    assert shopgym.load_suite(saved).fingerprint == before
    file.write_text("\n".join(lines).replace('"goal": "', '"goal": "Hi. '), encoding="utf-8")
    assert shopgym.load_suite(saved).fingerprint != before
    file.write_text(lines[0], encoding="utf-8")
    assert "It had 2 tasks and has 1" in shopgym.load_suite(saved).notes[0]


def test_a_file_of_tasks_in_two_encodings_is_refused(saved):
    file = saved / "tasks.jsonl"
    first, second = file.read_text(encoding="utf-8").replace('"goal": "', '"goal": "Café. ').splitlines()
    file.write_bytes(f"{first}\n".encode() + second.encode("cp1252", "ignore"))
    with pytest.raises(shopgym.SuiteError, match=":2: this is not UTF-8 text"):
        shopgym.load_suite(saved)


def test_a_suite_is_saved_only_if_it_can_be_opened_again(pans, tmp_path):
    def save(name, folder):
        shopgym.Suite([shopgym.Task(**TASK | {"store": name})], {name: pans}).save(folder)

    with pytest.raises(shopgym.SuiteError, match="cannot be that of a file"):
        save("../pans", tmp_path / "suite")
    assert not any(tmp_path.iterdir())
    save("Pots & Pans", tmp_path / "suite")
    assert list(shopgym.load_suite(tmp_path / "suite").stores) == ["Pots & Pans"]


def test_nothing_of_the_users_is_replaced(saved, tmp_path):
    suite = shopgym.load_suite(saved)
    with pytest.raises(shopgym.SuiteError, match="--force"):
        suite.save(saved)
    suite.save(saved, force=True)
    assert shopgym.load_suite(saved).tasks == suite.tasks
    (saved / "stores/mine.store").write_text("mine")
    with pytest.raises(shopgym.SuiteError, match=r"holds stores/mine\.store"):
        suite.save(saved, force=True)
    with pytest.raises(shopgym.SuiteError, match="not a suite"):
        suite.save(tmp_path, force=True)
    assert [path.name for path in tmp_path.iterdir()] == ["suite"]


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda folder: (folder / "suite.json").write_text('{"format": 99}'), "from a newer shopgym"),
        (lambda folder: (folder / "suite.json").write_text("[1"), "is damaged"),
        (lambda folder: next(folder.glob("stores/*")).unlink(), "is missing"),
        (
            lambda folder: next(folder.glob("stores/*")).write_bytes(shopgym.load("apparel").path.read_bytes()),
            "not the store",
        ),
        (lambda folder: (folder / "tasks.jsonl").write_text("\n"), "holds no tasks"),
        (lambda folder: (folder / "tasks.jsonl").unlink(), "There is no"),
    ],
)
def test_a_damaged_suite_says_what_is_wrong(saved, damage, message):
    damage(saved)
    with pytest.raises(shopgym.SuiteError, match=message):
        shopgym.load_suite(saved)


@pytest.mark.parametrize(
    "data",
    [
        json.dumps(TASK).encode("utf-8-sig") + b"\r\n\r\n",
        json.dumps(TASK).encode("utf-16"),
        json.dumps([TASK], indent=2).encode(),
    ],
)
def test_tasks_are_read_as_people_save_them(tmp_path, data):
    (tmp_path / "tasks.jsonl").write_bytes(data)
    assert shopgym.load_suite(tmp_path).tasks == (shopgym.Task(**TASK),)


@pytest.mark.parametrize(
    ("second", "message"),
    [
        (json.dumps(TASK), "tasks.jsonl:2: id: 'a' is an earlier task's too"),
        ('{"id": "b",}', "tasks.jsonl:2: not valid JSON"),
        ('{"id": "b", "id": "c"}', "tasks.jsonl:2: the key 'id' is given twice"),
        ('{"a":' * 100_000, "nests too deeply"),
        ({"checks": []}, "tasks.jsonl:2: checks: cannot be empty"),
        ({"checks": [{"kind": "kart"}]}, "checks[0].kind: unknown kind 'kart'. Did you mean 'cart'?"),
        ({"checks": [{"kind": "os:system"}]}, "needs its plugin"),
        ({"checks": [{"kind": "cart", "items": [{"produkt": "x"}]}]}, "checks[0].items[0].produkt: unknown key"),
        ({"checks": [{"kind": "cart", "items": [{"quantity": 2}]}]}, "any product would pass"),
        ({"checks": [{"kind": "cart", "items": [{"type": ""}]}]}, "any product would pass"),
        ({"checks": [{"kind": "answer", "type": "money", "value": "7.50"}]}, "whole number of minor units"),
        ({"checks": [{"kind": "answer", "type": "money", "value": 10**40}]}, "a number from 0 to"),
        ({"checks": [{"kind": "answer", "type": "date", "value": "9999-12-31"}]}, "expected a date"),
        ({"checks": [{"kind": "answer", "type": "name", "value": "A", "choices": ["A", "A"]}]}, "two or more"),
        ({"checks": [{"kind": "answer", "type": "money", "value": 15.0}]}, "money in minor units"),
        ({"store": "../apparel"}, "unknown store"),
        ({"store": "店" * 100}, "unknown store"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_slip_is_named_with_its_line(tmp_path, second, message):
    line = second if isinstance(second, str) else json.dumps(TASK | {"id": "b"} | second)
    (tmp_path / "tasks.jsonl").write_text(f"{json.dumps(TASK)}\n{line}\n")
    with pytest.raises(shopgym.SuiteError, match=re.escape(message)):
        shopgym.load_suite(tmp_path)


def test_the_manuals_hand_written_tasks_are_sound(tmp_path):
    page = (ROOT / "docs/guides/custom-tasks.md").read_text(encoding="utf-8")
    (tmp_path / "tasks.jsonl").write_text(re.search(r"```json\n(.*?)```", page, re.DOTALL)[1], encoding="utf-8")
    suite = shopgym.load_suite(tmp_path)
    assert shopgym.audit(suite).faults == {}
    assert [suite.play(task, suite.solution(task)).passed for task in suite.tasks] == [True, True]


def test_the_example_plugin_adds_a_skill_and_a_check(pans, tmp_path):
    plugins = [ROOT / "examples/reviewing.py"]
    shopgym.make_suite(pans, per_skill=3, skills=["review"], plugins=plugins).save(tmp_path / "suite")
    report = shopgym.audit(pickle.loads(pickle.dumps(shopgym.load_suite(tmp_path / "suite", plugins=plugins))))
    assert (report.passed, report.by_skill["review"]["tasks"]) == (True, 3)
    with pytest.raises(shopgym.SuiteError, match="needs its plugin"):
        shopgym.load_suite(tmp_path / "suite")


@pytest.mark.parametrize(
    ("name", "before"),
    [
        ("tasks.jsonl", b'"goal": "'),
        ("tasks.jsonl", b'"skill": "'),
        ("conversations.jsonl", b'"turns": ["'),
        ("suite.json", b'"seed": '),
    ],
)
def test_a_flipped_bit_in_a_suite_is_refused(tmp_path, name, before):
    folder = tmp_path / "suite"
    shopgym.make_suite("cookware", per_skill=1, skills=["memory-single"]).save(folder)
    data = bytearray((folder / name).read_bytes())
    data[data.index(before) + len(before)] ^= 1
    (folder / name).write_bytes(data)
    with pytest.raises(shopgym.SuiteError, match=f"{name} is damaged"):
        shopgym.load_suite(folder)


def test_an_edit_that_keeps_the_size_opens_once_its_checksum_is_deleted(saved):
    file = saved / "tasks.jsonl"
    file.write_bytes(file.read_bytes().replace(b'"exact"', b'"exakt"'))
    manifest = json.loads((saved / "suite.json").read_text(encoding="utf-8"))
    del manifest["checksums"]["tasks.jsonl"]
    (saved / "suite.json").write_text(json.dumps(manifest))
    assert shopgym.load_suite(saved).tasks[0].skill == "exakt"
