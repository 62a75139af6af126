"""`audit`: audits every task of a suite, and reports by skill."""

import os
from collections import Counter
from dataclasses import dataclass
from typing import Any

from shopgym.common.progress import Progress
from shopgym.engine.formats import counted
from shopgym.taskgen.audit.findings import Finding
from shopgym.taskgen.audit.proof import Proof, prove
from shopgym.taskgen.errors import SuiteError
from shopgym.taskgen.suite import Suite
from shopgym.taskgen.suite_loader import load_suite
from shopgym.taskgen.task import identity_of

_COLUMNS = {"tasks": "tasks", "sound": "sound", "second": "solved twice", "failed": "wrong attempts failed"}
_MAX_SHOWN = 50


@dataclass(frozen=True)
class Audit:
    """The result of `audit`. Print it for a table."""

    fingerprint: str
    """That of the suite."""
    by_skill: dict[str, dict[str, int]]
    """For each skill: its `tasks`, how many are `sound` and have a `second` solution, and wrong attempts `failed`."""
    faults: dict[str, list[str]]
    """What was found wrong with each unsound task, by its id. Each is written as "kind: detail"."""

    @property
    def passed(self) -> bool:
        return not self.faults

    def as_dict(self) -> dict[str, Any]:
        return {"passed": self.passed, **vars(self)}

    def __str__(self) -> str:
        total = {key: sum(counts[key] for counts in self.by_skill.values()) for key in _COLUMNS}
        width = max(map(len, [*self.by_skill, "skill"]))
        lines = [f"{'skill':<{width}}" + "".join(f"{title:>{len(title) + 3}}" for title in _COLUMNS.values())]
        for name, counts in [*self.by_skill.items(), ("all", total)]:
            lines.append(
                f"{name:<{width}}" + "".join(f"{counts[key]:>{len(title) + 3},}" for key, title in _COLUMNS.items())
            )
        faults = [f"{task_id}: {fault}" for task_id, some in self.faults.items() for fault in some]
        lines += faults[:_MAX_SHOWN]
        if len(faults) > _MAX_SHOWN:
            lines.append(f"... and {len(faults) - _MAX_SHOWN} more; --json lists all")
        verdict = "Every task is sound." if self.passed else f"Unsound: {counted(len(self.faults), 'task')}."
        return "\n".join([*lines, f"{verdict} The suite's fingerprint is {self.fingerprint}."])


def audit(suite: Suite | str | os.PathLike[str], *, progress: Progress | None = None) -> Audit:
    """Proves each task solvable and each grader strict, and finds tasks that are repeated.

    Args:
        suite: A suite, or the path of one. Open one that needs plugins with `load_suite` first.
        progress: Called before each task with a label, the number of tasks done and their total.
    """
    suite = suite if isinstance(suite, Suite) else load_suite(suite)
    for store in suite.stores.values():
        store.file.verify()
    by_skill: dict[str, Counter[str]] = {}
    faults, first_with = {}, dict[str, str]()
    for done, task in enumerate(suite.tasks):
        if progress:
            progress(f"{task.store}: {task.skill}", done, len(suite.tasks))
        try:
            start = task.start_in(suite.stores[task.store], suite.stores_of(task))
        except SuiteError as error:
            proof = Proof([Finding("invalid", str(error))])
        else:
            proof = prove(task, start)
            if (first := first_with.setdefault(identity_of(task.checks, start), task.id)) != task.id:
                proof.findings.append(Finding("repeated", f"{first} has the same checks and targets"))
        counts = {"tasks": 1, "sound": not proof.findings, "second": proof.solutions > 1, "failed": proof.failures}
        by_skill.setdefault(task.skill, Counter()).update({key: int(count) for key, count in counts.items()})
        if proof.findings:
            faults[task.id] = list(map(str, proof.findings))
    return Audit(suite.fingerprint, {name: dict(counts) for name, counts in by_skill.items()}, faults)
