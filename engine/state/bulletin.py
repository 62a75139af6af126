"""What a store has to tell its shoppers beyond its catalog."""

import datetime as dt

from pydantic import BaseModel


class Bulletin(BaseModel, frozen=True):
    notices: dict[str, str] = {}  # each text by its heading
    back_orders: dict[int, dt.date] = {}  # the day on which each variant can first ship, by its id
