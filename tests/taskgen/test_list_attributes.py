import random
from pathlib import Path

import pytest

import shopgym
from shopgym.taskgen import matching
from shopgym.taskgen.catalog_view import CatalogView
from shopgym.taskgen.checks.items import items_in
from shopgym.taskgen.matching import Match

TOPS = Path(__file__).parents[1] / "generator/importers/inputs/list-metafield.csv"


@pytest.fixture(scope="module")
def tops():
    return shopgym.load({"catalog": {"source": str(TOPS)}})


@pytest.mark.parametrize("few", [1000, 0], ids=["one by one", "by the filters"])
@pytest.mark.parametrize(
    ("fields", "passing"),
    [
        ({"has": {"Features": "Light, Quick dry"}}, "Ash Bay Cove"),
        ({"has": {"features": "quick dry,light"}}, "Ash Bay Cove"),
        ({"has": {"Features": "Lined"}}, "Cove Dell"),
        ({"has": {"Features": "Lined, Light"}}, "Cove"),
        ({"has": {"Features": "Quick"}}, ""),
        ({"without": {"Features": "Lined"}}, "Ash Bay"),
        ({"like": {"product": "top-1", "same": "Features"}}, "Ash Bay Cove"),
    ],
)
def test_a_list_must_hold_what_is_asked_for(tops, monkeypatch, few, fields, passing):
    monkeypatch.setattr(matching, "FEW_PRODUCTS", few)
    fitting = Match(**fields).fitting(CatalogView(tops))
    assert [one.product.title[4:] for one in fitting if one.product.row < 4] == passing.split()


def test_the_product_shows_its_list_in_the_files_order(tops):
    assert tops.sandbox().do("view_product", handle="top-1").attributes == (("Features", "Quick dry, Light"),)


def test_a_task_of_ones_own_can_ask_for_two_values(tops):
    checks = [{"kind": "cart", "items": [{"has": {"Features": "Quick dry, Light"}}]}]
    task = shopgym.Task(id="two", store="tops", goal="Add something light and quick dry.", checks=checks)
    suite = shopgym.Suite([task], {"tops": tops})
    assert suite.play(task, suite.solution(task)).passed


def test_tasks_ask_for_single_values_and_are_sound(tmp_path):
    chance, uses = random.Random(0), ["hiking", "running", "cycling", "travel"]
    rows = (f"p{n},Coat {n},Coats,{20 + n},{'; '.join(chance.sample(uses, 2))}\n" for n in range(24))
    header = "Handle,Title,Type,Variant Price,Use (product.metafields.shopify.use)\n"
    (tmp_path / "coats.csv").write_text(header + "".join(rows))
    store = shopgym.load({"catalog": {"source": str(tmp_path / "coats.csv")}})
    suite = shopgym.make_suite(store, per_skill=6, skills=["filter", "browse"])
    asked = {item.has.get("Use") for task in suite.tasks for item in items_in(task.checks)} - {None}
    assert asked
    assert asked <= set(map(str.capitalize, uses))
    assert shopgym.audit(suite).passed
