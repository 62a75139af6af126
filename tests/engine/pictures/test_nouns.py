from collections import defaultdict
from pathlib import Path

import pytest

from shopgym.engine.pictures import PACKAGING, guess_shape, nouns, trades_of
from shopgym.engine.pictures.icons import glyphs
from shopgym.engine.pictures.shape_library import read_yaml, shape_names
from shopgym.engine.pictures.words import stems

FILES = {path.stem: read_yaml(path) for path in Path(nouns.__file__).with_name("shape_nouns").glob("*.yaml")}
TRADES = FILES.pop("ambiguous")


def entries(section):
    return [(word.strip(), shape) for shape, words in section.items() for word in words.split(",")]


ENTRIES = [(name, f"mdi:{name}") for name in FILES["general"]["icons"].split()] + [
    entry
    for file in FILES.values()
    for section in file.values()
    if isinstance(section, dict)
    for entry in entries(section)
]
SENSES = [(trade, *entry) for trade in TRADES for entry in entries(TRADES[trade]["nouns"])]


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
        ("Built-in Fridge 122 cm White", "fridge"),
        ("Sartén de hierro", "skillet"),
        ("Cargador de teléfono", "charger"),
        ("Sac à dos en toile", "backpack"),
        ("Winterjacke für Damen", "jacket"),
        ("Kühlschrank", "fridge"),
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


@pytest.mark.parametrize(
    "texts",
    [
        ("Lamp Shade",),
        ("Lamp Finial", "Lamps"),
        ("Phone Grip",),
        ("Bike Stand", "Bikes"),
        ("Cycling Computer", "Computer", "Bicycle"),
        ("The Atom", "Bike Accessories", "Bikes"),
        ("Patch Kit", "Tools"),
        ("Noise Isolator with Audio Cable",),
        ("Riflescope with Solid Body, Scope Caps",),
        ("Sweet Lemon Sauce",),
        ("Aurora - Lemon",),
        ("Creamy Chicken Pasta",),
        ("Sneakers for Dogs",),
        ("Toy Drill",),
        ("Wall Shelves Nail Polish",),
        ("Bottle Cap",),
        ("Trail Helmet",),
        ("Saddle",),
        ("Winter Saddle", "", "Horse"),
        ("Tapa ciega black mirror",),
        ("Protector de pantalla de iPhone",),
        ("Bộ Vest, Bền Màu",),
        ("Trapper, Amber Bone",),
        ("The Storyteller",),
        ("Collagen Ampoule",),
        ("Чохол для iPhone",),
    ],
    ids=" / ".join,
)
def test_a_doubt_gives_packaging(texts):
    assert guess_shape(*texts) in PACKAGING


@pytest.mark.parametrize(
    ("texts", "shape"),
    [
        (("Camp Mug", "Backpacks"), "mug"),
        (("The Wanderer", "Backpacks"), "backpack"),
        (("The Oxford",), "shirt"),
        (("The Oxford", "Boots"), "boot"),
        (("Whiskey", "Fixed Gear Bicycle"), "bicycle"),
        (("The Red Dress", "Books"), "printed-book"),
        (("United We Stand - Black Hoodie", "Hoodies"), "hoodie"),
        (("Crankset and Bottom Bracket", "Cranks"), "bike-crankset"),
        (("Heather Honey",), "honey-jar"),
        (("Merino Sweater Wine",), "sweater"),
        (("Marina Top", "Swimwear"), "bikini-top"),
        (("Ribbed Bikini Top", "Tops"), "bikini-top"),
        (("Cotton Towels - 2 Pieces",), "bath-towel"),
        (("Oak Bed", "", "pet-friendly"), "wooden-bed"),
        (("Orthopedic Bed for Dogs",), "dog-bed"),
        (("Pro Headset", "", "Bicycle parts"), "bike-headset"),
        (("Touring Helmet", "Motorcycle"), "mdi:racing-helmet"),
        (("Pulse GPS Sport Watch",), "smartwatch"),
        (("Mesa de roble",), "dining-table"),
        (("Summa", "Knives / Folding Knives"), "pocket-knife"),
        (("Field Watch",), "wristwatch"),
        (("Hibiscus 35g",), "labelled-pouch"),
        (("Elixir 200 ml",), "labelled-bottle"),
        ((), "box"),
    ],
)
def test_the_rest_of_a_product_has_a_say(texts, shape):
    assert guess_shape(*texts) == shape


def test_a_shop_settles_what_a_product_leaves_open():
    pets = trades_of([["Dog Food"], ["Puppy Pads"], ["Gift Card"]])
    assert guess_shape("Step-In Harness", shop=pets) == "dog-harness"
    assert guess_shape("Step-In Harness", shop=trades_of([["Belay Device"], ["Chalk"]])) == "climbing-harness"
    assert guess_shape("Step-In Harness", shop=trades_of([["Dog Food"], *[["Sofa"]] * 9])) == "box"
    assert guess_shape("Round Bed", "", "Cats", shop=pets) == "cat-bed"


def test_no_word_is_given_to_two_shapes_but_by_a_trade():
    shapes = defaultdict(set)
    for trade, word, shape in [*SENSES, *(("", *entry) for entry in ENTRIES)]:
        shapes[trade, *stems(word)].add(shape)
    assert {key: found for key, found in shapes.items() if len(found) > 1} == {}


def test_every_word_finds_its_shape():
    ambiguous = {tuple(stems(word)) for _, word, _ in SENSES}
    plain = [(word, shape) for word, shape in ENTRIES if tuple(stems(word)) not in ambiguous]
    assert [(word, shape) for word, shape in plain if guess_shape(word) != shape] == []
    assert [(word, shape) for trade, word, shape in SENSES if guess_shape(f"Zorbo {word}", shop=[trade]) != shape] == []


def test_a_shape_name_means_itself():
    assert [name for name in [*shape_names(), "mdi:guitar-acoustic"] if guess_shape(name) != name] == []


def test_every_word_leads_to_something_that_can_be_drawn():
    named = {entry[-1] for entry in ENTRIES + SENSES} | set(FILES["general"]["themed"].split())
    assert named - shape_names() - {f"mdi:{name}" for name in glyphs()} == set()
