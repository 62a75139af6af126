"""Goods in two rows on one surface, the back row raised so that it shows over the front."""

from collections.abc import Callable, Sequence

from shopgym.engine.pictures.goods import (
    Good,
    at_rest,
    footprint,
    hang_up,
    hangs,
    is_bulky,
    life_sized,
    peaked,
    set_down,
    spaced,
    split,
    zoom_to_fit,
)
from shopgym.engine.pictures.stage import Stage

# Draws a support from its middle, its foot, its width and its height. Goods stand at the foot less the height.
Riser = Callable[[Stage, float, float, float, float], None]


def arrange(
    stage: Stage, goods: Sequence[Good], riser: Riser, *, top: float = 13, rise: float = 26, fidelity: float = 0.55
) -> None:
    """Keeps below `top`, and raises nothing by more than `rise`. The surface must run from y=72 to y=92."""
    back, front = _rows([at_rest(life_sized(good, fidelity)) for good in goods])
    foot = 81 if front else 85
    span = stage.width * 0.86
    lifted = not all(is_bulky(good.shape) or hangs(good.shape) for good in back)
    headroom = foot - top - (min(rise, 20) if lifted else 6)
    zoom = min(zoom_to_fit(back, span * 0.86, headroom), zoom_to_fit(front, span * 0.8, 32) * 1.2)
    back = peaked([good.zoomed(zoom) for good in back])
    places = spaced([max(good.width, span * 0.16) for good in back], stage.width / 2, span)
    if len(back) == 1 == len(front):
        places = [stage.width * 0.42]
    for index, (good, x) in enumerate(zip(back, places, strict=True)):
        if hangs(good.shape):
            if good.shape.hanger:
                stage.wash(stage.tone((150, 116, 78)), f"| O {x} {top + 0.4} 1.1")
            hang_up(stage, good, x, top + (0 if good.shape.hanger else 4))
        elif is_bulky(good.shape):
            set_down(stage, good, x, foot + 1)
        else:
            # Low things get tall supports, so that the wall above is not left bare.
            height = min(max(foot - top - 4 - max(other.height for other in back), 7), rise * (1 if front else 0.75))
            height *= 1 if index == len(back) // 2 else 0.62 + 0.08 * index
            base, shift = footprint(good)
            width = max(base * 1.16, min(span * 0.17, 24))
            riser(stage, x + shift, foot, width, height)
            set_down(stage, good, x, foot - height)
    line_up(stage, [good.zoomed(zoom) for good in front], len(back))


def line_up(stage: Stage, goods: Sequence[Good], behind: int) -> None:
    """The front row, as far as may be in the gaps of a back row of so many."""
    spread = 0.56 if behind == 1 and len(goods) == 2 else 0.34 if len(goods) == 2 else 0.82 / max(len(goods), 1)
    for index, good in enumerate(goods):
        x = 0.5 + (index - (len(goods) - 1) / 2) * spread if len(goods) > 1 else 0.5 if behind % 2 == 0 else 0.72
        good = good.within(stage.width * min(spread, 0.4) * 0.92, 33)
        set_down(stage, good, stage.width * x, 90 + 1.5 * (index % 2))


def _rows(goods: Sequence[Good]) -> tuple[list[Good], list[Good]]:
    back, rest = split(goods, lambda good: hangs(good.shape) or (is_bulky(good.shape) and not good.flat))
    rest.sort(key=lambda good: (good.flat, -good.height))
    wanted = len(goods) if len(goods) < 3 else (len(goods) + 1) // 2
    count = max(min(wanted - len(back), max(sum(not good.flat for good in rest), 2 - len(back))), 0)
    return back + rest[:count], rest[count:]
