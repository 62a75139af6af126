"""A Chromium tab whose every request the crawler makes, or refuses."""

import socket
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager

from starlette.datastructures import Headers

from shopgym.clients.chromium import ChromiumTab
from shopgym.clients.crawler.crawler import Crawler
from shopgym.clients.crawler.errors import CrawlError
from shopgym.clients.text_browser.messages import Response

# Pictures are most of a store's bytes. A clear one of a likely size keeps the layout, and shows what is behind it.
_PLACEHOLDER = Response(
    200,
    Headers({"content-type": "image/svg+xml"}),
    b'<svg xmlns="http://www.w3.org/2000/svg" width="300" height="300"/>',
)
_STATIC = ("Stylesheet", "Script", "Font", "Image")
_ACTIVE = ("Document", "Script", "XHR", "Fetch")
_UNWANTED = ("Frame", "Media", "Ping", "Prefetch", "Manifest", "EventSource", "CSPViolationReport", "Other")


class CrawledRequests:
    """Answers Chromium's requests through the crawler. It keeps styles and scripts, so that each is fetched once."""

    def __init__(self, crawler: Crawler, *, pictures: bool = False) -> None:
        self.crawler, self.pictures = crawler, pictures
        self.refusal: CrawlError | None = None
        """Why a page was last refused."""
        self.unanswered = 0
        """How many pages, scripts and requests of scripts were refused or failed. A page may work less for them."""
        self._cache: dict[str, Response] = {}

    def __call__(self, kind: str, method: str, url: str, headers: Mapping[str, str], body: bytes) -> Response | None:
        if kind in _UNWANTED or (kind in ("Image", "Font") and not self.pictures):
            return _PLACEHOLDER if kind == "Image" else None
        try:
            response = self._cache.get(url) or self.crawler.send(method, url, headers, body, is_page=kind == "Document")
        except CrawlError as error:
            self.refusal = error if kind == "Document" else self.refusal
            self.unanswered += kind in _ACTIVE
            return None
        self.unanswered += kind in _ACTIVE and response.status >= 400
        if kind in _STATIC and method == "GET":
            self._cache[url] = response
        return response


@contextmanager
def crawled_tab(requests: CrawledRequests, viewport: tuple[int, int] = (1440, 900)) -> Iterator[ChromiumTab]:
    """With no cookies yet. What cannot be intercepted, such as a web socket, goes to a port that does not listen."""
    with closing(socket.socket()) as closed_port:
        closed_port.bind(("127.0.0.1", 0))
        proxy = f"http://127.0.0.1:{closed_port.getsockname()[1]}"
        with closing(
            ChromiumTab(proxy, requests.crawler.origin, viewport, pictures=requests.pictures, handler=requests)
        ) as tab:
            yield tab
