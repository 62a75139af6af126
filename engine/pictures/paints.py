"""The paints and materials of a shape's parts.

`body` is the product's colour, with its pattern; `trim` is the same without. `seam` is a tone of it that shows on it,
and `contrast` is pale on dark products and dark on pale ones. Any paint takes a percentage: `body-20` is darker and
`steel+10` lighter. `screen` is a lit display. `shade`, `shine` and `fold` change the light on what is already
painted, and `erase` cuts through it.
"""

import re
from typing import NamedTuple

from PIL import ImageColor

from shopgym.engine.drafts import Look

Color = tuple[float, ...]  # red, green and blue, 0 to 255

BLACK: Color = (0, 0, 0)
WHITE: Color = (255, 255, 255)


class Paint(NamedTuple):
    color: Color
    finish: str
    pattern: str = "plain"


_MATERIALS = {
    "steel": ("#c6c9cd", "metal"),
    "brass": ("#cfaa5c", "metal"),
    "copper": ("#c47f52", "metal"),
    "gunmetal": ("#5d6067", "metal"),
    "black": ("#26272a", "satin"),
    "rubber": ("#2c2c2f", "matte"),
    "iron": ("#3a3a3d", "satin"),
    "grey": ("#8b8e93", "matte"),
    "white": ("#f5f4f0", "satin"),
    "cream": ("#eee4cf", "satin"),
    "gum": ("#bd8a52", "matte"),
    "leather": ("#8a5632", "satin"),
    "horn": ("#4a3629", "gloss"),
    "thread": ("#cf9f5a", "matte"),
    "wood": ("#cfa46d", "matte", "wood"),
    "walnut": ("#74503a", "satin", "wood"),
    "cork": ("#c49d6c", "matte", "speckled"),
    "glass": ("#d5e3e8", "gloss"),
    "lens": ("#111522", "gloss"),
    "coffee": ("#3b2214", "gloss"),
    "leaf": ("#66835c", "matte"),
    "red": ("#d8483c", "matte"),
    "green": ("#58d68d", "matte"),
    "blue": ("#55a5f0", "matte"),
    "purple": ("#8a56c2", "matte"),
    "yellow": ("#f2cf3d", "matte"),
    "orange": ("#ec8430", "matte"),
    "screen": ("#000000", "lit"),
}
_FINISH_OF_PATTERN = {"brushed": "metal", "hammered": "metal", "wood": "matte"}
_TONE = re.compile(r"([a-z]+)([+-]\d+)?")


def find_paint(text: str, look: Look, finish: str) -> Paint:
    parsed = _TONE.fullmatch(text)
    if not parsed:
        raise ValueError(f"cannot read the paint {text!r}")
    paint = _base(parsed[1], look, finish)
    change = int(parsed[2] or 0) / 100
    return paint._replace(color=mix(paint.color, WHITE if change > 0 else BLACK, abs(change)))


def _base(name: str, look: Look, finish: str) -> Paint:
    if name in _MATERIALS:
        code, *rest = _MATERIALS[name]
        return Paint(read_color(code), *rest)
    # Pure black and pure white would leave no room for shading.
    color = read_color(look.color)
    lift = max(0, 34 - max(color))
    color = tuple(min(value + lift, 241) for value in color)
    if finish != "cloth":
        finish = _FINISH_OF_PATTERN.get(look.pattern, finish)
    match name:
        case "body":
            return Paint(color, finish, look.pattern)
        case "trim":
            return Paint(color, finish)
        case "seam":
            return Paint(mix(color, WHITE, 0.16) if brightness(color) < 0.2 else mix(color, BLACK, 0.26), "matte")
        case "contrast":
            return Paint(contrast(color), finish)
    raise ValueError(f"there is no paint {name!r}")


def read_color(text: str) -> Color:
    return tuple(ImageColor.getrgb(text)[:3])


def mix(first: Color, second: Color, share: float) -> Color:
    return tuple(a + (b - a) * share for a, b in zip(first, second, strict=True))


def brightness(color: Color) -> float:
    return (0.3 * color[0] + 0.59 * color[1] + 0.11 * color[2]) / 255


def contrast(color: Color) -> Color:
    return (58, 66, 84) if brightness(color) > 0.74 else (240, 235, 224)


def ink(color: Color) -> tuple[int, ...]:
    return tuple(round(min(max(value, 0), 255)) for value in color)
