"""The spending cap of a whole run."""

from threading import Lock

from shopgym.clients.models.usage import dollars
from shopgym.evaluator.errors import EvaluationError


class Purse:
    def __init__(self, cap: float | None, spent: float) -> None:
        self.cap, self.spent = cap, spent
        self._lock = Lock()

    def pay(self, before: float | None, after: float | None) -> None:
        """Takes an agent's total cost before and after a step."""
        if self.cap is None:
            return
        if before is None or after is None:
            raise EvaluationError("The agent's cost is unknown, so a spending cap cannot be kept. Leave it out.")
        with self._lock:
            self.spent += after - before

    @property
    def is_empty(self) -> bool:
        return self.cap is not None and round(self.spent, 12) >= self.cap

    def __str__(self) -> str:
        return f"{dollars(self.spent)} is spent, and the cap is {dollars(self.cap or 0)}. Raise --max-cost to go on."
