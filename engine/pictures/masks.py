"""Where a part covers the picture, as a grey image with smooth edges."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from shopgym.engine.pictures.figures import Figure
from shopgym.engine.pictures.lettering import lettering
from shopgym.engine.pictures.parts import ShapePart
from shopgym.engine.pictures.paths import Points, perspective

Box = tuple[int, int, int, int]


class Mask(NamedTuple):
    image: Image.Image
    box: Box  # where the image lies in the picture
    middle: Points  # of the whole part, which may reach beyond the picture
    reach: Points  # half its width and height

    def within(self, box: Box) -> Image.Image:
        left, top = self.box[:2]
        return self.image.crop((box[0] - left, box[1] - top, box[2] - left, box[3] - top))


def cover(figure: Figure, part: ShapePart, size: tuple[int, int], rough: bool = False) -> Mask | None:
    """None when the part lies outside a picture of this size. A rough mask is quicker, and does for scenery."""
    outlines = figure.outlines(part)
    sweep = figure.matrix[:, :2] @ part.sweep if part.sweep else np.zeros(2)
    width = part.width * figure.scale
    points = np.vstack(outlines)
    low = points.min(axis=0) + np.minimum(sweep, 0) - width / 2
    high = points.max(axis=0) + np.maximum(sweep, 0) + width / 2
    margin = 2 + max(part.blur * 2.5, part.lift * 2.8, abs(part.bevel) * 0.6) * figure.scale
    left, top = (math.floor(max(edge, 0) - margin) for edge in low)
    right, bottom = (math.ceil(min(edge, limit) + margin) for edge, limit in zip(high, size, strict=True))
    if right <= max(left, 0) or bottom <= max(top, 0) or left >= size[0] or top >= size[1]:
        return None
    # Pillow draws hard edges, so draw larger and shrink: most of all where lines are thin.
    fineness = 1 if part.blur * figure.scale > 2 else 2 if figure.scale > 9 else 3 if figure.scale > 3 else 5
    fineness = min(fineness, 2) if rough else 1 if part.text else fineness
    image = Image.new("L", ((right - left) * fineness, (bottom - top) * fineness))
    outlines = [(outline - (left, top)) * fineness for outline in outlines]
    if part.text:
        image = _printed(part, outlines[0], image.size)
    elif width:
        _stroke(ImageDraw.Draw(image), outlines, width * fineness)
    else:
        _fill(ImageDraw.Draw(image), outlines, part.holes, sweep * fineness)
    image = soften(image.reduce(fineness), part.blur * figure.scale)
    return Mask(image, (left, top, right, bottom), (low + high) / 2, np.maximum((high - low) / 2, 0.5))


def soften(image: Image.Image, radius: float) -> Image.Image:
    """A blur that costs little however wide it is."""
    if radius < 0.3:
        return image
    step = max(1, int(radius / 1.5))
    small = image.reduce(step).filter(ImageFilter.GaussianBlur(radius / step))
    return small.resize(image.size, Image.Resampling.BILINEAR, (0, 0, image.width / step, image.height / step))


def faded(image: Image.Image, alpha: float) -> Image.Image:
    return image if alpha >= 1 else image.point((np.arange(256) * alpha + 0.5).astype(int).tolist())


def _printed(part: ShapePart, corners: Points, size: tuple[int, int]) -> Image.Image:
    across, down = _sides(part.outlines[0])
    letters = lettering(part.text, round(across / down, 2))
    # A transform does not smooth what it shrinks, so the letters are first brought to their size.
    across, down = (max(1, round(side * 1.4)) for side in _sides(corners))
    letters = letters.resize((across, down), Image.Resampling.BILINEAR, reducing_gap=2)
    back = np.linalg.inv(perspective([across, down, *corners.ravel()]))
    factors = (back / back[2, 2]).ravel()[:8].tolist()
    return letters.transform(size, Image.Transform.PERSPECTIVE, factors, Image.Resampling.BILINEAR)


def _sides(corners: Points) -> tuple[float, float]:
    return math.dist(corners[0], corners[1]), math.dist(corners[1], corners[2])


def _fill(draw: ImageDraw.ImageDraw, outlines: Sequence[Points], holes: bool, sweep: Points) -> None:
    for index, outline in enumerate(outlines):
        draw.polygon(outline.ravel().tolist(), fill=0 if holes and index else 255)
    if sweep.any():
        for outline in outlines:
            following = np.roll(outline, -1, axis=0)
            for wall in np.hstack([outline, following, following + sweep, outline + sweep]).tolist():
                draw.polygon(wall, fill=255)


def _stroke(draw: ImageDraw.ImageDraw, outlines: Sequence[Points], width: float) -> None:
    pen = max(1, round(width))
    for outline in outlines:
        draw.line(outline.ravel().tolist(), fill=round(255 * min(width, 1)), width=pen)
        if pen > 5:
            for joint in np.hstack([outline - (pen / 2 - 1), outline + (pen / 2 - 1)]).tolist():
                draw.ellipse(joint, fill=255)
