"""Still lifes of several products, for a home page's hero and its collection tiles."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from PIL import Image

from shopgym.engine.drafts import Look
from shopgym.engine.pictures import backdrops
from shopgym.engine.pictures.choices import Wording
from shopgym.engine.pictures.figures import Figure, chance, cut, find_shape, plain
from shopgym.engine.pictures.library import Shape, prop
from shopgym.engine.pictures.paints import WHITE, ink, mix, read_color
from shopgym.engine.pictures.parts import read_part
from shopgym.engine.pictures.room import empty_room, mount, stand

Item = tuple[Figure, Look]

_RAIL = 0.1


def scene_picture(looks: Sequence[tuple[Look, int, Wording]], width: int, height: int, backdrop: str) -> bytes:
    color = read_color(backdrop)
    seed = sum(seed for _, seed, _ in looks)
    items = [(_life_sized(cut(find_shape(look.shape), seed, wording)), look) for look, seed, wording in looks]
    items.sort(key=lambda item: -_size(item[0])[1])
    room = empty_room(width, height, color, seed)
    stone = Look("", "#" + bytes(ink(mix(color, WHITE, 0.45))).hex())
    back = [item for item in items if item[0].shape.hanger]
    front = [item for item in items if not item[0].shape.hanger]
    hung = bool(back)
    if hung:
        rail = read_part(f"brass r=.3 | R -5 {height * _RAIL / 10 - 0.4} {width / 10 + 10} {height / 1000} .3", (), {})
        mount(room, plain(Shape("rail", [rail])).zoomed(10), stone)
    # A banner leaves its left side bare, for words.
    bare = width - height * 3 // 2 if width > height * 2 else 0
    picture, width = room.crop((bare, 0, width, height)), width - bare
    if not hung:
        count = len(items) if len(items) < 3 else (len(items) + 1) // 2 - (len(items) == 3)
        back, front = items[:count], items[count:]
    back = back[1::2][::-1] + back[::2]  # the tallest in the middle
    overlap = 0.86 if hung and len(back) > 2 else 1.14
    headroom = height * ((0.6 if front else 0.68) if hung else 0.42 if front else 0.48)
    scale = min(_scale(back, width * 0.84 / overlap, headroom), _scale(front, width * 0.74, height * 0.32) * 1.15)
    plant = plain(prop("plant")).fitted(width * 0.2, height * 0.46)
    stand(
        picture,
        plant.anchored(width * (0.08 if chance(seed, "plant") < 0.5 and not bare else 0.92), height * 0.77, 1),
        stone,
    )
    if hung:
        _hang(picture, back, scale, overlap)
    else:
        _raise(picture, back, scale, bool(front), stone)
    spread = 0.52 if len(back) == 1 and len(front) == 2 else 0.8 / max(len(front), 1)
    for index, (figure, look) in enumerate(front):
        x = 0.5 + (index - (len(front) - 1) / 2) * spread if len(front) > 1 else 0.5 if len(back) == 2 else 0.74
        figure = figure.zoomed(min(scale, _scale([(figure, look)], width * min(spread, 0.4) * 0.92, height * 0.34)))
        stand(picture, figure.anchored(width * x, height * (0.92 + 0.025 * (index % 2)), 1), look)
    room.paste(picture, (bare, 0))
    return backdrops.jpeg(room)


def _hang(picture: Image.Image, items: list[Item], scale: float, overlap: float) -> None:
    width, height = picture.size
    level = height * _RAIL
    for (figure, look), x in zip(items, _spaced(items, scale * overlap, width), strict=True):
        figure = figure.zoomed(scale)
        figure = replace(figure, parts=[*prop(figure.shape.hanger).parts, *figure.parts])
        mount(picture, figure.moved(x, level + figure.scale * 6.5), look)


def _raise(picture: Image.Image, items: list[Item], scale: float, clearance: bool, stone: Look) -> None:
    """Stands each item on a plinth; with `clearance`, farther back and higher, to show over a front row."""
    width, height = picture.size
    foot = height * (0.8 if clearance else 0.85)
    tallest = max((_size(figure)[1] for figure, _ in items), default=0) * scale
    for index, ((figure, look), x) in enumerate(zip(items, _spaced(items, scale * 1.14, width), strict=True)):
        figure = figure.zoomed(scale)
        left, right = _footprint(figure)
        radius = max((right - left) * 0.58, width * 0.085) / 5
        # Low things get tall plinths, so that the wall above is not left bare.
        rise = min(max(foot - tallest - height * 0.17, height * 0.08), height * (0.34 if clearance else 0.2))
        rise *= (1 if index == len(items) // 2 else 0.68 + 0.05 * index) / 5
        x += ((left + right) - sum(figure.bounds()[::2])) / 4
        lines = [
            f"trim-5 tube | U 0 0 {radius} {rise} {radius} .2 1",
            f"trim+30 r=.4 | E 0 0 {radius} {radius * 0.2}",
        ]
        plinth = Shape("plinth", [read_part(line, (), {}) for line in lines], finish="matte")
        top = foot - rise * 5
        stand(picture, plain(plinth).zoomed(5).moved(x, top), stone)
        stand(picture, figure.moved(x - (left + right) / 2, top + radius * 0.5 - figure.bounds()[3]), look)


def _life_sized(figure: Figure) -> Figure:
    # True proportions would lose earbuds beside a television, so differences are softened.
    extent = figure.shape.cm**0.55
    return figure.fitted(extent, extent)


def _size(figure: Figure) -> tuple[float, float]:
    left, top, right, bottom = figure.bounds()
    return right - left, bottom - top


def _footprint(figure: Figure) -> tuple[float, float]:
    """The left and right ends of its lower part: a pan stands on its base, not on its handle."""
    points = np.vstack([line for part in figure.parts if not part.inside for line in figure.outlines(part)])
    across = points[points[:, 1] > points[:, 1].max() - np.ptp(points[:, 1]) * 0.45, 0]
    return float(across.min()), float(across.max())


def _scale(items: list[Item], width: float, height: float) -> float:
    """The largest zoom at which the items fit side by side."""
    sizes = [_size(figure) for figure, _ in items]
    return min(width / sum(w for w, _ in sizes), height / max(h for _, h in sizes)) if sizes else float("inf")


def _spaced(items: list[Item], scale: float, width: float) -> list[float]:
    widths = [_size(figure)[0] * scale for figure, _ in items]
    gap = max(width * 0.8 - sum(widths), 0) / (len(items) + 1)
    start = (width - sum(widths) - gap * (len(items) - 1)) / 2
    return [start + sum(widths[:i]) + gap * i + widths[i] / 2 for i in range(len(items))]
