"""Draws many tasks from a stream. It fails if one comes twice or is of the test split, or if memory keeps growing."""

import argparse
import hashlib
import sys
import tempfile
import time
from itertools import islice

import psutil

import shopgym

MAX_GROWTH = 1.05  # in the second half, when the caches are full


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tasks", type=int, default=100_000)
    parser.add_argument("--skills", help="with commas between")
    parser.add_argument("--levels", type=int, nargs=2, default=(1, 5))
    given = parser.parse_args()
    stream = shopgym.stream("all", level=tuple(given.levels), skills=given.skills and given.skills.split(","))
    sizes, tests = [], 0
    with tempfile.TemporaryFile("w+") as digests:  # on disk, so that they are no part of what is measured
        for count, task in enumerate(islice(stream, given.tasks), 1):
            # Not by its id, which is what the stream itself goes by.
            content = stream.stores[task.store].fingerprint + task.model_dump_json(include={"checks", "setup"})
            print(hashlib.sha256(content.encode()).hexdigest(), file=digests)
            tests += task.split != "train"
            if count % max(given.tasks // 10, 1) == 0:
                sizes.append(psutil.Process().memory_info().rss // 10**6)
                print(f"{count:,} tasks, {sizes[-1]} MB, {time.process_time() / count * 1000:.0f} ms each", flush=True)
        digests.seek(0)
        repeats = given.tasks - len(set(digests))
    print(f"{repeats} repeats, and {tests} tasks of the test split.")
    sys.exit(bool(repeats or tests or sizes[-1] > sizes[len(sizes) // 2 - 1] * MAX_GROWTH))


if __name__ == "__main__":
    main()
