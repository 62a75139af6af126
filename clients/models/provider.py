"""One request to a provider, through litellm."""

import os
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, field
from functools import cached_property
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Any

from shopgym.clients.models.errors import Unavailable
from shopgym.clients.models.failures import Failure, diagnose, timed_out
from shopgym.clients.models.library import litellm
from shopgym.clients.models.replies import Reply, ToolCall
from shopgym.clients.models.secrecy import hide_keys
from shopgym.clients.models.usage import Meter, Usage


@dataclass
class Provider:
    name: str
    api_base: str | None = field(repr=False)
    timeout: float
    prices: tuple[float, float] | None
    meter: Meter

    def check(self) -> None:
        self.meter.check(self.name, priced=self._rates is not None)

    def send(self, request: dict[str, Any]) -> Reply | Failure:
        self.check()
        arguments = self._arguments(request)
        # The libraries' time-outs start again at each byte, so only a second thread can hold a deadline.
        outcomes: SimpleQueue[Reply | Failure] = SimpleQueue()
        Thread(target=lambda: outcomes.put(self._ask(arguments)), name="shopgym-model", daemon=True).start()
        try:
            outcome = outcomes.get(timeout=self.timeout)
        except Empty:
            outcome = timed_out(self.timeout)
        if isinstance(outcome, Failure):
            self.meter.add(Usage(failed_calls=1))
        return outcome

    @cached_property
    def _route(self) -> tuple[str, str, str]:
        """The provider, its name for the model, and litellm's."""
        library = litellm()
        with suppress(Exception):
            model, provider, *_ = library.get_llm_provider(self.name)
            return provider, model, self.name
        if self.api_base:
            return "openai", self.name, f"openai/{self.name}"
        raise Unavailable(
            f"No provider is known for the model {self.name}. Name it as PROVIDER/MODEL, such as openai/gpt-4o-mini, "
            "or give your own server's address (--api-base)."
        )

    @cached_property
    def _listing(self) -> dict[str, Any]:
        """The model's prices. The table is read directly, as litellm's look-up may use the network."""
        provider, model, _ = self._route
        table = litellm().model_cost
        entry = table.get(f"{provider}/{model}") or table.get(model, {})
        return entry if entry.get("litellm_provider", "").startswith(provider) else {}

    @cached_property
    def _rates(self) -> tuple[float, float] | None:
        """Dollars a token, in and out."""
        listed = self._listing.get("input_cost_per_token"), self._listing.get("output_cost_per_token")
        if self.prices:
            return self.prices[0] / 1e6, self.prices[1] / 1e6
        return None if listed[0] is None or listed[1] is None else (listed[0], listed[1])

    def _arguments(self, request: dict[str, Any]) -> dict[str, Any]:
        provider, model, name = self._route
        # litellm edits messages and schemas in place.
        arguments = deepcopy({setting: value for setting, value in request.items() if value is not None})
        if "seed" in arguments and "seed" not in (litellm().get_supported_openai_params(model, provider) or ()):
            del arguments["seed"]
        if self.api_base and provider == "openai" and not os.environ.get("OPENAI_API_KEY"):
            arguments["api_key"] = "none"  # the SDK wants one even where the server does not
        return arguments | {"model": name, "timeout": float(self.timeout)}

    def _ask(self, arguments: dict[str, Any]) -> Reply | Failure:
        try:
            response = litellm().completion(**arguments, api_base=self.api_base, num_retries=0, max_retries=0)
            reply = _reply(response.choices[0])
            # Counted here, since a reply that comes after the deadline is paid for all the same.
            self.meter.add(self._usage(response))
        except Exception as error:
            return diagnose(error, self.timeout)
        return reply

    def _usage(self, response: Any) -> Usage:
        counts = getattr(response, "usage", None)
        read, written = (getattr(counts, name, 0) or 0 for name in ("prompt_tokens", "completion_tokens"))
        cost = None
        if self._rates and (read or written or not any(self._rates)):
            # litellm's own figure knows of cached prompts and price tiers.
            listed = None if self.prices else response._hidden_params.get("response_cost")
            cost = listed or read * self._rates[0] + written * self._rates[1]
        return Usage(calls=1, prompt_tokens=read, completion_tokens=written, cost=cost)


def _reply(choice: Any) -> Reply:
    calls = tuple(
        ToolCall(call.id, call.function.name or "", hide_keys(call.function.arguments or ""))
        for call in choice.message.tool_calls or ()
    )
    text, thought = (hide_keys(getattr(choice.message, part, None) or "") for part in ("content", "reasoning_content"))
    return Reply(text, calls, truncated=choice.finish_reason == "length", thought=thought)
