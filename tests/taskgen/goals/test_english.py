import pytest

from shopgym.common.nouns import plural, singular
from shopgym.specs.type_names import bundled_types
from shopgym.taskgen.goals.english import a, noun_for
from shopgym.taskgen.histories.slot_words import of_kind

SAID = {
    "Earrings": "a pair of earrings",
    "Earring": "a pair of earrings",
    "Scissors": "a pair of scissors",
    "Cufflinks": "a pair of cufflinks",
    "Swim Goggles": "a pair of swim goggles",
    "Shoe Insoles": "a pair of shoe insoles",
    "Trail Runner": "a pair of trail runners",
    "Table Runner": "a table runner",
    "Curtain Poles": "a curtain pole",
    "Reading Glasses": "a pair of reading glasses",
    "Wine Glasses": "a wine glass",
    "Trellis": "a trellis",
    "One-Piece": "a one-piece",
    "Dog Beds": "a dog bed",
    "Dog Treats": "a pack of dog treats",
    "Dog Food": "a pack of dog food",
    "Cat Litter": "a bag of cat litter",
    "Hay": "a bag of hay",
    "Potting Soil": "a bag of potting soil",
    "Mulch": "a bag of mulch",
    "Fertilizer": "a pack of fertilizer",
    "Bottled Ink": "a bottled ink",
    "Chests of Drawers": "a chest of drawers",
    "Dog Treat": "a pack of dog treats",
    "Swimwear": "a piece of swimwear",
}


@pytest.mark.parametrize("kind", SAID)
def test_one_product_of_a_type_is_named_as_people_would(kind):
    assert a(noun_for(kind)) == SAID[kind]


def test_a_noun_holds_its_type_s_name_as_the_audit_demands():
    for name in (form(one.name) for one in bundled_types().values() for form in (singular, plural)):
        assert any(form(name).lower() in noun_for(name).lower() for form in (singular, plural))


@pytest.mark.parametrize(
    ("kind", "one", "many"), [("Dog Beds", "a dog bed", "dog beds"), ("Dog Food", "some dog food", "dog food")]
)
def test_earlier_conversations_name_it_likewise(kind, one, many):
    assert of_kind(kind)["a_thing"] == one
    assert of_kind(kind)["things"] == many
