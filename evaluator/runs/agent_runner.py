"""Calls one episode's agent, sync or async, and holds it to the time limit."""

import asyncio
import ctypes
import inspect
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from contextvars import copy_context
from functools import partial
from typing import Any, NamedTuple

from shopgym.clients.event_loops import DaemonThread, background_loop, call_soon, retire
from shopgym.clients.models import Unavailable, Usage
from shopgym.clients.stopwatch import Stopwatch
from shopgym.evaluator.action_parser import Action, as_plain
from shopgym.evaluator.agents.base import AgentSpec
from shopgym.evaluator.agents.inputs import InputRecorder
from shopgym.evaluator.episode import Episode
from shopgym.evaluator.errors import EnvironmentFault, EvaluationError
from shopgym.evaluator.observation import Observation

_GRACE_SECONDS = 1
_POLL_SECONDS = 1
# The loop waits so long for a sync agent before it turns to other episodes, which costs more than a quick turn.
_QUICK_SECONDS = 0.001
# Or an agent that keeps asking a provider that is down would never end.
_MAX_PAUSE = 3600


class Move(NamedTuple):
    """An agent's action, with its reasoning."""

    action: Action
    reasoning: str | None


_Call = Callable[[], Move | Awaitable[object]]
_Outcome = Move | Awaitable[object] | BaseException


class TurnRecord(NamedTuple):
    """What a worker tells the run before each turn of a custom agent, in case that turn ends the process."""

    last: Move | None
    """None at the start of an attempt."""
    usage: Usage


class OutOfTime(Exception):
    """The agent has used up the episode's time limit."""


class AgentRaised(Exception):
    """Wraps whatever the agent raised, which may be SystemExit or CancelledError."""

    def __init__(self, error: BaseException) -> None:
        self.error = error


class AgentCrashed(Exception):
    """Stands for the turn in which an agent ended its process."""


class AgentRunner:
    """An agent that hangs is left behind, in its thread or its task.

    Coroutines run on this loop with `shares_loop`. Otherwise they run on a background loop, where one that blocks
    cannot hold up the run, and which lasts from run to run, as an agent's async client may.
    """

    def __init__(
        self,
        spec: AgentSpec,
        episode: Episode,
        seed: int,
        time_limit: float,
        recorder: InputRecorder | None,
        *,
        shares_loop: bool,
    ) -> None:
        self._make = partial(spec.make, episode, seed)
        self._runs_in, self._time_limit, self._shares_loop = spec.runs_in, time_limit, shares_loop
        self._agent: Any = None
        self._is_quick = True
        self._stopwatch, self._context = Stopwatch(), copy_context()
        self._context.run(self._stopwatch.own_this_context)
        if recorder:
            self._context.run(recorder.own_this_context)
        try:
            self.thread = DaemonThread("agent") if spec.runs_in == "thread" else None
        except RuntimeError:
            raise EvaluationError("The system gives no more threads. Ask for fewer workers.") from None

    async def act(self, observation: Observation) -> Move:
        """Raises OutOfTime or AgentRaised."""
        call = partial(self._call, observation)
        outcome: _Outcome
        if self._runs_in == "task":
            outcome = await self._in_task(call)
        elif self.thread:
            outcome = await self._in_thread(self.thread, call)
        else:
            await asyncio.sleep(0)  # which lets other episodes and a cancellation in
            outcome = self._context.run(self._timed, call)
        if not isinstance(outcome, Move | BaseException):  # a plain function may return an awaitable
            awaitable = outcome
            outcome = await self._in_task(lambda: awaitable)
        if self._stopwatch.read()[0] > self._time_limit:
            raise OutOfTime
        if isinstance(outcome, BaseException):
            raise AgentRaised(outcome)
        return outcome

    @property
    def usage(self) -> Usage:
        with suppress(Exception):
            if isinstance(usage := self._agent.usage, Usage):
                return usage
        return Usage()

    def close(self) -> None:
        if self.thread:
            self.thread.close()
        # Not `close`, which an agent of the user's may have for ends of its own.
        if close_ports := getattr(type(self._agent), "close_ports", None):
            close_ports(self._agent)

    def _call(self, observation: Observation) -> Move | Awaitable[object]:
        if self._agent is None:
            self._agent = self._make()
        action = self._agent.act(observation)
        return action if inspect.isawaitable(action) else self._move_of(action)

    def _move_of(self, action: object) -> Move:
        reasoning = getattr(self._agent, "reasoning", None)
        return Move(as_plain(action), reasoning if isinstance(reasoning, str) else None)

    def _timed(self, call: _Call) -> _Outcome:
        self._stopwatch.start()
        try:
            return call()
        except BaseException as error:
            return error
        finally:
            self._stopwatch.stop()

    async def _timed_task(self, call: _Call, answer: asyncio.Future[Any]) -> None:
        outcome: Move | BaseException
        self._stopwatch.start()
        try:
            outcome = called if isinstance(called := call(), Move) else self._move_of(await called)
        except BaseException as error:  # SystemExit would end the loop for all
            outcome = error
        self._stopwatch.stop()
        call_soon(answer.get_loop(), answer.set_result, outcome)

    async def _in_thread(self, thread: DaemonThread, call: _Call) -> _Outcome:
        turn = thread.submit(partial(self._context.run, self._timed, call))
        if self._is_quick:
            with suppress(TimeoutError):
                outcome = turn.result(_QUICK_SECONDS)
                await asyncio.sleep(0)
                return outcome
            self._is_quick = False
        answer = asyncio.wrap_future(turn)
        try:
            await self._wait_for(answer)
        except (OutOfTime, AgentRaised):
            if hasattr(ctypes, "pythonapi"):  # or an endless loop would slow every later episode
                ident = ctypes.c_ulong(thread.ident or 0)
                ctypes.pythonapi.PyThreadState_SetAsyncExc(ident, ctypes.py_object(SystemExit))
            raise
        finally:
            answer.cancel()  # so that a turn which is left behind reports to no closed loop
        return answer.result()

    async def _in_task(self, call: _Call) -> Move | BaseException:
        here = asyncio.get_running_loop()
        loop = here if self._shares_loop else background_loop("agents")
        answer: asyncio.Future[Move | BaseException] = here.create_future()
        task = self._context.run(asyncio.run_coroutine_threadsafe, self._timed_task(call, answer), loop)
        try:
            await self._wait_for(answer, may_not_start=loop is not here)
        except BaseException:
            task.cancel()
            is_free = here.create_future()
            call_soon(loop, call_soon, here, is_free.set_result, None)
            await asyncio.wait([answer, is_free], timeout=_GRACE_SECONDS)  # in which the agent cleans up
            if not is_free.done():
                retire(loop)
            raise
        return answer.result()

    async def _wait_for(self, answer: asyncio.Future[Any], *, may_not_start: bool = False) -> None:
        """It looks at the stopwatch now and then, since a wait for a model's provider moves the deadline."""
        asked, counted = time.monotonic(), self._stopwatch.read()[0]
        counted_before = counted
        while not (await asyncio.wait([answer], timeout=min(self._time_limit - counted, _POLL_SECONDS)))[0]:
            has_started = self._stopwatch.is_running
            counted, paused = self._stopwatch.read()
            if counted >= self._time_limit:
                raise OutOfTime
            if paused >= _MAX_PAUSE:
                raise AgentRaised(Unavailable("The model's provider kept one step waiting for an hour. Try later."))
            is_stuck = may_not_start and not has_started and counted == counted_before
            if is_stuck and time.monotonic() - asked >= max(self._time_limit - counted, _GRACE_SECONDS):
                raise EnvironmentFault("Another episode's agent blocked the event loop.")
