"""An agent, as the runner takes it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from shopgym.evaluator.episode import Episode


@dataclass(frozen=True)
class Entrant:
    name: str
    make: Callable[[Episode, int], Any]
    """Takes an episode and its seed. Gives an object with `act`, and perhaps `usage` and `reasoning`."""
    details: Mapping[str, Any] = field(default_factory=dict)
    """What tells it from another of the same name. A run records them, and resumes only if they are the same."""
