"""Runs one episode's agent, sync or async, and holds it to its time."""

import asyncio
import ctypes
import inspect
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import Future
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Any

from shopgym.clients.loops import background_loop
from shopgym.clients.models import Usage
from shopgym.evaluator.observation import Observation


class OutOfTime(Exception):
    pass


class AgentRaised(Exception):
    def __init__(self, error: BaseException) -> None:
        self.error = error


class Seat:
    """The agent is made and called in a thread of its own, which can be left behind if it hangs.

    All coroutines run on one loop, so that agents can share an async client. Only the agent's own time counts.
    """

    def __init__(self, make: Callable[[], Any], seconds: float) -> None:
        self.agent: Any = None
        self._make, self._seconds = make, seconds
        self._asked: SimpleQueue[Observation | None] = SimpleQueue()
        self._answers: SimpleQueue[tuple[Any, BaseException | None]] = SimpleQueue()
        self._awaited: Future[Any] | None = None
        self._thread = Thread(target=self._serve, name="shopgym-agent", daemon=True)
        self._thread.start()

    def act(self, observation: Observation) -> Any:
        began = time.monotonic()
        self._asked.put(observation)
        try:
            action, error = self._answers.get(timeout=max(self._seconds, 0))
        except Empty:
            self._interrupt()
            raise OutOfTime from None
        self._seconds -= time.monotonic() - began
        if error:
            raise AgentRaised(error)
        return action

    @property
    def usage(self) -> Usage:
        usage = getattr(self.agent, "usage", None)
        return usage if isinstance(usage, Usage) else Usage()

    def close(self) -> None:
        self._asked.put(None)

    def _serve(self) -> None:
        while (observation := self._asked.get()) is not None:
            try:
                if self.agent is None:
                    self.agent = self._make()
                action = self.agent.act(observation)
                if inspect.isawaitable(action):
                    self._awaited = asyncio.run_coroutine_threadsafe(_outcome(action), background_loop("agents"))
                    self._answers.put(self._awaited.result())
                else:
                    self._answers.put((action, None))
            except BaseException as error:
                self._answers.put((None, error))

    def _interrupt(self) -> None:
        if not (self._awaited and self._awaited.cancel()) and hasattr(ctypes, "pythonapi"):
            # Or an endless loop would slow every later episode. It takes effect when the thread next runs Python.
            ctypes.pythonapi.PyThreadState_SetAsyncExc(
                ctypes.c_ulong(self._thread.ident or 0), ctypes.py_object(SystemExit)
            )


async def _outcome(action: Awaitable[Any]) -> tuple[Any, BaseException | None]:
    try:
        return await action, None
    except BaseException as error:  # SystemExit would end the loop for all
        return None, error
