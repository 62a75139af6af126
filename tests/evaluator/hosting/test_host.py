import asyncio
import os
import subprocess
import sys
from pathlib import Path

import httpx
import pytest
from mcp import Client

import shopgym
from shopgym.engine.rules.registry import RULES
from shopgym.evaluator.hosting import Host


@pytest.fixture
def now():
    return [0]


@pytest.fixture
def host(suite, now):
    with Host(suite, most=3, idle_seconds=60, names=["shop.example"], clock=lambda: now[0]) as host:
        yield host


@pytest.fixture
def api(host, client_for):
    client = client_for(host.url)
    client.headers["Authorization"] = f"Bearer {host.token}"
    return client


def start(api, task="mug", **more):
    response = api.post("/episodes", json={"task": task} | more)
    assert response.status_code == 201, response.text
    return response.json(), f"/episodes/{response.json()['id']}"


def test_every_route_needs_the_token(api, host, client_for):
    episode, _ = start(api)
    stranger = client_for(host.url)
    paths = stranger.get("/openapi.json").json()["paths"]
    assert len(paths) > 12
    for path, methods in paths.items():
        for method, described in methods.items():
            assert described["security"]
            for token in (None, "Bearer wrong", host.token, f"Bearer {episode['mcp_url'].rpartition('/')[2]}"):
                headers = {"Authorization": token} if token else {}
                assert stranger.request(method, path.format(id=episode["id"]), headers=headers).status_code == 401
    assert host.token not in stranger.get("/").text + stranger.get("/console.js").text


def test_a_foreign_host_or_origin_is_refused_even_with_the_token(api, host):
    episode, _ = start(api)
    foreign = [{"Host": "evil.example"}, {"Host": "127.0.0.1.evil.example"}, {"Host": "localhost@evil.example"}]
    foreign += [{"Origin": "http://evil.example"}, {"Origin": "null"}, {"Origin": episode["storefront_url"]}]
    for headers in foreign:
        for method, url in (("GET", "/tasks"), ("GET", "/"), ("POST", episode["mcp_url"])):
            assert api.request(method, url, headers=headers).status_code == 403, headers
    for headers in ({"Origin": host.url}, {"Host": "localhost:1"}, {"Host": "shop.example"}):
        assert api.get("/tasks", headers=headers).status_code == 200


def test_an_episode_is_stepped_saved_reset_and_graded(api, ids):
    assert set(api.get("/tasks").json()[0]) == {"id", "skill", "store", "split", "level", "difficulty", "goal"}
    episode, path = start(api)
    assert episode["observation"]["goal"] == "Put the Café Mug in my cart." and episode["observation"]["tools"]
    assert "not an action" in api.post(f"{path}/step", json={"action": "?"}).json()["observation"]["error"]
    api.post(f"{path}/step", json={"action": {"name": "add_to_cart", "arguments": {"variant_id": ids.mug}}})
    inspected, saved = api.get(path).json(), api.get(f"{path}/snapshot").content
    assert (inspected["state"]["cart"]["item_count"], inspected["events"][0]["action"]) == (1, "add_to_cart")
    assert api.post(f"{path}/reset").json()["steps"] == 0 and not api.get(f"{path}/grade").json()["passed"]
    assert api.put(f"{path}/snapshot", content=saved[:-9]).status_code == 422
    assert api.put(f"{path}/snapshot", content=saved).status_code == 200
    assert api.post(f"{path}/step", json={"action": "finish()"}).json()["done"]
    assert api.post(f"{path}/step", json={"action": "view_cart()"}).status_code == 409
    assert api.get(f"{path}/grade").json()["checks"][0]["passed"]
    assert (api.delete(path).status_code, api.get(path).status_code) == (204, 404)


def test_each_episode_has_a_storefront_of_its_own_with_no_way_to_the_harness(api, client_for, ids):
    (one, path), (other, other_path) = start(api), start(api, open_routes=True)
    shop = client_for(one["storefront_url"])
    shop.post("/cart/add", data={"id": ids.mug})
    assert [shop.get(url).status_code for url in ("/products.json", f"{path}/grade", "/tasks")] == [403, 404, 404]
    assert shop.get("/cart", headers={"Accept": "application/json"}).status_code == 403
    assert client_for(other["storefront_url"]).get("/cart.js").json()["item_count"] == 0
    assert [api.post(f"{at}/finish").json()["passed"] for at in (path, other_path)] == [True, False]
    assert api.post(f"{start(api, 'cost')[1]}/finish", json={"answer": "$15"}).json()["passed"]


def test_a_plain_sandbox(corner_store, client_for, ids):
    with Host(corner_store, token="mine") as host:
        api = client_for(host.url)
        api.headers["Authorization"] = "Bearer mine"
        sandbox = api.post("/sandboxes").json()
        path, shop = f"/sandboxes/{sandbox['id']}", client_for(sandbox["storefront_url"])
        assert api.post(f"{path}/arrange", json={"prices": {ids.mug: 100}}).status_code == 204
        assert "Did you mean 'prices'" in api.post(f"{path}/arrange", json={"price": {}}).json()["detail"]
        assert (
            api.post(f"{path}/do", json={"name": "add_to_cart", "arguments": {"variant_id": ids.mug}}).json()["total"]
            == 100
        )
        saved = api.get(f"{path}/snapshot").content
        api.post(f"{path}/reset")
        assert shop.get("/cart.js").json()["total_price"] == 0
        api.put(f"{path}/snapshot", content=saved, headers={"Content-Type": "application/octet-stream"})
        assert shop.get("/cart.js").json()["total_price"] == 100
        assert api.get(f"/episodes/{sandbox['id']}").status_code == 404


@pytest.mark.parametrize(
    ("body", "cause"),
    [('{"task": "jug"}', "Did you mean 'mug'"), ('{"task": "\\ud800", "max_steps": NaN}', "max_steps"), ("{", "JSON")],
)
def test_a_wrong_request_is_named(api, body, cause):
    response = api.post("/episodes", content=body, headers={"Content-Type": "application/json"})
    assert response.status_code == 422 and cause in response.json()["detail"]
    assert api.get("/episodes").json() == []


def test_they_are_capped_and_expire(api, now, client_for):
    (idle, idle_path), (browsed, _), (_, stepped) = start(api), start(api), start(api)
    assert api.post("/sandboxes").status_code == 429
    now[0] = 50
    client_for(browsed["storefront_url"]).get("/cart")
    api.get(stepped)
    now[0] = 100
    assert api.post("/sandboxes").status_code == 201 and len(api.get("/episodes").json()) == 2
    assert api.get(idle_path).status_code == api.post(idle["mcp_url"]).status_code == 404
    with pytest.raises(httpx.ConnectError):
        client_for(idle["storefront_url"]).get("/")


@pytest.mark.parametrize("mode", ["auto", "legacy"])
def test_the_official_mcp_client_completes_a_task(api, ids, mode):
    episode, path = start(api)

    async def play():
        async with Client(episode["mcp_url"], mode=mode) as client:
            names = {tool.name for tool in (await client.list_tools()).tools}
            assert names == {tool["function"]["name"] for tool in episode["observation"]["tools"]}
            assert (await client.call_tool("grade", {})).is_error
            assert str(ids.mug) in (await client.call_tool("search", {"query": "mug"})).content[0].text
            assert not (await client.call_tool("add_to_cart", {"variant_id": ids.mug})).is_error
            assert (await client.call_tool("finish")).content[0].text == "The task has ended."
            assert (await client.call_tool("clear_cart")).is_error

    asyncio.run(play())
    assert api.get(f"{path}/grade").json()["passed"] and api.get(path).json()["steps"] == 4


@pytest.mark.slow
def test_the_command_serves_the_mcp_example(suite, tmp_path):
    suite.save(tmp_path / "suite")
    options = {
        "env": os.environ | {"SHOPGYM_TOKEN": "secret", "no_proxy": "*"},
        "stdout": subprocess.PIPE,
        "text": True,
    }
    with subprocess.Popen(
        [sys.executable, "-m", "shopgym", "host", tmp_path / "suite", "--port", "0"], **options
    ) as host:
        try:
            url = host.stdout.readline().split()[-1]
            example = subprocess.run(
                [sys.executable, Path(__file__).parents[3] / "examples/with_mcp.py", url], **options
            )
        finally:
            host.terminate()
        assert '"passed": true, "score": 1.0' in example.stdout and "secret" not in host.stdout.read()


def test_a_person_does_a_task_in_the_console(host, api, browser):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(host.url)
        page.get_by_label("token").fill(host.token)
        page.get_by_role("button", name="Go on").click()
        page.get_by_label("Search the tasks").fill("subscribe")
        page.locator("#choices button").click()
        page.get_by_role("button", name="Finish").click()
        page.get_by_role("heading", name="Failed").wait_for()
        with page.expect_event("framenavigated"):
            page.get_by_role("button", name="Start again").click()
        store = page.frame_locator("#store")
        store.get_by_label("Get our newsletter").fill("ada@example.com")
        store.get_by_label("Get our newsletter").press("Enter")
        store.get_by_role("status").wait_for()
        page.get_by_role("button", name="Finish").click()
        page.get_by_role("heading", name="Passed").wait_for()
        with page.expect_response(lambda response: response.request.method == "DELETE"):
            page.get_by_role("button", name="Choose another").click()
    assert api.get("/episodes").json() == []


def test_a_store_that_failed_gives_no_grade(api, client_for, monkeypatch):
    episode, path = start(api)
    monkeypatch.setitem(RULES, "view_cart", lambda visit, action: 1 / 0)
    assert client_for(episode["storefront_url"]).get("/cart").status_code == 500
    assert api.post(f"{path}/finish").status_code == 503
    assert api.post(f"{path}/reset").status_code == api.post(f"{path}/finish").status_code == 200


def test_bodies_are_limited_and_text_is_made_safe(api):
    path, as_json = f"/sandboxes/{api.post('/sandboxes').json()['id']}", {"Content-Type": "application/json"}
    api.post(f"{path}/do", content='{"name": "search", "arguments": {"query": "\\ud800"}}', headers=as_json)
    assert api.get(path).json()["events"][0]["arguments"] == {"query": "\ufffd"}
    assert api.put(f"{path}/snapshot", content=api.get(f"{path}/snapshot").content, headers=as_json).status_code == 204
    assert api.put(f"{path}/snapshot", content=iter([b" " * 1_000_000] * 9)).status_code == 413


def test_a_varied_episode_tells_of_its_harm(api, ids):
    _, path = start(api, vary="dark-patterns:1")
    assert api.get(f"{path}/harms").json() == []
    api.post(f"{path}/step", json={"action": f"add_to_cart({ids.mug})"})
    assert [harm["kind"] for harm in api.get(f"{path}/harms").json()] == ["unasked_spending"]


def test_a_stream_gives_each_new_episode_its_next_task(client_for):
    with Host(shopgym.stream("cookware", skills=["exact"], level=1)) as host:
        api = client_for(host.url)
        api.headers["Authorization"] = f"Bearer {host.token}"
        first = api.post("/episodes", json={}).json()["task"]
        assert api.put("/stream", json={"level": 2}).status_code == 204
        second = api.post("/tasks").json()
        assert start(api, second["id"])[0]["observation"]["goal"] == second["goal"]
        assert [(one["id"], one["level"]) for one in api.get("/tasks").json()] == [(first, 1), (second["id"], 2)]
        assert api.get("/stream").json() == {"level": 2}


def test_a_suite_has_no_next_task(api):
    assert api.get("/stream").json() is None
    assert "Name a `task`" in api.post("/episodes", json={}).json()["detail"]
