"""Woodwork that several settings share."""

from shopgym.engine.pictures.paints import BLACK, WHITE, Color, mix
from shopgym.engine.pictures.stage import Stage, built, made_of

OAK: Color = (200, 160, 110)
WALNUT: Color = (140, 102, 72)


def table(stage: Stage, left: float, right: float, color: Color, *, planks: int = 1, edge: float = 3.4) -> None:
    """Its top runs from y=69 at the back to y=94 at the front."""
    width, inset = right - left, 6
    stage.wash(BLACK, f"alpha=.2 blur=1.6 | R {left + inset} 67.6 {width - inset * 2} 4 0")
    stage.wash(mix(stage.color, BLACK, 0.42), f"| R {left + 6} 94 {width - 12} 10 0")
    stage.wash(mix(color, BLACK, 0.34), f"x=2,{width - 13},0 | R {left + 4} 94 5 10 0")
    outline = f"M {left + inset} 69 H {right - inset} L {right} 94.2 H {left}"
    stage.wash(mix(color, WHITE, 0.14), f"| {outline}", grain=0.028)
    for plank in range(1, planks):
        share = (plank / planks) ** 1.25
        ends = inset * (1 - share)
        stage.wash(BLACK, f"alpha=.16 w=.25 | M {left + ends} {69 + 25 * share} H {right - ends}")
    stage.paint(built(f"body-12 r=.4 | R {left} 94 {width} {edge} .4"), made_of(color, "wood"))
