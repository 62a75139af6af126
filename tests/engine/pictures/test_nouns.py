from pathlib import Path

import pytest

from shopgym.engine.pictures import guess_shape, nouns
from shopgym.engine.pictures.icons import glyphs
from shopgym.engine.pictures.shape_library import read_yaml, shape_names

FILES = [read_yaml(path) for path in sorted(Path(nouns.__file__).with_name("shape_nouns").glob("*.yaml"))]
ENTRIES = [(name, f"mdi:{name}") for file in FILES for name in file.pop("icons", "").split()] + [
    (word.strip(), shape)
    for file in FILES
    for section in file.values()
    for shape, words in section.items()
    for word in words.split(",")
]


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
        ("Bike Light", "bike-light"),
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
    assert guess_shape("B17 Saddle - Honey") == guess_shape("B17", "Saddles", "Honey") == "bike-saddle"
    assert guess_shape("Merino Sweater Wine") == "sweater"


def test_no_word_is_given_to_two_shapes():
    assert [(word, shape) for word, shape in ENTRIES if guess_shape(word) != shape] == []


def test_a_shape_name_means_itself():
    assert [name for name in [*shape_names(), "mdi:guitar-acoustic"] if guess_shape(name) != name] == []


def test_every_word_leads_to_something_that_can_be_drawn():
    named = {shape for _, shape in ENTRIES}
    assert named - shape_names() - {f"mdi:{name}" for name in glyphs()} == set()
