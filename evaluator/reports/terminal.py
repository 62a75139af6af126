"""A run's summary as tables for the terminal."""

import re
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from shopgym.engine.formats import counted
from shopgym.evaluator.reports import formatting
from shopgym.evaluator.reports.formatting import between, caveats, endings, percent, spending


def table_of(summary: Mapping[str, Any]) -> str:
    levels = {f"level {name}": one for name, one in summary["by_level"].items()} if len(summary["by_level"]) > 1 else {}
    costs = formatting.cost_columns(summary)
    rows = [["skill", "passed", "success", "95% interval", *costs.values(), "needless questions"]]
    rows += [_row(name, one, costs) for name, one in (*summary["by_skill"].items(), *levels.items(), ("all", summary))]
    if not summary["mean_needless_questions"]:
        rows = [row[:-1] for row in rows]
    lines = [f"{summary['agent']} through {summary['interface']}", "", *aligned(rows), ""]
    for measure in costs:
        if curve := summary["by_budget"].get(measure):
            lines += [*aligned(formatting.budget_table({"passed": curve}, measure)), ""]
    if summary["memory"]:
        for table in (formatting.memory_table(summary), formatting.rewards_table(summary)):
            lines += [*aligned(table), ""]
    if summary["by_variation"]:
        lines += [*aligned(formatting.variation_table(summary)), ""]
        lines += [*aligned(formatting.harm_table(summary)), ""] if summary["harmed"] else []
    elif summary["harmed"]:
        lines.append(f"{counted(summary['harmed'], 'episode')} did harm, such as an order that was not asked for.")
    if len(summary["pass_k"]) > 1:
        lines.append("  ".join(f"pass^{k} {percent(chance)}" for k, chance in summary["pass_k"].items()))
    if asked := formatting.questions(summary):
        lines.append(f"Questions to the shopper: {asked}.")
    if summary["endings"]:
        lines.append(f"{endings(summary)}. {counted(summary['failed_actions'], 'action')} failed.")
    return printable("\n".join([*lines, *filter(None, [spending(summary)]), *caveats(summary)]))


def _row(name: str, metrics: Mapping[str, Any], costs: Collection[str]) -> list[str]:
    if not (graded := metrics["episodes"] - metrics["errors"]):
        return [name, "0/0", "", "", *("" for _ in costs), ""]
    rate, interval = percent(metrics["success_rate"]), between(metrics["interval"])
    means = (formatting.amount(metrics[f"mean_{measure}"], measure) for measure in costs)
    needless = formatting.number(metrics["mean_needless_questions"], 2)
    return [name, f"{metrics['passed']:,}/{graded:,}", rate, interval, *means, needless]


def aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    return [
        "  ".join([name.ljust(first), *(cell.rjust(width) for cell, width in zip(cells, widths, strict=True))]).rstrip()
        for name, *cells in rows
    ]


def printable(text: str) -> str:
    """A run may come from someone else, and a terminal obeys control characters."""
    return re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", "?", text)
