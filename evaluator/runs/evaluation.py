"""One call of `evaluate`: it checks the settings, opens the run's folder, and plays the episodes that are pending."""

import datetime as dt
import hashlib
import json
import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from shopgym.clients.chromium.launcher import NoBrowser
from shopgym.clients.models import Usage
from shopgym.common.errors import quoted
from shopgym.common.files import atomically
from shopgym.common.progress import Progress, silent
from shopgym.engine.sandbox import Store
from shopgym.evaluator.agents import resolve_agent
from shopgym.evaluator.agents.base import AgentSpec
from shopgym.evaluator.agents.inputs import InputRecorder
from shopgym.evaluator.episode import Episode
from shopgym.evaluator.errors import EvaluationError
from shopgym.evaluator.observation import digest_of
from shopgym.evaluator.reports.page import write_report
from shopgym.evaluator.reports.run import Run
from shopgym.evaluator.results.folder import LEDGER, REPORT, SUMMARY
from shopgym.evaluator.results.records import Key, Manifest, Result, versions_for
from shopgym.evaluator.runs import arms
from shopgym.evaluator.runs.budget import Budget
from shopgym.evaluator.runs.crashes import crashed_episode, lost_episode
from shopgym.evaluator.runs.episode_record import EpisodeRecord
from shopgym.evaluator.runs.episode_runner import EpisodeRunner, PendingEpisode
from shopgym.evaluator.runs.journal import Journal, open_journal, was_killed
from shopgym.evaluator.runs.provenance import Provenance
from shopgym.evaluator.runs.workers.plan import WorkerPlan, on_a_cluster, on_this_machine
from shopgym.evaluator.runs.workers.pool import WorkerPool
from shopgym.evaluator.runs.workers.worker import JobContext
from shopgym.evaluator.settings import Conditions, LiveSettings, ModelSettings, Schedule, split_settings
from shopgym.evaluator.variations.themes import in_theme
from shopgym.taskgen.suite import Suite

# So many in a row mean a wrong key or a server that is down, and the rest would go the same way.
MAX_FAULTS_IN_A_ROW = 10


@dataclass
class Evaluation:
    """A run that is ready to be played."""

    suite: Suite
    runner: EpisodeRunner
    plan: WorkerPlan
    journal: Journal | None
    max_cost: float | None

    async def play(self, progress: Progress | None, *, shares_loop: bool) -> Run:
        """However it ends, the folder is left whole. `shares_loop` is as in `JobContext`."""
        journal, folder = self.journal, self.journal.folder if self.journal else None
        manifest, results = (journal.manifest, journal.results) if journal else (self.runner.manifest, {})
        recorded_cost = sum(result.usage.cost or 0 for result in results.values())
        budget = Budget(self.max_cost, recorded_cost, folder and folder / LEDGER)
        queue = _EpisodeQueue(manifest, results, budget, journal, progress or silent)
        crashed = partial(crashed_episode, self.runner) if self.runner.agent.is_custom else None
        context = JobContext(budget, shares_loop)
        try:
            if queue.keys:
                queue.show_progress()
            pool = WorkerPool(self.plan, context, queue.add, partial(lost_episode, self.suite), crashed)
            await pool.run(queue, len(queue.keys))
        finally:
            run = Run(manifest, results.values(), folder, budget.spent)
            if journal:
                _write_results(journal, run, self.suite)
        run.played, run.stopped = queue.played, queue.why_stopped()
        return run


@contextmanager
def prepared(
    agent: object,
    suite: Suite,
    interface: str | None,
    output: str | os.PathLike[str] | None,
    settings: Mapping[str, Any],
    *,
    force: bool,
    resume: bool,
    processes: bool | None,
    ray: str | None,
) -> Iterator[Evaluation]:
    """Takes the arguments of `evaluate`. A mistake in them is found before anything is written."""
    if not isinstance(suite, Suite) or not suite.tasks:
        given = "one with none" if isinstance(suite, Suite) else quoted(suite)
        raise EvaluationError(f"Expected a suite with tasks, such as load_suite gives, and got {given}.")
    if force and resume:
        raise EvaluationError("A run cannot be both replaced and resumed. Choose `force` or `resume`.")
    hint, *more_hints = arms.names_in(settings.get("hint", "none"))
    base = {**settings, "hint": hint, "interface": interface or ("browser" if settings.get("live") else "tools")}
    vary = base.pop("vary", None)
    conditions, schedule, model, live = split_settings(base, Conditions, Schedule, ModelSettings, LiveSettings)
    spec = resolve_agent(agent, conditions, model, schedule.max_cost)
    suite, new_episode = _tasks_to_play(suite, conditions, live, schedule.repeats)
    manifest = _manifest_of(spec, suite, conditions, schedule)
    varied = arms.by_variation(suite, conditions, vary)
    if varied and live.live:
        raise EvaluationError("A live store cannot be varied. Leave out `vary`, or `live`.")
    manifest = manifest.model_copy(
        update={"live": live.live, "arms": arms.by_hint(suite, conditions, more_hints) | varied}
    )
    folder = None if output is None else Path(output)
    runner = EpisodeRunner(new_episode, spec, manifest, is_written=folder is not None)
    provenance, isolate = None, False
    with ExitStack() as stack:
        if folder and spec.is_custom:
            provenance, runner.recorder = Provenance(folder, spec, is_on_ray=ray is not None), InputRecorder()
            stack.callback(runner.recorder.stop)
            # The agent may be what killed the run. In a child, its next crash is scored, and earns no other attempt.
            isolate = not force and was_killed(folder)
        workers = schedule.workers if "workers" in settings else None
        plan = stack.enter_context(_plan_workers(runner, workers, processes, ray, isolate))
        journal = None
        if folder:
            journal = stack.enter_context(open_journal(folder, manifest, suite, provenance, force=force, resume=resume))
        yield Evaluation(suite, runner, plan, journal, schedule.max_cost)


class _EpisodeQueue:
    """Gives the episodes that are pending, until the run must stop, and takes their records."""

    def __init__(
        self,
        manifest: Manifest,
        results: dict[Key, Result],
        budget: Budget,
        journal: Journal | None,
        progress: Progress,
    ) -> None:
        self._results, self._budget, self._journal, self._progress = results, budget, journal, progress
        planned = manifest.planned()
        # Faults last, so that a few tasks that always fault do not stop each resumption at its start.
        self.keys = [key for key in planned if key not in results or results[key].fault == "budget"]
        self.keys += [key for key in planned if key in results and results[key].fault not in (None, "budget")]
        self._played_earlier = len(planned) - len(self.keys)
        self.played = self._passed = self._faults_in_a_row = 0

    def __iter__(self) -> Iterator[PendingEpisode]:
        for key in self.keys:
            if self._budget.is_exhausted or self._faults_in_a_row >= MAX_FAULTS_IN_A_ROW:
                return
            yield PendingEpisode(key, self._results[key].usage if key in self._results else Usage())

    def add(self, record: EpisodeRecord) -> None:
        result = self._results[record.result.key] = record.result
        if self._journal:
            self._journal.add(record)
        self._faults_in_a_row = self._faults_in_a_row + 1 if result.fault else 0
        self.played += 1
        self._passed += result.passed
        self.show_progress()

    def why_stopped(self) -> str | None:
        """None if every episode was played."""
        is_short, results = self.played < len(self.keys), self._results.values()
        if self._budget.is_exhausted and (is_short or any(result.fault == "budget" for result in results)):
            return str(self._budget)
        if is_short:
            last = next(result for result in reversed(results) if result.fault)
            return f"{MAX_FAULTS_IN_A_ROW} episodes in a row ended in a fault. {last.detail}"
        return None

    def show_progress(self) -> None:
        earlier = f"{self._played_earlier:,} played earlier. " if self._played_earlier else ""
        self._progress(f"{earlier}{self._passed:,} passed", self.played, len(self.keys))


def _tasks_to_play(
    suite: Suite, conditions: Conditions, live: LiveSettings, repeats: int
) -> tuple[Suite, Callable[..., Episode]]:
    """The tasks to play, and how to make an episode of one."""
    if live.live is None:
        if given := live.model_dump(exclude_defaults=True):
            raise EvaluationError(f"{', '.join(given)}: only a run in a live store has such settings.")
        return suite, partial(Episode, suite)
    if conditions.interface != "browser" or conditions.theme:
        raise EvaluationError("A live store is played through `browser`, and in its own theme.")
    from shopgym.evaluator.live import LiveEpisode, crawler_for, playable

    suite = playable(suite)
    crawler = crawler_for(live, sum(map(conditions.steps_for, suite.tasks)) * repeats)
    return suite, partial(LiveEpisode, crawler, suite)


def _plan_workers(
    runner: EpisodeRunner, workers: int | None, processes: bool | None, ray: str | None, isolate: bool
) -> AbstractContextManager[WorkerPlan]:
    """It also finds a cluster that cannot be used before anything is written."""
    if not isinstance(processes, bool | None):
        raise EvaluationError(f"processes: expected True or False, and got {quoted(processes)}. `workers` is how many.")
    agent, manifest = runner.agent, runner.manifest
    asks = any(manifest.conditions_of(arm).hint == "person" for arm in ("", *manifest.arms))
    if manifest.live or asks:
        if processes or ray is not None:
            cause = "A person answers at one terminal" if asks else "A live store is owed one delay between requests"
            raise EvaluationError(f"{cause}, so this run stays in one process. Leave out `ray` and `processes`.")
        processes = False
    if ray is not None:
        if processes is False:
            raise EvaluationError("A run cannot both stay in one process and be played on a Ray cluster. Choose one.")
        return on_a_cluster(runner, workers, ray)
    if processes is None and not agent.rebuild:
        processes = False
    return nullcontext(on_this_machine(runner, workers or 1, processes, may_crash=agent.is_custom, isolate=isolate))


def _write_results(journal: Journal, run: Run, suite: Suite) -> None:
    journal.rewrite(run.episodes)
    with atomically(journal.folder / SUMMARY) as draft:
        draft.write_text(json.dumps(run.summary, indent=2) + "\n", encoding="utf-8")
    write_report(run, journal.folder / REPORT, suite)


def _manifest_of(agent: AgentSpec, suite: Suite, conditions: Conditions, schedule: Schedule) -> Manifest:
    themes = {name: _theme_digest(in_theme(store, conditions.theme)) for name, store in suite.stores.items()}
    chromium = {"chromium": _chromium_version()} if conditions.interface == "browser" else {}
    return Manifest(
        agent=agent.name,
        agent_details=dict(agent.details),
        conditions=conditions,
        **schedule.model_dump(include={"repeats", "seed", "time_limit"}),
        suite=suite.fingerprint,
        stores={name: store.fingerprint for name, store in suite.stores.items()},
        looks=themes,
        versions=versions_for(conditions, agent.name) | chromium,
        started=dt.datetime.now(dt.UTC).isoformat(timespec="seconds"),
        tasks={task.id: digest_of(suite.described(task)) for task in suite.tasks},
    )


def _theme_digest(store: Store) -> str:
    files = {name: hashlib.sha256(data).hexdigest() for name, data in store.theme_files.items()}
    return digest_of([store.theme.model_dump(mode="json"), files, store.variations.model_dump(mode="json")])


def _chromium_version() -> str:
    """It also finds a missing browser before anything is written."""
    from shopgym.clients.chromium.process import version

    try:
        return version()
    except NoBrowser as missing:
        raise EvaluationError(str(missing)) from missing
