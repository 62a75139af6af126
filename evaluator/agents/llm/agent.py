"""A language model with the task, its recent past and the interface's actions."""

import re

from shopgym.clients.models import Model, Reply, Usage
from shopgym.clients.models.errors import Rejected, TooLong
from shopgym.evaluator.agents.llm.conversation import Turn, messages_for
from shopgym.evaluator.agents.llm.replies import action_in
from shopgym.evaluator.grammar import Action
from shopgym.evaluator.observation import Observation
from shopgym.evaluator.settings import ModelSettings

_LEAST_CONTEXT = 2000
_BAD_CALL = re.compile(
    "tool_use_failed|failed_generation|failed to call a function|malformed.function.call", re.IGNORECASE
)


class Llm:
    def __init__(self, model: Model, settings: ModelSettings, *, thinks: bool = False) -> None:
        self.thinks = thinks
        self.model, self.vision, self.context = model, settings.vision, settings.context
        self.calls_tools = settings.tool_calls != "no"
        self.may_fall_back = settings.tool_calls == "auto"
        self.turns: list[Turn] = []
        self.reasoning = ""

    @property
    def usage(self) -> Usage:
        return self.model.usage

    def act(self, observation: Observation) -> Action:
        reply = self._ask(observation)
        action, self.reasoning = action_in(reply, observation.tools)
        if self.thinks and reply.thought and "<think>" not in self.reasoning:
            self.reasoning = f"<think>{reply.thought}</think>\n{self.reasoning}".strip()
        if self.may_fall_back and not reply.tool_calls:  # some servers drop the tools without a word
            self.calls_tools = self.may_fall_back = False
            if action is None:
                return self.act(observation)
        self.may_fall_back = False
        self.turns.append(Turn(observation, self.reasoning, action, next(iter(reply.tool_calls), None)))
        return reply.text if action is None else action

    def _ask(self, observation: Observation) -> Reply:
        while True:
            messages = messages_for(self.turns, observation, self.calls_tools, self.vision, self.context, self.thinks)
            try:
                return self.model.chat(messages, tools=observation.tools if self.calls_tools else None)
            except TooLong:
                if self.context <= _LEAST_CONTEXT:
                    raise
                self.context = max(self.context // 2, _LEAST_CONTEXT)
            except Rejected as rejected:
                # Some providers refuse the model's own malformed call. That is its failure, and costs a step.
                if _BAD_CALL.search(str(rejected)) and not self.may_fall_back:
                    return Reply("(A tool call that was malformed.)")
                if not self.may_fall_back:
                    raise
                self.calls_tools = self.may_fall_back = False
