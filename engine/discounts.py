"""The terms of a discount code or an automatic promotion. Money is in minor units."""

import datetime as dt
from decimal import Decimal
from operator import not_
from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from shopgym.common.money import MAX_PRICE
from shopgym.specs.discounts import Place
from shopgym.specs.fields import invalid

Money = Annotated[int, Field(strict=True, ge=0, le=MAX_PRICE)]


class Discount(BaseModel):
    """Exactly one of `percent`, `amount` and `free_shipping`, with any conditions."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    percent: Annotated[Decimal, Field(gt=0, le=100, decimal_places=3)] | None = None
    amount: Money | None = None
    free_shipping: bool = False
    cap: Money | None = None
    minimum: Money = 0
    collection: str | None = None
    vendor: str | None = None
    expires: dt.date | None = None
    advertised: Place = "nowhere"
    # A store's fingerprint covers its codes as JSON, so these are written only if they are set.
    min_quantity: Annotated[int, Field(strict=True, ge=0, le=10_000, exclude_if=not_)] = 0
    """The least number of units that it must apply to."""
    combines: Annotated[bool, Field(exclude_if=not_)] = False
    """Whether the code can be used together with others that combine. Any other code stands alone."""
    automatic: Annotated[bool, Field(exclude_if=not_)] = False
    """Whether it applies with no code, beside any codes. What would be its code is then its name."""
    one_time: Annotated[bool, Field(exclude_if=not_)] = False
    """Whether the first order uses the code up, even if that order is cancelled."""

    def is_met_by(self, amount: int, units: int) -> bool:
        """Both are of the items that it applies to, before any discount."""
        return units >= max(self.min_quantity, 1) and amount >= self.minimum

    def amount_off(self, amount: int) -> int:
        """Of items that meet it, before any other discount."""
        # A percentage has three decimal places at most, and halves go up.
        off = (amount * int(self.percent * 1000) + 50_000) // 100_000 if self.percent else self.amount or 0
        return min(off, amount, amount if self.cap is None else self.cap)

    def has_expired(self, today: dt.date) -> bool:
        return self.expires is not None and today > self.expires

    @model_validator(mode="after")
    def _is_of_one_kind(self) -> Self:
        if (self.percent is not None) + (self.amount is not None) + self.free_shipping != 1:
            raise invalid("expected exactly one of percent, amount and free_shipping")
        if self.one_time and self.automatic:
            raise invalid("only a code can be for one use, and an automatic promotion has none", "one_time")
        return self
