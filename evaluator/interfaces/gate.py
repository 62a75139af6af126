"""Stands between an agent and a sandbox's pages."""

import re
from urllib.parse import unquote

from starlette.requests import Request
from starlette.responses import PlainTextResponse
from starlette.types import Message, Receive, Scope, Send

from shopgym.engine.sandbox import Sandbox
from shopgym.engine.web.app import serve_from
from shopgym.engine.web.assets import PREFIXES
from shopgym.engine.web.exchange import wants_json
from shopgym.evaluator.errors import EnvironmentFault

CLOSED = "That address is closed in this task. Use the store's pages."

_SHORTCUT = re.compile(r"(?!/assets/).*\.(js|json)|/cart/[^/]*:.*", re.DOTALL)


def is_shortcut(url: str) -> bool:
    """A JSON route or a cart permalink, which gets past the pages that are under test."""
    return _is_shortcut(unquote(re.split("[?#]", url)[0]))


def _is_shortcut(path: str) -> bool:
    return _SHORTCUT.fullmatch(path.rstrip("/")) is not None


class Gate:
    def __init__(self, shop: Sandbox, *, open_routes: bool) -> None:
        self.shop, self.open_routes = shop, open_routes
        self.fault: str | None = None
        """What went wrong in the store itself, if anything has."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = scope["path"]
        asks_for_json = wants_json(Request(scope)) and not path.startswith(PREFIXES)
        if not self.open_routes and (asks_for_json or _is_shortcut(path)):
            await PlainTextResponse(CLOSED, 403)(scope, receive, send)
            return
        request = f"{scope['method']} {path[:200]}"

        async def watching(message: Message) -> None:
            if message.get("status") == 500:
                self.fault = f"{request} answered 500."
            if message.get("status") == 200:  # a slow page would load by the wall clock
                message["headers"] = [header for header in message["headers"] if header[0] != b"refresh"]
            await send(message)

        try:
            await serve_from(self.shop, scope, receive, watching)
        except Exception as error:  # Starlette has answered by now
            self.fault = f"{request} raised {error!r}."

    def raise_any_fault(self) -> None:
        if self.fault:
            raise EnvironmentFault(f"The store failed. {self.fault}")
