"""Tool schemas as methods, since TRL takes no schemas: it derives them from signatures and docstrings."""

import json
from collections.abc import Callable
from inspect import Parameter, Signature
from types import GenericAlias
from typing import Any

from shopgym.evaluator.observation import Schema

_TYPES = {"string": str, "integer": int, "number": float, "boolean": bool, "array": list, "object": dict}


def method_for(tool: Schema, call: Callable[[Any, str, dict[str, Any]], str]) -> Callable[..., str]:
    """It takes any arguments, so that the episode judges them and words the error, as it does in an evaluation."""
    function = tool["function"]
    fields, required = function["parameters"]["properties"], function["parameters"].get("required", ())

    def method(self: Any, /, **arguments: Any) -> str:
        return call(self, function["name"], arguments)

    hints = {name: _hint(field) for name, field in fields.items()}
    parameters = [
        Parameter(name, Parameter.KEYWORD_ONLY, annotation=hint, default=Parameter.empty if name in required else None)
        for name, hint in hints.items()
    ]
    lines = "".join(f"\n    {name}: {_described(name, field)}" for name, field in fields.items())
    method.__name__ = method.__qualname__ = function["name"]
    method.__doc__ = function["description"] + (f"\n\nArgs:{lines}" if lines else "")
    method.__annotations__ = hints
    vars(method)["__signature__"] = Signature([Parameter("self", Parameter.POSITIONAL_ONLY), *parameters])
    return method


def _hint(field: Schema) -> Any:
    kind = _TYPES[field["type"]]
    return GenericAlias(list, _hint(field["items"])) if "items" in field else kind


def _described(name: str, field: Schema) -> str:
    """What no type hint can say, such as limits and an object's fields, is added as JSON."""
    rest = {key: value for key, value in field.items() if key not in ("type", "description", "enum")}
    if rest.get("items", {}).keys() == {"type"}:
        del rest["items"]
    words = f"{field.get('description', '')} {json.dumps(rest, ensure_ascii=False) if rest else ''}".split()
    text = " ".join(words) or name  # transformers insists on a description
    return f"{text} (choices: {json.dumps(field['enum'])})" if "enum" in field else text
