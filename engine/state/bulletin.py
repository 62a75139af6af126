"""What a store has to tell its shoppers beyond its catalog."""

import datetime as dt

from pydantic import BaseModel

from shopgym.engine.actions import Short


class Compatibility(BaseModel, frozen=True, extra="forbid"):
    """An accessory fits a device if an option or attribute of each has the same value."""

    accessory: Short
    """A product type, as is `device`."""
    accessory_attribute: Short
    device: Short
    device_attribute: Short


class Bulletin(BaseModel, frozen=True):
    notices: dict[str, str] = {}  # each text by its heading
    back_orders: dict[int, dt.date] = {}  # the day on which each variant can first ship, by its id
    compatibility: tuple[Compatibility, ...] = ()
