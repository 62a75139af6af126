"""What a run and its workers tell each other, and the line that carries it."""

import pickle
import traceback
from typing import Any, NamedTuple, Protocol


class Job(NamedTuple):
    number: int
    item: Any


class Spent(NamedTuple):
    """The answer to `Paid`: what the whole run has spent."""

    total: float


class Ready(NamedTuple):
    pass


class Done(NamedTuple):
    number: int
    outcome: Any
    seconds: float


class Paid(NamedTuple):
    amount: float


class Failed(NamedTuple):
    """It ends the run."""

    error: BaseException


class Lost(NamedTuple):
    how: str


Order = Job | Spent
News = Ready | Done | Paid | Failed | Lost


class Gone(Exception):
    """The worker at the other end is no more. The message completes "The worker ..."."""


class Line(Protocol):
    """To one worker in another process. One thread opens it and receives; any may send, or end it."""

    def open(self, threads: int, cap: float | None) -> None: ...

    def receive(self) -> News:
        """Raises Gone."""

    def send(self, order: Order) -> None:
        """Never raises: `receive` tells of a loss."""

    def end(self, *, gently: bool) -> None:
        """Does not wait."""


def packed(news: News) -> bytes:
    if not isinstance(news, Failed):
        return pickle.dumps(news)
    story = "".join(traceback.format_exception(news.error))
    try:
        error = pickle.loads(pickle.dumps(news.error))
    except Exception:
        error = RuntimeError(str(news.error))
    error.add_note(f"In a worker:\n{story}")
    return pickle.dumps(Failed(error))
