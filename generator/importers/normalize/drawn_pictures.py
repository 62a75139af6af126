"""Chooses the shape and the colours in which an imported product is drawn."""

import math
import re
import zlib
from collections import deque
from collections.abc import Iterator
from itertools import islice

from shopgym.common.text import fold
from shopgym.engine.drafts import Look, ProductDraft
from shopgym.engine.pictures import guess_color, guess_shape, natural_color, trades_of, usual_color
from shopgym.generator.importers.limits import MAX_LOOKS
from shopgym.generator.importers.records import ProductRecord

_COLOR_NAME = re.compile(
    r"\b(colou?r(s|es|e|is|way)?|couleurs?|cor(es)?|kleur|farg|farve|kolor|renk|shade|цвет|色)\b|farbe|カラー|颜色|顏色|색상"
)
_NEUTRALS = ("#8d99a6", "#a39382", "#6f7b84", "#b8ad9e", "#7f8c7d", "#9a8f97", "#5f6670", "#c2b8a3")
_BATCH = 100
_MAX_TAGS = 20


def color_place(draft: ProductDraft) -> int | None:
    """Which of the options is the colour."""
    return next((place for place, name in enumerate(draft.option_names) if _COLOR_NAME.search(fold(name))), None)


def with_looks(products: Iterator[tuple[ProductDraft, ProductRecord]]) -> Iterator[tuple[ProductDraft, ProductRecord]]:
    """Reads a little ahead, because the products around one tell whether its "Harness" is for a dog or a climber."""
    nearby: deque[list[str]] = deque(maxlen=_BATCH * 2)
    while True:
        batch: list[tuple[ProductDraft, ProductRecord]] = []
        try:
            batch += islice(products, _BATCH)
        finally:  # the products before an error still come first
            texts = [_texts(*pair) for pair in batch]
            nearby += texts
            shop = trades_of(nearby)
            for (draft, _), its_texts in zip(batch, texts, strict=True):
                _assign_looks(draft, guess_shape(*its_texts, shop=shop))
            yield from batch
        if len(batch) < _BATCH:
            return


def _texts(draft: ProductDraft, record: ProductRecord) -> list[str]:
    return [draft.title, draft.product_type or record.category, record.category, *draft.tags[:_MAX_TAGS]]


def _assign_looks(draft: ProductDraft, shape: str) -> None:
    """Sets the product's looks, and points each variant at its own."""
    place = color_place(draft)
    if place is None:
        named = [value for label, value in draft.attributes.items() if _COLOR_NAME.fullmatch(fold(label))]
        color = next(filter(None, map(guess_color, named)), None) or natural_color(shape) or guess_color(draft.title)
        draft.looks = [Look(shape, color or usual_color(shape) or _neutral(draft.title))]
        return
    draft.looks = []
    look_of: dict[str, int] = {}
    for variant in draft.variants:
        value = variant.options[place]
        if value not in look_of:
            color = guess_color(value) or _neutral(value)
            if len(draft.looks) < MAX_LOOKS:
                look_of[value] = len(draft.looks)
                draft.looks.append(Look(shape, color))
            else:
                look_of[value] = _nearest(draft.looks, color)
        variant.look = look_of[value]


def _neutral(text: str) -> str:
    return _NEUTRALS[zlib.crc32(text.encode()) % len(_NEUTRALS)]


def _nearest(looks: list[Look], color: str) -> int:
    distances = [math.dist(bytes.fromhex(look.color[1:]), bytes.fromhex(color[1:])) for look in looks]
    return distances.index(min(distances))
