"""What a model says."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

Message = Mapping[str, Any]


@dataclass(frozen=True)
class ToolCall:
    id: str
    name: str
    raw_arguments: str

    @property
    def arguments(self) -> dict[str, Any] | None:
        """None when the model wrote something other than a JSON object."""
        try:
            value = json.loads(self.raw_arguments or "{}")
        except (ValueError, RecursionError):
            return None
        return value if isinstance(value, dict) else None


@dataclass(frozen=True)
class Reply:
    text: str
    tool_calls: tuple[ToolCall, ...] = ()
    cached: bool = False
    truncated: bool = False
    thought: str = field(default="", compare=False)
    """Its reasoning. litellm moves a leading <think> block here, out of the text."""

    @property
    def message(self) -> dict[str, Any]:
        """The reply as the next message of the conversation."""
        if not self.tool_calls:
            return {"role": "assistant", "content": self.text}
        calls = [
            {"id": call.id, "type": "function", "function": {"name": call.name, "arguments": call.raw_arguments}}
            for call in self.tool_calls
        ]
        return {"role": "assistant", "content": self.text or None, "tool_calls": calls}
