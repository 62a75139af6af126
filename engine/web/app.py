"""The storefront application. One serves every store; each request says which sandbox it is for."""

from http import HTTPStatus

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from shopgym.engine.errors import Refusal
from shopgym.engine.sandbox import Sandbox
from shopgym.engine.web import assets, cart, catalog_json, checkout, pages
from shopgym.engine.web.exchange import SANDBOX_KEY, json_error, page, wants_json


async def _failed(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        status, detail, headers = error.status_code, error.detail, error.headers
    else:
        status, detail, headers = 404 if getattr(error, "code", "") == "not_found" else 400, str(error), None
    if wants_json(request):
        response = json_error(status, HTTPStatus(status).phrase, detail)
    else:
        response = page(request, "error", status, code=status, detail=detail)
    response.headers.update(headers or {})
    return response


_STOREFRONT = Starlette(
    routes=[*catalog_json.ROUTES, *pages.ROUTES, *cart.ROUTES, *checkout.ROUTES, *assets.ROUTES],
    exception_handlers={HTTPException: _failed, Refusal: _failed},
)
# Its redirects are built from the Host header. `serve_from` drops a trailing slash instead.
_STOREFRONT.router.redirect_slashes = False


async def serve_from(sandbox: Sandbox, scope: Scope, receive: Receive, send: Send) -> None:
    scope = {**scope, SANDBOX_KEY: sandbox}
    if scope["type"] == "http":
        scope["path"] = scope["path"].rstrip("/") or "/"
    await _STOREFRONT(scope, receive, send)


class SandboxApp:
    """One sandbox for every client."""

    def __init__(self, sandbox: Sandbox) -> None:
        self.sandbox = sandbox

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await serve_from(self.sandbox, scope, receive, send)
