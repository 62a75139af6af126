"""Warm pages over HTTP, beside Starlette sending the same bytes to the same client. Wall time."""

import json
import random
import time
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.speed import catalog, traffic
from benchmarks.speed.bench import Bench, require
from benchmarks.speed.rounds import Stopwatch, take_turns
from benchmarks.speed.servers import Visitor, running, serving
from benchmarks.speed.table import Report, costs

PAGES = 200


def measure(bench: Bench) -> Report:
    path, rng = bench.store("apparel", bench.small), random.Random(0)
    urls = traffic.mixed_urls(path, PAGES, rng)
    _, variant = catalog.in_stock(catalog.some_products(path, 20, rng), rng)[0]
    with serving(path) as store, closing(Visitor(store)) as shopper, TemporaryDirectory(dir=bench.work) as folder:
        shopper.send("/cart/add", f"id={variant.id}")  # a visitor with no state of their own would be an easier case
        pages = {url: shopper.send(url) for url in urls}
        Path(folder, "pages.json").write_text(json.dumps({url: page.decode() for url, page in pages.items()}))
        with running("benchmarks.speed.peers.bare", Path(folder, "pages.json")) as bare, closing(Visitor(bare)) as twin:
            twin.cookie = shopper.cookie
            ours, theirs = take_turns(
                (rng.sample(urls, len(urls)) for _ in range(bench.rounds * 2 + 1)),
                lambda batch: _fetch(shopper, batch, pages),
                lambda batch: _fetch(twin, batch, pages),
            )
    kilobytes = sum(map(len, pages.values())) / len(pages) / 1000
    what = f"a warm page over HTTP ({len(pages)} in turn, {kilobytes:.0f} KB on average), against bare Starlette"
    return Report([costs(what, ours, theirs, 4)])


def _fetch(visitor: Visitor, urls: list[str], pages: dict[str, bytes]) -> float:
    watch = Stopwatch(time.perf_counter)
    for url in urls:
        with watch:
            page = visitor.send(url)
        require(page == pages[url], f"{url} has changed.")
    return watch.mean
