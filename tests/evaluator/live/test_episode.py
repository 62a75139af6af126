"""A second store of ours, in another theme, stands in for the live one."""

from contextlib import closing

import pytest
from starlette.responses import JSONResponse, RedirectResponse

import shopgym
from shopgym.engine.sessions import Visitors
from shopgym.engine.web.listener import Listener
from shopgym.evaluator.action_parser import format_call
from shopgym.evaluator.live import playable
from shopgym.evaluator.live.carts import copy_cart
from tests.conftest import CORNER_SHOP

pytestmark = pytest.mark.usefixtures("chromium_runs")
QUICK = {"delay": 0, "screenshots": "none"}


@pytest.fixture(scope="module")
def live(store_of):
    """It has a product that the twin lacks, and so other ids."""
    header, _, rows = CORNER_SHOP.partition("\n")
    newer = "cap,Wool Cap,,Acme,Hat,Title,Default Title,,,,,,12.00,,true,true\n"
    visitors, asked = Visitors(store_of(f"{header}\n{newer}{rows}", theme="summit")), []

    async def serve(scope, receive, send):
        asked.append((scope["method"], scope["path"]))
        await visitors(scope, receive, send)

    with closing(Listener(serve)) as listener:
        listener.asked = asked
        yield listener


@pytest.fixture(scope="module")
def twin(suite):
    checks = [{"kind": "cart", "items": [{"product": "tee", "has": {"Color": "Blue"}, "quantity": 2}]}]
    checks.append({"kind": "route", "page": "refund-policy"})
    tee = shopgym.Task(id="tee", store="corner", goal="Read the refund policy, and add two blue tees.", checks=checks)
    shelved = tee.model_validate(dict(tee) | {"id": "shelved", "checks": [{"kind": "route", "collection": "all"}]})
    return shopgym.Suite([*suite.tasks, tee, shelved], suite.stores)


def shopper(number, *moves):
    """Each move is an action, or the caption of a control to click."""

    class Shopper:
        def __init__(self):
            self.moves = iter([*moves, "finish()"])

        def act(self, observation):
            move = next(self.moves)
            return move if move.endswith(")") else format_call("click", number(observation, move))

    return Shopper


@pytest.mark.slow
def test_a_score_carries_over_and_the_runs_compare(twin, live, number, tmp_path):
    def blue_tees(quantity):
        page = f'goto("/products/tee?variant=40000004&quantity={quantity}")'
        return shopper(number, 'goto("/policies/refund-policy")', page, 'button "Add to')

    one = twin.only(task="tee")
    assert shopgym.evaluate(blue_tees(2), one, live=live.url, **QUICK).success_rate == 1
    assert "2" in shopgym.evaluate(blue_tees(1), one, live=live.url, **QUICK).episodes[0].checks[0].reason
    there = shopgym.evaluate("noop", twin, live=live.url, output=tmp_path, **QUICK)
    assert [one.task for one in there.episodes] == ["mug", "cost", "tee"]
    comparison = shopgym.compare(shopgym.evaluate("oracle", twin), there)
    assert (comparison.tasks, comparison.difference, comparison.settings["live store"]) == (3, -1, (None, live.url))
    with pytest.raises(shopgym.EvaluationError, match="cannot be replayed"):
        shopgym.replay(tmp_path)


def test_a_line_that_the_twin_lacks_fails_the_task(twin, live, number):
    moves = 'goto("/products/mug")', 'button "Add to', 'goto("/products/cap")', 'button "Add to'
    (episode,) = shopgym.evaluate(shopper(number, *moves), twin.only(task="mug"), live=live.url, **QUICK).episodes
    assert episode.checks[0].passed and not episode.passed and "1 of Wool Cap" in episode.checks[-1].reason


def test_checkout_sign_in_and_other_forms_are_blocked(twin, live, number):
    moves = [
        'goto("/products/mug")',
        'button "Add to',
        'goto("/checkout")',
        'goto("/account/login")',
        'goto("/cart.js")',
    ]
    moves += ['goto("/pages/contact")', 'textbox "Get our newsletter"', 'keyboard_type("a@example.com\\n")']
    agent = shopper(number, *moves)
    (episode,) = shopgym.evaluate(agent, twin.only(task="mug"), live=live.url, ignore_robots=True, **QUICK).episodes
    errors = [step.error for step in episode.steps if step.error]
    assert [error.rpartition(": ")[2][:19] for error in errors] == [
        "it never checks out",
        "it never signs in.",
        "That address is clo",
        "it sends no form bu",
    ]
    assert not [path for _, path in live.asked if path.startswith(("/checkout", "/account", "/newsletter"))]


def test_what_cannot_be_played_live_is_refused(twin, live):
    for suite, settings, cause in (
        (twin, {"interface": "text"}, "through `browser`"),
        (twin.only(task="news"), {}, "None of these tasks"),
        (twin, {"live": None}, "only a run in a live store"),
    ):
        with pytest.raises(shopgym.EvaluationError, match=cause):
            shopgym.evaluate("noop", suite, **{"live": live.url} | QUICK | settings)


def test_a_policy_that_was_drawn_from_the_seed_is_not_asked_of_a_live_store(store_of):
    shipping = {"methods": [{"name": "Post", "rate": 5}], "free_over": 50, "countries": ["US", "CA"]}
    store = store_of(policies={"returns": {"window_days": 30}, "shipping": shipping})
    made = shopgym.make_suite(store, per_skill=14, skills=["returns", "shipping"])
    kept = [task.checks[0].about.split("|") for task in playable(made).tasks]
    known = {"window", "deadline", "days left", "cost", "total", "threshold", "shortfall", "ships to"}
    assert {"window", "threshold"} <= {about[0] for about in kept} <= known
    assert not [about for about in kept if about[0] in ("cost", "total") and "CA" in about]


@pytest.mark.parametrize(
    ("line", "cause"),
    [({"original_price": 2100}, "price"), ({"quantity": 3}, "stock"), ({"variant_options": ["Red", "M"]}, "stock")],
)
def test_a_twin_that_is_out_of_date_grades_nothing(corner, line, cause):
    same = {"handle": "tee", "title": "Tee", "variant_options": ["Red", "S"], "quantity": 1, "original_price": 2000}
    assert copy_cart({"items": [same]}, corner) == []
    with pytest.raises(shopgym.EnvironmentFault, match=f"The {cause} of Tee in the live store is not the twin's"):
        copy_cart({"items": [same | line]}, corner)


def test_a_store_that_redirects_to_a_market_is_graded_by_the_same_paths(twin, site):
    line = {"handle": "tee", "variant_options": ["Blue", "M"], "sku": "", "quantity": 1}
    pages = {
        "/": RedirectResponse("/en-gb"),
        "/en-gb": '<a href="/en-gb/policies/refund-policy">Returns</a>',
        "/en-gb/policies/refund-policy": '<form method="post" action="/en-gb/cart/add"><button>Add</button></form>',
        "/en-gb/cart/add": "Added",
        "/en-gb/cart.js": JSONResponse({"items": [line]}),
    }
    agent = shopper(None, 'goto("/en-gb/policies/refund-policy")', 'click("1")')
    episode = shopgym.evaluate(agent, twin.only(task="tee"), live=site(pages).url, **QUICK).episodes[0]
    assert {check.kind: check.passed for check in episode.checks if check.kind == "route"} == {"route": True}
    assert "1" in next(check.reason for check in episode.checks if check.kind == "cart")
