"""When an order leaves, and when it arrives."""

import datetime as dt
from collections.abc import Iterable

import numpy as np

from shopgym.engine.views import ShippingOption


def delivery_days(
    ordered: dt.date, handling_days: int, back_orders: Iterable[dt.date | None], shipping: ShippingOption
) -> tuple[dt.date, dt.date, dt.date]:
    """The day that it leaves, and its earliest and latest day of arrival. All of it waits for any back order."""
    packed: list[dt.date] = np.busday_offset([ordered], handling_days, roll="forward").tolist()
    ready = max([*packed, *filter(None, back_orders)])
    business_days = [0, shipping.min_days, shipping.max_days]
    leaves, earliest, latest = np.busday_offset([ready], business_days, roll="forward").tolist()
    return leaves, earliest, latest
