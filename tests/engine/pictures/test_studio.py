import hashlib
import io
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations

import numpy as np
import pytest
from PIL import Image

from shopgym.engine.drafts import Look
from shopgym.engine.pictures import PATTERNS, VIEWS, draw_product
from shopgym.engine.pictures.shape_library import shape_names

RED, BLUE = "#c02020", "#2040c0"


def draw(shape, color=RED, pattern="plain", *, view=0, seed=1, size=80, backdrop="#eeeeee"):
    return draw_product(Look(shape, color, pattern), view=view, seed=seed, size=size, backdrop=backdrop)


def pixels(jpeg):
    return np.asarray(Image.open(io.BytesIO(jpeg)), dtype=int)


def share_of(channel, picture):
    return (picture[..., channel] - np.delete(picture, channel, axis=2).max(axis=2) > 40).mean()


@pytest.mark.parametrize(("size", "view"), [(80, 0), (333, 1), (81, 2), (1200, 0)])
def test_a_picture_is_a_square_jpeg(size, view):
    image = Image.open(io.BytesIO(draw("whisk", size=size, view=view)))
    assert (image.format, image.size) == ("JPEG", (size, size))


@pytest.mark.slow
def test_every_shape_shows_its_colour_and_looks_like_no_other():
    reds = {name: pixels(draw(name)) for name in sorted(shape_names())}
    assert [
        name for name, red in reds.items() if share_of(0, red) - share_of(0, pixels(draw(name, BLUE))) < 0.003
    ] == []
    assert [(a, b) for a, b in combinations(reds, 2) if np.abs(reds[a] - reds[b]).mean() < 0.5] == []


@pytest.mark.parametrize("shape", ["t-shirt", "skillet", "laptop", "mdi:fridge"])
def test_the_views_differ_and_all_show_the_colour(shape):
    views = [pixels(draw(shape, BLUE, view=view)) for view in range(VIEWS)]
    assert all(share_of(2, view) > 0.01 for view in views)
    assert all(np.abs(a - b).mean() > 10 for a, b in combinations(views, 2))


def test_the_backdrop_fills_the_corners():
    assert np.abs(pixels(draw("mug", backdrop="#d0e0f0"))[0, 0] - (0xD0, 0xE0, 0xF0)).max() < 6


@pytest.mark.parametrize("color", ["#000000", "#ffffff"])
def test_black_and_white_keep_their_shading(color):
    middle = pixels(draw("hoodie", color, size=160, backdrop="#ffffff"))[30:130, 60:100]
    assert np.ptp(np.percentile(middle, [1, 99])) > 25


def test_seeds_vary_a_shape():
    assert len({draw("skillet", seed=seed) for seed in range(10)}) == 10


def test_the_colours_of_a_product_share_one_cut():
    def outline(color, seed):
        return pixels(draw("dress", color, seed=seed, size=120)).min(axis=2) < 130

    assert (outline(RED, 3) != outline(BLUE, 3)).mean() < 0.004
    assert max((outline(RED, 3) != outline(RED, seed)).mean() for seed in range(3)) > 0.01


def test_patterns_differ_and_an_unknown_one_is_plain():
    assert len({draw("mug", pattern=pattern, size=120) for pattern in PATTERNS}) == len(PATTERNS)
    assert draw("mug", pattern="paisley") == draw("mug")


@pytest.mark.parametrize(
    ("words", "shape"),
    [("Frying Pan", "skillet"), ("umbrellas", "mdi:umbrella"), ("", "box"), ("mdi:no-such-thing", "box")],
)
def test_any_words_are_a_shape(words, shape):
    assert draw(words) == draw(shape)


@pytest.mark.parametrize("wrong", [{"size": 79}, {"size": 1201}, {"view": VIEWS}, {"view": -1}, {"backdrop": "#12"}])
def test_wrong_arguments_are_refused(wrong):
    with pytest.raises(ValueError):
        draw("mug", **wrong)


def test_threads_draw_the_same_bytes():
    shapes = ["jeans", "kettle", "mdi:guitar-acoustic", "tv"] * 2
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(draw, shapes)) == [draw(shape) for shape in shapes]


def test_another_process_draws_the_same_bytes_and_loads_pillow_late():
    program = """
import hashlib, sys
from shopgym.engine.drafts import Look
from shopgym.engine.pictures import draw_product, guess_shape
guess_shape("mug")
assert "PIL" not in sys.modules
for shape in ("jeans", "mdi:sofa"):
    jpeg = draw_product(Look(shape, "#c02020", "denim"), view=1, seed=1, size=80, backdrop="#eeeeee")
    print(hashlib.sha256(jpeg).hexdigest())
"""
    printed = subprocess.check_output([sys.executable, "-c", program], env=os.environ | {"PYTHONHASHSEED": "5"})
    expected = [hashlib.sha256(draw(shape, pattern="denim", view=1)).hexdigest() for shape in ("jeans", "mdi:sofa")]
    assert printed.decode().split() == expected
