"""An episode, or one stage of it, as one completion plays it."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from typing import Any

from shopgym.common.errors import quoted
from shopgym.evaluator import memory_stages
from shopgym.evaluator.agents.llm.history import Message, told
from shopgym.evaluator.episode import Episode
from shopgym.evaluator.errors import EnvironmentFault, EvaluationError
from shopgym.evaluator.observation import Observation
from shopgym.evaluator.providers.memory import confirmation_in
from shopgym.evaluator.scoring import evidence_of
from shopgym.evaluator.settings import Conditions
from shopgym.taskgen.evidence import Evidence
from shopgym.taskgen.memory.actions import CONFIRM
from shopgym.taskgen.memory.tools import Lookup, recalling
from shopgym.taskgen.rewards import NAMES, process, with_outcome
from shopgym.taskgen.task import MAX_STEPS, Task
from shopgym.taskgen.task_source import TaskSource

Preferences = Sequence[Mapping[str, Any]]

# TRL goes on until a reply has no call, so the model has to be told to stop.
ENDED = "The task has ended. Reply in a word, with no call."


def stages_of(task: Task) -> tuple[int | None, ...]:
    return (1, 2) if task.has_hand_off else (None,)


class Rollout:
    """`handed` is the list that stage 2 begins with, in place of the right one."""

    def __init__(
        self, suite: TaskSource, task: str, stage: int | None, conditions: Conditions, handed: Preferences | None
    ) -> None:
        if stage not in stages_of(suite.task(task)):
            raise EvaluationError(f"Task {task} has no stage {quoted(stage)}. Take the rows from `make_grpo`.")
        settings = dict(conditions)
        if stage == 1:
            settings["interface"] = "tools"  # it never sees the store, so it needs no browser
        elif stage == 2:
            steps = conditions.steps_for(suite.task(task)) + 1  # the hand-off is not the model's step
            settings["max_steps"] = min(steps, MAX_STEPS)
        self.episode = Episode(suite, task, **settings)
        self.stage, self._handed = stage, handed
        self._late_calls = 0
        self._failure: EvaluationError | EnvironmentFault | None = None

    def open(self) -> Observation:
        observation, task = self.episode.reset(), self.episode.task
        if self.stage == 2 and task.memory:
            arguments = recalling(task.memory)[-1][1] if self._handed is None else {"preferences": list(self._handed)}
            observation = self.episode.step({"name": CONFIRM, "arguments": arguments})
            if observation.error:
                raise EvaluationError(f"The hand-off of task {task.id} was refused: {observation.error}")
        return self._as_shown(observation)

    def call(self, name: str, arguments: dict[str, Any]) -> str:
        if self._is_over():
            self._late_calls += 1
            return ENDED
        try:
            observation = self.episode.step({"name": name, "arguments": arguments})
        except (EnvironmentFault, EvaluationError) as failure:
            self._failure = failure  # TRL would show it to the model and carry on
            return ENDED
        return ENDED if self._is_over() else told(self._as_shown(observation))

    def scores(self, completion: Sequence[Message], offered: set[str], thinks: bool) -> dict[str, float | None]:
        if isinstance(self._failure, EnvironmentFault):
            return dict.fromkeys(NAMES)  # which TRL leaves out of its group
        if self._failure:
            raise self._failure
        episode, state = self.episode, self.episode.state
        if self.stage != 1 and not episode.done:  # an episode that ends says so itself
            episode.suite.record(episode.task, episode.grade().passed)
        earned = replace(episode.rewards(), format=self._format(completion, offered, thinks))
        task, start = episode.task, episode.setup.grader.start
        # Each stage is measured by what it alone can find. The first succeeds if its list is exactly right.
        if self.stage == 1:
            confirmation = confirmation_in(state)
            is_exact = bool(confirmation and confirmation.judgement.is_exact)
            tool_wise = process.of_tools(
                task.memory, list(state.records(Lookup)), [], Evidence(start, start.state, (), "", False)
            )
            return asdict(replace(earned, stage_2=None, tool_wise=tool_wise, success=float(is_exact)))
        if self.stage == 2:
            tool_wise = process.of_tools(None, [], task.checks, evidence_of(episode.setup, state))
            earned = replace(earned, stage_1=None, tool_wise=tool_wise)
        return asdict(with_outcome(earned, episode.grade(), bool(episode.harms())))

    def close(self) -> None:
        self.episode.close()

    def _format(self, completion: Sequence[Message], offered: set[str], thinks: bool) -> float:
        state = self.episode.state
        replies = [message for message in completion if message.get("role") == "assistant"]
        acts = [reply for reply in replies if reply.get("tool_calls")]
        malformed = state.malformed_calls + self._late_calls
        malformed += sum(_is_refused(call, offered) for act in acts for call in act["tool_calls"])
        # A reply with no call is malformed in an evaluation too, and is no answer there either.
        malformed += not self._is_over() and not (replies and replies[-1].get("tool_calls"))
        has_ended = self._has_handed_off() or state.is_ended_by_agent
        return process.of_format([_reasoning(act) for act in acts] if thinks else None, malformed, has_ended)

    def _as_shown(self, observation: Observation) -> Observation:
        return memory_stages.in_first_stage(observation) if self.stage == 1 else observation

    def _has_handed_off(self) -> bool:
        return self.stage == 1 and self.episode.state.stage_start > 0

    def _is_over(self) -> bool:
        return self.episode.done or self._has_handed_off() or self._failure is not None


def _is_refused(call: Mapping[str, Any], offered: set[str]) -> bool:
    """By TRL itself, so that the episode never saw it."""
    function = call.get("function", {})
    is_known = call.get("type") == "function" and function.get("name") in offered
    return not (is_known and isinstance(function.get("arguments"), Mapping))


def _reasoning(reply: Message) -> str:
    """The parsers of reasoning models take the tags off."""
    thought = reply.get("reasoning_content") or reply.get("thinking")
    return (f"<think>{thought}</think>" if thought else "") + (reply.get("content") or "")
