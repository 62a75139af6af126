"""The names by which a page's address leads to an episode, as in report.html#TASK. `/3` after one is its third step."""

from collections.abc import Container
from urllib.parse import quote


def link_to(task: str, tasks: Container[str], **details: object) -> str:
    """`details` tell a task's episodes apart, as `repeat` does. Those that are 0 or empty are left out."""
    name = _quoted(task)
    other, _, number = task.rpartition("/")
    if number.isdecimal() and other in tasks:  # or it would be a step of that task
        name = f"{_quoted(other)}%2F{_quoted(number)}"
    return ",".join([name, *(f"{key}={_quoted(str(value))}" for key, value in details.items() if value)])


def _quoted(text: str) -> str:
    return quote(text, safe="/:", errors="replace")
