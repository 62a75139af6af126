"""What an agent is shown."""

import hashlib
import json
from dataclasses import dataclass
from typing import Any

from pydantic_core import from_json

Schema = dict[str, Any]


class _Schemas:
    """Given as JSON, and read when first asked for: most steps never ask, and agents adapt their copy in place."""

    def __get__(self, observation: object, owner: type | None = None) -> list[Schema]:
        if observation is None:
            return "[]"  # type: ignore[return-value]  # the field's default
        held = vars(observation)
        if isinstance(held["tools"], str):
            held["tools"] = from_json(held["tools"])
        tools: list[Schema] = held["tools"]
        return tools

    def __set__(self, observation: object, tools: list[Schema] | str) -> None:
        vars(observation)["tools"] = tools


@dataclass(frozen=True, repr=False)
class Observation:
    goal: str
    text: str
    """A tool's result as JSON, or the page as an outline."""
    url: str = ""
    """The page's path and query. Empty through `tools`."""
    error: str | None = None
    """Why the last action failed, if it did."""
    tools: _Schemas = _Schemas()
    """The actions that can be taken, as OpenAI-style function schemas."""
    screenshot: bytes | None = None
    """A PNG, through `browser`."""

    def __repr__(self) -> str:
        return f"Observation(goal={self.goal!r}, text={self.text!r}, url={self.url!r}, error={self.error!r})"

    @property
    def digest(self) -> str:
        """Of what a replay must show again. Not the screenshot, which depends on the machine's fonts and Chromium."""
        return digest_of([self.text, self.url, self.error])


def digest_of(data: object) -> str:
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:16]
