"""`make_suite`: generates proven tasks for some stores and skills."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from shopgym.common.errors import quoted, suggest
from shopgym.common.progress import Progress
from shopgym.common.rng import stream
from shopgym.common.text import handleize
from shopgym.engine.sandbox import Store
from shopgym.generator.build.loader import Source, load
from shopgym.specs.bundled import STORES, names_in
from shopgym.taskgen.errors import SuiteError
from shopgym.taskgen.levels import LENGTH, Levels, check_length, levels_in
from shopgym.taskgen.memory.records import MAX_TURNS
from shopgym.taskgen.plugins import Plugin, PluginRegistry
from shopgym.taskgen.sampler import DropLog, Quota, sample_tasks
from shopgym.taskgen.scene import Histories, Scene
from shopgym.taskgen.skill import Skill
from shopgym.taskgen.suite import Provenance, Shortfall, Suite
from shopgym.taskgen.task import Task

if TYPE_CHECKING:
    from shopgym.clients.models import Model

Stores = Store | Source | Sequence[Store | Source]

MAX_PER_SKILL = 1_000_000
MAX_UNRELATED = 1000
TEST_SHARE = 0.2
_MAX_EVIDENCE = 14  # turns: an opening, four preferences, one thing that does not matter, and an ending


def make_suite(
    stores: Stores,
    seed: int = 0,
    per_skill: int = 5,
    *,
    skills: Iterable[str | Skill] | None = None,
    level: Levels | None = None,
    test_share: float | None = None,
    hold_out: Iterable[str] = (),
    conversations: int = 40,
    turns: tuple[int, int] = (15, 50),
    length: int = LENGTH,
    model: "Model | str | None" = None,
    plugins: Iterable[Plugin] = (),
    progress: Progress | None = None,
) -> Suite:
    """Generates a suite of tasks, each of which is solved and audited before it is kept.

    Args:
        stores: One store or several: a `Store`, a bundled name, a spec or a built file. "all" is every bundled store.
        seed: The same seed and stores give the same tasks.
        per_skill: The tasks of each skill for each store. `suite.made["fewer"]` says where a store gave fewer, and why.
        skills: Their names, or `Skill` objects. All built-in ones and those of `plugins`, if left out.
        level: One level from 1 to 5, or the lowest and the highest. Each skill is spread over those that it has.
        test_share: The share of tasks that go to the test split: 0.2 if left out, or 0 with `hold_out`.
        hold_out: The names of stores that give only test tasks.
        conversations: How many unrelated conversations the history of a memory task has.
        turns: The least and the most turns of each conversation.
        length: How many lines the list of a task of level 5 has, from 6 to 200.
        model: A language model, or its name, to write literal journeys, and to reword the other goals, the
            shopper's replies and the histories.
        plugins: Skills and kinds of check of your own: the objects, or modules or files that hold them.
        progress: Called after each task with a label, the number of tasks done and their total.
    """
    chosen, held = PluginRegistry(plugins).chosen(skills), [hold_out] if isinstance(hold_out, str) else list(hold_out)
    chosen = at_levels(chosen, levels_in(level), are_named=skills is not None)
    default_share = 0 if held else TEST_SHARE
    share = default_share if test_share is None else test_share
    check_sampling(seed, share)
    if type(per_skill) is not int or not 1 <= per_skill <= MAX_PER_SKILL:
        raise SuiteError(f"The number of tasks a skill must be from 1 to {MAX_PER_SKILL:,}, not {quoted(per_skill)}.")
    histories = histories_of(conversations, turns)
    check_length(length)
    named = named_stores(stores)
    for name in held:
        if name not in named:
            raise SuiteError(f"There is no store {quoted(name)} to hold out. {suggest(name, named)}")
    writer = None
    if model is not None:
        from shopgym.taskgen.llm_tasks.writer import WRITTEN, Writer

        if all(skill.name not in WRITTEN and max(skill.levels) == 1 for skill in chosen):
            raise SuiteError(f"At level 1, a model writes only for the skills {', '.join(WRITTEN)}, and none is named.")
        writer = Writer(model)
    tasks: list[Task] = []
    seen: set[str] = set()
    dropped, fewer, rejected = Counter[str](), list[Shortfall](), []
    jobs = [(name, skill) for name in named for skill in chosen]
    for number, (name, skill) in enumerate(jobs):
        store, log, before = named[name], DropLog(), len(tasks)
        quota = _quota(per_skill, 1 if name in held else share, list(named).index(name), seen)
        scene = Scene(store, stream(seed, f"tasks/{store.fingerprint}/{skill.name}"), histories, length)
        for task in (writer.sample_tasks if writer else sample_tasks)(skill, scene, name, quota, log):
            tasks.append(task)
            if progress:
                progress(f"{name}: {skill.name}", number * per_skill + len(tasks) - before, len(jobs) * per_skill)
        dropped += log.dropped
        rejected += log.rejected
        if len(tasks) - before < per_skill:
            reasons = "; ".join(dict.fromkeys(log.lacks.values()))
            fewer.append({"store": name, "skill": skill.name, "tasks": len(tasks) - before, "reason": reasons})
    made = Provenance(seed=seed, per_skill=per_skill, dropped=dict(sorted(dropped.items())), fewer=fewer)
    if writer:
        made.update({"model": writer.model.name, "rejected": rejected, "conversations": writer.rewriter.counts()})
        made["goals"] = dict(writer.goal_rewriter.counts)
    rivals = {name: rival for task in tasks for name, rival in task.rivals_of(named[task.store]).items()}
    return Suite(tasks, named | rivals, made)


def at_levels(skills: Sequence[Skill], levels: range, *, are_named: bool) -> list[Skill]:
    """Each with only those levels. One that has none of them is left out, unless it was asked for by name."""
    narrowed = [replace(skill, levels=[one for one in skill.levels if one in levels]) for skill in skills]
    for skill, left in zip(skills, narrowed, strict=True):
        if are_named and not left.levels:
            raise SuiteError(f"The skill {skill.name} has tasks only at level {', '.join(map(str, skill.levels))}.")
    if skills and not any(skill.levels for skill in narrowed):
        raise SuiteError(f"No skill has tasks at that level. The highest is {max(max(one.levels) for one in skills)}.")
    return [skill for skill in narrowed if skill.levels]


def check_sampling(seed: int, share: float) -> None:
    if type(seed) is not int or seed < 0:
        raise SuiteError(f"The seed must be a whole number from 0, not {quoted(seed)}.")
    if not 0 <= share <= 1:
        raise SuiteError(f"The test share must be from 0 to 1, such as 0.2, not {quoted(share)}.")


def histories_of(unrelated: int, turns: tuple[int, int]) -> Histories:
    if type(unrelated) is not int or not 0 <= unrelated <= MAX_UNRELATED:
        raise SuiteError(f"A history can have 0 to {MAX_UNRELATED:,} unrelated conversations, not {quoted(unrelated)}.")
    match turns:
        case (int(least), int(most)) if 2 <= least <= most and _MAX_EVIDENCE <= most <= MAX_TURNS:
            return Histories(unrelated, (least, most))
    raise SuiteError(
        f"The turns must be a least from 2, and a most from {_MAX_EVIDENCE} to {MAX_TURNS}, not {quoted(turns)}."
    )


def _quota(count: int, share: float, stores_before: int, seen: set[str]) -> Quota:
    """Odd tasks are carried from store to store, so that each skill's share comes out right over the suite."""
    tests = round(count * share * (stores_before + 1)) - round(count * share * stores_before)
    return Quota(count - tests, tests, share, seen)


def named_stores(stores: Stores) -> dict[str, Store]:
    named: dict[str, Store] = {}
    for source in _sources(stores):
        store = source if isinstance(source, Store) else load(source)
        stem = handleize(Path(source).stem if isinstance(source, str | os.PathLike) else store.name)[:80] or "store"
        if all(store.fingerprint != other.fingerprint for other in named.values()):
            names = (stem, *(f"{stem}-{number}" for number in range(2, len(named) + 2)))
            named[next(name for name in names if name not in named)] = store
    if not named:
        raise SuiteError("No store is named.")
    return named


def _sources(stores: Stores) -> Iterator[Store | Source]:
    for source in [stores] if isinstance(stores, Store | str | os.PathLike | Mapping) else stores:
        yield from names_in(STORES) if source == "all" else [source]
