"""Keeps the control API from all but its owner: agents on the same machine, and web pages in the owner's browser."""

import re
import secrets
from collections.abc import Iterable

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MAX_BODY_BYTES = 8_000_000
_TOO_LARGE = f"The body is over the limit of {MAX_BODY_BYTES:,} bytes."

# The console and the description hold no secret, and an MCP endpoint's path is its own key.
_WITHOUT_TOKEN = re.compile(r"/|/console\.(js|css)|/openapi\.json|/mcp/[\w-]+")
_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([\w.-]+))(?::[0-9]{1,5})?", re.ASCII)


class Guard:
    def __init__(self, app: ASGIApp, token: str, names: Iterable[str]) -> None:
        self.app, self._token = app, token.encode()
        self._names = {"localhost", "127.0.0.1", "::1", *(name.lower() for name in names)}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if refusal := self._refusal(scope, Headers(scope=scope)):
            status, detail = refusal
            headers = {"WWW-Authenticate": "Bearer"} if status == 401 else None
            await JSONResponse({"detail": detail}, status, headers)(scope, receive, send)
        else:
            await self.app(scope, _limited(receive), send)

    def _refusal(self, scope: Scope, headers: Headers) -> tuple[int, str] | None:
        host = headers.get("host", "").lower()
        named = _HOST.fullmatch(host)
        # A page whose own name has been pointed at this machine still sends that name.
        if not named or (named[1] or named[2]) not in {*self._names, scope["server"][0]}:
            return 403, "The Host header names another machine. If that name is yours, start with --allow-host."
        if headers.get("origin", f"http://{host}").lower() not in (f"http://{host}", f"https://{host}"):
            return 403, "Requests from the pages of another origin are refused."
        scheme, _, token = headers.get("authorization", "").partition(" ")
        is_owner = scheme.lower() == "bearer" and secrets.compare_digest(token.strip().encode("latin-1"), self._token)
        if not is_owner and not _WITHOUT_TOKEN.fullmatch(scope["path"]):
            return 401, "Send the token that `shopgym host` printed, as `Authorization: Bearer TOKEN`."
        if int(headers.get("content-length", "0")) > MAX_BODY_BYTES:
            return 413, _TOO_LARGE
        return None


def _limited(receive: Receive) -> Receive:
    """A body in chunks states no length."""
    size = 0

    async def counting() -> Message:
        nonlocal size
        message = await receive()
        if (size := size + len(message.get("body", b""))) > MAX_BODY_BYTES:
            raise HTTPException(413, _TOO_LARGE)
        return message

    return counting
