"""The views of one product."""

import numpy as np
from PIL import Image

from shopgym.engine.drafts import Look
from shopgym.engine.pictures import backdrops
from shopgym.engine.pictures.choices import Wording
from shopgym.engine.pictures.figures import Figure, chance, cut, find_shape
from shopgym.engine.pictures.painter import Sheet
from shopgym.engine.pictures.paints import Color, mix, read_color

_TABLES = [((214, 186, 148), 0.022), ((205, 200, 192), 0.005), ((226, 208, 182), 0.016)]


def product_picture(look: Look, view: int, seed: int, wording: Wording, size: int, backdrop: str) -> bytes:
    figure = cut(find_shape(look.shape), seed, wording)
    shoot = (_straight, _styled, _close_up)[view]
    return backdrops.jpeg(shoot(figure, look, size, read_color(backdrop)))


def _straight(figure: Figure, look: Look, size: int, backdrop: Color) -> Image.Image:
    picture = backdrops.paper((size, size), backdrop)
    room = size * (0.76 + 0.06 * chance(figure.seed, "distance"))
    figure = figure.turned(figure.shape.tilt)
    if figure.shape.pose == "stands":
        sheet = Sheet(figure.fitted(room * 1.07, room * 0.92).anchored(size / 2, size * 0.505), look, picture.size)
        backdrops.ground_shadow(picture, sheet)
        backdrops.drop_shadow(picture, sheet, size * 0.012, strength=0.3)
    else:
        sheet = Sheet(figure.fitted(room, room).anchored(size / 2, size * 0.495), look, picture.size)
        backdrops.drop_shadow(picture, sheet, size * 0.018)
    sheet.lay_on(picture)
    return picture


def _styled(figure: Figure, look: Look, size: int, backdrop: Color) -> Image.Image:
    """On a table by a window, lit from the other side."""
    shape = figure.shape
    picture = backdrops.paper((size, size), backdrops.deepened(backdrop, 0.1), 0.25, 0.8)
    table, grain = _TABLES[int(chance(figure.seed, "table") * len(_TABLES))]
    stands = shape.pose == "stands"
    backdrops.lay_floor(picture, int(size * 0.6) if stands else 0, mix(table, backdrop, 0.2), grain)
    backdrops.let_in_sun(picture, -1)
    if stands:
        figure = figure.stretched(-1 + shape.slant, slant=shape.slant).fitted(size * 0.74, size * 0.66)
        _, top, _, bottom = figure.bounds()
        foot = min(size * 0.86, size * 0.68 + (bottom - top) * 0.4)
        sheet = Sheet(figure.anchored(size * 0.52, foot, 1), look, picture.size, -1)
        backdrops.ground_shadow(picture, sheet, -1, 0.45)
    else:
        angle = -shape.tilt * 0.7 if shape.tilt else 12 + 8 * chance(figure.seed, "angle")
        figure = figure.turned(angle).stretched(1, 0.92).fitted(size * 0.82, size * 0.82)
        sheet = Sheet(figure.anchored(size / 2, size / 2), look, picture.size, -1)
        backdrops.drop_shadow(picture, sheet, size * 0.024, -1, 1.3)
    sheet.lay_on(picture)
    return picture


def _close_up(figure: Figure, look: Look, size: int, backdrop: Color) -> Image.Image:
    picture = backdrops.paper((size, size), backdrop)
    shape = figure.shape
    figure = figure.turned(shape.tilt if shape.pose == "stands" else shape.tilt - 7).fitted(size * 1.8, size * 1.8)
    x, y = figure.place(np.array(shape.detail, dtype=float))
    sheet = Sheet(figure.moved(size / 2 - x, size / 2 - y), look, picture.size)
    backdrops.halo_shadow(picture, sheet, size * 0.03)
    sheet.lay_on(picture)
    return picture
