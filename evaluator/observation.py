"""What an agent is shown."""

import hashlib
import json
from dataclasses import dataclass, field
from typing import Any

Schema = dict[str, Any]


@dataclass(frozen=True)
class Observation:
    goal: str
    text: str
    """A tool's result as JSON, or the page as an outline."""
    url: str = ""
    """The page's path and query. Empty through `tools`."""
    error: str | None = None
    """Why the last action failed, if it did."""
    tools: list[Schema] = field(default_factory=list, repr=False)
    """The actions that can be taken, as OpenAI-style function schemas."""
    screenshot: bytes | None = field(default=None, repr=False)
    """A PNG, through `browser`."""

    @property
    def digest(self) -> str:
        """Of what a replay must show again. Not the screenshot, which depends on the machine's fonts and Chromium."""
        return digest_of([self.text, self.url, self.error])


def digest_of(data: object) -> str:
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:16]
