"""The places that scenes are set in. Each paints its scenery on a stage and puts the goods into it."""

from collections.abc import Callable, Mapping, Sequence

from shopgym.engine.pictures.goods import Good
from shopgym.engine.pictures.settings import (
    desk,
    floating,
    kitchen,
    market,
    neutral,
    outdoors,
    room,
    studio,
    vanity,
    workshop,
)
from shopgym.engine.pictures.stage import Stage

SETTINGS: Mapping[str, Callable[[Stage, Sequence[Good]], None]] = {
    "desk": desk.compose,
    "floating": floating.compose,
    "kitchen": kitchen.compose,
    "market": market.compose,
    "neutral": neutral.compose,
    "outdoors": outdoors.compose,
    "room": room.compose,
    "studio": studio.compose,
    "vanity": vanity.compose,
    "workshop": workshop.compose,
}
