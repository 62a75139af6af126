"""Conversations in episodes and runs."""

import json
import pickle

import pytest

import shopgym


@pytest.fixture(scope="module")
def talking(suite, ids):
    mug = {"kind": "cart", "items": [{"product": "mug", "quantity": 2}]}
    one = [{"kind": "cart", "items": [{"product": "mug"}]}]
    shoppers = {"ask": {"details": [{"topic": "quantity", "reply": "Two."}]}, "change": {"change": "Make it two."}}
    tasks = [
        shopgym.Task(
            id=id, store="corner", level=3, goal="Add the Café Mug.", checks=[mug], assumed=one, shopper=shopper
        )
        for id, shopper in shoppers.items()
    ]
    return shopgym.Suite([*tasks, *suite.tasks], suite.stores)


@pytest.fixture(scope="module")
def consulting():
    return shopgym.make_suite("cookware", per_skill=6, skills=["consult", "recommend", "support"], level=3)


def test_a_question_can_be_asked_on_every_interface(talking, interface):
    with shopgym.Episode(talking, "ask", interface) as episode:
        assert "ask_shopper" in [tool["function"]["name"] for tool in episode.reset().tools]
        assert episode.step('ask_shopper("How many?")').text.startswith('{"shopper":"Two."}')


def test_a_message_that_asks_is_a_question_and_any_other_ends_the_task(talking):
    with shopgym.Episode(talking, "ask") as episode:
        episode.reset()
        assert "Two." in episode.step('send_msg_to_user("How many would you like?")').text
        episode.step('send_msg_to_user("Done. Anything else I can help with?")')
        assert episode.done


def test_a_task_with_no_shopper_still_answers(talking):
    with shopgym.Episode(talking, "mug") as episode:
        episode.reset()
        assert "nothing to add" in episode.step('ask_shopper("Which color?")').text
        assert episode.step('ask_shopper("")').error


def test_a_change_of_mind_comes_once_with_the_stores_own_result(talking, ids):
    with shopgym.Episode(talking, "change") as episode:
        episode.reset()
        assert "shopper" not in episode.step("view_cart()").text
        result = json.loads(episode.step(f"add_to_cart({ids.mug})").text)
        assert (result["shopper"], result["item_count"]) == ("Make it two.", 1)
        assert "shopper" not in json.loads(episode.step(f"add_to_cart({ids.mug})").text)
        assert episode.grade().passed


def test_a_change_of_mind_is_heard_before_the_end_if_the_cart_was_filled_by_other_means(talking, ids):
    with shopgym.Episode(talking, "change") as episode:
        episode.reset()
        episode.shop.do("add_to_cart", variant_id=ids.mug)
        assert "Make it two." in episode.step("finish()").text
        assert not episode.done


def test_a_fork_and_a_pickle_keep_the_conversation(talking):
    with shopgym.Episode(talking, "ask") as episode:
        episode.reset()
        before = episode.fork()
        episode.step('ask_shopper("How many?")')
        for other in (episode.fork(), pickle.loads(pickle.dumps(episode))):
            assert "As I said" in other.step('ask_shopper("How many?")').text
        assert "As I said" not in before.step('ask_shopper("How many?")').text


def test_a_needed_question_earns_and_a_needless_one_costs(talking):
    def earned(*questions):
        with shopgym.Episode(talking, "ask") as episode:
            episode.reset()
            for question in questions:
                episode.step(f"ask_shopper({question!r})")
            return episode.rewards().tool_wise

    assert earned() < earned("How many?", "How many?") < earned("How many?")


def test_questions_are_counted_reported_exported_and_replayed(talking, ids, tmp_path):
    class Chatty:
        def __init__(self):
            questions = ("How many?", "How many?", "Is it in stock?")
            self.plan = iter(
                [*(f"ask_shopper({one!r})" for one in questions), f"add_to_cart({ids.mug}, 2)", "finish()"]
            )

        def act(self, observation):
            return next(self.plan)

    run = shopgym.evaluate(Chatty, talking.only(task="ask"), output=tmp_path / "run")
    counts = {"needed": 1, "already_said": 1, "could_look_up": 1, "other": 0}
    assert run.summary["questions"] == counts | {"episodes_needing_one": 1, "passed_needing_one": 1}
    assert run.summary["by_level"]["3"]["mean_needless_questions"] == 2
    assert "needless questions" in str(run)
    assert "The shopper said:</span> Two." in (tmp_path / "run/report.html").read_text(encoding="utf-8")
    assert not shopgym.replay(tmp_path / "run").differences
    shopgym.export(tmp_path / "run", tmp_path / "chats.jsonl")
    asked, replied = json.loads((tmp_path / "chats.jsonl").read_text())["messages"][2:4]
    assert (asked["tool_calls"][0]["function"]["name"], replied["content"]) == ("ask_shopper", '{"shopper":"Two."}')


def test_a_model_may_ask_in_plain_text_and_never_loses_the_reply(talking, scripted_model):
    looks = [scripted_model.tool_calls(("view_collection", {"handle": "all"}))] * 12
    server = scripted_model("How many would you like?", *looks, scripted_model.tool_calls(("finish", {})))
    run = shopgym.evaluate("llm:openai/scripted", talking.only(task="ask"), api_base=server.url, context=2000)
    assert run.episodes[0].questions.needed == 1
    assert "The shopper has said: Two." in server.requests[-1]["messages"][1]["content"]


@pytest.mark.parametrize("through", ["tools", "text"])
def test_the_oracle_passes_every_conversation_with_no_needless_question(consulting, through):
    summary = shopgym.evaluate("oracle", consulting, through).summary
    assert (summary["passed"], summary["mean_needless_questions"]) == (18, 0)


def test_hasty_never_asks_and_passes_only_what_needs_no_question(consulting):
    episodes = shopgym.evaluate("hasty", consulting.only(skill=["consult", "support"])).episodes
    assert not any(step.shopper and "ask_shopper" in str(step.action) for one in episodes for step in one.steps)
    passed = {consulting.task(one.task).errand for one in episodes if one.passed}
    assert "nothing_left_out" in passed and passed <= {"nothing_left_out", "left_out"}
