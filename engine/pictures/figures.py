"""A shape cut for one product, and moved into its place in a picture."""

import math
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from shopgym.engine.pictures.choices import ProductWords, statements
from shopgym.engine.pictures.icons import glyphs, icon_shape
from shopgym.engine.pictures.labels import label_lines
from shopgym.engine.pictures.nouns import guess_shape
from shopgym.engine.pictures.parts import PartCondition, ShapePart
from shopgym.engine.pictures.paths import Points, turned
from shopgym.engine.pictures.shape_library import Shape, own_shape, shape_names


@dataclass(frozen=True, slots=True, eq=False)
class Figure:
    shape: Shape
    parts: Sequence[ShapePart]
    seed: int
    matrix: Points  # two rows that take the shape's (x, y, 1) to pixels
    scale: float = 1  # pixels in one of the shape's units

    def place(self, points: Points) -> Points:
        return np.asarray(points @ self.matrix[:, :2].T + self.matrix[:, 2])

    def outlines(self, part: ShapePart) -> list[Points]:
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

    def size(self) -> tuple[float, float]:
        left, top, right, bottom = self.bounds()
        return right - left, bottom - top

    def turned(self, degrees: float) -> "Figure":
        return self._mapped(lambda columns: turned(columns, degrees))

    def stretched(self, across: float, down: float = 1, slant: float = 0) -> "Figure":
        return self._mapped(lambda columns: columns @ np.array([[across, slant], [0, down]]))

    def sheared(self, lean: float) -> "Figure":
        """Each level slides to the right by `lean` times its distance down."""
        return self._mapped(lambda columns: columns @ np.array([[1, 0], [lean, 1]]))

    def zoomed(self, factor: float) -> "Figure":
        return replace(self, matrix=self.matrix * factor, scale=self.scale * factor)

    def moved(self, right: float, down: float) -> "Figure":
        return replace(self, matrix=self.matrix + np.array([[0, 0, right], [0, 0, down]]))

    def fitted(self, width: float, height: float) -> "Figure":
        across, down = self.size()
        return self.zoomed(min(width / across, height / down))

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


def cut(shape: Shape, seed: int, wording: ProductWords) -> Figure:
    """Chooses trims and proportions. The colour has no say, so that all colours of a product share one cut."""
    lines = label_lines(wording) if any(part.text for part in shape.parts) else {}
    chosen = choose(shape, seed, wording) | {line: "yes" if text else "no" for line, text in lines.items()}

    def holds(condition: PartCondition) -> bool:
        option = chosen.get(condition.subject) or _pick("012", seed, condition.subject)
        return (option in condition.options) == condition.wanted

    def paint(text: str) -> str:
        return chosen[text[1:]] if text.startswith("$") else _pick(text.split("/"), seed, text)

    parts = [
        replace(part, paint=paint(part.paint), text=lines.get(part.text, ""))
        for part in shape.parts
        if all(map(holds, part.conditions))
    ]
    widths = [factors[chosen[name]] for name, factors in shape.widths.items() if chosen.get(name) in factors]
    if shape.sizes:
        size = math.prod(factors.get(chosen[name], 1) for name, factors in shape.sizes.items())
        shape = replace(shape, cm=shape.cm * size)
    # The seed must not make a slim cut wider than a relaxed one.
    freedom = 0.03 if widths else 0.16 if shape.finish == "cloth" else 0.08
    return plain(shape, parts, seed).stretched(math.prod(widths) * (1 + (chance(seed, "width") - 0.5) * freedom))


def choose(shape: Shape, seed: int, wording: ProductWords) -> dict[str, str]:
    """An option for each of the shape's choices: by the words where they speak, and by the seed elsewhere."""
    said = statements(wording)
    return {name: choice.named_in(said) or _pick(choice.open, seed, name) for name, choice in shape.choices.items()}


def _pick(options: Sequence[str], seed: int, topic: str) -> str:
    return options[int(chance(seed, topic) * len(options))] if len(options) > 1 else options[0]


def plain(shape: Shape, parts: Sequence[ShapePart] = (), seed: int = 0) -> Figure:
    return Figure(shape, parts or shape.parts, seed, np.eye(2, 3))


def chance(seed: int, topic: str) -> float:
    """A number from 0 up to 1 that depends on nothing else: `Random` digests a string the same way in any process."""
    return random.Random(f"{seed} {topic}").random()
