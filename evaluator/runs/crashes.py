"""The records of episodes whose worker died: a failure if the agent was the cause, and otherwise an error."""

from collections.abc import Sequence
from dataclasses import replace

from shopgym.evaluator.action_parser import Action
from shopgym.evaluator.agents.base import AgentSpec
from shopgym.evaluator.observation import Observation
from shopgym.evaluator.results.records import TASK_FIELDS, Result
from shopgym.evaluator.runs.agent_runner import AgentCrashed, Move, TurnRecord
from shopgym.evaluator.runs.budget import Budget
from shopgym.evaluator.runs.episode_record import EpisodeRecord, record_of
from shopgym.evaluator.runs.episode_runner import EpisodeRunner, PendingEpisode
from shopgym.evaluator.runs.workers.worker import JobContext
from shopgym.taskgen.suite import Suite


async def crashed_episode(
    runner: EpisodeRunner, pending: PendingEpisode, turns: Sequence[TurnRecord], how: str
) -> EpisodeRecord:
    """The agent's moves until its crash are played again, to give a whole record."""
    agent = AgentSpec(runner.agent.name, lambda episode, seed: _RecordedAgent(turns, how), "inline")
    return await replace(runner, agent=agent, recorder=None)(pending, JobContext(Budget()))


def lost_episode(suite: Suite, pending: PendingEpisode, why: str) -> EpisodeRecord:
    """One that no worker lived to finish."""
    (task, repeat, arm), usage = pending
    fields = suite.task(task).model_dump(include=TASK_FIELDS)
    fields |= {"ending": "fault", "fault": "environment", "detail": why, "earlier_usage": usage}
    return record_of(Result(task=task, repeat=repeat, arm=arm, passed=False, score=0.0, usage=usage, **fields), [])


class _RecordedAgent:
    """Makes the moves of the last attempt, and then raises where the process died."""

    def __init__(self, turns: Sequence[TurnRecord], how: str) -> None:
        self._moves: list[Move] = []
        for turn in turns:
            self._moves = [*self._moves, turn.last] if turn.last else []
        self._how, self.usage = how, turns[-1].usage
        self.reasoning: str | None = None

    def act(self, observation: Observation) -> Action:
        if not self._moves:
            raise AgentCrashed(f"The agent's process {self._how}.")
        action, self.reasoning = self._moves.pop(0)
        return action
