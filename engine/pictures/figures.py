"""A shape cut for one product, and moved into its place in a picture."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from shopgym.engine.pictures.icons import glyphs, icon_shape
from shopgym.engine.pictures.library import Shape, own_shape, shape_names
from shopgym.engine.pictures.nouns import guess_shape
from shopgym.engine.pictures.parts import Part
from shopgym.engine.pictures.paths import Points, turned


@dataclass(frozen=True, slots=True, eq=False)
class Figure:
    shape: Shape
    parts: Sequence[Part]
    seed: int
    matrix: Points  # two rows that take the shape's (x, y, 1) to pixels
    scale: float = 1  # pixels in one of the shape's units

    def place(self, points: Points) -> Points:
        return np.asarray(points @ self.matrix[:, :2].T + self.matrix[:, 2])

    def outlines(self, part: Part) -> list[Points]:
        return [self.place(outline) for outline in part.outlines]

    def bounds(self) -> tuple[float, float, float, float]:
        extremes = []
        for part in self.parts:
            if not part.inside and not part.blur:
                points = np.vstack(part.outlines)
                points = self.place(np.vstack([points, points + part.sweep]) if part.sweep else points)
                margin = part.width * self.scale / 2
                extremes += [points.min(axis=0) - margin, points.max(axis=0) + margin]
        (left, top), (right, bottom) = np.min(extremes, axis=0), np.max(extremes, axis=0)
        return float(left), float(top), float(right), float(bottom)

    def turned(self, degrees: float) -> "Figure":
        return self._mapped(lambda columns: turned(columns, degrees))

    def stretched(self, across: float, down: float = 1, slant: float = 0) -> "Figure":
        return self._mapped(lambda columns: columns @ np.array([[across, slant], [0, down]]))

    def zoomed(self, factor: float) -> "Figure":
        return replace(self, matrix=self.matrix * factor, scale=self.scale * factor)

    def moved(self, right: float, down: float) -> "Figure":
        return replace(self, matrix=self.matrix + np.array([[0, 0, right], [0, 0, down]]))

    def fitted(self, width: float, height: float) -> "Figure":
        left, top, right, bottom = self.bounds()
        return self.zoomed(min(width / (right - left), height / (bottom - top)))

    def anchored(self, x: float, y: float, share: float = 0.5) -> "Figure":
        """Puts its middle at x, and at y the level that lies `share` of the way down it."""
        left, top, right, bottom = self.bounds()
        return self.moved(x - (left + right) / 2, y - top - (bottom - top) * share)

    def _mapped(self, change: Callable[[Points], Points]) -> "Figure":
        return replace(self, matrix=change(self.matrix.T).T)


def find_shape(text: str) -> Shape:
    known = text in shape_names() or (text.startswith("mdi:") and text[4:] in glyphs())
    name = text if known else guess_shape(text.removeprefix("mdi:"))
    return icon_shape(name[4:]) if name.startswith("mdi:") else own_shape(name)


def cut(shape: Shape, seed: int) -> Figure:
    """Chooses trims and proportions. The colour has no say, so that all colours of a product share one cut."""
    parts = []
    for part in shape.parts:
        if part.condition and str(int(chance(seed, part.condition[0]) * 3)) not in part.condition[1:]:
            continue
        paints = part.paint.split("/")
        parts.append(replace(part, paint=paints[int(chance(seed, part.paint) * len(paints))]) if paints[1:] else part)
    freedom = 0.16 if shape.finish == "cloth" else 0.08
    return plain(shape, parts, seed).stretched(1 + (chance(seed, "width") - 0.5) * freedom)


def plain(shape: Shape, parts: Sequence[Part] = (), seed: int = 0) -> Figure:
    return Figure(shape, parts or shape.parts, seed, np.eye(2, 3))


def chance(seed: int, topic: str) -> float:
    """A number from 0 up to 1 that depends on nothing else: `Random` digests a string the same way in any process."""
    return random.Random(f"{seed} {topic}").random()
