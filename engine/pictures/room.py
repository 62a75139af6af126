"""The room that scenes are set in, and putting one thing into it with its shadow."""

from PIL import Image, ImageDraw

from shopgym.engine.drafts import Look
from shopgym.engine.pictures import backdrops
from shopgym.engine.pictures.figures import Figure, chance
from shopgym.engine.pictures.painter import Sheet
from shopgym.engine.pictures.paints import Color, ink, mix

_HORIZON = 0.72


def empty_room(width: int, height: int, color: Color, seed: int) -> Image.Image:
    picture = backdrops.paper((width, height), backdrops.deepened(color, 0.07), 0.3, 0.25)
    radius = min(width * 0.3, height * 0.38) * 2
    x = width * (0.8 + 0.4 * chance(seed, "arch") + 0.45 * (width > height * 2))
    arch = Image.new("L", (width * 2, height * 2))
    ImageDraw.Draw(arch).rounded_rectangle((x - radius, height * 0.14, x + radius, height * 4), radius, fill=255)
    picture.paste(ink(backdrops.deepened(color, 0.17)), (0, 0), arch.reduce(2))
    backdrops.lay_floor(picture, int(height * _HORIZON), mix(color, (222, 204, 178), 0.3), 0.005)
    backdrops.let_in_sun(picture, 1, 0.16)
    return picture


def stand(picture: Image.Image, figure: Figure, look: Look) -> None:
    area, sheet, corner = _painted(picture, figure, look)
    backdrops.ground_shadow(area, sheet, 1, 0.2)
    sheet.lay_on(area)
    picture.paste(area, corner)


def mount(picture: Image.Image, figure: Figure, look: Look) -> None:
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
