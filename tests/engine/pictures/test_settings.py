import io
import random
from itertools import combinations

import numpy as np
import pytest
from PIL import Image

from shopgym.engine.drafts import Look
from shopgym.engine.pictures import ProductWords, draw_scene, tiers
from shopgym.engine.pictures.canvas import Canvas
from shopgym.engine.pictures.figures import cut, find_shape
from shopgym.engine.pictures.products import measured
from shopgym.engine.pictures.scenery import SETTINGS, overhead
from shopgym.engine.pictures.scenes import setting_for
from shopgym.engine.pictures.shape_library import own_shape, shape_names

SAMPLES = {
    "desk": ["laptop", "headphones", "mouse"],
    "floating": ["font-specimen", "gift-card", "icon-set-sheet"],
    "kitchen": ["dutch-oven", "whisk", "mug"],
    "market": ["jam-jar", "sourdough-loaf", "milk-bottle"],
    "neutral": ["mug", "laptop", "jam-jar"],
    "outdoors": ["dome-tent", "rain-shell", "trail-boot"],
    "room": ["sofa", "floor-lamp", "rug"],
    "studio": ["shirt", "jeans", "boot"],
    "vanity": ["serum-bottle", "hairbrush", "cream-jar"],
    "workshop": ["cordless-drill", "claw-hammer", "paint-can"],
}


def goods_of(names, title=""):
    return [
        measured(cut(find_shape(name), seed, ProductWords(title)), Look(name, "#b04030"))
        for seed, name in enumerate(names)
    ]


def scene(names, width=240, height=180, backdrop="#eeeeee"):
    items = [(Look(name, "#b04030"), seed, ProductWords()) for seed, name in enumerate(names)]
    return draw_scene(items, width=width, height=height, backdrop=backdrop)


def pixels(jpeg):
    return np.asarray(Image.open(io.BytesIO(jpeg)), float)


def plan(names):
    return tiers.plan(Canvas(400, 300, (238, 238, 238), 1), goods_of(names))


@pytest.fixture
def placed(monkeypatch):
    """Draws a scene, and gives the outline of each product in it as shares of the picture."""
    boxes = []
    paint = Canvas._painted

    def record(canvas, figure, look, margin):
        if look.shape and figure.shape.name == look.shape:
            boxes.append(np.divide(canvas._in_pixels(figure).bounds(), canvas.picture.size * 2))
        return paint(canvas, figure, look, margin)

    def draw(*arguments):
        boxes.clear()
        scene(*arguments)
        return np.array(boxes)

    monkeypatch.setattr(Canvas, "_painted", record)
    return draw


def test_every_shape_has_a_setting_and_every_setting_a_sample():
    assert {own_shape(name).setting for name in shape_names()} == set(SETTINGS) == set(SAMPLES)
    assert {setting: setting_for([*map(own_shape, names)]) for setting, names in SAMPLES.items()} == {
        setting: setting for setting in SETTINGS
    }


def test_only_small_products_may_stand_in_another_setting():
    assert setting_for([*map(own_shape, ["skillet", "kettle", "phone"])]) == "kitchen"
    assert setting_for([*map(own_shape, ["skillet", "kettle", "sofa"])]) == "neutral"
    assert setting_for([]) == "neutral"


def test_settings_differ_even_with_the_same_products():
    pictures = {}
    for name, compose in SETTINGS.items():
        canvas = Canvas(160, 120, (238, 238, 238), 1)
        compose(canvas, goods_of(["mug"]))
        pictures[name] = np.asarray(canvas.picture, float)
    assert [
        pair for pair in combinations(pictures, 2) if np.abs(pictures[pair[0]] - pictures[pair[1]]).mean() < 8
    ] == []


@pytest.mark.parametrize("names", [*SAMPLES.values(), ["kayak", "paddleboard"], ["cable", "mouse"]], ids="+".join)
class TestEachSetting:
    def test_it_repeats(self, names):
        assert scene(names) == scene(names)

    @pytest.mark.parametrize("backdrop", ["#eeeeee", "#24242e"])
    def test_a_banner_is_calm_where_its_words_go(self, names, backdrop):
        words = pixels(scene(names, 640, 240, backdrop))[:, :230]
        assert np.abs(words - int(backdrop[1:3], 16)).max() < 50

    def test_all_of_three_products_are_shown(self, names, placed):
        assert len(placed(names)) == len(names)


@pytest.mark.parametrize("setting", [*SETTINGS, "any"])
@pytest.mark.slow
def test_no_product_is_cut_off(setting, placed):
    dice = random.Random(setting)
    pool = sorted(name for name in shape_names() if setting in ("any", own_shape(name).setting))
    for _ in range(10):
        names = dice.choices(pool, k=dice.randint(1, 5))
        size = dice.choice([(160, 120), (320, 120)])
        boxes = placed(names, *size)
        assert len(boxes), names
        assert boxes[:, 0].min() >= (0.4 if size[0] == 320 else 0), (names, size)
        assert boxes.min() >= 0 and boxes.max() <= 1, (names, size)


@pytest.mark.parametrize("hung", ["hanging-plant", "door-wreath", "bird-feeder", "window-box"])
@pytest.mark.parametrize("others", [["garden-trowel"], ["rain-shell", "dome-tent"], ["garden-planter"]], ids="+".join)
def test_what_is_fixed_to_a_wall_or_a_ceiling_stays_in_the_frame_out_of_doors(hung, others, placed):
    boxes = placed([hung, *others], 120, 90)
    assert boxes.min() >= 0 and boxes.max() <= 1


@pytest.mark.parametrize("names", [*SAMPLES.values(), ["kayak"], ["cable"]], ids="+".join)
@pytest.mark.parametrize("size", [(80, 80), (1200, 80), (80, 600)])
def test_every_setting_takes_any_proportions(names, size):
    assert pixels(scene(names, *size)).shape[:2] == size[::-1]


@pytest.mark.parametrize("count", [3, 4, 5])
def test_the_front_row_stands_in_the_gaps_of_the_back(count):
    spots = plan(["shampoo-bottle"] * count)
    assert 0 < sum(spot.rise > 0 for spot in spots) < count
    for one, other in combinations(spots, 2):
        assert abs(one.x - other.x) > (one.product.width + other.product.width) / 2 * 0.8


def test_bulky_and_flat_products_are_not_put_on_supports():
    spots = plan(["dome-tent", "camp-lantern", "trekking-poles"])
    assert [spot.product.shape.name for spot in spots if spot.rise] == ["camp-lantern"]


def test_a_heap_of_bulky_products_is_cut_to_three():
    assert len(plan(["bicycle"] * 5)) == 3


def test_what_cannot_stand_is_laid_down():
    names = ["cable", "chef-knife", "rug", "mdi:wrench", "plate", "mug", "shirt", "mdi:fridge"]
    assert [product.at_rest().flat for product in goods_of(names)] == [True] * 4 + [False] * 4


@pytest.mark.parametrize(
    ("names", "setting", "expected"),
    [
        (["cable", "mouse"], "desk", True),
        (["cable", "laptop"], "desk", False),
        (["shirt", "socks"], "studio", False),
        (["claw-hammer", "hand-pliers"], "workshop", False),
        (["spirit-level"] * 3, "workshop", True),
        (["rug"], "room", False),
        ([], "neutral", False),
    ],
)
def test_products_are_seen_from_above_when_none_stands_or_hangs(names, setting, expected):
    assert overhead.suits(goods_of(names), setting) is expected


def test_a_room_is_true_to_scale(placed):
    widths = sorted(right - left for left, _, right, _ in placed(["sideboard", "dining-chair"]))
    sideboard, chair = (product.life_sized(1).width for product in goods_of(["sideboard", "dining-chair"]))
    assert widths[1] / widths[0] == pytest.approx(sideboard / chair, rel=0.02)


def test_a_crowded_room_keeps_its_largest_piece(placed):
    boxes = placed(["floor-lamp", "bookcase", "dresser", "wardrobe", "chaise-sofa"])
    assert max(right - left for left, _, right, _ in boxes) > 0.4


def test_more_seats_make_a_longer_sofa():
    two, three, four = (goods_of(["sofa"], f"{seats}-Seater")[0].life_sized(1).width for seats in (2, 3, 4))
    assert two < three - 30 < four - 60
