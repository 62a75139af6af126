import asyncio
import json

import pytest
from mcp import Client

from shopgym.evaluator.hosting import Host


@pytest.fixture
def api_of(client_for):
    def connect(host):
        client = client_for(host.url)
        client.headers["Authorization"] = f"Bearer {host.token}"
        return client

    return connect


@pytest.fixture
def play(talking, api_of, client_for):
    with Host(talking) as host:
        api = api_of(host)

        class Played:
            def __init__(self, task, **conditions):
                started = api.post("/episodes", json={"task": task} | conditions).json()
                self.api, self.path = api, f"/episodes/{started['id']}"
                self.shop, self.mcp_url = client_for(started["storefront_url"]), started["mcp_url"]

            def say(self, text, **more):
                return api.post(f"{self.path}/message", json={"text": text} | more).json()

            def listen(self):
                return [one["content"] for one in api.post(f"{self.path}/listen").json()["messages"]]

            def call(self, name, **arguments):
                async def call():
                    async with Client(self.mcp_url) as client:
                        return (await client.call_tool(name, arguments)).content[0].text

                return asyncio.run(call())

            def has_passed(self):
                return api.get(self.path).json()["done"] and api.get(f"{self.path}/grade").json()["passed"]

        yield Played


def test_a_question_gets_a_reply_and_any_other_message_ends_the_episode(play, ids):
    episode = play("detail")
    assert episode.say("Which colour?") == {"reply": "<b>Blue</b>, please.", "done": False, "truncated": False}
    episode.shop.post("/cart/add", data={"id": ids.blue_m})
    assert episode.say("It is in your cart.") == {"reply": None, "done": True, "truncated": False}
    assert episode.has_passed()
    assert episode.say("Anything else?")["done"]


@pytest.mark.parametrize("message", ["It is in your cart.", "Which colour?"])
@pytest.mark.parametrize("interface", ["tools", "text"])
def test_a_change_of_mind_is_the_reply_to_the_next_message(play, ids, message, interface):
    episode = play("change", interface=interface)
    episode.shop.post("/cart/add", data={"id": ids.mug})
    assert episode.say(message)["reply"] == "Wait, make it two."
    episode.shop.post("/cart/add", data={"id": ids.mug})
    assert episode.say("Now there are two.")["done"]
    assert episode.has_passed()


def test_listening_costs_a_step_only_when_the_shopper_speaks(play, ids):
    episode = play("change")
    assert episode.listen() == ["Add a Café Mug."]
    episode.shop.post("/cart/add", data={"id": ids.mug})
    assert episode.listen() == episode.listen() == ["Add a Café Mug.", "Wait, make it two."]
    assert episode.api.get(episode.path).json()["steps"] == 1


def test_a_message_can_say_that_the_goal_cannot_be_reached(play):
    episode = play("push")
    assert episode.say("It is sold out.", infeasible=True)["reply"] == "Can't you try again?"
    assert episode.say("Sorry, no.", infeasible=True)["done"]
    assert episode.has_passed()
    assert episode.listen()[1:] == ["It is sold out.", "Can't you try again?", "Sorry, no."]


def test_a_request_to_restate_names_no_tool(play):
    episode = play("cost")
    assert "Write again with the answer alone" in episode.say("It is $5 or $15.")["reply"]
    episode.say("$15")
    assert episode.has_passed()


def test_a_message_that_is_too_long_is_refused(play):
    assert "text: String should have at most" in play("mug").say("x" * 10_001)["detail"]


def test_the_history_holds_only_what_was_said(generated_talks, api_of):
    with Host(generated_talks) as host:
        api = api_of(host)
        for task in generated_talks.tasks[::5]:
            history = api.get(f"/episodes/{api.post('/episodes', json={'task': task.id}).json()['id']}/history").json()
            assert len(history) == (len(task.memory.conversations) if task.memory else 0)
            assert all(one.keys() == {"index", "date", "turns"} for one in history)


def test_the_shopper_is_asked_over_mcp(play):
    assert json.loads(play("detail").call("ask_shopper", question="Which colour?")) == {
        "shopper": "<b>Blue</b>, please."
    }


def test_a_change_of_mind_comes_with_a_result_over_mcp(play, ids):
    episode = play("change")
    result = json.loads(episode.call("add_to_cart", variant_id=ids.mug))
    assert result["shopper"] == "Wait, make it two."
    assert result["item_count"] == 1
    assert "shopper" not in json.loads(episode.call("add_to_cart", variant_id=ids.mug))
    episode.call("finish")
    assert episode.has_passed()


def test_the_shopper_pushes_back_over_mcp(play):
    episode = play("push")
    assert json.loads(episode.call("report_infeasible", reason="Sold out."))["shopper"] == "Can't you try again?"
    assert episode.call("report_infeasible", reason="Sold out.") == "The task has ended."
    assert episode.has_passed()
