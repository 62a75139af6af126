"""Reads an action as a call. Text is parsed, and never executed."""

import ast
import json
import re
from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import BaseModel

from shopgym.common.errors import quoted
from shopgym.evaluator.errors import ActionError
from shopgym.taskgen.calls import FINISH, Call
from shopgym.taskgen.dialogue.records import ASK, MAX_QUESTION_LENGTH
from shopgym.taskgen.dialogue.topics import is_a_question

Action = str | dict[str, Any]

MESSAGE = "send_msg_to_user"
MAX_LENGTH = 20_000

_FENCE = re.compile(r"```(?:\w*\n)?(.*)```|`(.*)`", re.DOTALL)
_STRING = re.compile(r"""("{3}|'{3}|"|')(?:\\.|(?!\1)[^\\])*+(?:\1|\\?\Z)""", re.DOTALL)
# Models leave line breaks and stray backslashes in strings, which Python refuses or warns of.
_LOOSE = re.compile(r"""\\(?:[\\'"bfnrt]|u[0-9a-fA-F]{4}|U[0-9a-fA-F]{8}|x[0-9a-fA-F]{2})|(?P<raw>[\\\n\r\x00])""")
_GLUED = re.compile(r"(?<![\w.])\.?\d[\d_.]*+(?![eE][-+]?\d)[^\W\d]")  # 1if, which Python only warns of
_WORDS = {"true": True, "false": False, "null": None}


def as_plain(given: object) -> Action:
    """An action as text or JSON data of a bounded size, so that a run keeps exactly what was played."""
    if isinstance(given, BaseModel):
        data = given.model_dump(mode="json", exclude_defaults=True)
        given = data if "name" in data or not hasattr(given, "name") else {"name": given.name, "arguments": data}
    if isinstance(given, Mapping):
        try:
            text = json.dumps(dict(given), allow_nan=False, default=_number)
            given = json.loads(text) if len(text) <= MAX_LENGTH and _depth(text) < 20 else text
            if isinstance(given, dict) and "\\ud" not in text:  # so it has no surrogate to mend
                return given
        except (TypeError, ValueError, RecursionError):
            return "<a mapping that is not JSON data>"
    if isinstance(given, str):
        return encodable(str(given)[: MAX_LENGTH + 1])
    if isinstance(given, dict):
        plain: dict[str, Any] = json.loads(encodable(json.dumps(given, ensure_ascii=False)))
        return plain
    return f"<{type(given).__name__}>"


def read(action: Action, parameters: Mapping[str, Sequence[str]], example: str) -> Call:
    """`parameters` gives each name's arguments in order, for those that a call gives by position."""
    if isinstance(action, dict):
        return _from_data(action)
    if len(action) > MAX_LENGTH:
        raise ActionError(f"The action is over the limit of {MAX_LENGTH:,} characters.")
    text = action.strip()
    if fenced := _FENCE.fullmatch(text):
        text = (fenced[1] or fenced[2] or "").strip()
    try:
        if text.startswith("{"):
            data = as_plain(json.loads(text, strict=False))
            return _from_data(data if isinstance(data, dict) else {})
        return _from_text(text, parameters)
    except (SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
        raise ActionError(f"{quoted(action)} is not an action. Write one call, such as {example}.") from None


def name_of(action: Action) -> str | None:
    """None if it is no call."""
    try:
        return read(action, {}, "").name
    except ActionError:
        return None


def from_message(call: Call) -> Call:
    """A message to the user, as BrowserGym's agents and chat assistants send them, is a question or else the end."""
    if call.name != MESSAGE or len(call.arguments) != 1:
        return call
    (text,) = call.arguments.values()
    if isinstance(text, str) and is_a_question(text[-MAX_QUESTION_LENGTH:]):
        return Call(name=ASK, arguments={"question": text[-MAX_QUESTION_LENGTH:]})
    return Call(name=FINISH, arguments={"answer": text})


def format_call(name: str, /, *values: Any, **named: Any) -> str:
    """A call in the grammar."""
    listed = [*map(_literal, values), *(f"{key}={_literal(value)}" for key, value in named.items())]
    return f"{name}({', '.join(listed)})"


def shown(action: Action) -> str:
    """Any action on one line, for people and for a model's notes."""
    if isinstance(action, str):
        return action
    try:
        call = _from_data(action)
    except ActionError:
        return json.dumps(action, ensure_ascii=False)
    return format_call(call.name, **call.arguments)


def control_in(action: Action) -> str | None:
    """The number of the control that an action names."""
    named = re.match(r"""\s*(?:click|fill|select_option|press|hover)\((?:.*bid=)?\W*(\d+)""", shown(action)[:200])
    return named[1] if named else None


def target_of(action: Action, outline: str) -> str | None:
    """The control that an action names, as the outline shows it."""
    found = (number := control_in(action)) and re.search(rf"(?<![^ \n])\[{number}\] ([^\n]*)", outline)
    if not found:
        return None
    caption = re.split(r" \[\d+\] | \w+=", found[1][:300])[0]  # up to the next control, or this one's value
    return caption[: caption.rfind('"') + 1] or caption.split(" ")[0]


def _from_data(data: dict[str, Any]) -> Call:
    call = data["function"] if isinstance(data.get("function"), dict) else data
    name, arguments = call.get("name"), call.get("arguments") or {}
    if not isinstance(name, str):
        raise ActionError('A call needs a name, as in {"name": "finish", "arguments": {}}.')
    if unknown := call.keys() - {"name", "arguments", "id", "type"}:
        raise ActionError(f'{quoted(min(unknown))} belongs under "arguments".')
    if isinstance(arguments, str):
        try:
            arguments = as_plain(json.loads(arguments, strict=False))
        except (ValueError, RecursionError):
            arguments = None
    if not isinstance(arguments, dict):
        raise ActionError(f"The arguments of {quoted(name)} are not a JSON object.")
    return Call(name=name, arguments=arguments)


def _from_text(text: str, parameters: Mapping[str, Sequence[str]]) -> Call:
    if _GLUED.search(_STRING.sub('""', text)):
        raise SyntaxError
    body = ast.parse(_STRING.sub(lambda string: _LOOSE.sub(_tightened, string[0]), text)).body
    if len(body) > 1:
        raise ActionError("Only one action can be taken at a time.")
    call = body[0].value if body and isinstance(body[0], ast.Expr) else None
    if not isinstance(call, ast.Call) or not isinstance(call.func, ast.Name):
        raise SyntaxError
    name = call.func.id
    names = parameters.get(name, [f"_{place}" for place in range(len(call.args))])
    if len(call.args) > len(names):
        raise ActionError(f"Too many arguments. It is {name}({', '.join(names)}).")
    arguments = dict(zip(names, map(_value, call.args), strict=False))
    for keyword in call.keywords:
        if keyword.arg is None or keyword.arg in arguments:
            raise SyntaxError
        arguments[keyword.arg] = _value(keyword.value)
    # Through UTF-16, which joins the halves of an emoji that was escaped as in JSON.
    plain = encodable(json.dumps(arguments, ensure_ascii=False, allow_nan=False))
    return Call(name=name, arguments=json.loads(plain))


class _JsonWords(ast.NodeTransformer):
    def visit_Name(self, node: ast.Name) -> ast.AST:
        return ast.Constant(_WORDS[node.id]) if node.id in _WORDS else node


def _value(node: ast.expr) -> Any:
    return ast.literal_eval(_JsonWords().visit(node))


def _tightened(found: re.Match[str]) -> str:
    return repr(found["raw"])[1:-1] if found["raw"] else found[0]


def _literal(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


def encodable(text: str) -> str:
    return text if text.isascii() else text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _depth(text: str) -> int:
    """Or more, where that is still little."""
    if (openings := text.count("{") + text.count("[")) < 10:
        return openings
    depth = deepest = 0
    for mark in re.findall(r"[][{}]", _STRING.sub("", text)):
        depth += 1 if mark in "[{" else -1
        deepest = max(deepest, depth)
    return deepest


def _number(value: Any) -> Any:
    """NumPy's scalars, which a policy may well return."""
    if not hasattr(value, "item"):
        raise TypeError
    return value.item()
