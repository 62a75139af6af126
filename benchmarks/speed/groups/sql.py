"""Fresh filters on one large collection, beside indexed SQL in memory. Processor time.

Our `view_collection` always counts every facet and builds its cards. SQL is timed without the facets, and with them.
"""

import random
from collections.abc import Sequence
from pathlib import Path

import shopgym
from benchmarks.speed import catalog, traffic
from benchmarks.speed.bench import Bench, require
from benchmarks.speed.peers import sql
from benchmarks.speed.rounds import Stopwatch, dealt, take_turns
from benchmarks.speed.table import Report, faster
from benchmarks.speed.traffic import Listing

# SQL counts facets for only the first few of a batch, and is compared with our time for the same few.
BATCH, WITH_FACETS = 30, 4


def measure(bench: Bench) -> Report:
    path = bench.store("apparel", bench.medium)
    facets = catalog.list_facets(path)

    def fill(folder: Path) -> None:
        sql.fill(folder / "catalog.sqlite", facets, list(catalog.every_product(path)))

    database = sql.Database(catalog.copy_for("sql", path, fill) / "catalog.sqlite", facets)
    listings = traffic.fresh_listings(path, ["all"], BATCH * (bench.rounds + 1), random.Random(0))
    shop, views = shopgym.load(path).sandbox(), {}

    def ours(batch: Sequence[Listing]) -> tuple[float, float]:
        watch = Stopwatch()
        for listing in batch:
            with watch:
                views[repr(listing)] = shop.do("view_collection", **listing.arguments)
        return watch.mean, sum(watch.laps[:WITH_FACETS]) / WITH_FACETS

    def theirs(batch: Sequence[Listing], with_facets: bool) -> float:
        watch = Stopwatch()
        for listing in batch:
            view = views[repr(listing)]
            shown = view.filters if with_facets else ()
            with watch:
                total, cards = database.page(listing)
                counts = {one.key: database.counts(listing, one.key) for one in shown}
            is_same = (total, len(cards)) == (view.total, len(view.products))
            is_same &= all(counts[one.key].get(value.value, 0) == value.count for one in shown for value in one.values)
            if listing.sort_by.startswith("price"):
                is_same &= sorted(card[0] for card in cards) == sorted(card.price for card in view.products)
            require(is_same, f"SQL gives another result for {listing}.")
        return watch.mean

    own, plain, full = take_turns(
        dealt(listings, bench.rounds),
        ours,
        lambda batch: theirs(batch, False),
        lambda batch: theirs(batch[:WITH_FACETS], True),
    )
    of_all, of_few = zip(*own, strict=True)
    what = f"filter, sort, count and facets in {bench.medium:,} products, against indexed SQL"
    return Report(
        [faster(what, of_few, full, 25), faster("the same, against SQL that counts no facets", of_all, plain, 25)]
    )
