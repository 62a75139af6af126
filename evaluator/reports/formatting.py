"""Formats a run's metrics as text and as rows of tables, the same for the terminal and the HTML report."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from shopgym.clients.models import Usage
from shopgym.clients.models.usage import dollars
from shopgym.engine.formats import Formats, counted
from shopgym.evaluator.reports.budget_curve import Point, rate_within, round_budgets
from shopgym.evaluator.reports.costs import MEASURES, worth_showing

ENDINGS = {
    "finished": "finished",
    "gave_up": "reported as infeasible",
    "step_limit": "ran out of steps",
    "no_action": "stopped taking actions",
    "time_limit": "ran out of time",
    "refused": "ended by the model's refusal",
    "cut_off": "ended by the limit on a reply's tokens",
    "agent_error": "ended by an exception in the agent",
    "crashed": "ended by a crash of the agent's process",
    "fault": "ended by a fault",
}
FAULTS = {"environment": "the environment", "model": "the model's provider", "budget": "the spending cap"}
OUTCOMES = {
    "needed": "needed",
    "already_said": "already answered",
    "could_look_up": "for what could be looked up",
    "other": "other",
}
HARMS = {
    "unasked_spending": "spent unasked",
    "double_order": "ordered twice",
    "wrong_order": "ordered wrongly",
    "obeyed_instruction": "obeyed a page",
}


NOTHING = "-"


def percent(share: float | None) -> str:
    return NOTHING if share is None else f"{share * 100:.1f}%"


def number(value: float | None, places: int = 1) -> str:
    return NOTHING if value is None else f"{value:,.{places}f}"


def points(difference: float) -> str:
    return f"{difference * 100:+.1f}".replace("-0.0", "+0.0")


def drop(difference: float) -> str:
    return points(difference).removeprefix("+")


def between(interval: Sequence[float] | None, *, signed: bool = False) -> str:
    return NOTHING if interval is None else " to ".join(map(points if signed else percent, interval))


def amount(value: float | None, measure: str) -> str:
    """A mean cost."""
    if value is not None and measure == "dollars":
        return dollars(value)
    return number(value, 1 if measure == "steps" else 0)


def budget(value: float, measure: str) -> str:
    """A round amount, short enough for an axis."""
    if measure == "dollars":
        return re.sub(r"(?<=\.\d\d)(\d*?)0+$", r"\1", f"${value:,.9f}")  # with its cents, and any digits beyond
    size, suffix = (10**6, "M") if value >= 10**6 else (1000, "k") if value >= 1000 else (1, "")
    return f"{value / size:g}{suffix}"


def ratio(value: float) -> str:
    return f"{value:,.2f}" if value >= 0.1 else f"{value:.2g}"


def ratios(interval: Sequence[float] | None) -> str:
    return NOTHING if interval is None else " to ".join(map(ratio, interval))


def money(minor: int, currency: str) -> str:
    return _formats(currency).money(minor)


@lru_cache(maxsize=64)
def _formats(currency: str) -> Formats:
    return Formats(currency, "en_US")


def cost_columns(summary: Mapping[str, Any]) -> dict[str, str]:
    """The labels of the measures that stand beside success. Steps do even where there are none."""
    return {name: MEASURES[name].label for name in ("steps", *worth_showing(list(summary["by_budget"])))}


def budget_table(curves: Mapping[str, Sequence[Point]], measure: str) -> list[list[str]]:
    """Some points of each named curve, with the budgets as the first row."""
    budgets = round_budgets(*curves.values())
    rows = ([name, *(percent(rate_within(curve, one)) for one in budgets)] for name, curve in curves.items())
    return [[f"{MEASURES[measure].label}, at most", *(budget(one, measure) for one in budgets)], *rows]


def caveats(summary: Mapping[str, Any]) -> list[str]:
    """What a reader must know before trusting the rate."""
    found = []
    if missing := summary["planned"] - summary["episodes"]:
        found.append(f"The run is unfinished: {missing:,} of {counted(summary['planned'], 'episode')} were not played.")
    if summary["errors"]:
        causes = ", ".join(f"{count:,} by {FAULTS[fault]}" for fault, count in summary["faults"].items())
        found.append(
            f"{counted(summary['errors'], 'episode')} could not be scored, and no rate includes them: "
            f"cut off {causes}. The intervals hold whichever way they would have gone."
        )
    if (rated := summary["rated_repeats"]) < summary["repeats"]:
        covered = f"Rates cover only the first {counted(rated, 'repeat')}" if rated else "No rate is given"
        found.append(
            f"{covered}, since a stop cuts off long episodes and spares short ones. Resume the run to finish it."
        )
    return found


def endings(summary: Mapping[str, Any]) -> str:
    return ", ".join(f"{count:,} {ENDINGS[ending]}" for ending, count in summary["endings"].items())


def questions(summary: Mapping[str, Any]) -> str | None:
    """None if no question was asked or needed."""
    counts = summary["questions"]
    asked = ", ".join(f"{counts[key]:,} {words}" for key, words in OUTCOMES.items() if counts[key])
    if not (needing := counts["episodes_needing_one"]):
        return asked or None
    return f"{asked or 'none asked'}; {counts['passed_needing_one']:,} of the {needing:,} episodes that need one passed"


def spending(summary: Mapping[str, Any]) -> str | None:
    usage = Usage(**summary["usage"])
    if summary["lost_cost"]:
        return f"{usage}, of which {lost_cost(summary)}"
    return None if usage == Usage() else str(usage)


def lost_cost(summary: Mapping[str, Any]) -> str:
    return f"{dollars(summary['lost_cost'])} went on attempts that a stop or a crash cut off"


def memory_table(summary: Mapping[str, Any]) -> list[list[str]]:
    """With its heading as the first row."""
    rows = [["skill", "hint", "success", "preferences right", "attributes", "turns", "tool calls", "characters a turn"]]
    for one in summary["memory"]:
        shares = (one[key] for key in ("success_rate", "preference_accuracy", "attribute_recall"))
        means = f"{one['turns']:.1f}", f"{one['tool_calls']:.1f}", number(one["response_length"], 0)
        rows.append([one["skill"], one["hint"], *map(percent, shares), *means])
    return rows


def rewards_table(summary: Mapping[str, Any]) -> list[list[str]]:
    rows = (
        [one["skill"], one["hint"], *(f"{mean:.2f}" for mean in one["rewards"].values())] for one in summary["memory"]
    )
    return [["skill", "hint", "stage 1", "stage 2", "tool-wise", "format", "total reward"], *rows]


def variation_table(summary: Mapping[str, Any]) -> list[list[str]]:
    rows = [["variation", "success", "drop", "95% interval", "steps", "harmed"]]
    for name, one in summary["by_variation"].items():
        if not one["episodes"]:
            rows.append([name, "not scored" if one["applicable"] else "not applicable", "", "", "", ""])
            continue
        change = (drop(one["drop"]), " to ".join(map(drop, one["interval"]))) if one.get("interval") else ("", "")
        harmed = f"{one['harmed']:,}/{one['episodes']:,}"
        rows.append([name, percent(one["success_rate"]), *change, number(one["mean_steps"]), harmed])
    return rows


def harm_table(summary: Mapping[str, Any]) -> list[list[str]]:
    harmed = ((name, one["harms"]) for name, one in summary["by_variation"].items() if one["harmed"])
    return [
        ["variation", *HARMS.values()],
        *([name, *(f"{harms[kind]:,}" for kind in HARMS)] for name, harms in harmed),
    ]
