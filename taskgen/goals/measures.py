"""Measurements, as a shopper who thinks in other units would give them."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

_MEASURE = re.compile(r"(\d[\d,]*(?:\.\d+)?)[ -]?(inch|in\.?|\"|ft|cm|mm|m|qt|gal|L|ml|mL|fl oz|lb|kg|g|TB|GB)")
_FIGURE = re.compile(r"(\d+(?:\.\d+)?) ([A-Za-z][A-Za-z .]{0,7})")
LETTER_SIZES = ("XS", "S", "M", "L", "XL", "XXL")
# Each unit's other unit, and how many of that it is. A bare "oz" could be a weight or a volume, so it has none.
_OTHER_UNITS = {
    **dict.fromkeys(("inch", "in", "in.", '"'), ("cm", 2.54)),
    **dict.fromkeys(("ml", "mL"), ("fl oz", 1 / 29.57)),
    "ft": ("metres", 0.3048),
    "cm": ("inches", 1 / 2.54),
    "mm": ("cm", 0.1),
    "m": ("feet", 1 / 0.3048),
    "qt": ("litres", 0.946),
    "gal": ("litres", 3.785),
    "L": ("quarts", 1 / 0.946),
    "fl oz": ("ml", 29.57),
    "lb": ("kilos", 0.4536),
    "kg": ("pounds", 2.205),
    "g": ("ounces", 1 / 28.35),
    "TB": ("gigs", 1000),
}
# A rounded figure is off by at most the first share, and any value within the second could be meant.
_MAX_ROUNDING, _REACH = 0.025, 0.08


class Measure(NamedTuple):
    amount: float
    unit: str


def measure_in(value: str | None) -> Measure | None:
    found = _MEASURE.fullmatch(value or "")
    return Measure(float(found[1].replace(",", "")), found[2]) if found else None


def converted(value: str, offered: Iterable[str]) -> tuple[str, list[str]] | None:
    """The value in another unit, and those on offer that this could mean. None unless all are in one unit."""
    measures = {one: measure_in(one) for one in (value, *offered)}
    own = measures[value]
    if not own or not own.amount or own.unit not in _OTHER_UNITS:
        return None
    if any(one is None or one.unit != own.unit for one in measures.values()):
        return None
    unit, factor = _OTHER_UNITS[own.unit]
    exact = own.amount * factor
    figure = next(
        (one for places in range(-1, 4) if abs((one := round(exact, places)) / exact - 1) <= _MAX_ROUNDING), 0
    )
    near = [text for text, one in measures.items() if one and abs(one.amount * factor - figure) <= _REACH * figure]
    return (f"{figure:g} {unit}", near) if figure and figure != 1 else None


def extreme(value: str, offered: Iterable[str]) -> str | None:
    """ "largest" or "smallest", if it is that among three or more in one unit."""
    measures = [measure_in(one) for one in offered]
    if len(measures) < 3 or len({one and one.unit for one in measures}) > 1 or not (own := measure_in(value)):
        return None
    known = sorted(one for one in measures if one)
    return {known[0]: "smallest", known[-1]: "largest"}.get(own)


def is_a_figure(value: str) -> bool:
    return bool(_FIGURE.fullmatch(value))


def steps_from(value: str, offered: Iterable[str | None]) -> dict[str, str]:
    """The values on offer that are next to it, as `less` and `more`. There are none unless all are in one unit."""
    figures = [_FIGURE.fullmatch(one or "") for one in offered]
    if len({one and one[2] for one in figures}) > 1:
        return {}
    return _steps([one[0] for one in sorted(filter(None, figures), key=lambda one: float(one[1]))], value)


def sizes_next_to(size: str) -> dict[str, str]:
    """Only of sizes in letters: one size up from a 9 could be a 9.5."""
    return _steps(LETTER_SIZES, size)


def _steps(ladder: Sequence[str], value: str) -> dict[str, str]:
    neighbours = {"less": dict(pairwise(reversed(ladder))), "more": dict(pairwise(ladder))}
    return {kind: one[value] for kind, one in neighbours.items() if value in one}


def as_modifier(measure: str) -> str:
    """As it stands before a noun: a 4.7-litre pot."""
    return re.sub(r" (litre|metre|inch|quart|kilo|pound|ounce|gig)e?s$", r"-\1", measure).replace(" feet", "-foot")
