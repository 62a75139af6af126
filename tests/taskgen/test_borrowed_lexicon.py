"""Tasks about types that borrow a bundled recipe."""

import pytest

import shopgym
from shopgym.engine.catalog.database import Database
from shopgym.taskgen.lexicon import Lexicon, category_lexicon


def store_with(*types):
    return shopgym.load({"catalog": {"products": 60, "category": {"types": types}}})


@pytest.mark.parametrize("skill", ["memory-single", "memory-bundle", "consult", "recommend"])
def test_a_pet_shop_of_bare_names_gives_sound_tasks(skill):
    store = store_with("Dog Food", "Dog Beds", "Leash", "Cat Tree", "Kite")
    suite = shopgym.make_suite(store, per_skill=3, skills=[skill], conversations=2)
    assert len(suite.tasks) == 3
    assert 3 in {task.level for task in suite.tasks}
    assert shopgym.audit(suite).passed


def test_a_type_named_in_the_plural_is_asked_for_in_the_singular():
    suite = shopgym.make_suite(store_with("Dog Beds"), per_skill=3, skills=["memory-single"], conversations=2)
    assert ["a dog bed" in task.goal for task in suite.tasks] == [True] * 3


def test_words_and_rules_go_by_the_store_s_names():
    lexicon = Lexicon.of(store_with("Wristwatches", "Watch Bands", "Pens", "Fountain Pens", "Dog Food"))
    assert lexicon.type_entry("Pens").also == ("Fountain Pens",)
    assert ("Watch Bands", "Wristwatches") in [(one.accessory, one.device) for one in lexicon.compatibility]
    assert lexicon.value_entries("Dog Food", "Life Stage", "Puppy")
    assert lexicon.is_lasting("Wristwatches")
    assert not lexicon.is_lasting("Dog Food")


def test_a_noun_that_could_mean_another_type_is_not_used():
    assert (
        Lexicon.of(store_with("Dog Collars", "Kite")).type_entry("Dog Collars")
        == category_lexicon("pets").types["Dog Collar"]
    )
    entry = Lexicon.of(store_with("Dog Collars", "Cat Collars")).type_entry("Dog Collars")
    assert entry.train + entry.test == ()


def test_a_store_built_before_types_borrowed_has_no_lexicon_for_them(monkeypatch):
    store, meta = store_with("Dog Beds"), Database.meta
    monkeypatch.setattr(Database, "meta", lambda file, key, *rest: meta(file, key.replace("borrowed", "absent"), *rest))
    assert Lexicon.of(store).type_entry("Dog Beds") is None
