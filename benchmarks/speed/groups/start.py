"""From starting `shopgym serve` to holding its home page. Wall time, with bytecode compiled and the file cached."""

import time
from contextlib import closing
from pathlib import Path

from benchmarks.speed.bench import TINY, Bench, require
from benchmarks.speed.rounds import take_turns
from benchmarks.speed.servers import Visitor, serving
from benchmarks.speed.table import Report, costs


def measure(bench: Bench) -> Report:
    large, tiny = bench.store("marketplace", bench.large), bench.store("marketplace", TINY)
    times = take_turns(range(bench.fewer_rounds(2) + 1), lambda _: _start(large), lambda _: _start(tiny))
    return Report([costs(f"start to first page, {bench.large:,} products against {TINY}", *times, 1.5)])


def _start(path: Path) -> float:
    started = time.perf_counter()
    with serving(path) as server, closing(Visitor(server)) as visitor:
        require(b"/products/" in visitor.send("/"), "The home page shows no product.")
        return time.perf_counter() - started
