from pathlib import Path

import pytest

from shopgym.engine.pictures import guess_shape, nouns
from shopgym.engine.pictures.icons import glyphs
from shopgym.engine.pictures.shape_library import read_yaml, shape_names


@pytest.mark.parametrize(
    ("title", "shape"),
    [
        ("Nonstick Frying Pan with Lid", "skillet"),
        ("Pocket Tees", "t-shirt"),
        ("Long Sleeve T-Shirt", "long-sleeve-tee"),
        ("Merino Pullover - Ring Spun", "sweater"),
        ("Short Sleeve Dress", "dress"),
        ("Dress Shirt", "shirt"),
        ("Laptop Backpack", "backpack"),
        ("Charger for Laptop", "charger"),
        ("In-Ear Headphones", "earbuds"),
        ("Chef's Knives", "chef-knife"),
        ("Bike Light", "mdi:flashlight"),
        ("Built-in Fridge 122 cm White", "mdi:fridge"),
        ("Sartén de hierro", "skillet"),
        ("Cargador de teléfono", "charger"),
        ("Sac à dos en toile", "backpack"),
        ("Winterjacke für Damen", "jacket"),
        ("Kühlschrank", "mdi:fridge"),
        ("Three-Seat Couch", "sofa"),
        ("Linen Throw Pillow", "cushion"),
        ("18V Hammer Drill", "cordless-drill"),
        ("Vitamin C Serum, 30 ml", "serum-bottle"),
        ("Down Sleeping Bag", "sleeping-bag"),
        ("Barista Oat Milk", "plant-drink-carton"),
        ("Film Presets for Portraits", "photo-preset-prints"),
        ("Fixed Gear Bike", "bicycle"),
        ("Facebook Home Menu Arrow", "box"),
        ("保温杯", "box"),
        ("", "box"),
    ],
)
def test_the_head_noun_decides(title, shape):
    assert guess_shape(title) == shape


def test_texts_count_in_order_of_trust():
    assert guess_shape("Camp Mug", "Backpacks") == "mug"
    assert guess_shape("The Wanderer", "Backpacks") == "backpack"
    assert guess_shape() == "box"


def test_a_vague_word_gives_way_to_a_sure_one():
    assert guess_shape("The Oxford") == "shirt"
    assert guess_shape("The Oxford", "Boots") == "boot"


def test_a_colour_is_not_taken_for_food():
    assert guess_shape("Heather Honey") == guess_shape("Summer Harvest", "Honey") == "honey-jar"
    assert guess_shape("B17 Saddle - Honey") == guess_shape("B17", "Saddles", "Honey") == "box"
    assert guess_shape("Merino Sweater Wine") == "sweater"


def test_no_word_is_given_to_two_shapes():
    sections = read_yaml(Path(nouns.__file__).with_name("shape_nouns") / "general.yaml")
    entries = [(name, f"mdi:{name}") for name in sections.pop("icons").split()]
    entries += [
        (word, shape) for part in sections.values() for shape, words in part.items() for word in words.split(",")
    ]
    assert [(word, shape) for word, shape in entries if guess_shape(word.strip()) != shape] == []


def test_a_shape_name_means_itself():
    assert [name for name in [*shape_names(), "mdi:guitar-acoustic"] if guess_shape(name) != name] == []


def test_every_word_leads_to_something_that_can_be_drawn():
    sections = read_yaml(Path(nouns.__file__).with_name("shape_nouns") / "general.yaml")
    named = {f"mdi:{name}" for name in sections.pop("icons").split()}.union(*sections.values())
    assert named - shape_names() - {f"mdi:{name}" for name in glyphs()} == set()
