"""`Spot`: where a browser's pointer went."""

from typing import NamedTuple


class Spot(NamedTuple):
    """In pixels of the window."""

    x: float
    y: float
    box: tuple[float, float, float, float] | None = None
    """The left, top, right and bottom of the control that was aimed at, if one was."""
    was_in_view: bool = True
    """False if the page was scrolled to the control first, so that a screenshot from before does not show it."""
