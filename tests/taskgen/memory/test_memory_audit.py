import json

import pytest

import shopgym
from shopgym.taskgen.audit.memories import memory_near_misses
from shopgym.taskgen.audit.proof import prove


def changed(m, changes):
    """Each change is a path into the task `single`, and a new value."""
    given = m.suite.task("single").model_dump(mode="json", exclude_defaults=True)
    parts = {
        "task": given,
        "talks": given["memory"]["conversations"],
        "facts": given["memory"]["needs"][0]["facts"],
        "item": given["checks"][0]["items"][0],
    }
    for path, value in changes.items():
        part, *keys, last = (int(key) if key.isdigit() else key for key in path.split("_"))
        place = parts[part]
        for key in keys:
            place = place[key]
        place[last] = value
    return given


def test_sound_tasks_pass(m, remembering):
    assert shopgym.audit(m.suite).passed and shopgym.audit(remembering).passed


def test_the_outdated_and_the_other_person_s_preference_are_tried(m):
    task = m.suite.task("bundle")
    assert [label for label, _ in memory_near_misses(task.memory, task.wanted, task.start_in(m.store))] == [
        "the outdated preference, Color: Red",
        "the other person's preference, Size: S",
    ]


@pytest.mark.parametrize(
    ("changes", "finding"),
    [
        ({"talks_4_turns_2": "It fitted me well."}, "turn 2 of conversation 4 is not one"),
        ({"facts_2_turn": 1}, "turn 1 of conversation 4 is not one"),
        ({"talks_4_turns_0": "I now want it in blue."}, "does not say that it is about"),
        ({"talks_7_turns_0": "I like green shirts."}, "conversation 7 speaks of"),
        ({"task_goal": "Put a blue shirt for myself in my cart."}, "leaked answer"),
        ({"task_goal": "Put a shirt in size M in my cart."}, "leaked answer"),
        ({"item_has": {"Size": "M"}}, "passes with the outdated preference"),
        ({"item_has": {"Color": "Blue"}}, "passes with the other person's preference"),
        ({"item_has": {"Color": "Blue"}}, "the memory goes by Size: M, and no check does"),
        ({"item_vendor": "Acme"}, "the checks go by Brand: Acme"),
        ({"facts_0_conversation": 6}, "is the last word on Color"),
    ],
)
def test_tampering_is_caught(m, changes, finding):
    task = shopgym.Task(**changed(m, changes))
    assert finding in "\n".join(map(str, prove(task, task.start_in(m.store)).findings))


@pytest.mark.parametrize(
    ("changes", "told"),
    [
        ({"facts_0_conversation": 8}, "no such turn"),
        ({"facts_0_turn": 2}, "no such turn"),
        ({"facts_2_value": None}, "indifferent"),
        ({"talks_0_date": "2030-01-01"}, "oldest to the newest"),
        ({"task_checks": [{"kind": "subscribed", "email": "ada@example.com"}]}, "one for each item"),
    ],
)
def test_a_memory_that_contradicts_itself_is_refused(m, tmp_path, changes, told):
    (tmp_path / "tasks.jsonl").write_text(json.dumps(changed(m, changes)))
    with pytest.raises(shopgym.SuiteError, match=f"tasks.jsonl:1: memory.*{told}"):
        shopgym.load_suite(tmp_path)
