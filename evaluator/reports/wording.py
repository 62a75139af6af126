"""Figures in words, the same in the terminal and on the page."""

from collections.abc import Mapping, Sequence
from typing import Any

from shopgym.clients.models import Usage
from shopgym.engine.formats import counted

ENDINGS = {
    "finished": "finished",
    "gave_up": "reported as infeasible",
    "step_limit": "ran out of steps",
    "time_limit": "ran out of time",
    "agent_error": "ended by an exception in the agent",
    "fault": "ended by a fault",
}
FAULTS = {"environment": "the environment", "model": "the model's provider", "budget": "the spending cap"}


def percent(share: float) -> str:
    return f"{share * 100:.1f}%"


def points(difference: float) -> str:
    return f"{difference * 100:+.1f}".replace("-0.0", "+0.0")


def between(interval: Sequence[float], *, signed: bool = False) -> str:
    return " to ".join(map(points if signed else percent, interval))


def caveats(summary: Mapping[str, Any]) -> list[str]:
    """What a reader must know before trusting the rate."""
    found = []
    if missing := summary["planned"] - summary["episodes"]:
        found.append(f"The run is unfinished: {missing:,} of {counted(summary['planned'], 'episode')} were not played.")
    if summary["errors"]:
        causes = ", ".join(f"{count:,} by {FAULTS[fault]}" for fault, count in summary["faults"].items())
        found.append(
            f"{counted(summary['errors'], 'episode')} could not be scored, and no rate includes them: cut off {causes}."
        )
    return found


def endings(summary: Mapping[str, Any]) -> str:
    return ", ".join(f"{count:,} {ENDINGS[ending]}" for ending, count in summary["endings"].items())


def spending(summary: Mapping[str, Any]) -> str | None:
    usage = Usage(**summary["usage"])
    return None if usage == Usage() else str(usage)
