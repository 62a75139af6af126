"""The resident memory of a process that holds the large store and many open episodes."""

import random
from pathlib import Path
from typing import Any, NamedTuple

import psutil

import shopgym
from benchmarks.speed import catalog, suites
from benchmarks.speed.bench import Bench, apart, require
from benchmarks.speed.shoppers import ADDRESS, CARD
from benchmarks.speed.table import Report, weighs

EPISODES, STEPS, PRODUCTS = 10_000, 20, 5000
CUSTOMER = {"email": "ada@example.com", "first_name": "Ada", **ADDRESS}


class Item(NamedTuple):
    title: str
    handle: str
    variant: int


def measure(bench: Bench) -> Report:
    path, count = bench.store("marketplace", bench.large), min(EPISODES, bench.large // 10)
    given = path, suites.tasks_for(path, 1), _items(path), count
    whole, without = apart(_weigh, *given, True), apart(_weigh, *given, False)
    what = f"{count:,} idle `tools` episodes, {STEPS} steps in: what keeping them adds to the process"
    process = f"that whole process, with its store of {bench.large:,} products and full caches"
    return Report([weighs(what, whole - without, 300), weighs(process, whole, 300)])


def _items(path: Path) -> list[Item]:
    rng = random.Random(0)
    lines = catalog.in_stock(catalog.some_products(path, PRODUCTS, rng), rng)
    return [Item(product.title, product.handle, variant.id) for product, variant in lines]


def _weigh(path: Path, tasks: list[Any], items: list[Item], count: int, keeps: bool) -> float:
    suite, rng, episodes, refused = suites.suite_of(path, tasks), random.Random(0), [], 0
    for number in range(count):
        episode = shopgym.Episode(suite, tasks[number % len(tasks)], "tools")
        episodes += [episode] * keeps
        episode.reset()
        for name, arguments in _calls(rng.sample(items, 6), rng):
            refused += bool(episode.step({"name": name, "arguments": arguments}).error)
        require(episode.steps == STEPS and not episode.done, f"{episode} is not idle after {STEPS} steps.")
    require(refused < count * STEPS / 20, f"{refused:,} steps were refused.")
    return psutil.Process().memory_info().rss / 1e6


def _calls(items: list[Item], rng: random.Random) -> list[tuple[str, dict[str, Any]]]:
    """An order of three things, a cart of three more, and a note. An episode keeps its last sight, so that varies."""
    picks = [
        call
        for item in items
        for call in (("view_product", {"handle": item.handle}), ("add_to_cart", {"variant_id": item.variant}))
    ]
    order = [("view_cart", {}), ("set_address", CUSTOMER), ("view_checkout", {}), ("place_order", CARD)]
    looks = [("search", {"query": items[0].title}), ("view_reviews", {"handle": items[0].handle}), ("view_cart", {})]
    note = ("update_cart", {"note": f"Leave it at door {rng.randrange(1000)}"})
    return [*picks[:6], *order, *picks[6:], note, *rng.sample(looks, len(looks))]
