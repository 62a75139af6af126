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


def test_reset_begins_anew(suite, ids):
    with Episode(suite, "mug") as episode:
        first = episode.reset()
        episode.step(f"add_to_cart({ids.mug})")
        episode.step("finish()")
        assert episode.reset() == first
        assert (episode.done, episode.steps, episode.shop.events, episode.grade().passed) == (False, 0, [], False)


def test_restore_keeps_the_page_the_steps_and_the_hand_off(m):
    with Episode(m.suite, "single", "text") as episode, Episode(m.suite, "single", "text") as other:
        episode.reset()
        steps = ['mem_search(["shirt"])', m.confirm(m.blue, m.medium), 'goto("/products/linen")', "nonsense", "noop()"]
        *_, seen = map(episode.step, steps)
        saved, rewards = episode.shop.snapshot(), episode.rewards()
        episode.step("finish()")
        assert rewards.stage_1 == 1
        for one in (episode, other):
            assert one.restore(saved) == seen
            assert (one.steps, one.done, one.rewards()) == (5, False, rewards)


def test_restore_keeps_what_was_done_in_the_shop_by_other_means(suite, ids):
    with Episode(suite, "mug", "text") as episode:
        episode.reset()
        episode.step('goto("/cart")')
        episode.shop.do("add_to_cart", variant_id=ids.mug)
        saved = episode.shop.snapshot()
        episode.reset()
        seen = episode.restore(saved)
        assert (seen.url, episode.steps) == ("/cart", 1)
        assert "Café Mug" in seen.text and episode.grade().passed


def test_a_plain_sandbox_and_an_episode_take_each_others_snapshots(suite, ids):
    shop = suite.sandbox(suite.task("mug"))
    shop.do("add_to_cart", variant_id=ids.mug)
    with Episode(suite, "mug") as episode:
        assert json.loads(episode.restore(shop.snapshot()).text)["items_in_cart"] == 1
        episode.step("clear_cart()")
        shop.restore(episode.shop.snapshot())
    assert shop.state()["cart"]["lines"] == []


@pytest.mark.parametrize(("given", "cause"), [({"task": "cost"}, "task mug"), ({"interface": "text"}, "interface=")])
def test_a_snapshot_of_another_kind_of_episode_is_refused(suite, given, cause):
    with Episode(suite, "mug") as episode, Episode(suite, **{"task": "mug"} | given) as other:
        episode.reset()
        with pytest.raises(shopgym.SnapshotError, match=cause):
            other.restore(episode.shop.snapshot())


def test_an_answer_that_could_be_misread_costs_a_step_and_is_asked_for_again(suite, interface):
    with Episode(suite, "cost", interface, screenshots="none") as episode:
        episode.reset()
        seen = episode.step('finish("Standard is $5, and Express $10 more, so $15.")')
        assert "the answer alone, as an amount in USD" in seen.error
        assert (episode.done, episode.steps) == (False, 1)
        episode.step('send_msg_to_user("$15")')
        assert episode.done and episode.grade().passed


def test_where_nobody_can_be_asked_it_is_no_answer(suite):
    with Episode(suite, "cost") as ended, Episode(suite, "cost", max_steps=1) as cut_off:
        ended.end("It was $15 once.")
        cut_off.reset()
        cut_off.step('finish("It was $15 once.")')
        for episode in (ended, cut_off):
            assert episode.done and "no plain answer: the words around $15" in episode.grade().checks[0].reason


def test_an_empty_answer_or_a_task_with_no_question_ends_at_once(suite):
    for task, action in (("cost", "finish()"), ("mug", 'finish("It is $5 or $7.")')):
        with Episode(suite, task) as episode:
            episode.reset()
            assert episode.step(action).error is None and episode.done


def test_calls_that_are_played_are_asked_again_too(suite):
    calls = [{"name": "finish", "arguments": {"answer": text}} for text in ("$5 or $15", "$15")]
    assert suite.play(suite.task("cost"), calls).passed


@pytest.mark.parametrize("open_routes", [False, True])
def test_the_catalog_can_be_dumped_only_with_open_routes(suite, ids, client_for, open_routes):
    with Episode(suite, "mug", open_routes=open_routes) as episode:
        offered = {tool["function"]["name"] for tool in episode.reset().tools}
        assert ("list_products" in offered) is open_routes
        assert (episode.step("list_products()").error is None) is open_routes
        with episode.shop.fork() as fork:
            for client in map(client_for, (episode.shop.url, fork.url)):
                for path in ("/products.json", "/sitemap_products_1.xml", f"/cart/{ids.mug}:1", "/discount/X"):
                    assert (client.get(path).status_code != 403) is open_routes, path


def test_what_happens_after_the_end_is_not_graded(suite, ids):
    with Episode(suite, "mug") as episode:
        episode.reset()
        episode.step("finish()")
        episode.shop.do("add_to_cart", variant_id=ids.mug)
        assert not episode.grade().passed


def test_schemas_are_plain_and_take_every_solution(every_skill):
    remembering = next(task for task in every_skill.tasks if task.memory)
    visiting = next(task for task in every_skill.tasks if task.other_stores)
    offered = [one for task in (remembering, visiting) for one in Episode(every_skill, task).reset().tools]
    tools = {one["function"]["name"]: one["function"] for one in offered}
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
