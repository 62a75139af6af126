"""Small sites on loopback, whose every answer a test writes."""

from contextlib import ExitStack, closing

import pytest
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from shopgym.engine.web.listener import Listener


class Site(Listener):
    """A page is HTML, a response, or a function of the request that gives either. Queries are tried first."""

    def __init__(self, pages):
        self.pages, self.requests = pages, []
        super().__init__(self._serve)

    @property
    def paths(self):
        return [request.url.path for request in self.requests]

    async def _serve(self, scope, receive, send):
        request = Request(scope)
        self.requests.append(request)
        path = request.url.path
        page = self.pages.get(f"{path}?{request.url.query}", self.pages.get(path, Response(status_code=404)))
        page = page if isinstance(page, str | Response) else page(request)
        await (HTMLResponse(page) if isinstance(page, str) else page)(scope, receive, send)


@pytest.fixture
def site():
    with ExitStack() as stack:
        yield lambda pages: stack.enter_context(closing(Site(pages)))
