"""Measures shopgym beside its peers, and prints a Markdown table. Run it from the root of the checkout."""

import argparse
import os
import sys
import time
import traceback
from importlib import import_module
from pathlib import Path

from platformdirs import user_cache_path

from benchmarks.speed import machine
from benchmarks.speed.bench import Bench, apart
from benchmarks.speed.table import markdown

GROUPS = ("reset", "oscar", "http", "browsergym", "tantivy", "sql", "start", "growth", "workers", "idle", "serving")


def options() -> tuple[Bench, list[str]]:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.speed", description=__doc__)
    add = parser.add_argument
    add("--work", type=Path, default=user_cache_path("shopgym-speed"), help="keeps stores, peers and their indexes")
    add("--only", default=",".join(GROUPS), help=f"some of {', '.join(GROUPS)}, with commas between")
    add("--rounds", type=int, default=14, help="slow groups take a share of them")
    add("--large", type=int, default=1_200_000, help="products in the large store; no other size exceeds it")
    given = parser.parse_args()
    if unknown := set(given.only.split(",")) - set(GROUPS):
        parser.error(f"there is no group {', '.join(sorted(unknown))}; choose from {', '.join(GROUPS)}")
    if given.rounds < 1 or given.large < 2000:
        parser.error("--rounds must be at least 1, and --large at least 2000")
    return Bench(given.work.resolve(), given.rounds, given.large), given.only.split(",")


def main() -> None:
    bench, names = options()
    bench.work.mkdir(parents=True, exist_ok=True)
    # Commands keep their bytecode, so that after a warm-up none is timed while it compiles.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ["SHOPGYM_CACHE"] = str(bench.work / "cache")
    rows, notes, failed = [], [machine.description()], []
    for name in names:
        started = time.monotonic()
        try:
            report = apart(import_module(f"benchmarks.speed.groups.{name}").measure, bench)
        except (Exception, SystemExit):
            traceback.print_exc()
            failed.append(name)
        else:
            rows += report.rows
            notes += report.notes
            print(*map(" | ".join, (row[:4] for row in report.rows)), sep="\n", file=sys.stderr)
        print(f"{name}: {time.monotonic() - started:.0f} s", file=sys.stderr, flush=True)
    print(markdown(rows), "", *(f"- {note}" for note in notes), sep="\n")
    if failed:
        sys.exit(f"Not measured: {', '.join(failed)}.")


if __name__ == "__main__":
    main()
