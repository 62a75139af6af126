"""What a story mentions and does not ask for."""

import json
import re
from random import Random

import pytest

import shopgym
from shopgym.taskgen.goals import products, speaker
from shopgym.taskgen.goals.measures import sizes_next_to, steps_from
from shopgym.taskgen.goals.speaker import Speaker, phrase
from shopgym.taskgen.goals.values import Amount, Count, Listed
from shopgym.taskgen.parts import STORY
from shopgym.taskgen.scene import Scene


@pytest.fixture
def scene():
    return Scene(shopgym.load("apparel"), Random(0))


@pytest.fixture
def telling(scene, monkeypatch):
    """A speaker who always tells these stories."""

    def make(**bank):
        monkeypatch.setattr(speaker, "stories", lambda *_: {key: {"full": [one]} for key, one in bank.items()})
        monkeypatch.setattr(speaker, "_AS_A_STORY", 1)
        one = Speaker(scene, 2, "train", is_plain=True)
        one.stories_left = 9
        one.has_habit = lambda name, share: name == "digits"
        return one

    return make


def test_a_decoy_leaves_no_part(telling):
    teller = telling(quantity="I wrote {other_count}, and meant {count}.")
    text = phrase("quantity", count=Count(3)).spoken(teller)
    assert re.fullmatch(r"I wrote [245], and meant 3\.", text)
    assert [(part.topic, part.states) for part in teller.parts] == [(STORY, ()), ("quantity", ("3",))]


def test_a_value_that_must_be_worked_out_is_stated_by_the_whole_story(telling):
    teller = telling(at_most="I have {more_amount}, and must keep {gap_amount}.")
    text = phrase("at_most", amount=Amount(12000)).spoken(teller)
    held, kept = map(int, re.findall(r"\d+", text))
    assert held - kept == 120
    assert (teller.parts[-1].text, teller.parts[-1].states) == (text, (12000,))


def test_no_story_is_told_twice_or_past_the_limit(telling):
    teller = telling(quantity="Not {other_count} but {count}.", at_most="Not {more_amount} but {amount}.")
    assert teller.story("quantity", count=Count(3))
    assert not teller.story("quantity", count=Count(3))
    teller.stories_left = 0
    assert not teller.story("at_most", amount=Amount(12000))
    assert teller.reply(lambda: teller.story("at_most", amount=Amount(12000)))


def test_the_value_that_is_being_replaced_is_no_decoy(scene, telling):
    old = scene.good(lambda one: len({other.options[0] for other in one.product.variants}) == 3)
    name = old.product.option_names[0]
    new = next(one for one in scene.catalog.of_row(old.product.row) if one.options[name] != old.options[name])
    assert products.option_of(scene, new, name, old).decoys(telling()).keys() == {"other"}


def test_no_product_is_turned_down_where_any_of_its_kind_could_be_meant(scene, telling):
    named, teller = products.exactly(scene, scene.good()), telling()
    assert named.rival(teller)["other"].kind == named.kind
    teller.open_kinds = {named.kind}
    assert named.rival(teller) == {}


def test_in_a_list_a_story_says_which_product_it_is_about(scene, telling):
    teller = telling(choose_color="I had {other_value}, and prefer {value}.")
    teller.chance = lambda share: share > 0.8
    variants = scene.distinct_variants(2, lambda one: "Color" in products.choices_in(scene, one))
    named = [products.Named(scene, one, {"Color": one.options["Color"]}) for one in variants]
    teller.products = named
    teller._template = {"add": "Add {what}.", "about": "About {thing}: {next}", "choose": "{value}."}.get
    assert re.search(r"\. About the [^:]+: I had", phrase("add", what=Listed(named)).spoken(teller))


def test_the_next_figure_is_known_only_within_one_unit():
    assert steps_from("10 inch", ["12 inch", "8 inch", "10 inch"]) == {"less": "8 inch", "more": "12 inch"}
    assert steps_from("8 inch", ["12 inch", "8 inch"]) == {"more": "12 inch"}
    assert steps_from("512 GB", ["512 GB", "1 TB"]) == {}
    assert steps_from("8 inch", ["8 inch", "12 inch", None]) == {}
    assert sizes_next_to("M") == {"less": "S", "more": "L"}
    assert sizes_next_to("9") == {}


def test_asked_again_the_shopper_repeats_a_story_whole():
    suite = shopgym.make_suite("apparel", per_skill=12, skills=["exact"], level=2)
    told = [
        (task, story.text)
        for task in suite.tasks
        for story in task.parts
        if story.topic == STORY and task.errand == "named_product" and story.text.count(". ")
        if any(part.topic == "Color" and part.text in story.text for part in task.parts)
    ]
    assert told
    for task, story in told:
        with shopgym.Episode(suite, task) as episode:
            episode.reset()
            assert story in json.loads(episode.step('ask_shopper("Which color?")').text)["shopper"]
