"""Works through items in threads, and gives the results as they come."""

from collections.abc import Callable, Iterable, Iterator
from queue import SimpleQueue
from threading import Thread
from typing import TypeVar

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")


def in_threads(work: Callable[[Item], Outcome], items: Iterable[Item], workers: int) -> Iterator[Outcome]:
    """An item is drawn only when a result has been taken, so `items` may end early on what has been seen.

    Not an executor: Python waits for those threads at exit, and Ctrl-C must not wait for a model's reply.
    """
    finished: SimpleQueue[tuple[Outcome, None] | tuple[None, BaseException]] = SimpleQueue()
    waiting: SimpleQueue[tuple[Item] | None] = SimpleQueue()

    def serve() -> None:
        while (job := waiting.get()) is not None:
            try:
                finished.put((work(*job), None))
            except BaseException as error:
                finished.put((None, error))

    def next_finished() -> Outcome:
        outcome = finished.get()
        if outcome[1] is not None:
            raise outcome[1]
        return outcome[0]

    threads = running = 0
    try:
        for item in items:
            waiting.put((item,))
            running += 1
            if threads < running:
                Thread(target=serve, name="shopgym-worker", daemon=True).start()
                threads += 1
            if running == workers:
                yield next_finished()
                running -= 1
        for _ in range(running):
            yield next_finished()
    finally:
        for _ in range(threads):
            waiting.put(None)
