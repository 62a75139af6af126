"""Reading a yes or a no."""

import re

from shopgym.taskgen.answers.question import Question, Reading

_SAID = re.compile(r"\b(?:(yes|true)|no|false)\b(?! [a-z])|\b(yes)\b")


def yes_or_no(question: Question, text: str) -> Reading:
    said = {bool(match[1] or match[2]) for match in _SAID.finditer(text)}
    if len(said) == 1:
        return Reading(said.pop())
    return Reading(None, "it says both yes and no" if said else "it says neither yes nor no")
