"""`llm:MODEL`: an agent that gives a language model the task, its recent past and the interface's actions."""

import logging

from shopgym.clients.models import Model, Reply, Usage
from shopgym.clients.models.errors import CutOff, MalformedCall, NoAction, NoTools, Refused, Rejected, TooLong
from shopgym.common.errors import quoted
from shopgym.evaluator.action_parser import Action
from shopgym.evaluator.agents.llm.history import ChatHistory, ChatTurn
from shopgym.evaluator.agents.llm.replies import action_in
from shopgym.evaluator.agents.llm.tool_call_mode import ToolCallMode
from shopgym.evaluator.observation import Observation
from shopgym.evaluator.settings import ModelSettings

_log = logging.getLogger(__name__)

_MIN_CONTEXT = 2000
# Models slip, and mostly recover when told. One that does not would be paid for up to the step limit.
MAX_REPLIES_WITHOUT_ACTION = 3


class LlmAgent:
    def __init__(self, model: Model, settings: ModelSettings, mode: ToolCallMode) -> None:
        self.model, self._mode = model, mode
        self.history = ChatHistory(settings)
        self.reasoning = ""
        """What it said before its last action or, if nothing, what it thought."""
        self.tagged_reasoning = ""
        """Both, with the thought in <think> tags."""
        self._replies_without_action = 0

    @property
    def usage(self) -> Usage:
        return self.model.usage

    def act(self, observation: Observation) -> Action:
        reply = self._reply(observation)
        action, said = action_in(reply, observation.tools)
        # A call that was the last thing written may lack arguments, and still be JSON.
        if reply.truncated and (action is None or len(reply.tool_calls) == 1):
            raise CutOff(
                "The model's reply reached its token limit before it held a whole action. "
                "Raise --max-tokens, or lower --reasoning-effort."
            )
        self.reasoning = self.tagged_reasoning = said or reply.thought
        if reply.thought and "<think>" not in said:
            self.tagged_reasoning = f"<think>{reply.thought}</think>\n{said}".strip()
        self.history.record(ChatTurn(observation, self.reasoning, action), reply)
        if action is None:
            return self._without_action(reply)
        self._replies_without_action = 0
        return action

    def _without_action(self, reply: Reply) -> str:
        """What to play for a reply with no action. It costs a step, whose error tells the model."""
        if reply.malformed:
            what = "a malformed tool call"
        elif reply.text.strip():
            what = f"only text: {quoted(reply.text.strip())}"
        else:
            what = "an empty reply"
        self._replies_without_action += 1
        if self._replies_without_action == MAX_REPLIES_WITHOUT_ACTION:
            raise NoAction(f"{MAX_REPLIES_WITHOUT_ACTION} replies in a row held no action. The last was {what}.")
        return reply.text if reply.text.strip() and not reply.malformed else f"({what.capitalize()}.)"

    def _reply(self, observation: Observation) -> Reply:
        mode = self._mode
        if not mode.calls_tools:
            return self._ask(observation, calls_tools=False)
        try:
            reply = self._ask(observation, calls_tools=True)
        except NoTools:
            mode.drop_tools(f"The model {self.model.name} takes no tools.")
            if mode.calls_tools:
                raise
            return self._ask(observation, calls_tools=False)
        is_whole = reply.text.strip() and not (reply.malformed or reply.truncated)
        is_prose = is_whole and action_in(reply, observation.tools)[0] is None
        if is_prose and self.usage.prompt_tokens and not mode.is_settled:
            return self._probe_tools(observation, reply)
        mode.keep_tools()
        # Another episode may have settled it meanwhile.
        return reply if mode.calls_tools else self._ask(observation, calls_tools=False)

    def _probe_tools(self, observation: Observation, first: Reply) -> Reply:
        """After a first reply with no action. Some servers drop the tools without a word, and the token counts show it:
        the tools' schemas are longer than the list of actions that takes their place."""
        with_tools = self.usage.prompt_tokens
        second = self._ask(observation, calls_tools=False)
        if with_tools > self.usage.prompt_tokens - with_tools:
            self._mode.keep_tools()
        else:
            self._mode.drop_tools(f"The server of {self.model.name} ignores tools.")
        return first if self._mode.calls_tools else second

    def _ask(self, observation: Observation, *, calls_tools: bool) -> Reply:
        history = self.history
        while True:
            messages = history.prompt(observation, calls_tools)
            try:
                return self.model.chat(messages, tools=observation.tools if calls_tools else None)
            except MalformedCall as malformed:
                return Reply(malformed.text, malformed=True)
            except TooLong:
                if history.context <= _MIN_CONTEXT:
                    raise
                history.context = max(history.context // 2, _MIN_CONTEXT)
            except Rejected as rejected:
                if isinstance(rejected, Refused) or not history.has_replies:
                    raise
                # As errors, long episodes would drop out of the rate. A compacted one breaks no rule about history.
                _log.warning("%s The conversation is compacted, and sent again.", rejected)
