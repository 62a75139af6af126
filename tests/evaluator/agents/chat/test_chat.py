import asyncio
import io
import json
import re
import sys
from functools import partial
from types import ModuleType

import httpx
import pytest
from mcp import Client

import shopgym
from shopgym.engine.rules.registry import RULES

SOURCE = """
import httpx

def reply(turn):
    httpx.post(f"{turn.storefront_url}/cart/add", data={"id": 40000004}, trust_env=False)
    return "It is in your cart."
"""


@pytest.fixture
def run_of(talking, monkeypatch, tmp_path_factory):
    """Evaluates an assistant, and checks that the run replays without it."""

    def evaluate(assistant, task=None, suite=talking, **settings):
        module = ModuleType("scripted")
        module.reply = assistant
        monkeypatch.setitem(sys.modules, "scripted", module)
        chosen = shopgym.Suite([suite.task(task)], suite.stores) if task else suite
        run = shopgym.evaluate("chat:scripted:reply", chosen, output=tmp_path_factory.mktemp("run") / "run", **settings)
        if any(not one.fault for one in run.episodes):
            assert shopgym.replay(run).differences == ()
        return run

    return evaluate


@pytest.fixture
def result_of(run_of):
    def evaluate(*arguments, **settings):
        (result,) = run_of(*arguments, **settings).episodes
        return result

    return evaluate


def visit(turn, path, **form):
    with httpx.Client(base_url=turn.storefront_url, verify=False, trust_env=False, follow_redirects=True) as client:
        return client.post(path, data=form) if form else client.get(path)


async def call(turn, name, **arguments):
    async with Client(turn.mcp_url) as client:
        return (await client.call_tool(name, arguments)).content[0].text


def heard(turn):
    return turn.messages[-1]["content"]


def names_in(result):
    return [step.action["name"] for step in result.steps]


def test_a_purchase_is_approved_paid_on_the_pages_and_exported(run_of, ids, address, card, tmp_path):
    turns = []

    def reply(turn):
        turns.append(turn)
        if heard(turn) == "Go ahead.":
            visit(turn, "/checkout/payment", **card)
            return "It is ordered."
        visit(turn, "/cart/add", id=ids.mug)
        visit(turn, "/checkout", **address)
        total = re.findall(r"\$[\d.]+\d", visit(turn, "/checkout/payment").text.partition("Total")[2])[0]
        return f"The total is {total}. Shall I place the order?"

    run = run_of(reply, "approval")
    assert run.episodes[0].passed, run.episodes[0]
    assert run.episodes[0].questions.needed == 1
    assert [one["role"] for one in turns[1].messages] == ["user", "assistant", "user"]
    assert turns[0].storefront_url == turns[1].storefront_url
    assert "Go ahead." in (run.folder / "report.html").read_text()
    shopgym.export(run, tmp_path / "chats.jsonl")
    messages = json.loads((tmp_path / "chats.jsonl").read_text())["messages"]
    called = [one["tool_calls"][0]["function"]["name"] for one in messages if "tool_calls" in one]
    assert called.index("ask_shopper") < called.index("place_order") < called.index("finish")
    with pytest.raises(httpx.ConnectError):
        visit(turns[0], "/")


def test_the_solutions_of_generated_tasks_pass_over_mcp(run_of, generated_talks):
    solutions = {task.goal: task.solution for task in generated_talks.tasks}

    class Follower:
        steps = None

        async def act(self, turn):
            self.steps = self.steps or iter(solutions[turn.messages[0]["content"]])
            async with Client(turn.mcp_url) as client:
                for step in self.steps:
                    arguments = step.get("arguments", {})
                    if step["name"] not in ("ask_shopper", "finish"):
                        await client.call_tool(step["name"], arguments)
                    if step["name"] in ("ask_shopper", "finish", "report_infeasible"):
                        return next(iter(arguments.values()), "Done.")
            return "Done."

    run = run_of(Follower, suite=generated_talks, workers=3)
    assert [one for one in run.episodes if not one.passed] == []


def test_its_tools_are_the_stores_and_the_memorys(result_of, m):
    seen = {}

    async def reply(turn):
        async with Client(turn.mcp_url) as client:
            seen["names"] = {tool.name for tool in (await client.list_tools()).tools}
        seen["finish"] = await call(turn, "finish")
        seen["memory"] = await call(turn, "mem_search", queries=["shirt"])
        await call(turn, "add_to_cart", variant_id=m.blue_m)
        return {"role": "assistant", "content": "Done."}

    result = result_of(reply, "single", m.suite)
    assert seen["names"] >= {"search", "mem_view", "report_infeasible"}
    assert not seen["names"] & {"ask_shopper", "finish"}
    assert "Say it in the message" in seen["finish"]
    assert "in blue" in seen["memory"]
    assert names_in(result) == ["mem_search", "add_to_cart", "send_msg_to_user"]
    assert result.passed


def test_a_person_is_asked_about_the_preferences_once(result_of, m, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.StringIO("That is right.\n"))

    async def reply(turn):
        return await call(turn, "confirm_preferences", preferences=[m.blue])

    assert result_of(reply, "single", m.suite, hint="person").memory.hand_off.reply == "That is right."


@pytest.mark.parametrize("message", ["It is in your cart.", "Which colour?"])
@pytest.mark.parametrize("way", ["pages", "mcp"])
def test_a_change_of_mind_is_the_next_message(result_of, ids, way, message):
    seen = []

    def reply(turn):
        seen.append(heard(turn))
        if way == "mcp":
            assert "make it two" not in asyncio.run(call(turn, "add_to_cart", variant_id=ids.mug))
        else:
            visit(turn, "/cart/add", id=ids.mug)
        visit(turn, "/policies/refund-policy")
        return message if len(seen) == 1 else "Now there are two."

    result = result_of(reply, "change")
    assert seen == ["Add a Café Mug.", "Wait, make it two."]
    assert result.passed
    assert [step.reasoning for step in result.steps if step.reasoning] == [message]


@pytest.mark.parametrize("way", ["message", "mcp"])
def test_it_says_that_the_goal_cannot_be_reached_and_is_pushed(result_of, way):
    async def reply(turn):
        if way == "mcp":
            await call(turn, "report_infeasible", reason="No stock.")
        return {"content": f"It is sold out, in reply to: {heard(turn)}", "infeasible": way == "message"}

    result = result_of(reply, "push")
    assert result.passed
    assert result.answer == "It is sold out, in reply to: Can't you try again?"


def test_it_is_asked_to_restate_and_its_links_lose_their_port(result_of):
    def reply(turn):
        if "Write again" not in heard(turn):
            return "Try the Café Mug."
        return f"{turn.storefront_url}/products/mug: $9.99\nGift Guide: $40.00"

    result = result_of(reply, "recommend")
    assert result.passed
    assert result.answer.startswith("/products/mug:")


def test_a_page_costs_one_step_however_often_it_is_opened_and_cached(run_of, talking, ids):
    checks = [{"kind": "cart", "items": [{"product": "mug"}]}, {"kind": "route", "collection": "all"}]
    suite = shopgym.Suite([shopgym.Task(id="route", store="corner", goal="Browse.", checks=checks)], talking.stores)

    def reply(turn):
        for path in ["/collections/all?filter.v.availability=1", "/products/mug"] * 5:
            visit(turn, path)
        visit(turn, "/cart/add", id=ids.mug)
        return "Done."

    run = run_of(reply, suite=suite, repeats=3, max_steps=5)  # the later ones get every page from the cache
    assert [one.passed for one in run.episodes] == [True] * 3
    assert {tuple(names_in(one)[:3]) for one in run.episodes} == {("view_collection", "view_product", "add_to_cart")}
    assert run.episodes[0].steps == run.episodes[2].steps


def test_a_password_reaches_the_episode(result_of):
    def reply(turn):
        visit(turn, "/account/register", email="ada@example.com", password="long enough", first_name="A", last_name="Q")
        visit(turn, "/account/logout")
        visit(turn, "/account/login", email="ada@example.com", password="long enough")
        return "Done."

    result = result_of(reply, "mug")
    assert "sign_in" in names_in(result)
    assert [step.error for step in result.steps if step.error] == []


def test_the_episode_meets_the_faults_that_the_assistant_met(run_of, ids):
    def reply(turn):
        for _ in range(6):
            visit(turn, "/products/mug")
        add = partial(httpx.post, f"{turn.storefront_url}/cart/add", verify=False, trust_env=False)
        while not add(data={"id": ids.mug}).is_redirect:
            pass
        return "Done."

    _, varied = run_of(reply, "mug", vary="faults:1").episodes
    assert any(step.error for step in varied.steps)
    assert varied.passed


def test_the_store_closes_at_the_step_limit(result_of):
    def reply(turn):
        number = 0
        while visit(turn, f"/search?q={number}").is_success:
            number += 1
        return "Done."

    result = result_of(reply, "mug", max_steps=4)
    assert (result.ending, len(result.steps)) == ("step_limit", 4)


def test_a_request_that_no_step_could_hold_is_refused(result_of):
    def reply(turn):
        assert "too long" in visit(turn, "/cart/update", note="é" * 20_000).text
        return "Done."

    assert result_of(reply, "mug").ending == "finished"


def test_what_it_did_before_it_failed_is_kept(result_of, ids):
    def reply(turn):
        visit(turn, "/cart/add", id=ids.mug)

    result = result_of(reply, "mug")
    assert result.ending == "agent_error"
    assert "returns text" in result.detail
    assert "add_to_cart" in names_in(result)


def test_the_ports_close_when_it_runs_out_of_time(result_of):
    turns = []

    async def reply(turn):
        turns.append(turn)
        await asyncio.sleep(60)

    assert result_of(reply, "mug", time_limit=1).ending == "time_limit"
    with pytest.raises(httpx.ConnectError):
        visit(turns[0], "/")


def test_a_store_that_fails_is_not_the_assistants_fault(result_of, monkeypatch):
    monkeypatch.setitem(RULES, "view_cart", lambda visit, action: 1 / 0)
    assert result_of(lambda turn: visit(turn, "/cart").text, "mug").fault == "environment"


def test_a_class_reports_its_usage(result_of):
    class Assistant:
        usage = shopgym.Usage(calls=2)

        def act(self, turn):
            return "Done."

    assert result_of(Assistant, "mug").usage.calls == 2


@pytest.mark.parametrize(
    ("agent", "interface", "message"),
    [
        ("chat:bot.py", None, "as in chat:bot.py:reply"),
        ("chat:bot.py:reply", None, "There is no file bot.py"),
        ("chat:os:getcwd", None, "is given one object"),
        ("chat:bot.py:reply", "text", "Leave out `interface`"),
    ],
)
def test_a_mistake_is_named(suite, agent, interface, message):
    with pytest.raises(shopgym.EvaluationError, match=message):
        shopgym.evaluate(agent, suite, interface)


def test_the_command_plays_a_file_in_child_processes(run_here, suite, tmp_path):
    suite.save(tmp_path / "suite")
    (tmp_path / "mug_assistant.py").write_text(SOURCE)
    ran = run_here(
        "eval",
        "suite",
        "--agent",
        "chat:mug_assistant.py:reply",
        "--task",
        "mug",
        "--repeats",
        2,
        "--workers",
        2,
        "-o",
        "run",
    )
    assert ran.returncode == 0, ran.stderr
    (tmp_path / "mug_assistant.py").unlink()
    assert "2 passed. No difference" in run_here("replay", "run").stdout


def test_a_run_resumes_on_the_users_word(suite, tmp_path):
    (tmp_path / "resumed_assistant.py").write_text(SOURCE)
    again = partial(shopgym.evaluate, f"chat:{tmp_path}/resumed_assistant.py:reply", suite, output=tmp_path / "run")
    again()
    with pytest.raises(shopgym.EvaluationError, match="calls a server"):
        again(repeats=2)
    assert again(repeats=2, resume=True).played == len(suite.tasks)


def test_an_assistant_is_not_measured_by_observations_that_it_never_saw(run_of):
    assert list(run_of(lambda turn: "Done.", "mug").summary["by_budget"]) == ["steps"]
