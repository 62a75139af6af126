"""Feeds each parser mutations of sound inputs, in a child process with a cap on time and memory.

Run `python -m benchmarks.fuzz` from the root of the checkout. A finding is an exception that is not shopgym's own, an
HTTP 500, or an input that passes a cap. Each input follows from the seed, its parser's name and its number alone.
"""

import argparse
import logging
import os
import sys
import tempfile
from pathlib import Path

from benchmarks.fuzz.parsers import Parsers
from benchmarks.fuzz.running import fuzz


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=20, help="for each parser")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--only", nargs="+", choices=Parsers.NAMES, default=Parsers.NAMES)
    parser.add_argument("--first", type=int, default=0, help="the number of the first input")
    parser.add_argument("--inputs", type=int, default=10**9, help="the most for each parser")
    given, findings = parser.parse_args(), 0
    logging.getLogger("python_multipart").setLevel(logging.CRITICAL)  # it warns of each form that it refuses
    with tempfile.TemporaryDirectory() as folder:
        os.environ["SHOPGYM_CACHE"] = folder  # so that its many builds push nothing out of the user's cache
        parsers = Parsers(Path(folder))
        for name in given.only:
            counts = fuzz(parsers, name, given.seed, range(given.first, given.first + given.inputs), given.seconds)
            told = ", ".join(f"{counts[kind]:,} {kind}" for kind in ("accepted", "refused", "findings"))
            print(f"{name}: {counts.total():,} inputs, {told}", flush=True)
            findings += counts["findings"]
    sys.exit(bool(findings))


if __name__ == "__main__":
    main()
