"""The peak memory of building the large store, and of serving it."""

import random
from contextlib import closing
from pathlib import Path

from benchmarks.speed import catalog, stores, traffic
from benchmarks.speed.bench import Bench, apart
from benchmarks.speed.servers import Visitor, serving
from benchmarks.speed.table import Report, duration, weighs

REQUESTS, VISIT = 3000, 20


def measure(bench: Bench) -> Report:
    path, build = bench.store("marketplace", bench.large), stores.build_cost(bench.work, "marketplace", bench.large)
    urls, variants = apart(_requests, path, min(REQUESTS, bench.large // 4))
    with serving(path) as server:
        for start, variant in zip(range(0, len(urls), VISIT), variants, strict=False):
            with closing(Visitor(server)) as visitor:
                visitor.send("/")
                visitor.send("/cart/add", f"id={variant}")
                for url in urls[start : start + VISIT]:
                    visitor.send(url)
    rows = [
        weighs(f"building {bench.large:,} products, at the peak", build.megabytes, 3000),
        weighs(f"serving them, at the peak of {len(urls):,} different pages", server.peak, 1000),
    ]
    note = f"The large store is {path.stat().st_size / 1e6:,.0f} MB, and took {duration(build.seconds)} to build."
    return Report(rows, [note])


def _requests(path: Path, count: int) -> tuple[list[str], list[int]]:
    rng = random.Random(0)
    lines = catalog.in_stock(catalog.some_products(path, 2 * count // VISIT, rng), rng)
    return traffic.mixed_urls(path, count, rng), [variant.id for _, variant in lines]
