"""A sandbox's pages on a port, for a browser that is not the harness's own."""

from collections.abc import Callable, Iterable
from contextlib import ExitStack, closing

from starlette.types import Receive, Scope, Send

from shopgym.engine.sandbox import Sandbox
from shopgym.engine.web.listener import Listener, bind
from shopgym.evaluator.interfaces.watched_app import WatchedApp


class Storefront(Listener):
    def __init__(
        self,
        shop: Sandbox,
        *,
        address: str = "127.0.0.1",
        on_request: Callable[[], None] = lambda: None,
    ) -> None:
        self.app, self._on_request = WatchedApp(shop), on_request
        super().__init__(self._serve, bind(address, 0))

    async def _serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        self._on_request()
        await self.app(scope, receive, send)


class Storefronts:
    """One for each store of a task, by the name that the store shows."""

    def __init__(
        self, shops: Iterable[Sandbox], *, address: str = "127.0.0.1", on_request: Callable[[], None] = lambda: None
    ) -> None:
        with ExitStack() as stack:
            self._by_name = {
                shop.store.name: stack.enter_context(closing(Storefront(shop, address=address, on_request=on_request)))
                for shop in shops
            }
            self.close = stack.pop_all().close
        self.urls = {name: one.url for name, one in self._by_name.items()}
        self.first_url = next(iter(self.urls.values()))

    def raise_any_fault(self) -> None:
        for one in self._by_name.values():
            one.app.raise_any_fault()

    def forget_faults(self) -> None:
        for one in self._by_name.values():
            one.app.fault = None
