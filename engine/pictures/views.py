"""The three pictures of one product: alone, in its setting, and close up."""

import numpy as np
from PIL import Image

from shopgym.engine.drafts import Look
from shopgym.engine.pictures import backdrops
from shopgym.engine.pictures.choices import ProductWords
from shopgym.engine.pictures.figures import Figure, chance, cut, find_shape
from shopgym.engine.pictures.painter import PaintedFigure
from shopgym.engine.pictures.paints import Color, read_color
from shopgym.engine.pictures.scenery_choice import in_place


def product_picture(look: Look, view: int, seed: int, wording: ProductWords, size: int, backdrop: str) -> bytes:
    figure = cut(find_shape(look.shape), seed, wording)
    shoot = (_straight, in_place, _close_up)[view]
    return backdrops.jpeg(shoot(figure, look, size, read_color(backdrop)))


def _straight(figure: Figure, look: Look, size: int, backdrop: Color) -> Image.Image:
    picture = backdrops.paper((size, size), backdrop)
    room = size * (0.76 + 0.06 * chance(figure.seed, "distance"))
    figure = figure.turned(figure.shape.tilt)
    if figure.shape.pose == "stands":
        sheet = PaintedFigure(
            figure.fitted(room * 1.07, room * 0.92).anchored(size / 2, size * 0.505), look, picture.size
        )
        backdrops.ground_shadow(picture, sheet)
        backdrops.drop_shadow(picture, sheet, size * 0.012, strength=0.3)
    else:
        sheet = PaintedFigure(figure.fitted(room, room).anchored(size / 2, size * 0.495), look, picture.size)
        backdrops.drop_shadow(picture, sheet, size * 0.018)
    sheet.lay_on(picture)
    return picture


def _close_up(figure: Figure, look: Look, size: int, backdrop: Color) -> Image.Image:
    picture = backdrops.paper((size, size), backdrop)
    shape = figure.shape
    # A label stays whole, since a word that is cut off may read as another.
    room = size * (1.2 if any(part.text for part in shape.parts) else 1.8)
    figure = figure.turned(shape.tilt if shape.pose == "stands" else shape.tilt - 7).fitted(room, room)
    x, y = figure.place(np.array(shape.detail, dtype=float))
    sheet = PaintedFigure(figure.moved(size / 2 - x, size / 2 - y), look, picture.size)
    backdrops.halo_shadow(picture, sheet, size * 0.03)
    sheet.lay_on(picture)
    return picture
