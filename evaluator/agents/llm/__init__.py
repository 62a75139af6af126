"""`llm:MODEL`: a language model with the task, its recent past and the interface's actions."""

import re
from functools import partial

from shopgym.clients.models import Model, ModelError, Reply, Usage
from shopgym.clients.models.errors import Rejected, TooLong
from shopgym.clients.models.secrecy import without_credentials
from shopgym.evaluator.agents.entrant import Entrant
from shopgym.evaluator.agents.llm.conversation import Turn, messages_for
from shopgym.evaluator.agents.llm.prompts import PROMPT_VERSION
from shopgym.evaluator.agents.llm.replies import action_in
from shopgym.evaluator.errors import EvaluationError
from shopgym.evaluator.grammar import Action
from shopgym.evaluator.observation import Observation
from shopgym.evaluator.settings import Conditions, ModelSettings

_LEAST_CONTEXT = 2000
_BAD_CALL = re.compile(
    "tool_use_failed|failed_generation|failed to call a function|malformed.function.call", re.IGNORECASE
)


def llm_entrant(name: str, conditions: Conditions, settings: ModelSettings, max_cost: float | None) -> Entrant:
    if settings.vision and (conditions.interface != "browser" or conditions.screenshots == "none"):
        raise EvaluationError("Vision needs screenshots, which only the `browser` interface gives.")
    input_price, output_price = settings.price or (None, None)
    new_model = partial(
        Model,
        name,
        api_base=settings.api_base,
        temperature=settings.temperature,
        max_tokens=settings.max_tokens,
        max_cost=max_cost,
        input_price=input_price,
        output_price=output_price,
    )
    try:
        new_model().check()
    except ModelError as error:
        raise EvaluationError(str(error)) from None
    details = settings.model_dump(mode="json", exclude={"price"}) | {"prompts": PROMPT_VERSION}
    details["api_base"] = settings.api_base and without_credentials(settings.api_base)
    return Entrant(f"llm:{name}", lambda episode, seed: Llm(new_model(), settings), details)


class Llm:
    def __init__(self, model: Model, settings: ModelSettings) -> None:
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
        if self.may_fall_back and not reply.tool_calls:  # some servers drop the tools without a word
            self.calls_tools = self.may_fall_back = False
            if action is None:
                return self.act(observation)
        self.may_fall_back = False
        self.turns.append(Turn(observation, self.reasoning, action, next(iter(reply.tool_calls), None)))
        return reply.text if action is None else action

    def _ask(self, observation: Observation) -> Reply:
        while True:
            messages = messages_for(self.turns, observation, self.calls_tools, self.vision, self.context)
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
