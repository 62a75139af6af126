"""Reading an agent's free-text answer as one typed value."""

from shopgym.taskgen.answers.question import AnswerType, Question, Reading, Value
from shopgym.taskgen.answers.reading import mentioned, read
from shopgym.taskgen.answers.writing import written

__all__ = ["AnswerType", "Question", "Reading", "Value", "mentioned", "read", "written"]
