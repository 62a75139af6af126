"""Reads a file of tasks, as a program or a person wrote it."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from functools import cache, partial
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from shopgym.common.errors import quoted
from shopgym.common.validation import problems_in
from shopgym.specs.fields import SpecModel
from shopgym.taskgen.checks import Check
from shopgym.taskgen.errors import SuiteError
from shopgym.taskgen.memory.records import Conversation
from shopgym.taskgen.task import Task

Decode = Callable[[bytes], str]

MAX_BYTES = 1_000_000_000
_MAX_PROBLEMS = 20
# What may stand between two tasks: they can be one a line, spread over lines, or in a list.
_GAP = re.compile(r"[\s,\[\]\ufeff\x1a]*")


def read_tasks(path: Path, kinds: Mapping[str, type[Check]], conversations: Path, decode: Decode) -> list[Task]:
    known = cache(partial(_read_conversations, conversations, decode))
    tasks: dict[str, Task] = {}
    problems = []
    for line, given in _objects(path, decode):
        try:
            if isinstance(memory := isinstance(given, dict) and given.get("memory"), dict):
                _look_up(memory.get("conversations"), known, f"{path}:{line}: {conversations}")
            task = Task.model_validate(given, context=kinds)
            if tasks.setdefault(task.id, task) is not task:
                problems.append(f"{path}:{line}: id: {quoted(task.id)} is an earlier task's too")
        except ValidationError as error:
            problems += _problems(f"{path}:{line}", error, Task)
        if len(problems) >= _MAX_PROBLEMS:
            break
    if problems or not tasks:
        raise SuiteError("\n".join(problems[:_MAX_PROBLEMS]) or f"{path} holds no tasks.")
    return list(tasks.values())


def _problems(where: str, error: ValidationError, kind: type[SpecModel]) -> list[str]:
    return [": ".join(filter(None, [where, one.key, one.message])) for one in problems_in(error, kind)]


def _look_up(listed: Any, known: Callable[[], Mapping[str, Conversation]], where: str) -> None:
    """A conversation stands in a task either whole or as its id."""
    for index, one in enumerate(listed if isinstance(listed, list) else ()):
        if isinstance(one, str):
            if one not in known():
                raise SuiteError(f"{where} has no conversation {quoted(one)}. Copy the whole suite again.")
            listed[index] = known()[one]


def _read_conversations(path: Path, decode: Decode) -> dict[str, Conversation]:
    found = {}
    for line, given in _objects(path, decode):
        if not isinstance(given, dict) or not isinstance(key := given.pop("id", None), str) or key in found:
            raise SuiteError(f"{path}:{line}: expected a conversation with an `id` of its own.")
        try:
            found[key] = Conversation.model_validate(given)
        except ValidationError as error:
            raise SuiteError("\n".join(_problems(f"{path}:{line}", error, Conversation)[:_MAX_PROBLEMS])) from None
    return found


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(unique := dict(pairs)) < len(pairs):
        keys = [key for key, _ in pairs]
        raise ValueError(f"the key {quoted(next(key for key in keys if keys.count(key) > 1))} is given twice")
    return unique


def _objects(path: Path, decode: Decode) -> Iterator[tuple[int, Any]]:
    """Each with the line on which it starts."""
    try:
        if path.stat().st_size > MAX_BYTES:
            raise OSError(0, f"it is over the limit of {MAX_BYTES:,} bytes")
        text = decode(path.read_bytes())
    except OSError as error:
        raise SuiteError(f"{path} cannot be read: {error.strerror}.") from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise SuiteError(f"{path}:{line}: this is not {error.encoding.upper()} text. Save the file as UTF-8.") from None
    decoder, line, counted, end = json.JSONDecoder(object_pairs_hook=_without_repeats), 1, 0, 0
    while (gap := _GAP.match(text, end)) and (start := gap.end()) < len(text):
        line, counted = line + text.count("\n", counted, start), start
        try:
            given, end = decoder.raw_decode(text, start)
        except json.JSONDecodeError as error:
            raise SuiteError(f"{path}:{error.lineno}: not valid JSON at column {error.colno}: {error.msg}") from None
        except (ValueError, RecursionError) as error:
            raise SuiteError(
                f"{path}:{line}: {error if isinstance(error, ValueError) else 'it nests too deeply'}"
            ) from None
        yield line, given
