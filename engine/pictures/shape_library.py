"""The drawn shapes, read from shapes/*.yaml. A new category is a new file there; shape_nouns/ gives shapes more names.

    mug:
      cm: 12            # its longest side in life, for scenes
      pose: stands      # or lies, for what is seen from above
      finish: gloss     # of the parts in the product's colour: cloth, matte, satin, gloss or metal
      detail: [20, 40]  # where the close-up looks
      tilt: -30         # optional: how it is turned in the studio
      slant: .1         # optional, for flat fronts: how far the second view skews it
      footing: 2        # optional, for slabs seen from above: more of the outline touches the floor
      hanger: clips     # optional, for clothes: what in props.yaml it hangs on in scenes
      setting: studio   # where it is shown; scenery/__init__.py lists the places
      place: wall       # optional, for what is fixed to a wall or the ceiling, or lies on the floor or the water
      lettered: true    # optional: it has writing on it, and is never mirrored
      limp: true        # optional, for what lies: it cannot be propped up, so scenes lay it down or hang it
      planes: {}        # optional: named planes for `on=`, as paths.projected takes them
      choices:          # optional: forms that a product's words choose; choices.py describes them
        form: {round: rounded | belly, tall: tall, else: round}
      widths: {form: {tall: .8}}  # optional: options that make it narrower or wider
      sizes: {form: {tall: 1.3}}  # optional: options that multiply its `cm`
      parts:            # painted in order; parts.py describes a line
        - body tube r=1 | U 0 10 30 70 28 .25 3

A shape is about 100 units large, with x=0 in its middle. Lists of parts may nest, so that YAML anchors can share them
between shapes. Keys that begin with a dot only hold such anchors, except `.defaults`, whose keys go to every shape of
its file.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import yaml

from shopgym.engine.pictures.choices import PictureChoice, read_choice
from shopgym.engine.pictures.parts import ShapePart, read_part

_FOLDER = Path(__file__).parent
_NAME = re.compile(r"\n([a-z0-9-]+):")


@dataclass(frozen=True, slots=True, eq=False)
class Shape:
    name: str
    parts: Sequence[ShapePart]
    cm: float = 30
    pose: str = "stands"
    finish: str = "satin"
    detail: Sequence[float] = (0, 50)
    tilt: float = 0
    slant: float = 0
    footing: float = 1
    hanger: str = ""
    setting: str = "neutral"
    place: str = ""
    lettered: bool = False
    limp: bool = False
    choices: Mapping[str, PictureChoice] = field(default_factory=dict)
    widths: Mapping[str, Mapping[str, float]] = field(default_factory=dict)
    sizes: Mapping[str, Mapping[str, float]] = field(default_factory=dict)

    @property
    def is_bulky(self) -> bool:
        """Too large for a table or a plinth."""
        least = 75 if self.setting != "room" else 55 if self.finish == "cloth" else 50
        return self.cm >= least and not self.hangs

    @property
    def hangs(self) -> bool:
        return bool(self.hanger) or self.place in ("wall", "ceiling")


@cache
def shape_names() -> frozenset[str]:
    return frozenset(_homes())


@lru_cache(maxsize=512)
def own_shape(name: str) -> Shape:
    file = _read(_homes()[name])
    return _shape(name, file.get(".defaults", {}) | file[name])


@lru_cache(maxsize=32)
def prop(name: str) -> Shape:
    """A piece of scenery, which no product can be."""
    return _shape(name, _read(_FOLDER / "props.yaml")[name])


def read_yaml(path: Path) -> dict[str, Any]:
    return dict(yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader)))


_read = cache(read_yaml)


@cache
def _homes() -> dict[str, Path]:
    """The file of each shape. Parsing them all would take ten times as long as this search."""
    paths = sorted((_FOLDER / "shapes").glob("*.yaml"))
    return {name: path for path in paths for name in _NAME.findall("\n" + path.read_text(encoding="utf-8"))}


def _shape(name: str, entry: dict[str, Any]) -> Shape:
    parts: list[ShapePart] = []
    for line in _lines(entry["parts"]):
        parts.append(read_part(line, parts[-1].outlines if parts else (), entry.get("planes", {})))
    choices = {subject: read_choice(options) for subject, options in entry.get("choices", {}).items()}
    rest = {key: value for key, value in entry.items() if key not in ("parts", "planes", "choices")}
    return Shape(name, parts, choices=choices, **rest)


def _lines(nested: list[Any]) -> Iterator[str]:
    for item in nested:
        yield from _lines(item) if isinstance(item, list) else [item]
