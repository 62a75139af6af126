"""A camp in open country. Large gear is on the ground, small gear on stumps, and clothing on a rack of poles."""

from collections.abc import Sequence

from shopgym.engine.pictures import tiers
from shopgym.engine.pictures.canvas import Canvas, built, made_of
from shopgym.engine.pictures.products import PicturedProduct, spaced, split, zoom_to_fit
from shopgym.engine.pictures.scenery.landscape import paint_landscape

_BEAM = 20
_BARK = (112, 86, 64)


def compose(canvas: Canvas, products: Sequence[PicturedProduct]) -> None:
    paint_landscape(canvas, 62)
    canvas.calm()
    hung, rest = split(
        products, lambda product: product.shape.hangs or (product.shape.pose == "lies" and product.shape.cm < 85)
    )
    if not hung:
        tiers.show(canvas, tiers.plan(canvas, products, top=24, rise=14, fidelity=0.7), _stump)
        return
    hung, rest = [product.life_sized(0.6) for product in hung], [product.life_sized(0.6).at_rest() for product in rest]
    large, small = split(rest, lambda product: product.shape.cm >= (140 if product.flat else 85))
    large = [product.zoomed(1.45) for product in large]
    span = canvas.width * 0.86
    zoom = min(zoom_to_fit([*hung, *large], span * 0.88, 54), zoom_to_fit(hung, span, 44))
    zoom = min(zoom, zoom_to_fit(small, span * 0.8, 30) * 1.2)
    hung, large = [product.zoomed(zoom) for product in hung], [product.zoomed(zoom) for product in large]
    rack = sum(product.width + 3 for product in hung) + 8
    *places, middle = spaced([*(product.width for product in large), rack], canvas.width / 2, span)
    _rack(canvas, hung, middle, rack)
    spots = [tiers.Spot(product, x, 81) for product, x in zip(large, places, strict=True)]
    front = tiers.line_up([product.zoomed(zoom) for product in small], [], canvas.width / 2, span)
    tiers.show(canvas, spots + front, _stump)


def _rack(canvas: Canvas, products: Sequence[PicturedProduct], middle: float, width: float) -> None:
    left, right = middle - width / 2, middle + width / 2
    bark = made_of(canvas.tone(_BARK, 0.15), "wood")
    for x, lean in ((left, 1), (right, -1)):
        canvas.stand(built(f"body w=2 r=.9 grain=90 | M {x - lean * 1.5} 78 L {x + lean} {_BEAM - 4}"), bark)
    beam = built(
        f"body+10 w=1.5 r=.7 | M {left - 3} {_BEAM} H {right + 3}",
        f"cream-14 w=.4 x=2,{width - 1.8},0 x=3,0,.7 | M {left - 0.3} {_BEAM - 1.2} L {left + 2.1} {_BEAM - 0.2}",
    )
    canvas.paint(beam, bark)
    for product, x in zip(products, spaced([product.width for product in products], middle, width - 6), strict=True):
        canvas.wash((26, 20, 18), f"alpha=.2 blur=1.3 | E {x + 2} 77 {product.width * 0.42} 1.5")
        if not product.shape.hanger:
            canvas.wash(canvas.tone((226, 212, 182)), f"w=.5 | M {x + product.summit()} {_BEAM - 0.8} V {_BEAM + 7}")
        product.hang_up(canvas, x, _BEAM + (0 if product.shape.hanger else 5), 0)


def _stump(canvas: Canvas, x: float, foot: float, width: float, height: float) -> None:
    radius = width / 2
    top = foot - height - radius * 0.1
    rings = " ".join(f"E {x} {top} {radius * share} {radius * share * 0.2}" for share in (0.2, 0.42, 0.6, 0.78))
    furrows = " ".join(
        f"M {x + radius * share} {top + 1 + index % 3} L {x + radius * share * 1.08} {top + height + 2 - index % 2 * 3}"
        for index, share in enumerate((-0.9, -0.74, -0.5, -0.3, -0.04, 0.18, 0.45, 0.63, 0.86))
    )
    log = built(
        f"body tube grain=90 | U {x} {top} {radius} {top + height} {radius * 1.1} .2 3",
        f"shade in alpha=.35 taper=.7 | {furrows}",
        f"trim-15 | E {x} {top} {radius} {radius * 0.2}",
        f"wood+{0 if canvas.dark else 22} tex=plain r=.2 | E {x} {top} {radius * 0.94} {radius * 0.18}",
        f"shade in w=.16 alpha=.2 | {rings}",
    )
    canvas.stand(log, made_of(canvas.tone(_BARK, 0.15), "wood"))
