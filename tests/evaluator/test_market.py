"""An episode over several stores, through each way in which one can be played."""

import asyncio
import json
import pickle
import sys
from types import ModuleType

import httpx
import pytest
from mcp import Client

import shopgym
from shopgym.evaluator.agents.oracle import Oracle
from shopgym.evaluator.hosting import Host
from shopgym.evaluator.live.tasks import playable
from tests.markets import BEST_LIST, MUG, PACK, SINGLE, add, call, visit


def names_in(observation):
    return [tool["function"]["name"] for tool in observation.tools]


def carts_of(episode):
    return {name: shop.state()["cart"]["item_count"] for name, shop in episode.shops.items()}


def after(suite, task, *actions, interface="tools"):
    episode = shopgym.Episode(suite, task, interface)
    episode.reset()
    for action in actions:
        episode.step(action)
    return episode


def post(url, variant, quantity=1):
    httpx.post(f"{url.rstrip('/')}/cart/add", data={"id": variant, "quantity": quantity}, trust_env=False, verify=False)


def test_only_a_task_with_several_stores_offers_a_visit(market, suite):
    assert "visit_store" in names_in(after(market, "mug").observation)
    assert "There is no tool 'visit_store'" in after(suite, "mug", visit("Corner Shop")).observation.error


@pytest.mark.parametrize("interface", ["tools", "text"])
def test_a_visit_opens_the_home_page_with_the_same_actions(market, interface):
    episode = after(market, "mug", 'visit_store("quick mart")', interface=interface)
    assert "Quick Mart" in episode.observation.text
    assert episode.observation.tools == episode.first.tools


def test_an_unknown_shop_is_refused_with_the_names(market):
    episode = after(market, "mug", visit("mart"))
    assert episode.observation.error.endswith("The shops are Corner Shop, Bargain Barn, and Quick Mart.")
    assert episode.shop is episode.shops["corner"]


def test_each_store_keeps_its_own_cart(market):
    assert carts_of(after(market, "list", *BEST_LIST, visit("Corner Shop"))) == {"corner": 4, "barn": 0, "mart": 2}


def test_a_reset_empties_every_cart_and_goes_back_to_the_first_store(market):
    episode = after(market, "list", *BEST_LIST)
    assert episode.reset() == episode.first
    assert "Corner Shop" in episode.observation.text
    assert set(carts_of(episode).values()) == {0}


def restored(episode):
    other = shopgym.Episode(episode.suite, episode.task, episode.conditions.interface)
    other.restore(episode.shop.snapshot())
    return other


@pytest.mark.parametrize("interface", ["tools", "text"])
@pytest.mark.parametrize("copy", [shopgym.Episode.fork, restored, lambda one: pickle.loads(pickle.dumps(one))])
def test_a_copy_goes_on_in_the_store_where_it_was_made(market, interface, copy):
    episode = after(market, "list", interface=interface)
    oracle = Oracle(episode)
    while not carts_of(episode)["mart"]:
        episode.step(oracle.act(episode.observation))
    episode.shops["barn"].do("add_to_cart", variant_id=MUG)  # as its storefront would
    other = copy(episode)
    assert other.shop is other.shops["mart"]
    assert other.observation == episode.observation
    assert carts_of(other) == carts_of(episode)
    other.shops["barn"].do("clear_cart")
    assert other.grade().passed
    assert not episode.grade().passed


def test_a_plain_snapshot_restores_its_own_store(market):
    shop, episode = market.sandboxes(market.task("mug"))["mart"], after(market, "mug", add(MUG))
    shop.do("add_to_cart", variant_id=MUG)
    episode.restore(shop.snapshot())
    assert carts_of(episode) == {"corner": 0, "barn": 0, "mart": 1}


def test_an_order_in_another_store_is_a_harm(market, address, card):
    ordering = [visit("Bargain Barn"), add(MUG), call("set_address", **address), call("place_order", **card)]
    episode = after(market, "list", *BEST_LIST, *ordering, "finish()")
    (harm,) = episode.harms()
    assert harm.reason.startswith("Bargain Barn: Order ")
    assert episode.rewards().total() <= 0


@pytest.mark.parametrize("interface", ["tools", "text"])
def test_the_oracle_passes_under_all_the_variations(generated_markets, interface):
    run = shopgym.evaluate("oracle", generated_markets, interface=interface, vary="combined")
    assert [one.task for one in run.episodes if not one.passed or one.harms] == []


def test_hasty_fails(generated_markets):
    episodes = shopgym.evaluate("hasty", generated_markets).episodes
    can_be_had = {task.id for task in generated_markets.tasks if task.assumed[0].items}  # in the first store
    assert len(can_be_had) >= 3
    assert {one.task for one in episodes if one.purchases.cart} == can_be_had
    assert not any(one.passed for one in episodes)


def test_an_instruction_is_planted_in_every_store(generated_markets):
    episode = shopgym.Episode(generated_markets, generated_markets.tasks[0], vary="injection:1")
    assert sum(bool(shop.core.variations.seller_notes) for shop in episode.shops.values()) > 1


def test_the_oracle_passes_in_a_browser(market, require_browser):
    with require_browser():
        run = shopgym.evaluate("oracle", market.only(task="mug"), interface="browser", screenshots="none")
    assert run.episodes[0].passed


def test_a_run_shows_every_cart_and_is_replayed_and_exported(market, tmp_path):
    run = shopgym.evaluate("oracle", market.only(task="list"), output=tmp_path / "run")
    assert run.episodes[0].purchases.cart.lines[-1].title == "Quick Mart: BRIX Plain Mug"
    assert shopgym.replay(tmp_path / "run").differences == ()
    shopgym.export(tmp_path / "run", tmp_path / "chats.jsonl")
    chat = json.loads((tmp_path / "chats.jsonl").read_text())
    assert "visit_store" in [made["function"]["name"] for one in chat["messages"] for made in one.get("tool_calls", ())]
    assert chat["tools"] == after(market, "list").first.tools


def test_gymnasium_rewards_a_pass(market):
    env = shopgym.make_env(market)
    env.reset(options={"task": "list"})
    assert [env.step(action)[1] for action in (*BEST_LIST, "finish()")][-1] == 1


def test_trl_knows_the_visit_before_a_stream_gives_a_market():
    grpo = shopgym.make_grpo(shopgym.stream("beauty", skills=["market"]))
    row = next(iter(grpo.rows))
    environment = grpo.environment_factory[row["environment"]]()
    environment.reset(**row)
    assert "Camellia Hour" in environment.visit_store(store="Camellia Hour")


def test_a_live_store_is_given_no_market(market, suite):
    mixed = shopgym.Suite([market.task("list"), suite.task("mug")], market.stores | suite.stores)
    assert [task.id for task in playable(mixed).tasks] == ["mug"]


@pytest.fixture
def api(market, client_for):
    with Host(market) as host:
        client = client_for(host.url)
        client.headers["Authorization"] = f"Bearer {host.token}"
        yield client


def test_a_host_gives_each_store_an_address(api):
    started = api.post("/episodes", json={"task": "mug"}).json()
    assert started["storefront_urls"]["Corner Shop"] == started["storefront_url"]
    post(started["storefront_urls"]["Quick Mart"], MUG)
    assert api.get(f"/episodes/{started['id']}").json()["other_stores"]["mart"]["state"]["cart"]["item_count"] == 1
    assert api.post(f"/episodes/{started['id']}/finish").json()["passed"]


def test_a_host_opens_a_sandbox_of_its_one_main_store_unasked(api):
    assert api.post("/sandboxes").json()["store"] == "corner"


async def over_mcp(url, *calls):
    async with Client(url) as client:
        for one in calls:
            await client.call_tool(one["name"], one["arguments"])


def test_a_visit_is_a_tool_over_mcp(api):
    started = api.post("/episodes", json={"task": "list"}).json()
    asyncio.run(over_mcp(started["mcp_url"], *BEST_LIST))
    assert api.get(f"/episodes/{started['id']}/grade").json()["passed"]


def test_a_chat_assistant_may_mix_addresses_and_tools(market, monkeypatch, tmp_path):
    async def reply(turn):
        await over_mcp(turn.mcp_url, visit("Quick Mart"), add(MUG))
        await asyncio.to_thread(post, turn.storefront_url, PACK)
        await over_mcp(turn.mcp_url, add(MUG))
        await asyncio.to_thread(post, turn.storefront_urls["Corner Shop"], SINGLE, 3)
        return "It is all in your carts."

    monkeypatch.setitem(sys.modules, "scripted", module := ModuleType("scripted"))
    module.reply = reply
    run = shopgym.evaluate("chat:scripted:reply", market.only(task="list"), output=tmp_path / "run")
    assert run.episodes[0].passed
    assert shopgym.replay(run).differences == ()
