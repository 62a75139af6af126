"""One painted piece of a shape, read from a line: `PAINT OPTION ... | PATH`. paths.py describes the path.

A line with no path takes the outlines of the line before it. paints.py lists the paints; `steel/wood` lets the
product's seed choose, alike on every line that offers the same choice. `$sole` is the paint that the shape's
choice `sole` names. Lengths are in the shape's own units.

Outline    sym           the path is the right half of something symmetric about x=0
           both          a mirrored copy too
           holes         the outlines after the first are cut out of it
           w=2           a line of that width, not a filled outline; with dash=1 a row of stitches
           taper=2       a brush stroke of that width
           x=5,3,0       five copies, each 3 to the right and 0 down; may be given twice, for a grid
           turn=30,0,50  turned about a point
           on=top        laid in perspective on one of the shape's planes
           sweep=0,3     dragged that far, which makes the sides of a slab
           in            shows only inside the last part that has no `in`
           text=name     the label's `name` or `note`, fitted between four corners, clockwise from the top left
Surface    tube, ball    curved like an upright cylinder or a sphere; well and bowl are their insides
           r=2           edges rounded over that distance; below zero the part is sunk
           lift=1        casts a shadow on what lies under it
           tex=ribbed    a pattern of its own; grain=90 turns the pattern
           finish=metal  another finish than the paint's own
           blur=1, alpha=.5
Variety    if=leg:a,b    drawn only when the shape's choice `leg` is `a` or `b`; unless= is the opposite
           if=note:yes   drawn only when the label has a note; `name` likewise
           if=a01        drawn only when the product's die `a` shows 0 or 1. Any letter is a die, with faces 0, 1, 2.
                         Dice are for trims that no shop would name. All the conditions of a line must hold.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from shopgym.engine.pictures.paths import Points, dashes, projected, read_path, tapered, turned

_NUMBERS = {"w": "width", "r": "bevel", "lift": "lift", "blur": "blur", "alpha": "alpha", "grain": "grain"}
_NAMES = {"tex": "texture", "finish": "finish", "text": "text"}
_MIRROR = np.array([-1.0, 1.0])


class PartCondition(NamedTuple):
    subject: str  # a choice, or the letter of a die
    options: frozenset[str]
    wanted: bool


@dataclass(frozen=True, slots=True, eq=False)
class ShapePart:
    paint: str
    outlines: Sequence[Points]
    holes: bool = False
    inside: bool = False
    width: float = 0
    sweep: tuple[float, ...] = ()
    form: str = ""
    bevel: float = 0
    lift: float = 0
    blur: float = 0
    alpha: float = 1
    texture: str = ""
    grain: float = 0
    finish: str = ""
    text: str = ""  # the line of the label to print, and in a figure that line's words
    conditions: tuple[PartCondition, ...] = ()


def read_part(line: str, previous: Sequence[Points], planes: Mapping[str, Sequence[float]]) -> ShapePart:
    head, _, path = line.partition("|")
    paint, *options = head.split()
    outlines = read_path(path) if path else list(previous)
    fields: dict[str, Any] = {}
    for option in options:
        name, _, value = option.partition("=")
        if name in _NUMBERS:
            fields[_NUMBERS[name]] = float(value)
        elif name in _NAMES:
            fields[_NAMES[name]] = value
        elif name in ("if", "unless"):
            fields["conditions"] = (*fields.get("conditions", ()), _condition(value, name == "if"))
        elif name in ("tube", "ball", "well", "bowl"):
            fields["form"] = name
        elif name in ("holes", "in"):
            fields["inside" if name == "in" else name] = True
        elif name == "sweep":
            fields["sweep"] = _numbers(value)
        elif name == "on":
            outlines = [projected(outline, planes[value]) for outline in outlines]
        else:
            outlines = _reshaped(outlines, name, _numbers(value))
    return ShapePart(paint, outlines, **fields)


def _condition(text: str, wanted: bool) -> PartCondition:
    subject, named, options = text.partition(":")
    if named:
        return PartCondition(subject, frozenset(options.split(",")), wanted)
    return PartCondition(text[0], frozenset(text[1:]), wanted)


def _reshaped(outlines: list[Points], option: str, values: tuple[float, ...]) -> list[Points]:
    match option:
        case "sym":
            return [np.vstack([outline, outline[::-1] * _MIRROR]) for outline in outlines]
        case "both":
            return outlines + [outline * _MIRROR for outline in outlines]
        case "x":
            return [outline + np.multiply(values[1:], i) for i in range(int(values[0])) for outline in outlines]
        case "turn":
            return [turned(outline, *values) for outline in outlines]
        case "dash":
            return [dash for outline in outlines for dash in dashes(outline, *values)]
        case "taper":
            return [tapered(outline, *values) for outline in outlines]
    raise ValueError(f"a part has no option {option!r}")


def _numbers(text: str) -> tuple[float, ...]:
    return tuple(float(number) for number in text.split(",") if number)
