"""Still lifes of several products, for a home page's hero and its collection tiles."""

from collections.abc import Sequence

from PIL import Image, ImageDraw

from shopgym.engine.drafts import Look
from shopgym.engine.pictures import backdrops
from shopgym.engine.pictures.figures import Figure, chance, cut, find_shape, plain
from shopgym.engine.pictures.library import Shape, prop
from shopgym.engine.pictures.painter import Sheet
from shopgym.engine.pictures.paints import WHITE, Color, ink, mix, read_color
from shopgym.engine.pictures.parts import read_part

Item = tuple[Figure, Look]

_HORIZON = 0.72


def scene_picture(looks: Sequence[tuple[Look, int]], width: int, height: int, backdrop: str) -> bytes:
    color = read_color(backdrop)
    seed = sum(seed for _, seed in looks)
    items = [(_life_sized(cut(find_shape(look.shape), seed)), look) for look, seed in looks]
    items.sort(key=lambda item: -_size(item[0])[1])
    picture = _room(width, height, color, seed)
    stone = Look("", "#" + bytes(ink(mix(color, WHITE, 0.45))).hex())
    back = [item for item in items if item[0].shape.pose == "hangs"]
    front = [item for item in items if item[0].shape.pose != "hangs"]
    hung = bool(back)
    if not hung:
        count = len(items) if len(items) < 3 else (len(items) + 1) // 2 - (len(items) == 3)
        back, front = items[:count], items[count:]
    back = back[1::2][::-1] + back[::2]  # the tallest in the middle
    overlap = 0.86 if hung and len(back) > 2 else 1.14
    room = height * (0.66 if hung else 0.42 if front else 0.52)
    scale = min(_scale(back, width * 0.84 / overlap, room), _scale(front, width * 0.74, height * 0.32) * 1.15)
    plant = plain(prop("plant")).fitted(width * 0.2, height * 0.46)
    _stand(picture, plant.anchored(width * (0.08 if chance(seed, "plant") < 0.5 else 0.92), height * 0.77, 1), stone)
    if hung:
        _hang(picture, back, scale, overlap)
    else:
        _raise(picture, back, scale, max((_size(figure)[1] for figure, _ in front), default=0) * scale, stone)
    spread = 0.52 if len(back) == 1 and len(front) == 2 else 0.8 / max(len(front), 1)
    for index, (figure, look) in enumerate(front):
        x = 0.5 + (index - (len(front) - 1) / 2) * spread if len(front) > 1 else 0.72
        figure = figure.zoomed(min(scale, _scale([(figure, look)], width * min(spread, 0.4) * 0.92, height * 0.34)))
        _stand(picture, figure.anchored(width * x, height * (0.92 + 0.025 * (index % 2)), 1), look)
    return backdrops.jpeg(picture)


def _room(width: int, height: int, color: Color, seed: int) -> Image.Image:
    picture = backdrops.paper((width, height), backdrops.deepened(color, 0.07), 0.3, 0.25)
    radius = min(width * 0.3, height * 0.38) * 2
    x = width * (0.8 + 0.4 * chance(seed, "arch"))
    arch = Image.new("L", (width * 2, height * 2))
    ImageDraw.Draw(arch).rounded_rectangle((x - radius, height * 0.14, x + radius, height * 4), radius, fill=255)
    picture.paste(ink(backdrops.deepened(color, 0.17)), (0, 0), arch.reduce(2))
    backdrops.lay_floor(picture, int(height * _HORIZON), mix(color, (222, 204, 178), 0.3), 0.005)
    backdrops.let_in_sun(picture, 1, 0.16)
    return picture


def _hang(picture: Image.Image, items: list[Item], scale: float, overlap: float) -> None:
    width, height = picture.size
    level = height * 0.1
    rail = read_part(f"brass r=.3 | R -5 {level / 10 - 0.4} {width / 10 + 10} {height / 1000} .3", (), {})
    _mount(picture, plain(Shape("rail", [rail])).zoomed(10), items[0][1])
    for (figure, look), x in zip(items, _spaced(items, scale * overlap, width), strict=True):
        figure = figure.zoomed(scale)
        hanger = plain(prop("hanger")).zoomed(figure.scale).moved(x, level)
        _mount(picture, hanger, look)
        _mount(picture, figure.anchored(x, level + hanger.scale * 8, 0), look)


def _raise(picture: Image.Image, items: list[Item], scale: float, clearance: float, stone: Look) -> None:
    """Stands each item on a plinth, high enough to show over a front row of that height."""
    width, height = picture.size
    foot = height * (0.8 if clearance else 0.85)
    for index, ((figure, look), x) in enumerate(zip(items, _spaced(items, scale * 1.14, width), strict=True)):
        figure = figure.zoomed(scale)
        radius = max(_size(figure)[0] * 0.53, width * 0.08) / 5
        rise = (height * (0.17, 0.09, 0.13)[index % 3] * (1 if clearance else 0.8) + clearance * 0.2) / 5
        lines = [
            f"trim-5 tube | U 0 0 {radius} {rise} {radius} .2 1",
            f"trim+30 r=.4 | E 0 0 {radius} {radius * 0.2}",
        ]
        plinth = Shape("plinth", [read_part(line, (), {}) for line in lines], finish="matte")
        top = foot - rise * 5
        _stand(picture, plain(plinth).zoomed(5).moved(x, top), stone)
        _stand(picture, figure.anchored(x, top + radius * 0.5, 1), look)


def _stand(picture: Image.Image, figure: Figure, look: Look) -> None:
    area, sheet, corner = _painted(picture, figure, look)
    backdrops.ground_shadow(area, sheet, 1, 0.2)
    sheet.lay_on(area)
    picture.paste(area, corner)


def _mount(picture: Image.Image, figure: Figure, look: Look) -> None:
    area, sheet, corner = _painted(picture, figure, look)
    backdrops.drop_shadow(area, sheet, figure.scale * 2.4, strength=0.8)
    sheet.lay_on(area)
    picture.paste(area, corner)


def _painted(picture: Image.Image, figure: Figure, look: Look) -> tuple[Image.Image, Sheet, tuple[int, int]]:
    """Works on the figure's own patch of the picture, which is much quicker than on all of it."""
    left, top, right, bottom = figure.bounds()
    margin = min(max(right - left, bottom - top) * 0.25, picture.height * 0.15) + 4
    x, y = int(left - margin), int(top - margin / 2)
    area = picture.crop((x, y, int(right + margin), int(bottom + margin)))
    return area, Sheet(figure.moved(-x, -y), look, area.size), (x, y)


def _life_sized(figure: Figure) -> Figure:
    # True proportions would lose earbuds beside a television, so differences are softened.
    extent = figure.shape.cm**0.55
    return figure.fitted(extent, extent)


def _size(figure: Figure) -> tuple[float, float]:
    left, top, right, bottom = figure.bounds()
    return right - left, bottom - top


def _scale(items: list[Item], width: float, height: float) -> float:
    """The largest zoom at which the items fit side by side."""
    sizes = [_size(figure) for figure, _ in items]
    return min(width / sum(w for w, _ in sizes), height / max(h for _, h in sizes)) if sizes else float("inf")


def _spaced(items: list[Item], scale: float, width: float) -> list[float]:
    widths = [_size(figure)[0] * scale for figure, _ in items]
    gap = max(width * 0.8 - sum(widths), 0) / (len(items) + 1)
    start = (width - sum(widths) - gap * (len(items) - 1)) / 2
    return [start + sum(widths[:i]) + gap * i + widths[i] / 2 for i in range(len(items))]
