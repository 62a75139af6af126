"""The report on a run or a comparison, as one HTML file that loads nothing else."""

import base64
import hashlib
from collections.abc import Iterable, Mapping
from functools import cache, partial
from importlib.resources import files
from pathlib import Path
from typing import Any, NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from shopgym.clients.models.usage import dollars
from shopgym.common.files import atomically
from shopgym.engine.formats import counted
from shopgym.evaluator.action_parser import control_in, shown
from shopgym.evaluator.reports import formatting
from shopgym.evaluator.reports.budget_curve import curve_of
from shopgym.evaluator.reports.charts import chart_of
from shopgym.evaluator.reports.comparison import Comparison
from shopgym.evaluator.reports.costs import worth_showing
from shopgym.evaluator.reports.links import link_to
from shopgym.evaluator.reports.observations import packed_observations
from shopgym.evaluator.reports.pairing import graded_pairs, pair_episodes, sides_of
from shopgym.evaluator.reports.references import Reference, References
from shopgym.evaluator.reports.run import Run
from shopgym.evaluator.results.records import Result
from shopgym.taskgen.suite import Suite

# Past these a browser labours. Failures come first, since they are what is read.
MAX_EPISODES = 1500
MAX_OBSERVATION_BYTES = 30_000_000


class _Story(NamedTuple):
    """An episode as a page shows it."""

    result: Result
    link: str
    packed: str
    reference: Reference | None


def write_report(run: Run, path: Path, suite: Suite | None = None) -> None:
    """`suite` is as for `References`."""
    listed = sorted(run.episodes, key=lambda result: result.passed and not result.harms)[:MAX_EPISODES]
    episodes = [(run, one, link_to(one.task, run.manifest.tasks, repeat=one.repeat, arm=one.arm)) for one in listed]
    curves = run.summary["by_budget"]
    charts = [chart_of({"Passed": curves[name]}, name) for name in worth_showing(list(curves)) if curves[name]]
    stories = _stories(episodes, {run: References(run, suite)})
    _write("report.html", path, run=run, summary=run.summary, charts=charts, episodes=stories)


def write_comparison(comparison: Comparison, first: Run, second: Run, path: Path) -> None:
    """Of each task that flipped, it shows the episode that went worse beside the one that went better."""
    flips = [*comparison.lost, *comparison.gained][: MAX_EPISODES // 2]
    graded = graded_pairs(pair_episodes(first, second))
    pairs = {(one.task, one.arm): one for one in graded}
    examples: list[tuple[Run, Result, str]] = []
    for flip in flips:
        pick_earlier, pick_later = (max, min) if flip.after < flip.before else (min, max)
        earlier, later = pairs[flip.task, flip.arm]
        link = partial(link_to, flip.task, first.manifest.tasks, arm=flip.arm)
        examples.append((first, pick_earlier(earlier, key=_passed), link(run="first")))
        examples.append((second, pick_later(later, key=_passed), link()))
    stories = _stories(examples, {run: References(run) for run in (first, second) if flips})
    sides = dict(zip(("First", "Second"), sides_of(graded), strict=True))
    charts = [
        chart_of({label: curve_of(results, name) for label, results in sides.items()}, name)
        for name in comparison.costs
        if comparison.before or comparison.after
    ]
    shown_flips = list(zip(flips, stories[::2], stories[1::2], strict=True))
    _write("comparison.html", path, comparison=comparison, first=first, second=second, charts=charts, flips=shown_flips)


def _passed(result: Result) -> bool:
    return result.passed


def _stories(episodes: Iterable[tuple[Run, Result, str]], references: Mapping[Run, References]) -> list[_Story]:
    found, room = [], MAX_OBSERVATION_BYTES
    for run, result, link in episodes:
        packed = packed_observations(run, result) if room > 0 else ""
        room -= len(packed)
        found.append(_Story(result, link, packed, references[run].of(result)))
    return found


def _write(template: str, path: Path, **context: Any) -> None:
    with atomically(path) as draft, draft.open("w", encoding="utf-8", errors="replace", newline="\n") as file:
        file.writelines(_templates().get_template(template).generate(**context))


@cache
def _templates() -> Environment:
    package = "shopgym.evaluator.reports"
    templates = Environment(
        loader=PackageLoader(package), autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    names = "page.css", "page.js", "search.js", "links.js"
    style, *scripts = (files(package).joinpath("templates", name).read_text("utf-8") for name in names)
    script = "\n".join(scripts)
    templates.filters["drop"] = formatting.drop
    templates.globals |= {
        "style": Markup(style),
        "script": Markup(script),
        "script_hash": base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        "formatting": formatting,
        "counted": counted,
        "dollars": dollars,
        "shown": shown,
        "control_in": control_in,
    }
    return templates
