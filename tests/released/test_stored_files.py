"""Each folder here holds what a release wrote. They are never written again: later releases must open them."""

import json
import shutil
from pathlib import Path

import pytest

import shopgym
from shopgym.clients.text_browser import TextBrowser


@pytest.fixture(params=sorted(Path(__file__).parent.glob("[0-9]*")), ids=lambda path: path.name)
def stored(request, tmp_path):
    return shutil.copytree(request.param, tmp_path / "stored")


def test_the_spec_builds_and_the_built_store_serves(stored):
    built = stored / "run/suite/stores/shop.store"
    for store in map(shopgym.load, (stored / "shop.yaml", built)):
        assert (store.name, store.currency, store.profile.products) == ("Larkspur Kitchen", "EUR", 24)
        shop = store.sandbox()
        card = shop.do("view_collection", filters={"availability": True}).products[0]
        assert card.title in TextBrowser(shop.app).goto(card.url).response.text
        assert card.id in [one.id for one in shop.do("search", query=card.title).products]


def test_the_snapshot_restores(stored):
    shop = shopgym.load(stored / "run/suite/stores/shop.store").sandbox()
    shop.restore((stored / "ordered.snapshot").read_bytes())
    was = json.loads((stored / "ordered.json").read_text(encoding="utf-8"))
    assert was["orders"] and {key: shop.state()[key] for key in was} == was


def test_the_suite_is_whole_and_sound(stored):
    suite = shopgym.load_suite(stored / "run/suite")
    assert not suite.notes and shopgym.audit(suite).passed


def _recorded(figures, was):
    """Intervals are worked out anew, and so is the memory table, which once left varied episodes out."""
    if not isinstance(was, dict):
        return figures
    return {key: _recorded(figures[key], was[key]) for key in was.keys() - {"interval", "memory"}}


def test_the_run_opens_replays_and_exports(stored):
    run, was = shopgym.load_run(stored / "run"), json.loads((stored / "run/summary.json").read_text())
    assert _recorded(run.summary, was) == _recorded(was, was)
    assert run.summary["interval"] == [0.794, 1]  # 16 tasks of 16, by Clopper and Pearson
    replayed = shopgym.replay(run)
    assert (replayed.episodes, replayed.differences) == (was["episodes"], ())
    assert sum(shopgym.export(run, stored / "chats.jsonl").values()) >= was["passed"] > 0


def test_the_run_is_reported_and_compared_by_the_costs_that_it_has(stored, run_here):
    assert run_here("report", stored / "run").returncode == 0
    page = (stored / "run/report.html").read_text(encoding="utf-8")
    assert "Success against steps" in page
    assert "Success against characters" not in page
    assert "The reference's final cart" in page
    assert "Cost does not differ clearly." in run_here("report", stored / "run", stored / "run").stdout


def test_the_replay_of_an_old_run_says_that_grading_has_changed(stored):
    assert "Grading has changed" in str(shopgym.replay(stored / "run"))


def test_an_old_checkout_is_held_to_the_card_in_its_goal(stored):
    suite = shopgym.load_suite(stored / "run/suite")
    (task,) = suite.only(skill="checkout").tasks
    invented = json.loads(json.dumps(task.solution).replace('"cvc": "123"', '"cvc": "999"'))
    assert suite.play(task, task.solution).passed and not suite.play(task, invented).passed
