"""Makes a large suite, audits it from its files, and measures what a lazy agent could get from it."""

import argparse
import filecmp
import os
import re
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from math import log
from pathlib import Path

import shopgym
from shopgym.specs.bundled import STORES, names_in


def started(*arguments: object, **environment: str) -> subprocess.Popen[bytes]:
    command = [sys.executable, "-m", "shopgym", *map(str, arguments)]
    return subprocess.Popen(command, env=os.environ | environment)


def are_the_same(one: Path, other: Path) -> bool:
    names = [[path.relative_to(top) for path in sorted(top.rglob("*")) if path.is_file()] for top in (one, other)]
    return names[0] == names[1] and all(filecmp.cmp(one / name, other / name, shallow=False) for name in names[0])


def best_constant(suite: shopgym.Suite, skill: str) -> str:
    """One text could hold a value of each type, so the bound adds up the commonest value of each."""
    tasks = suite.only(skill=skill).tasks
    by_type: dict[object, Counter[object]] = defaultdict(Counter)
    for task in tasks:
        (check,) = task.checks
        by_type[check.type, check.unit][check.value] += 1
    tops = [values.most_common(1)[0][1] for values in by_type.values()]
    return f"one value passes at most {max(tops) / len(tasks):.1%}, and one of each type {sum(tops) / len(tasks):.1%}"


def wording_tells(suite: shopgym.Suite) -> str:
    """Naive Bayes on words, trained and tested within each errand that has both kinds. Chance is 50%."""
    recalls = []
    for errand in sorted({task.errand for task in suite.tasks if task.is_infeasible}):
        tasks = [task for task in suite.tasks if task.errand == errand]
        words = {task.id: set(re.findall(r"[^\W\d]+", task.goal.lower())) for task in tasks}
        train = {
            kind: [task for task in tasks if task.is_infeasible == kind and task.split == "train"]
            for kind in (False, True)
        }
        size = min(map(len, train.values()))
        counts = {
            kind: Counter(word for task in some[:: len(some) // size][:size] for word in words[task.id])
            for kind, some in train.items()
            if size
        }
        for kind in counts:
            tests = [task for task in tasks if task.is_infeasible == kind and task.split == "test"]
            odds = [
                sum(log((counts[True][word] + 1) / (counts[False][word] + 1)) for word in words[task.id])
                for task in tests
            ]
            recalls += [sum((one > 0) == kind for one in odds) / len(odds)] if odds else []
    return f"{sum(recalls) / len(recalls):.0%}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("stores", nargs="*", default=names_in(STORES))
    parser.add_argument("--per-skill", type=int, default=75)
    parser.add_argument("--keep", type=Path, help="a folder to make the suite in")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        first, second = options.keep or Path(scratch, "first"), Path(scratch, "second")
        making = ("tasks", *options.stores, "--per-skill", options.per_skill, "-o")
        # The second has a cache of its own, so its stores are built anew too.
        runs = [
            started(*making, first, PYTHONHASHSEED="1"),
            started(*making, second, PYTHONHASHSEED="2", SHOPGYM_CACHE=str(Path(scratch, "cache"))),
        ]
        if sum(run.wait() != 0 for run in runs):
            sys.exit(1)
        is_repeatable = are_the_same(first, second)
        print(f"Two processes wrote {'the same' if is_repeatable else 'DIFFERENT'} bytes.", flush=True)
        suite = shopgym.load_suite(first)
        print("Difficulty:", dict(Counter(task.difficulty for task in suite.tasks)))
        for skill in ("shipping", "returns"):
            print(f"As a constant answer to `{skill}`, {best_constant(suite, skill)}.")
        print(f"Wording tells infeasible from feasible with a balanced accuracy of {wording_tells(suite)}.", flush=True)
        sys.exit(started("audit", first).wait() or not is_repeatable)


if __name__ == "__main__":
    main()
