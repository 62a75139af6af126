"""What a fresh sandbox costs, beside the size of the catalog and beside restoring a whole database."""

import random
import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import shopgym
from benchmarks.speed import catalog
from benchmarks.speed.bench import TINY, Bench, require
from benchmarks.speed.rounds import Stopwatch, dealt, take_turns
from benchmarks.speed.table import Report, costs, faster

BATCH = 200


def measure(bench: Bench) -> Report:
    rounds, medium = bench.rounds * 3, bench.store("apparel", bench.medium)
    tiny, large, ours, restored = take_turns(
        range(rounds + 1),
        _reset_and_add(bench.store("marketplace", TINY), rounds),
        _reset_and_add(bench.store("marketplace", bench.large), rounds),
        _reset_and_add(medium, rounds),
        _restore_whole(medium),
    )
    whole = f"restoring one SQLite database of {bench.medium:,} products ({medium.stat().st_size / 1e6:,.0f} MB)"
    return Report(
        [
            costs(f"`reset` plus `add_to_cart`, {bench.large:,} products against {TINY}", large, tiny, 1.2),
            faster(f"`reset` plus `add_to_cart`, against {whole}", ours, restored, 200),
        ]
    )


def _reset_and_add(path: Path, rounds: int) -> Callable[[int], float]:
    """The variants come from the whole catalog, so a large one gets no help from a cache."""
    rng = random.Random(0)
    lines = catalog.in_stock(catalog.some_products(path, BATCH * (rounds + 1), rng), rng)
    batches, shop = dealt([variant.id for _, variant in lines], rounds), shopgym.load(path).sandbox()

    def batch(number: int) -> float:
        watch = Stopwatch()
        for variant in batches[number]:
            with watch:
                shop.reset()
                cart = shop.do("add_to_cart", variant_id=variant)
            require(cart.item_count == 1, f"Variant {variant} is not alone in the cart.")
        return watch.mean

    return batch


def _restore_whole(path: Path) -> Callable[[int], float]:
    """The quickest way to a fresh copy if catalog and state were one database: bytes already in memory."""
    data = path.read_bytes()

    def batch(number: int) -> float:
        watch = Stopwatch()
        with closing(sqlite3.connect(":memory:")) as connection, watch:
            connection.deserialize(data)
            connection.execute("SELECT title FROM product LIMIT 1").fetchall()
        return watch.mean

    return batch
