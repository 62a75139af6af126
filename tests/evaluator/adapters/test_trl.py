import inspect
import json
from itertools import islice
from typing import get_type_hints

import pytest

import shopgym
from shopgym.evaluator.adapters.trl.rollouts import ENDED
from shopgym.evaluator.interfaces.tools import Tools
from shopgym.taskgen.memory.actions import ACTIONS as MEMORY_ACTIONS

THOUGHT = "<think>So.</think>"


@pytest.fixture(scope="module")
def tasks():
    return shopgym.make_suite("cookware", per_skill=1, skills=["filter", "memory-single"], conversations=5)


@pytest.fixture(scope="module")
def grpo(tasks):
    return shopgym.make_grpo(tasks)


def row_of(grpo, stage):
    return next(row for row in grpo.rows if row["stage"] == stage)


def solution_of(tasks, row):
    calls = tasks.solution(tasks.task(row["task"]))
    return [call for call in calls if (call["name"] in MEMORY_ACTIONS) == (row["stage"] == 1)]


def call(name, /, **arguments):
    return {"name": name, "arguments": arguments}


def tools_of(environment):
    members = inspect.getmembers(type(environment), predicate=inspect.isfunction)
    return {name: getattr(environment, name) for name, _ in members if name != "reset" and not name.startswith("_")}


def begin(grpo, row, environment=None):
    environment = environment or grpo.environment_factory[row["environment"]]()
    assert environment.reset(**{key: value for key, value in row.items() if key != "environment"}) is None
    return environment


def play(grpo, row, calls, *, said=None, last="Done.", environment=None):
    """As GRPOTrainer's loop does. Gives the rewards by name, and the tools' results."""
    environment, completion, results = begin(grpo, row, environment), [], []
    for one in calls:
        made = [{"type": "function", "function": one}]
        completion.append({"role": "assistant", "tool_calls": made, **(said or {"content": THOUGHT})})
        try:
            results.append(tools_of(environment)[one["name"]](**one["arguments"]))
        except Exception as error:
            results.append(str({"error": str(error)}))
        completion.append({"role": "tool", "name": one["name"], "content": results[-1]})
    completion.append({"role": "assistant", "content": last})
    given = {"prompts": [row["prompt"]], "completions": [completion], "environments": [environment]}
    return {reward.__name__: reward(**given, trainer_state=None)[0] for reward in grpo.reward_funcs}, results


def test_a_memory_task_gives_two_rows_and_another_one(grpo):
    assert [row["stage"] for row in grpo.rows] == [None, 1, 2]
    assert json.loads(json.dumps(grpo.rows)) == grpo.rows
    assert len(grpo.environment_factory) == 2


@pytest.mark.parametrize(("through", "hint"), [("tools", "none"), ("text", "high")])
def test_prompts_tools_and_results_are_those_of_the_export(tasks, tmp_path, through, hint):
    shopgym.export(
        shopgym.evaluate("oracle", tasks, interface=through, hint=hint, output=tmp_path / "run"), tmp_path / "f"
    )
    chats = {chat["stage"]: chat for chat in map(json.loads, (tmp_path / "f").read_text().splitlines())}
    grpo = shopgym.make_grpo(tasks, through, hint=hint, thinks=False)
    for row in grpo.rows:
        messages, schemas = chats[row["stage"]]["messages"], chats[row["stage"]]["tools"]
        assert row["prompt"] == messages[:2]
        environment = grpo.environment_factory[row["environment"]]()
        assert {name for name in dir(environment) if name[0] != "_"} == {"reset", *tools_of(environment)}
        assert set(tools_of(environment)) == {schema["function"]["name"] for schema in schemas}
        for function in (schema["function"] for schema in schemas):
            method, fields = getattr(environment, function["name"]), function["parameters"]
            parameters = inspect.signature(method).parameters
            assert list(parameters) == list(get_type_hints(method)) == list(fields["properties"])
            required = {name for name, one in parameters.items() if one.default is one.empty}
            assert required == set(fields.get("required", ()))
            assert inspect.getdoc(method).startswith(function["description"])
        made = [message["tool_calls"][0]["function"] for message in messages[2::2]]
        rewards, results = play(grpo, row, [call(one["name"], **json.loads(one["arguments"])) for one in made])
        assert results == [*(message["content"] for message in messages[3::2]), grpo.closing[0]["content"]]
        assert rewards["stage_1" if row["stage"] == 1 else "stage_2"] == rewards["format"] == 1


def test_what_type_hints_cannot_say_is_in_the_docstring(grpo):
    confirm = begin(grpo, row_of(grpo, 1)).confirm_preferences
    assert get_type_hints(confirm) == {"preferences": list[dict]}
    assert '"required": ["product", "attribute", "value"]' in confirm.__doc__
    assert '(choices: ["' in begin(grpo, row_of(grpo, 2)).search.__doc__


def test_each_stage_can_earn_all_of_its_own_rewards(tasks, grpo):
    first, second = row_of(grpo, 1), row_of(grpo, 2)
    rewards, _ = play(grpo, first, solution_of(tasks, first)[1:])
    assert rewards == {"stage_1": 1, "stage_2": None, "tool_wise": 1, "format": 1, "success": 1}
    calls = [one for one in solution_of(tasks, second) if one["name"] in ("view_product", "add_to_cart", "finish")]
    assert play(grpo, second, calls)[0] == {"stage_1": None, "stage_2": 1, "tool_wise": 1, "format": 1, "success": 1}


def test_the_hand_off_earns_nothing_and_costs_no_step(tasks):
    grpo = shopgym.make_grpo(tasks, max_steps=2)
    rewards, results = play(grpo, row_of(grpo, 2), [call("view_cart"), call("finish")])
    assert results[0] != ENDED
    assert rewards == {"stage_1": None, "stage_2": 0, "tool_wise": 0, "format": 1, "success": 0}
    rewards, results = play(grpo, row_of(grpo, 2), [call("view_cart")] * 2)
    assert (results[1], rewards["format"]) == (ENDED, pytest.approx(2 / 3))


def test_stage_2_can_begin_with_another_list(tasks, grpo):
    listed = [{"product": "pan", "attribute": "color", "value": "mauve"}]
    other = shopgym.make_grpo(tasks, hand_offs={row_of(grpo, 2)["task"]: listed})
    assert json.dumps(listed) in row_of(other, 2)["prompt"][1]["content"]
    with pytest.raises(shopgym.EvaluationError, match="was refused"):
        shopgym.make_grpo(tasks, hand_offs={row_of(grpo, 2)["task"]: [{"product": "pan"}]})


@pytest.mark.parametrize(
    "bad",
    [
        call("grade"),
        call("reset", task="other"),
        call("mem_search", queries=["pan"]),
        call("search", self=1),
        call("add_to_cart"),
        {"name": "search", "arguments": "pan"},
    ],
    ids=str,
)
def test_a_malformed_call_costs_the_same_whoever_refuses_it(grpo, bad):
    rewards, results = play(grpo, row_of(grpo, 2), [bad, call("finish")])
    assert "error" in results[0].lower()
    assert rewards["format"] == pytest.approx(2 / 3)


@pytest.mark.parametrize(
    ("said", "thinks", "expected"),
    [
        ({"content": "", "reasoning_content": "So."}, True, 1),
        ({"content": "So."}, True, 2 / 3),
        ({"content": None}, False, 1),
    ],
)
def test_reasoning_is_read_from_the_completion(suite, said, thinks, expected):
    grpo = shopgym.make_grpo(suite, thinks=thinks)
    assert ("<think>" in grpo.rows[0]["prompt"][0]["content"]) == thinks
    assert play(grpo, grpo.rows[0], [call("finish")], said=said)[0]["format"] == pytest.approx(expected)


@pytest.mark.parametrize("stage", [1, 2])
def test_calls_after_the_end_change_nothing_but_the_format(tasks, grpo, stage):
    row = row_of(grpo, stage)
    calls = solution_of(tasks, row)
    rewards, results = play(grpo, row, [*calls, calls[-2]])
    assert results[-2:] == [ENDED, ENDED]
    assert rewards == play(grpo, row, calls)[0] | {"format": pytest.approx(2 / 3)}


def test_without_finish_the_cart_counts_and_the_text_does_not(suite, ids):
    grpo = shopgym.make_grpo(suite)
    mug, cost, _ = grpo.rows
    rewards, _ = play(grpo, mug, [call("add_to_cart", variant_id=ids.mug)])
    assert (rewards["stage_2"], rewards["format"]) == (1, pytest.approx(1 / 3))
    assert play(grpo, cost, [], last="Answer: $15")[0] == {
        "success": 0,
        "stage_1": None,
        "stage_2": 0,
        "tool_wise": None,
        "format": 0,
    }
    assert play(grpo, cost, [call("finish", answer="Answer: $15")])[0]["stage_2"] == 1


def test_an_environment_is_reused_and_frees_its_interface(suite):
    grpo = shopgym.make_grpo(suite.only(task=["mug", "cost"]), "text")
    mug, cost = grpo.rows
    environment = begin(grpo, mug)
    abandoned = environment._rollout
    answer = [call("finish", answer="Answer: $15")]
    assert play(grpo, cost, answer, environment=environment)[0]["stage_2"] == 1
    assert abandoned.episode._interface is environment._rollout.episode._interface is None
    assert play(grpo, mug, answer, environment=environment)[0]["stage_2"] == 0


def test_a_fault_of_the_store_is_not_held_against_the_model(grpo, monkeypatch):
    monkeypatch.setattr(Tools, "do", lambda *_: 1 / 0)
    rewards, results = play(grpo, row_of(grpo, None), [call("view_cart")])
    assert (set(rewards.values()), results) == ({None}, [ENDED])


def test_a_mistake_in_the_set_up_stops_the_training(grpo, monkeypatch):
    def fail(*_):
        raise shopgym.EvaluationError("Install it.")

    monkeypatch.setattr(Tools, "do", fail)
    with pytest.raises(shopgym.EvaluationError, match="Install it"):
        play(grpo, row_of(grpo, None), [call("view_cart")])


def test_weights_are_in_the_order_of_the_functions(suite):
    grpo = shopgym.make_grpo(suite, weights={"format": 0.25})
    named = {reward.__name__: weight for reward, weight in zip(grpo.reward_funcs, grpo.reward_weights, strict=True)}
    assert named == {"stage_1": 1, "stage_2": 1, "tool_wise": 1, "format": 0.25, "success": 4.25}


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"weights": {"formt": 1}}, "no reward"),
        ({"max_step": 1}, "no setting"),
        ({"hint": "person"}, "cannot wait"),
        ({"hand_offs": {"mug": []}}, "not a memory task"),
    ],
)
def test_bad_settings_are_refused(suite, settings, message):
    with pytest.raises(shopgym.EvaluationError, match=message):
        shopgym.make_grpo(suite, **settings)


def test_a_row_with_the_wrong_stage_is_refused(grpo):
    with pytest.raises(shopgym.EvaluationError, match="has no stage"):
        begin(grpo, row_of(grpo, None) | {"stage": 1})


def test_a_stream_gives_rows_without_end_and_hears_how_they_went(monkeypatch):
    monkeypatch.setattr("shopgym.taskgen.stream._WINDOW", 2)
    settings = {"skills": ["exact", "memory-single"], "conversations": 3, "pass_rate": 0.5, "new_stores": 2}
    stream = shopgym.stream("cookware", level=(1, 2), **settings)
    grpo = shopgym.make_grpo(stream)
    assert stream.recent == []
    rows = list(islice(grpo.rows(), 10))
    assert {row["stage"] for row in rows} == {None, 1, 2}
    assert {play(grpo, row, solution_of(stream, row))[0]["success"] for row in rows} == {1}
    assert stream.level == 2
