"""A sandbox's pages on a port, for a browser that is not the harness's own."""

from collections.abc import Callable

from starlette.types import Receive, Scope, Send

from shopgym.engine.sandbox import Sandbox
from shopgym.engine.web.listener import Listener, bind
from shopgym.evaluator.interfaces.gate import Gate


def open_storefront(
    shop: Sandbox, *, open_routes: bool, address: str = "127.0.0.1", on_request: Callable[[], None] = lambda: None
) -> Listener:
    gate = Gate(shop, open_routes=open_routes)

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        on_request()
        await gate(scope, receive, send)

    return Listener(serve, bind(address, 0))
