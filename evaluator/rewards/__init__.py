"""Rewards for training, each from 0 to 1."""

import math
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from numbers import Real

from shopgym.evaluator.errors import EvaluationError
from shopgym.specs.errors import quoted, suggest

NAMES = ("stage_1", "stage_2", "tool_wise", "format")


@dataclass(frozen=True)
class Rewards:
    """One is None where the task gives it no meaning."""

    stage_1: float | None
    stage_2: float
    tool_wise: float | None
    format: float

    def total(self, **weights: float) -> float:
        """The weighted sum. A weight that is not given is 1."""
        check_weights(weights)
        return float(sum(weights.get(name, 1) * (reward or 0) for name, reward in asdict(self).items()))


def check_weights(weights: Mapping[str, float]) -> None:
    for name, weight in weights.items():
        if name not in NAMES:
            raise EvaluationError(f"There is no reward {quoted(name)}. {suggest(name, NAMES)}")
        if not isinstance(weight, Real) or not 0 <= float(weight) < math.inf:
            raise EvaluationError(f"The weight of {name} must be a number from 0, not {quoted(weight)}.")
