import json
import re

import jsonschema
import pytest

import shopgym
from shopgym import Episode
from shopgym.evaluator.agents.oracle import Oracle


def test_the_documented_way_of_playing(suite):
    with Episode(suite, suite.tasks[1], interface="tools") as episode:
        first = episode.reset()
        assert (first.goal, first.error, first.screenshot) == ("What does Express cost?", None, None)
        assert "1250 is $12.50" in json.loads(first.text)["money"]
        found = episode.step({"name": "search", "arguments": {"query": "linen"}})
        assert [card["title"] for card in json.loads(found.text)["products"]] == ["Linen Tee"]
        assert not episode.done
        episode.step({"name": "finish", "arguments": {"answer": "Answer: $15"}})
        assert episode.done and not episode.truncated
        assert (episode.grade().passed, episode.grade().score) == (True, 1)


def test_a_failed_action_costs_a_step_and_says_why(suite, interface):
    with Episode(suite, "mug", interface, max_steps=3, screenshots="none") as episode:
        first = episode.reset()
        assert "is not an action" in episode.step("buy the mug").error
        assert "Did you mean 'finish'?" in episode.step("finsh()").error
        last = episode.step("finish(anser='x')")
        assert "Did you mean 'answer'?" in last.error
        assert (episode.done, episode.truncated, episode.steps) == (True, True, 3)
        assert last.text == ("{}" if interface == "tools" else first.text)
        assert not episode.grade().passed


def test_a_refusal_comes_with_its_remedy(suite, ids):
    with Episode(suite, "mug") as episode:
        episode.reset()
        assert "sold out" in episode.step(f"add_to_cart({ids.red_m})").error
        assert episode.step(f"add_to_cart({ids.mug})").error is None


def test_stepping_needs_an_open_episode(suite):
    episode = Episode(suite, "mug")
    with pytest.raises(shopgym.EvaluationError, match="is not open"):
        episode.step("view_cart()")
    episode.reset()
    episode.step("send_msg_to_user('Done.')")
    assert episode.answer == "Done."
    with pytest.raises(shopgym.EvaluationError, match="has ended"):
        episode.step("view_cart()")


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"interface": "html"}, "interface"),
        ({"max_step": 3}, "Did you mean 'max_steps'"),
        ({"max_steps": 0}, "max_steps"),
        ({"theme": "atlier"}, "atelier"),
        ({"task": "mugs"}, "Did you mean 'mug'"),
    ],
)
def test_a_wrong_setting_is_named(suite, given, cause):
    with pytest.raises(shopgym.ShopgymError, match=cause):
        Episode(suite, **{"task": "mug"} | given)


def test_reset_and_restore_begin_anew(suite, ids):
    with Episode(suite, "mug") as episode:
        first = episode.reset()
        episode.step(f"add_to_cart({ids.mug})")
        saved = episode.shop.snapshot()
        episode.step("finish()")
        assert episode.reset() == first
        assert (episode.done, episode.steps, episode.shop.events, episode.grade().passed) == (False, 0, [], False)
        assert json.loads(episode.restore(saved).text)["items_in_cart"] == 1
        assert episode.grade().passed


def test_what_happens_after_the_end_is_not_graded(suite, ids):
    with Episode(suite, "mug") as episode:
        episode.reset()
        episode.step("finish()")
        episode.shop.do("add_to_cart", variant_id=ids.mug)
        assert not episode.grade().passed


def test_schemas_are_plain_and_take_every_solution(every_skill):
    remembering = next(task for task in every_skill.tasks if task.memory)
    tools = {one["function"]["name"]: one["function"] for one in Episode(every_skill, remembering).reset().tools}
    assert not re.search(r'"(\$ref|\$defs|anyOf|oneOf)"', json.dumps(tools))
    assert {"finish", "report_infeasible"} < tools.keys() and not {"arrange", "dismiss", "reset"} & tools.keys()
    for task in every_skill.tasks:
        for call in task.solution:
            jsonschema.validate(call["arguments"], tools[call["name"]]["parameters"])


def test_only_what_the_store_offers_is_listed(store_of, tasks_in):
    suite = tasks_in(store_of(features={"accounts": False, "wish_list": False}))
    names = {tool["function"]["name"] for tool in Episode(suite, "mug").reset().tools}
    assert "subscribe" in names and not {"sign_in", "view_wish_list"} & names


def test_no_observation_holds_checks_or_solutions(suite, interface):
    """Two tasks that differ in all but goal and set-up must look the same, whatever is done."""
    seen = []
    for value in (1500, 987654):
        task = shopgym.Task(
            id=f"secret-{value}",
            skill=f"secret-{value}",
            store="corner",
            goal="What does Express cost?",
            checks=[{"kind": "answer", "type": "money", "value": value}],
            solution=[{"name": "finish", "arguments": {"answer": f"secret {value}"}}],
        )
        probes = ["grade()", "reset()", "solution()", "arrange(stock={})", "goto('/grade')", "view_cart()"]
        with Episode(shopgym.Suite([task], suite.stores), task, interface, screenshots="none") as episode:
            seen.append([episode.reset(), *map(episode.step, [*probes, "finish('$15')"])])
            assert episode.grade().passed == (value == 1500)
    assert seen[0] == seen[1]
    assert not re.search("secret|987654", repr([vars(one) for one in seen[1]]))
    assert set(vars(seen[0][0])) == {"goal", "text", "url", "error", "tools", "screenshot"}


def timeless(shop):
    return json.loads(re.sub(r"(T\d\d):\d\d:", r"\1:00:", json.dumps(shop.state())))


@pytest.mark.slow
def test_the_same_journeys_end_in_the_same_state(chromium_runs):
    """But for the clock's minutes. It ticks with each change, and checkout's pages send the address again."""
    store = shopgym.load("cookware", theme={"overlays": [], "slots": {"checkout": "steps", "cart": "drawer"}})
    suite = shopgym.make_suite(store, seed=1, per_skill=1, skills=["checkout", "journey", "account"])
    for task in suite.tasks:
        states = []
        for interface in ("tools", "text", "browser"):
            with Episode(suite, task, interface, screenshots="none") as episode:
                observation, oracle = episode.reset(), Oracle(episode)
                while not episode.done:
                    observation = episode.step(oracle.act(observation))
                assert episode.grade().passed
                states.append(timeless(episode.shop))
        assert states[0] == states[1] == states[2] != timeless(suite.sandbox(task)), task.goal


def test_schemas_can_be_changed_without_harm_to_other_episodes(suite):
    Episode(suite, "mug").reset().tools[0]["function"].clear()
    assert Episode(suite, "mug").reset().tools[0]["function"]["name"] == "view_home"
