"""A photographer's studio: plinths before a shaped wall, or a rail for clothes."""

from collections.abc import Sequence

from shopgym.engine.pictures import tiers
from shopgym.engine.pictures.figures import plain
from shopgym.engine.pictures.goods import Good, at_rest, hang_up, life_sized, peaked, spaced, split, zoom_to_fit
from shopgym.engine.pictures.library import prop
from shopgym.engine.pictures.paints import WHITE, mix
from shopgym.engine.pictures.stage import Stage, built, made_of

_RAIL = 11


def compose(stage: Stage, goods: Sequence[Good]) -> None:
    stage.wall(stage.deep(0.07))
    _ornament(stage)
    stage.floor(71, stage.tone((222, 204, 178), 0.7), 0.005)
    stage.sunlight(0.16)
    stage.calm()
    side = 0.07 if stage.chance("plant") < 0.5 and not stage.banner else 0.93
    plant = plain(prop(stage.pick("sprig", ["plant", "grasses"]))).fitted(26, 46)
    stage.stand(plant.anchored(stage.width * side, 76, 1), made_of(stage.tone(WHITE, 0.55)))
    hung, rest = split(goods, lambda good: good.shape.hanger)
    if hung:
        _on_a_rail(stage, [life_sized(good) for good in hung], [at_rest(life_sized(good)) for good in rest])
    else:
        tiers.arrange(stage, goods, _plinth)


def _ornament(stage: Stage) -> None:
    x, color = stage.width * stage.chance("ornament", 0.42, 0.6), stage.deep(0.17)
    match stage.pick("wall", ["arch", "disc", "flutes"]):
        case "arch":
            stage.wash(color, f"| M {x - 38} 72 A {x} 45 38 38 180 360 V 72")
        case "disc":
            stage.wash(color, f"| O {x} 52 45")
        case _:
            stage.wash(color, f"| R {x - 42} {stage.top - 1} 84 {73 - stage.top} 0")
            stage.wash(stage.deep(0.24), f"x=21,4,0 blur=.4 | R {x - 39.4} {stage.top - 1} 1.2 {73 - stage.top} 0")


def _on_a_rail(stage: Stage, hung: list[Good], front: list[Good]) -> None:
    left, right = 8, stage.width - 8
    wires = f"w=.35 | M {left + 4} {stage.top - 2} V {_RAIL} M {right - 4} {stage.top - 2} V {_RAIL}"
    stage.wash(stage.tone((150, 124, 70)), wires)
    stage.mount(built(f"brass r=.4 | R {left} {_RAIL - 0.5} {right - left} 1.1 .5"), made_of(WHITE))
    span = stage.width * 0.8
    zoom = zoom_to_fit(hung, span * (1.16 if len(hung) > 2 else 0.9), 60 if front else 68)
    zoom = min(zoom, zoom_to_fit(front, span * 0.9, 32) * 1.2)
    hung = peaked([good.zoomed(zoom) for good in hung])
    for good, x in zip(hung, spaced([good.width for good in hung], stage.width / 2, span), strict=True):
        hang_up(stage, good, x, _RAIL)
    tiers.line_up(stage, [good.zoomed(zoom) for good in front], len(hung))


def _plinth(stage: Stage, x: float, foot: float, width: float, height: float) -> None:
    radius = width / 2
    top = foot - height - radius * 0.1
    plinth = built(
        f"trim-5 tube | U {x} {top} {radius} {top + height} {radius} .2 1",
        f"trim+{12 if stage.dark else 30} r=.3 | E {x} {top} {radius} {radius * 0.2}",
    )
    stage.stand(plinth, made_of(mix(stage.color, WHITE, 0.22 if stage.dark else 0.45)))
