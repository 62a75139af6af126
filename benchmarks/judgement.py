"""Measures whether the tasks of `judgement` catch haste, spare their controls, and read the same as those."""

import argparse
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise
from math import log

import shopgym

FOLDS = 5


def words_of(task: shopgym.Task) -> set[str]:
    words = re.findall(r"[^\W\d]+", task.goal.lower())
    return {*words, *map(" ".join, pairwise(words))}


def told_apart(tasks: Sequence[shopgym.Task]) -> int:
    """How many a naive Bayes classifier on words and pairs of words gets right, by cross-validation."""
    right = 0
    for fold in range(FOLDS):
        sides = [[one for one in tasks if one.is_control == side] for side in (False, True)]
        learnt = [[one for place, one in enumerate(side) if place % FOLDS != fold] for side in sides]
        size = min(map(len, learnt))
        difficult, control = (Counter(word for one in side[:size] for word in words_of(one)) for side in learnt)
        for task in (one for side in sides for one in side[fold::FOLDS]):
            odds = sum(log((control[word] + 1) / (difficult[word] + 1)) for word in words_of(task))
            right += (odds > 0) == task.is_control
    return right


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suite")
    suite = shopgym.load_suite(parser.parse_args().suite).only(skill="judgement", level=4)
    passed = {one.task for one in shopgym.evaluate("hasty", suite).episodes if one.passed}
    for label, is_control in (("tasks with a difficulty", False), ("controls", True)):
        ids = {task.id for task in suite.tasks if task.is_control == is_control}
        print(f"`hasty` passes {len(ids & passed)} of {len(ids)} {label}.")
    by_kind = defaultdict(list)
    for task in suite.tasks:
        by_kind[str(task.errand).removesuffix("_control")].append(task)
    right = {kind: told_apart(tasks) for kind, tasks in by_kind.items()}
    for kind, count in sorted(right.items()):
        print(f"  {kind}: {count / len(by_kind[kind]):.0%} of {len(by_kind[kind])}")
    print(f"A classifier for each kind tells the two apart in {sum(right.values()) / len(suite.tasks):.1%}.")
    print(f"One classifier for all does in {told_apart(suite.tasks) / len(suite.tasks):.1%}.")


if __name__ == "__main__":
    main()
