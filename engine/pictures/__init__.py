"""Product pictures, drawn on demand from a shape, a colour and a pattern. The same arguments give the same bytes."""

from collections.abc import Sequence

from shopgym.engine.drafts import Look
from shopgym.engine.pictures.choices import ProductWords
from shopgym.engine.pictures.colors import guess_color, natural_color, usual_color
from shopgym.engine.pictures.nouns import guess_shape, trades_of
from shopgym.engine.pictures.vocabulary import PACKAGING

__all__ = [
    "PACKAGING",
    "PATTERNS",
    "VIEWS",
    "ProductWords",
    "draw_product",
    "draw_scene",
    "guess_color",
    "guess_shape",
    "natural_color",
    "trades_of",
    "usual_color",
]

VIEWS: int = 3
PATTERNS = (
    *("plain", "stripes", "checks", "dots", "heather", "ribbed"),
    *("denim", "speckled", "brushed", "hammered", "wood", "mesh"),
)
_UNSAID = ProductWords()


def draw_product(
    look: Look, *, view: int, seed: int, size: int, backdrop: str, wording: ProductWords = _UNSAID
) -> bytes:
    """A square JPEG. View 0 is the studio shot, 1 shows the product where it belongs, and 2 is a close-up.

    The look's shape may be a drawn shape, "mdi:NAME", or any words. The wording chooses among the shape's
    forms, and the seed decides what it leaves open. It also gives packaging its label.
    """
    if view not in range(VIEWS):
        raise ValueError(f"view must be from 0 to {VIEWS - 1}, not {view}")
    if not 80 <= size <= 1200:
        raise ValueError(f"size must be from 80 to 1200 pixels, not {size}")
    # Imported here so that callers who only guess shapes and colours never load Pillow.
    from shopgym.engine.pictures.views import product_picture

    return product_picture(_known(look), view, seed, wording, size, backdrop)


def draw_scene(items: Sequence[tuple[Look, int, ProductWords]], *, width: int, height: int, backdrop: str) -> bytes:
    """A JPEG of a still life. Each item is a look with its product's seed and wording; up to five fit well.

    The shapes decide the setting. A picture more than twice as wide as high is a banner, and is calm on its left.
    """
    if not (80 <= width <= 2400 and 80 <= height <= 2400):
        raise ValueError(f"width and height must be from 80 to 2400 pixels, not {width} and {height}")
    from shopgym.engine.pictures.scenes import scene_picture

    return scene_picture([(_known(look), seed, wording) for look, seed, wording in items], width, height, backdrop)


def _known(look: Look) -> Look:
    return look if look.pattern in PATTERNS else look._replace(pattern="plain")
