import re

import pytest

import shopgym
from shopgym.clients.chromium.process import version

PLAIN = {"overlays": [], "slots": {"cart": "page", "checkout": "steps"}}


@pytest.fixture(scope="session")
def tasks_in():
    """A suite of three tasks that can be done by hand, in a store made from the corner shop's catalog."""

    def make(store):
        tasks = [
            ("mug", "exact", "Put the Café Mug in my cart.", {"kind": "cart", "items": [{"product": "mug"}]}),
            ("cost", "shipping", "What does Express cost?", {"kind": "answer", "type": "money", "value": 1500}),
            ("news", "account", "Subscribe ada@example.com.", {"kind": "subscribed", "email": "ada@example.com"}),
        ]
        made = [
            shopgym.Task(id=id, skill=skill, store="corner", goal=goal, checks=[one]) for id, skill, goal, one in tasks
        ]
        return shopgym.Suite(made, {"corner": store})

    return make


@pytest.fixture(scope="session")
def suite(store_of, tasks_in):
    return tasks_in(store_of(theme=PLAIN))


@pytest.fixture(scope="session")
def every_skill():
    return shopgym.make_suite("outdoor", seed=3, per_skill=2)


@pytest.fixture(scope="session")
def chromium_runs(require_browser):
    with require_browser():
        return version()


@pytest.fixture
def page(browser):
    """A tab in which no script may fail."""
    with browser.new_context() as context:
        page, errors = context.new_page(), []
        page.on("pageerror", lambda error: errors.append(error))
        yield page
        assert errors == []


@pytest.fixture(params=["tools", "text", "browser"])
def interface(request):
    if request.param == "browser":
        request.getfixturevalue("chromium_runs")
    return request.param


@pytest.fixture(params=["text", "browser"])
def pages(request):
    if request.param == "browser":
        request.getfixturevalue("chromium_runs")
    return request.param


@pytest.fixture(scope="session")
def number():
    """That of the first control whose caption starts so."""

    def find(observation, caption):
        found = re.search(rf"\[(\d+)\] {re.escape(caption)}", observation.text)
        assert found, observation.text
        return found[1]

    return find


@pytest.fixture(scope="session")
def mug_buyer(ids):
    """Passes the task `mug` through `tools`, and no other."""

    def act(observation):
        if "menu" in observation.text and "Mug" in observation.goal:
            return {"name": "add_to_cart", "arguments": {"variant_id": ids.mug}}
        return "finish()"

    return act


@pytest.fixture(scope="session")
def talking(suite, ids):
    """A task in the corner shop for each thing that a shopper can say."""

    def cart(**item):
        return [{"kind": "cart", "items": [item]}]

    order = {"kind": "order", "items": [{"product": "mug"}]}
    colour = {"topic": "Color", "reply": "<b>Blue</b>, please."}
    tasks = {
        "detail": {"goal": "Add a Linen Tee.", "checks": cart(variant=ids.blue_m), "shopper": {"details": [colour]}},
        "change": {
            "goal": "Add a Café Mug.",
            "checks": cart(product="mug", quantity=2),
            "shopper": {"change": "Wait, make it two."},
        },
        "approval": {
            "goal": "Buy a Café Mug, once I approve the total.",
            "checks": [order, {"kind": "approved"}],
            "shopper": {"approval": {}},
        },
        "push": {
            "goal": "Add a red Linen Tee in M.",
            "checks": [{"kind": "infeasible", "wanted": cart(variant=ids.red_m)}],
            "shopper": {"push": "Can't you try again?"},
        },
        "recommend": {
            "goal": "Recommend a mug and a book. <img src=x onerror=alert(1)>",
            "checks": [{"kind": "recommendation", "items": [{"type": "Mug"}, {"type": "Book"}]}],
        },
    }
    made = [shopgym.Task(id=id, store="corner", level=3, **fields) for id, fields in tasks.items()]
    return shopgym.Suite([*made, *suite.tasks], suite.stores)


@pytest.fixture(scope="session")
def generated_talks():
    skills = ["consult", "recommend", "support", "memory-single"]
    return shopgym.make_suite("cookware", seed=1, per_skill=5, skills=skills, conversations=4)
