"""The host: the control API on one port, and a port for each storefront."""

import re
import secrets
import time
from collections.abc import Callable, Iterable
from typing import Self

from shopgym.engine.sandbox import Store
from shopgym.engine.web.listener import Listener, bind
from shopgym.evaluator.errors import EvaluationError
from shopgym.evaluator.hosting.control import control_app
from shopgym.evaluator.hosting.guard import Guard
from shopgym.evaluator.hosting.registry import Registry
from shopgym.taskgen.stream import Stream
from shopgym.taskgen.suite import Suite

_TOKEN = re.compile(r"[\w.~+/=-]{1,500}", re.ASCII)


class Host:
    def __init__(
        self,
        source: Suite | Stream | Store,
        *,
        address: str = "127.0.0.1",
        port: int = 0,
        token: str | None = None,
        names: Iterable[str] = (),
        most: int = 200,
        idle_seconds: float = 1800,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        """`names` are the host names, besides localhost and `address`, by which clients may call it."""
        self.token = secrets.token_urlsafe(24) if token is None else token
        if not _TOKEN.fullmatch(self.token):
            raise EvaluationError("A token is 1 to 500 letters, digits and marks of . _ ~ + / = -")
        suite = Suite([], {source.name: source}) if isinstance(source, Store) else source
        self.registry = Registry(suite, address, most, idle_seconds, clock)
        guarded = Guard(control_app(self.registry), self.token, [address, *names])
        self._listener = Listener(guarded, bind(address, port))
        self.url = self._listener.url

    def close(self) -> None:
        self._listener.close()
        self.registry.close_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()
