"""Figures, targets and the Markdown that shows them."""

import statistics
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

Figures = Sequence[float]


class Row(NamedTuple):
    what: str
    ours: str
    peer: str
    ratio: str
    target: str
    met: bool


class Report(NamedTuple):
    rows: list[Row]
    notes: Sequence[str] = ()


def duration(seconds: float) -> str:
    scale, unit = (1e6, "µs") if seconds < 1e-3 else (1e3, "ms") if seconds < 1 else (1, "s")
    return f"{_rounded(seconds * scale)} {unit}"


def size(megabytes: float) -> str:
    return f"{megabytes:,.0f} MB"


def faster(what: str, ours: Figures, peer: Figures, at_least: float) -> Row:
    middle, ratio = _ratio(peer, ours, "times faster")
    figures = (duration(statistics.median(side)) for side in (ours, peer))
    return Row(what, *figures, ratio, f"at least {at_least:,g}", middle >= at_least)


def costs(what: str, ours: Figures, peer: Figures, at_most: float, shown: Callable[[float], str] = duration) -> Row:
    middle, ratio = _ratio(ours, peer, "times the cost")
    figures = (shown(statistics.median(side)) for side in (ours, peer))
    return Row(what, *figures, ratio, f"at most {at_most:,g}", middle <= at_most)


def weighs(what: str, megabytes: float, at_most: float) -> Row:
    return Row(what, size(megabytes), "", "", f"at most {size(at_most)}", megabytes <= at_most)


def markdown(rows: Iterable[Row]) -> str:
    lines = [("what", "shopgym", "beside", "ratio (quartiles)", "target", "result"), ("---",) * 6]
    lines += [(*row[:-1], "met" if row.met else "**missed**") for row in rows]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _ratio(above: Figures, below: Figures, words: str) -> tuple[float, str]:
    """The median of the rounds' own ratios."""
    ratios = [one / other for one, other in zip(above, below, strict=True)]
    if len(ratios) == 1:
        return ratios[0], f"{_rounded(ratios[0])} {words} (one run)"
    low, middle, high = statistics.quantiles(ratios, n=4, method="inclusive")
    return middle, f"{_rounded(middle)} {words} ({_rounded(low)} to {_rounded(high)})"


def _rounded(number: float) -> str:
    return f"{number:,.{2 if number < 10 else 1 if number < 100 else 0}f}"
