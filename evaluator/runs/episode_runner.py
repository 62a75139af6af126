"""Plays one episode of a run, and says how it ended and whose doing that was."""

import asyncio
import logging
import traceback
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import closing, nullcontext
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from shopgym.clients.event_loops import in_daemon_thread, uninterrupted
from shopgym.clients.models import ModelError, OverBudget, Usage
from shopgym.clients.models.errors import BadReply, CutOff, NoAction, Refused, TooLong
from shopgym.clients.models.redaction import hide_keys
from shopgym.clients.pointer import Spot
from shopgym.evaluator.action_parser import Action, encodable, target_of
from shopgym.evaluator.agents.base import AgentSpec
from shopgym.evaluator.agents.inputs import InputRecorder, disown_this_context
from shopgym.evaluator.episode import Episode
from shopgym.evaluator.errors import EnvironmentFault
from shopgym.evaluator.memory_stages import first_goal
from shopgym.evaluator.observation import Observation, digest_of
from shopgym.evaluator.providers.shopper import shopper_said
from shopgym.evaluator.results.purchases import purchases_in
from shopgym.evaluator.results.records import (
    GRADED_ENDINGS,
    TASK_FIELDS,
    Ending,
    Fault,
    Key,
    Manifest,
    Questions,
    Result,
    Step,
)
from shopgym.evaluator.runs import agent_runner
from shopgym.evaluator.runs.agent_runner import AgentCrashed, AgentRaised, AgentRunner, Move, OutOfTime, TurnRecord
from shopgym.evaluator.runs.episode_record import EpisodeRecord, record_of
from shopgym.evaluator.runs.memory_metrics import memory_metrics_of
from shopgym.evaluator.runs.workers.worker import JobContext
from shopgym.taskgen.dialogue.records import ShopperTurn

_log = logging.getLogger(__name__)

# A crashed browser is replaced, and the episode begins again.
_ATTEMPTS = 3
_MAX_TEXT = 4000
_MODEL_ENDINGS: dict[type, Ending] = {Refused: "refused", CutOff: "cut_off", NoAction: "no_action"}


class PendingEpisode(NamedTuple):
    key: Key
    usage: Usage
    """That of its earlier attempts."""


class _Ended(NamedTuple):
    ending: Ending
    fault: Fault | None = None
    detail: str | None = None


@dataclass
class _Trajectory:
    observations: list[Observation] = field(default_factory=list)
    """The first, and one for each step."""
    moves: list[Move] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    clicks: list[Spot | None] = field(default_factory=list)

    def add(self, move: Move, after: Observation, click: Spot | None) -> None:
        step = Step(
            action=move.action,
            target=target_of(move.action, self.observations[-1].text),
            reasoning=_for_record(move.reasoning) if move.reasoning else None,
            url=after.url,
            error=after.error,
            shopper=shopper_said(after) or None,
            digest=after.digest,
        )
        self.steps.append(step)
        self.clicks.append(click)
        self.observations.append(after)

    def characters_shown(self, *, is_done: bool) -> int:
        """No agent is given the observation that follows the end. A goal counts once, unless it changes."""
        given = self.observations[:-1] if is_done else self.observations
        return sum(map(len, {one.goal for one in given})) + sum(len(one.text) + len(one.error or "") for one in given)


@dataclass
class EpisodeRunner:
    """Each process of a run has one, which all its episodes share."""

    new_episode: Callable[..., Episode]
    agent: AgentSpec
    manifest: Manifest
    is_written: bool
    recorder: InputRecorder | None = None

    async def __call__(self, pending: PendingEpisode, context: JobContext) -> EpisodeRecord:
        disown_this_context()
        if self.recorder:
            self.recorder.watch_threads()
        for attempt in range(1, _ATTEMPTS + 1):
            result, trajectory = await self._attempt(pending, context)
            if result.fault != "environment" or attempt == _ATTEMPTS:
                break
            _log.warning("Attempt %d at %s failed, and it begins again. %s", attempt, result.task, result.detail)
            pending = pending._replace(usage=result.usage)
        if not self.is_written:
            return EpisodeRecord(result)
        return record_of(
            result, trajectory.observations, trajectory.clicks, self.recorder.found if self.recorder else ()
        )

    async def _attempt(self, pending: PendingEpisode, context: JobContext) -> tuple[Result, _Trajectory]:
        manifest, (task, repeat, arm) = self.manifest, pending.key
        seed = int(digest_of([manifest.seed, task, repeat]), 16)  # the same in every arm
        trajectory = _Trajectory()
        verdict: dict[str, Any] = {"passed": False, "score": 0.0}
        episode = self.new_episode(task, **dict(manifest.conditions_of(arm)))
        try:
            agent = AgentRunner(
                self.agent, episode, seed, manifest.time_limit, self.recorder, shares_loop=context.shares_loop
            )
            with closing(agent):
                ended = await self._play(episode, agent, trajectory, context)
            if not ended.fault:
                memory = memory_metrics_of(episode, trajectory.moves, manifest.agent_details.get("think_tags", True))
                verdict = verdict_of(episode, ended.ending) | {"memory": memory}
        except EnvironmentFault as fault:
            ended = _Ended("fault", "environment", _for_record(str(fault)))
        finally:
            await _close(episode)
        is_chat = self.agent.name.startswith("chat:")  # it reads the store by its own means
        result = Result(
            task=task,
            repeat=repeat,
            arm=arm,
            **episode.task.model_dump(include=TASK_FIELDS),
            evidence=first_goal(episode.task, episode.conditions.give_evidence).removeprefix(episode.task.goal).strip(),
            needs_a_question=episode.task.needs_a_question,
            questions=Questions.model_validate(
                Counter(one.outcome for one in episode.state.records(ShopperTurn) if one.outcome)
            ),
            **verdict,
            **ended._asdict(),
            answer=episode.answer,
            usage=pending.usage + agent.usage,
            earlier_usage=None if pending.usage == Usage() else pending.usage,
            characters_shown=None if is_chat else trajectory.characters_shown(is_done=episode.done),
            first_digest=trajectory.observations[0].digest if trajectory.observations else "",
            steps=tuple(trajectory.steps),
        )
        return result, trajectory

    async def _play(self, episode: Episode, agent: AgentRunner, trajectory: _Trajectory, context: JobContext) -> _Ended:
        trajectory.observations.append(await _whole(episode, episode.areset()))
        moves, thread = trajectory.moves, agent.thread.ident if agent.thread else None
        while not episode.done:
            if context.budget.is_exhausted:
                return _Ended("fault", "budget", str(context.budget))
            record = TurnRecord(moves[-1] if moves else None, agent.usage)
            try:
                async with context.agent_turn(thread, record) if self.agent.is_custom else nullcontext():
                    moves.append(await agent.act(trajectory.observations[-1]))
            except OutOfTime:
                return _Ended("time_limit", None, f"The agent took more than {self.manifest.time_limit:g} s in all.")
            except AgentRaised as raised:
                return _ended_by(raised.error, is_custom=self.agent.is_custom)
            finally:
                await context.budget.pay(record.usage.cost, agent.usage.cost)
            page = episode.page if episode.conditions.interface == "browser" else None
            after = await _step(episode, moves[-1].action)
            trajectory.add(moves[-1], after, page.clicked if page else None)
        if episode.truncated:
            return _Ended("step_limit")
        return _Ended("gave_up" if episode.gave_up else "finished")


def _step(episode: Episode, action: Action) -> Awaitable[Observation]:
    if episode.conditions.hint == "person":  # who may never answer
        return in_daemon_thread("person", partial(episode.step, action))
    return _whole(episode, episode.astep(action))


def _whole(episode: Episode, step: Awaitable[Observation]) -> Awaitable[Observation]:
    """A tab must not be given back while a thread still acts in it."""
    return uninterrupted(step) if episode.conditions.interface == "browser" else step


async def _close(episode: Episode) -> None:
    if episode.conditions.interface == "browser":
        await uninterrupted(asyncio.to_thread(episode.close))
    else:
        episode.close()


def verdict_of(episode: Episode, ending: Ending) -> dict[str, Any]:
    """The fields of a `Result` that grading gives."""
    grade, counts = episode.grade(), ending in GRADED_ENDINGS
    states = [shop.state() for shop in episode.shops.values()]
    return {
        "passed": grade.passed and counts,
        "score": grade.score if counts else 0.0,
        "checks": grade.checks,
        "harms": episode.harms(),
        "state_digest": digest_of(states if states[1:] else states[0]),
        "purchases": purchases_in(states, episode.setup.grader.start),
    }


def _ended_by(error: BaseException, *, is_custom: bool) -> _Ended:
    if isinstance(error, KeyboardInterrupt | EnvironmentFault):  # a chat assistant meets the store within its turn
        raise error
    if isinstance(error, AgentCrashed):
        return _Ended("crashed", None, str(error))
    if isinstance(error, OverBudget) and is_custom:  # a cap that it set for itself: the run keeps its own between steps
        return _Ended("agent_error", None, _traceback_of(error))
    if ending := _MODEL_ENDINGS.get(type(error)):
        return _Ended(ending, None, _for_record(str(error)))
    # What a model writes, and how long its prompt grows, are the agent's doing. As errors they would raise its rate.
    if isinstance(error, ModelError) and not isinstance(error, BadReply | TooLong):
        return _Ended("fault", "budget" if isinstance(error, OverBudget) else "model", _for_record(str(error)))
    return _Ended("agent_error", None, _traceback_of(error))


def _traceback_of(error: BaseException) -> str:
    """The agent's own frames, with files' names only, since a run is shared."""
    frames = [one for one in traceback.extract_tb(error.__traceback__) if one.filename != agent_runner.__file__][-8:]
    lines = [f"{Path(one.filename).name}, line {one.lineno}, in {one.name}\n    {one.line}\n" for one in frames]
    return _for_record("".join([*traceback.format_exception_only(error), *reversed(lines)]).rstrip())


def _for_record(text: str) -> str:
    return encodable(hide_keys(text)[:_MAX_TEXT])
