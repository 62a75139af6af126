"""`stream`: proven tasks without end and without repeats."""

import sys
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from random import Random
from threading import RLock
from typing import Any, NamedTuple, Self

from cachetools import LRUCache

from shopgym.common import rng
from shopgym.common.errors import quoted
from shopgym.engine.sandbox import Store
from shopgym.taskgen.drawn_stores import DrawnStores, can_be_redrawn
from shopgym.taskgen.errors import SuiteError
from shopgym.taskgen.generate import TEST_SHARE, Stores, at_levels, check_sampling, histories_of, named_stores
from shopgym.taskgen.identity_log import IdentityLog
from shopgym.taskgen.levels import LENGTH, Levels, check_length, levels_in
from shopgym.taskgen.lexicon import Split
from shopgym.taskgen.plugins import Plugin, PluginRegistry
from shopgym.taskgen.sampler import DropLog, Quota, Shard, sample_tasks
from shopgym.taskgen.scene import Histories, Scene
from shopgym.taskgen.skill import Skill
from shopgym.taskgen.suite import Suite
from shopgym.taskgen.task import Task
from shopgym.taskgen.task_source import TaskSource

RECENT = 2048  # the tasks that can still be found by their id
MAX_SHARDS = 1024
_WINDOW = 32  # results at one level
_MARGIN = 0.15  # on either side of the wanted pass rate


class Recipe(NamedTuple):
    """All that a stream is made from."""

    stores: dict[str, Store]
    skills: Sequence[Skill]
    seed: int
    split: Split
    test_share: float
    levels: range
    pass_rate: float | None
    new_stores: int | None
    histories: Histories
    length: int
    shard: Shard = Shard()


@dataclass
class _Venue:
    """The store that stands for one of the given ones at present, and what it can still give."""

    name: str
    scene: Scene
    quota: Quota
    given: int = 0
    samplers: dict[tuple[str, int], Iterator[Task]] = field(default_factory=dict)  # by skill and level
    spent: set[tuple[str, int]] = field(default_factory=set)


class Stream(TaskSource):
    """An endless iterator of tasks, from `shopgym.stream`. Threads may share one. It grades as a `Suite` does."""

    def __init__(self, recipe: Recipe, seen: IdentityLog | None = None, drawn: int = 0) -> None:
        self._recipe, self._seen, self._drawn = recipe, seen or IdentityLog(), drawn
        self._recent = LRUCache[str, Task](RECENT)
        self._stores = DrawnStores(recipe.stores)
        super().__init__(self._stores, self._recent)
        self._random = rng.stream(recipe.seed, f"stream/{recipe.split}/{recipe.shard}/{drawn}")
        self._lock, self._results = RLock(), deque[bool](maxlen=_WINDOW)
        self._venues = {name: self._venue(name, name) for name in recipe.stores}
        self.follows_results = recipe.pass_rate is not None
        self._ladder = self._levels_with_tasks(recipe.levels)
        self._levels = self._ladder[:1] if self.follows_results else self._ladder

    @property
    def level(self) -> Levels:
        """That of the next tasks, or the lowest and the highest. It can be set between tasks."""
        return self._levels[0] if len(self._levels) == 1 else (self._levels[0], self._levels[-1])

    @level.setter
    def level(self, level: Levels | None) -> None:
        with self._lock:
            self._levels = self._levels_with_tasks(levels_in(level))
            self._results.clear()

    @property
    def recent(self) -> list[Task]:
        """The latest tasks that it has given."""
        with self._lock:
            return list(self._recent.values())

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Task:
        with self._lock:
            names = self._random.sample(list(self._venues), len(self._venues))
            levels = self._random.sample(self._levels, len(self._levels))
            tasks = (self._from(name, level) for level in levels for name in names)
            if not (task := next(filter(None, tasks), None)):
                raise SuiteError(
                    f"The stream has run dry at level {self.level}, after {self._drawn:,} tasks. "
                    "Give it more stores or more skills."
                )
            self._recent[task.id], self._drawn = task, self._drawn + 1
            return task

    def take(self, count: int) -> Suite:
        """The next `count` tasks, as a suite that can be evaluated or saved."""
        tasks = list(islice(self, count))
        return Suite(tasks, self.stores_of(*tasks))

    def task(self, task_id: str) -> Task:
        """One of the latest 2,048 tasks, by its id. An older one can still be played by the `Task` itself."""
        with self._lock:
            if task_id not in self._recent:
                raise SuiteError(f"There is no task {quoted(task_id)} among the stream's latest {RECENT:,}.")
            return self._recent[task_id]

    def record(self, task: Task, passed: bool) -> None:
        """Counts a result towards `pass_rate`. An `Episode` does so itself when it ends.

        Args:
            task: The task that was attempted. It counts only if it is of the present level.
            passed: Whether the attempt passed.
        """
        with self._lock:
            if (wanted := self._recipe.pass_rate) is None or task.level not in self._levels:
                return
            self._results.append(passed)
            excess = sum(self._results) / _WINDOW - wanted
            if len(self._results) == _WINDOW and abs(excess) > min(_MARGIN, wanted / 2, (1 - wanted) / 2):
                harder = [one for one in self._ladder if one > self._levels[-1]][:1]
                easier = [one for one in self._ladder if one < self._levels[0]][-1:]
                for level in harder if excess > 0 else easier:
                    self.level = level

    def shard(self, index: int, count: int) -> "Stream":
        """One of several streams that have no task in common with each other, nor with what this one has given.

        Args:
            index: Which, from 0.
            count: How many there are.
        """
        outer = self._recipe.shard
        if type(index) is not int or type(count) is not int or not 0 <= index < count <= MAX_SHARDS // outer.count:
            raise SuiteError(
                f"Expected a shard from 0 of at most {MAX_SHARDS:,}, not {quoted(index)} of {quoted(count)}."
            )
        with self._lock:
            recipe = self._recipe._replace(shard=Shard(outer.index + outer.count * index, outer.count * count))
            return _resumed(recipe, self._seen.copy(), self._drawn, self.level)

    def __reduce__(self) -> tuple[Any, ...]:
        with self._lock:
            return _resumed, (self._recipe, self._seen, self._drawn, self.level)

    def __repr__(self) -> str:
        recipe = self._recipe
        return f"<Stream of {recipe.split} tasks in {', '.join(recipe.stores)}, at level {self.level}>"

    def _levels_with_tasks(self, levels: range) -> list[int]:
        skills = at_levels(self._recipe.skills, levels, are_named=False)
        return sorted({level for skill in skills for level in skill.levels})

    def _from(self, given: str, level: int) -> Task | None:
        """From the store that stands for a given one. A new one takes its place when it is due, or has run dry."""
        venue, limit = self._venues[given], self._recipe.new_stores
        is_due = limit is not None and venue.given >= limit
        if not is_due and (task := self._sampled(venue, level)):
            return task
        # One that never gave a task lacks what the skills need, and so would another like it.
        if not is_due and not (can_be_redrawn(venue.scene.store) and (venue.given or self._drawn)):
            return None
        if task := self._sampled(venue := self._venue(given, self._stores.new_name(given, self._random)), level):
            self._venues[given] = venue
        return task

    def _venue(self, given: str, name: str) -> _Venue:
        recipe, store = self._recipe, self.stores[name]
        # A store that was drawn here is this shard's alone.
        shard = recipe.shard if store.fingerprint == recipe.stores[given].fingerprint else Shard()
        train, test = (sys.maxsize * (recipe.split == split) for split in ("train", "test"))
        quota = Quota(train, test, recipe.test_share, self._seen, shard=shard)
        scene = Scene(store, Random(self._random.getrandbits(64)), recipe.histories, recipe.length)
        return _Venue(name, scene, quota)

    def _sampled(self, venue: _Venue, level: int) -> Task | None:
        skills = [one for one in self._recipe.skills if level in one.levels and (one.name, level) not in venue.spent]
        for skill in self._random.sample(skills, len(skills)):
            if (key := (skill.name, level)) not in venue.samplers:
                narrowed = replace(skill, levels=[level])
                venue.samplers[key] = sample_tasks(narrowed, venue.scene, venue.name, venue.quota, DropLog())
            try:
                task = next(venue.samplers[key], None)
            except BaseException:
                del venue.samplers[key]  # a generator is over once it has raised, as on Ctrl-C
                raise
            if task:
                venue.given += 1
                return task
            venue.spent.add(key)
        return None


def _resumed(recipe: Recipe, seen: IdentityLog, drawn: int, level: Levels) -> Stream:
    resumed = Stream(recipe, seen, drawn)
    resumed.level = level
    return resumed


def stream(
    stores: Stores,
    seed: int = 0,
    *,
    level: Levels | None = None,
    split: Split = "train",
    skills: Iterable[str | Skill] | None = None,
    pass_rate: float | None = None,
    new_stores: int | None = None,
    test_share: float = TEST_SHARE,
    conversations: int = 40,
    turns: tuple[int, int] = (15, 50),
    length: int = LENGTH,
    plugins: Iterable[Plugin] = (),
) -> Stream:
    """Makes tasks one at a time, without end. Each is solved and audited, and none is given twice.

    Args:
        stores: One store or several, as for `make_suite`.
        seed: The same seed, stores and changes of level give the same tasks.
        level: One level from 1 to 5, or the lowest and the highest. All, if left out.
        split: "train" or "test". A task's split follows from its checks, just as in a suite.
        skills: Their names, or `Skill` objects. All built-in ones and those of `plugins`, if left out.
        pass_rate: If given, the stream starts at the lowest level, and moves up or down to keep about this share of
            its episodes passing.
        new_stores: After a store has given so many tasks, a new one of its kind takes its place, in a new theme.
        test_share: That of the suites whose test tasks a training stream must never give.
        conversations: How many unrelated conversations the history of a memory task has.
        turns: The least and the most turns of each conversation.
        length: How many lines the list of a task of level 5 has, from 6 to 200.
        plugins: Skills and kinds of check of your own: the objects, or modules or files that hold them.
    """
    check_sampling(seed, test_share)
    if split not in ("train", "test"):
        raise SuiteError(f'The split must be "train" or "test", not {quoted(split)}.')
    if test_share == (split == "train"):
        raise SuiteError(f"With a test share of {test_share}, no task is in the {split} split.")
    if pass_rate is not None and not (isinstance(pass_rate, float) and 0 < pass_rate < 1):
        raise SuiteError(f"The pass rate must be between 0 and 1, such as 0.5, not {quoted(pass_rate)}.")
    if new_stores is not None and (type(new_stores) is not int or new_stores < 1):
        raise SuiteError(f"`new_stores` is a number of tasks from 1, such as 500, not {quoted(new_stores)}.")
    chosen, levels = PluginRegistry(plugins).chosen(skills), levels_in(level)
    at_levels(chosen, levels, are_named=skills is not None)
    histories = histories_of(conversations, turns)
    check_length(length)
    named = named_stores(stores)
    return Stream(Recipe(named, chosen, seed, split, test_share, levels, pass_rate, new_stores, histories, length))
