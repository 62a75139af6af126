"""The question's choices in a text."""

import re
from functools import lru_cache

from shopgym.taskgen.answers.question import Mention, Question
from shopgym.taskgen.answers.text import fold

# Scripts from Thai on may be written without spaces, so each of their characters is a word.
_WORD = re.compile(r"[^\W\u0e00-\U0010ffff]+|[&+]|(?=[\u0e00-\U0010ffff])\w")
_SPELLINGS = {"canceled": "cancelled", "gray": "grey", "&": "and", "colour": "color"}

_Index = dict[str, list[tuple[list[str], str]]]


def _spelled(word: str) -> str:
    return _SPELLINGS.get(word, word)


@lru_cache(maxsize=256)
def _by_first_word(choices: tuple[str, ...]) -> _Index:
    index: _Index = {}
    for choice in choices:
        if words := [_spelled(word) for word in _WORD.findall(fold(choice))]:
            index.setdefault(words[0], []).append((words, choice))
    for entries in index.values():
        entries.sort(key=lambda entry: -len(entry[0]))
    return index


def names(question: Question, text: str) -> list[Mention]:
    index = _by_first_word(question.choices)
    matches = list(_WORD.finditer(text))
    words = [_spelled(match[0]) for match in matches]
    found: list[Mention] = []
    for at, word in enumerate(words):
        for wanted, choice in index.get(word, ()):
            if words[at : at + len(wanted)] == wanted:
                end = matches[at + len(wanted) - 1].end()
                if not found or end > found[-1].end:
                    found.append(Mention(choice, matches[at].start(), end))
                break
    return found
