"""Long runs that must end with no error, no crossed state, and flat memory, threads and descriptors.

Run `python -m benchmarks.soak` from the root of the checkout.
"""

import argparse
import asyncio
import os
import random
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import psutil

import shopgym
from benchmarks.speed import catalog, suites, traffic
from benchmarks.speed.bench import apart, require
from benchmarks.speed.servers import serving
from benchmarks.speed.shoppers import Shopper

TEXT_SHARE, OPEN_AT_ONCE = 0.05, 8
MEMORY_SLACK = 1.03


class Reading(NamedTuple):
    megabytes: float
    threads: int
    descriptors: int


class Gauge:
    def __init__(self, process: int, unit: str) -> None:
        self.process, self.started = psutil.Process(process), time.monotonic()
        self.readings: list[Reading] = []
        print(f"\n| tenth | {unit} | seconds | MB | threads | descriptors |\n{'| --- ' * 6}|")

    def read(self, done: int) -> None:
        now = Reading(self.process.memory_info().rss / 1e6, self.process.num_threads(), self.process.num_fds())
        self.readings.append(now)
        cells = len(self.readings), done, time.monotonic() - self.started, *now
        print("|", " | ".join(f"{cell:,.0f}" for cell in cells), "|", flush=True)

    def growth(self) -> list[str]:
        """In the second half, since caches take a while to fill."""
        megabytes, threads, descriptors = zip(*self.readings, strict=True)
        # A thread or descriptor may be open for a moment, so each end of those is two readings.
        ends = {
            "megabytes": (megabytes[4], megabytes[-1], MEMORY_SLACK),
            "threads": (max(threads[4:6]), min(threads[-2:]), 1),
            "descriptors": (max(descriptors[4:6]), min(descriptors[-2:]), 1),
        }
        return [
            f"{name} grew from {before:,.0f} to {after:,.0f}"
            for name, (before, after, slack) in ends.items()
            if after > before * slack
        ]


def soak_episodes(path: Path, count: int, per_skill: int) -> list[str]:
    tasks, clean = apart(_tasks_with_states, path, per_skill)
    clicks = apart(suites.oracle_actions, path, tasks, "text")
    suite, rng, gauge = suites.suite_of(path, tasks), random.Random(0), Gauge(os.getpid(), "episodes")
    for tenth in range(10):
        left = count * (tenth + 1) // 10 - count * tenth // 10
        plays: list[Iterator[bool]] = []
        # Several go on at once, a step at a time, so that one could leak into another.
        while left or plays:
            while left and len(plays) < OPEN_AT_ONCE:
                task, times = rng.choice(tasks), min(left, rng.randint(1, 2))
                left -= times
                interface, actions = (
                    ("text", clicks[task.id]) if rng.random() < TEXT_SHARE else ("tools", task.solution)
                )
                plays.append(_play(shopgym.Episode(suite, task, interface), actions, times, clean[task.id]))
            plays = [play for play in plays if next(play, False)]
        gauge.read(count * (tenth + 1) // 10)
    return gauge.growth()


def _tasks_with_states(path: Path, per_skill: int) -> tuple[list[Any], dict[str, Any]]:
    """Each task's starting state, taken before anything has been played."""
    tasks = list(shopgym.make_suite(shopgym.load(path), per_skill=per_skill).tasks)
    suite = suites.suite_of(path, tasks)
    return tasks, {task.id: suite.sandbox(task).state() for task in tasks}


def _play(episode: Any, actions: list[Any], times: int, clean: dict[str, Any]) -> Iterator[bool]:
    with episode:
        for _ in range(times):
            episode.reset()
            require(episode.shop.state() == clean, f"{episode} did not start from its clean state.")
            for action in actions:
                yield True
                error = episode.step(action).error
                require(not error, f"{episode}: {error}")
            require(episode.grade().passed, f"{episode} failed: {episode.grade()}")


async def soak_http(path: Path, count: int, seconds: float) -> list[str]:
    rng = random.Random(0)
    urls = traffic.mixed_urls(path, 1000, rng)
    goods = catalog.in_stock(catalog.some_products(path, 200, rng), rng)
    with serving(path) as server:
        gauge, shoppers = Gauge(server.process, "requests"), [Shopper(n, urls, goods) for n in range(count)]
        async with asyncio.TaskGroup() as group:
            visits = [group.create_task(shopper.shop(server.port, seconds)) for shopper in shoppers]
            for _ in range(10):
                await asyncio.sleep(seconds / 10)
                gauge.read(sum(shopper.requests for shopper in shoppers))
            for visit in visits:
                visit.cancel()
    orders = [len(shopper.orders) for shopper in shoppers]
    print(f"\n{count:,} shoppers placed {sum(orders):,} orders.")
    return gauge.growth() + ["some shopper placed no order"] * (not all(orders))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.soak", description=__doc__)
    parser.add_argument("--store", default="apparel", help="one that ships to the United States")
    parser.add_argument("--episodes", type=int, default=100_000, help="0 leaves that part out")
    parser.add_argument("--per-skill", type=int, default=25, help="how many tasks of each skill they are drawn from")
    parser.add_argument("--shoppers", type=int, default=200, help="0 leaves that part out")
    parser.add_argument("--seconds", type=float, default=300, help="how long they shop")
    given = parser.parse_args()
    path, problems = shopgym.load(given.store).path, []
    if given.episodes:
        problems += [f"Episodes: {one}." for one in soak_episodes(path, given.episodes, given.per_skill)]
    if given.shoppers:
        problems += [f"HTTP: {one}." for one in asyncio.run(soak_http(path, given.shoppers, given.seconds))]
    if problems:
        sys.exit("\n".join(problems))
    print("\nNo error, no crossed state, no growth.")


if __name__ == "__main__":
    main()
