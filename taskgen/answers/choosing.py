"""Choosing the one value that an answer commits to."""

from shopgym.taskgen.answers.question import Mention, Question, Value
from shopgym.taskgen.answers.text import Text


def candidates(question: Question, text: Text, mentions: list[Mention], echoes: list[Value]) -> list[Mention]:
    mentions = [mention for mention in mentions if mention.explicit] or mentions
    return [mention for mention in mentions if mention.value not in echoes] or mentions
