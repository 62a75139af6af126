"""Samples one skill's tasks for one store. Each is solved and audited before it is kept."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from shopgym.engine.errors import Refusal
from shopgym.taskgen.audit.findings import Finding
from shopgym.taskgen.audit.proof import invalid_checks, prove
from shopgym.taskgen.checks import Check, Infeasible
from shopgym.taskgen.errors import Lacks, SuiteError, Unlucky, Unsolvable
from shopgym.taskgen.identity_log import IdentityLog
from shopgym.taskgen.lexicon import Split
from shopgym.taskgen.rivals import rival_name
from shopgym.taskgen.scene import Scene, resample_unless
from shopgym.taskgen.skill import Draft, Errand, Skill
from shopgym.taskgen.solution import reference_solution
from shopgym.taskgen.task import MAX_STEPS, USUAL_STEPS, Task, difficulty_of, identity_of
from shopgym.taskgen.wording import NothingToWithhold, worded

# An errand that gives nothing new in so many tries, or so many dropped candidates, in a row has given what it can.
_MAX_TRIES = 300
_MAX_DROPS = 25
# Of the solution's. It knows where to look, and a call of its own takes several steps on pages.
_STEPS_FOR_EACH = 10


class Dropped(Exception):
    """A candidate that is no task. It is counted under the kind of its first finding."""

    def __init__(self, *findings: Finding) -> None:
        super().__init__("; ".join(map(str, findings)))
        self.kind = findings[0].kind


@dataclass(frozen=True)
class Shard:
    index: int = 0
    count: int = 1

    def holds(self, identity: str) -> bool:
        """By other digits than those that decide the split."""
        return int(identity[16:24], 16) % self.count == self.index


@dataclass
class Quota:
    """How many tasks each split still needs."""

    train: int
    test: int
    test_share: float
    seen: set[str] | IdentityLog
    is_strict: bool = True  # if not, a task takes the other split's place when its own is full
    shard: Shard = Shard()

    def split_of(self, identity: str) -> Split:
        """By the task itself, so that no seed puts in train what another puts in test."""
        return "test" if int(identity[:8], 16) < self.test_share * 16**8 else "train"

    def __bool__(self) -> bool:
        return self.train + self.test > 0


@dataclass
class DropLog:
    """Why candidates for one skill and store did not become tasks."""

    dropped: Counter[str] = field(default_factory=Counter)
    rejected: list[dict[str, str]] = field(default_factory=list)  # a model's journeys, with the reasons
    lacks: dict[str, str] = field(default_factory=dict)  # by errand


def accept(draft: Draft, scene: Scene, quota: Quota, **labels: str) -> Task:
    """Raises Dropped, or Unlucky if the task is sound as far as is known but its split is full."""
    if not draft.checks:
        raise SuiteError(f"The errand {labels['errand']} gave a task with no checks.")
    fields = {
        "id": "draft",
        "goal": "draft",
        "level": scene.level,
        "checks": [_at_level(check, scene.level) for check in draft.checks],
        "setup": draft.setup,
        "other_stores": {rival_name(labels["store"], number): setup for number, setup in draft.rivals.items()},
    } | labels
    task = Task.model_validate(fields | {"shopper": {"approval": {}}})
    try:
        start = task.start_in(scene.store)
    except SuiteError as error:
        raise Dropped(Finding("invalid", str(error))) from None
    identity = identity_of(task.checks, start)
    resample_unless(quota.shard.holds(identity))
    if identity in quota.seen:
        raise Dropped(Finding("repeated", "there is a task with the same checks and targets"))
    if not getattr(quota, split := quota.split_of(identity)) and quota.is_strict:
        raise Unlucky
    task = Task.model_validate(fields | worded(draft, scene, split, start))
    start = task.start_from(start.sandbox(), start.others)
    try:
        steps = reference_solution(task, start, draft.reading)
    except Unsolvable as obstacle:
        findings = invalid_checks(task, start) or [Finding("unsolvable", str(obstacle))]
        raise Dropped(*dict.fromkeys(findings)) from None
    changes = {
        "id": f"{task.store}/{identity[:12]}",  # with no skill, which could be `infeasible`
        "solution": tuple(step.model_dump() for step in steps),
        "difficulty": difficulty_of(task.checks, len(steps), start),
        "split": split,
        "max_steps": max(USUAL_STEPS, min(_STEPS_FOR_EACH * len(steps), MAX_STEPS) if scene.level > 3 else 0),
    }
    task = task.model_copy(update=changes)
    if findings := prove(task, start).findings:
        raise Dropped(*findings[:4])
    quota.seen.add(identity)
    setattr(quota, split, getattr(quota, split) - 1)
    return task


def _at_level(check: Check, level: int) -> Check:
    """Below level 3, to report that a goal is out of reach is enough."""
    return check.model_copy(update={"obstacles": ()}) if isinstance(check, Infeasible) and level < 3 else check


def sample_tasks(skill: Skill, scene: Scene, store_name: str, quota: Quota, log: DropLog) -> Iterator[Task]:
    """The levels take turns, and so do the errands within each, in an order that the seed decides."""
    order, levels = list(skill.by_name), list(skill.levels)
    scene.random.shuffle(order)
    scene.random.shuffle(levels)
    queues = []
    for place, level in enumerate(levels):
        own = skill.errands_at(level)
        errands = [(name, own[name]) for name in dict.fromkeys([*order, *own]) if name in own]
        # Each level starts at another errand, so that a few tasks cover as many as they can.
        start = place * len(errands) // len(levels)
        queues.append((level, errands[start:] + errands[:start]))
    while queues and quota:
        scene.level, queue = queues.pop(0)
        while queue:
            name, errand = queue.pop(0)
            try:
                task = _one_more(errand, scene, quota, log, store=store_name, skill=skill.name, errand=name)
            except Lacks as lack:
                log.lacks[name] = str(lack)
                continue
            queues.append((scene.level, [*queue, (name, errand)]))
            yield task
            break


def _one_more(draft_of: Errand, scene: Scene, quota: Quota, log: DropLog, **labels: str) -> Task:
    reason = "the store gives no more distinct, fair tasks"
    before, whole_goals = log.dropped.total(), 0
    scene.catalog.memo.clear()  # it is about earlier tasks, and a stream's scene lasts
    for _ in range(_MAX_TRIES * quota.shard.count):
        if log.dropped.total() - before + whole_goals >= _MAX_DROPS:
            break
        try:
            return accept(draft_of(scene), scene, quota, **labels)
        except NothingToWithhold:
            reason, whole_goals = "its goals have nothing that could be left to ask for", whole_goals + 1
        except Unlucky:
            continue
        except Refusal as refusal:
            reason = f"the store refuses what the errand tries ({refusal})"
        except Dropped as dropped:
            log.dropped[dropped.kind] += 1
            if dropped.kind != "repeated":
                reason = f"its candidates fail the audit ({dropped})"
    raise Lacks(reason)
