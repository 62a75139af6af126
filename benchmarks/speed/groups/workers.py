"""Two workers beside one. Wall time of the whole command, so both cores must be free."""

import json
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.speed import suites
from benchmarks.speed.bench import TINY, Bench, require
from benchmarks.speed.rounds import Stopwatch
from benchmarks.speed.stores import cost_of
from benchmarks.speed.table import Report, faster

# One worker is given this long, so that starting up is a small part of the run.
SECONDS = 25


def measure(bench: Bench) -> Report:
    path = bench.store("apparel", TINY)
    with TemporaryDirectory(dir=bench.work) as folder:
        suite = Path(folder, "suite")
        suites.suite_of(path, tasks := suites.tasks_for(path, 5)).save(suite)
        _run(suite, 2, 1)  # compiles the bytecode
        once, thrice = _run(suite, 1, 1), _run(suite, 1, 3)
        repeats = max(1, round(SECONDS * bench.small / 10_000 / max((thrice - once) / 2, thrice / 10)))
        rounds = [(_run(suite, 2, repeats), _run(suite, 1, repeats)) for _ in range(bench.fewer_rounds(6))]
    what = f"two workers against one, {len(tasks) * repeats:,} `text` episodes"
    return Report([faster(what, *zip(*rounds, strict=True), 1.7)])


def _run(suite: Path, workers: int, repeats: int) -> float:
    watch = Stopwatch(time.perf_counter)
    with TemporaryDirectory(dir=suite.parent) as folder:
        options = f"--agent oracle --interface text --workers {workers} --repeats {repeats}".split()
        with watch:
            cost_of("eval", suite, *options, "-o", Path(folder, "run"))
        summary = json.loads(Path(folder, "run/summary.json").read_text())
    require(summary["passed"] == summary["episodes"] > 0, f"The oracle passed {summary['passed']} episodes, not all.")
    return watch.mean
