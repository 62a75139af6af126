"""What a job works with: the site's overview, and a tab of Chromium in the store."""

import json
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cache
from importlib.resources import files
from itertools import islice
from typing import Any

from shopgym.clients.chromium import ChromiumTab
from shopgym.clients.crawler import Skipped
from shopgym.clients.crawler.crawled_tab import CrawledRequests
from shopgym.clients.text_browser import BrowseError
from shopgym.generator.explore.facts import Fragment, Hedge
from shopgym.generator.explore.overview import SiteOverview
from shopgym.generator.explore.product_cards import SeenProduct

MAX_DISMISSALS = 4
_MAX_MISSING = 4


class JobContext:
    def __init__(self, overview: SiteOverview, tab: ChromiumTab, requests: CrawledRequests) -> None:
        self.overview, self.site, self.tab, self.requests = overview, overview.site, tab, requests
        self.has_opened = False
        self.url: str | None = None
        """Of the page that is open, until something is done in it."""

    def open(self, url: str, *, clear: bool = True) -> None:
        """Raises Skipped if the page cannot be had."""
        if url != self.url:
            self.url = self.requests.refusal = None
            try:
                status = self.tab.goto(url).status
            except BrowseError as error:
                raise Skipped(str(self.requests.refusal or error)) from None
            finally:
                self.raise_if_stopped()
            if self.requests.refusal or status >= 400:
                raise Skipped(str(self.requests.refusal or f"{url[:200]} answers {status}."))
            self.probe("shapePictures")
        for _ in range(MAX_DISMISSALS if clear else 0):
            if not self.do("dismiss"):
                break
        self.url, self.has_opened = url, True

    def open_products(self, products: Iterable[SeenProduct], most: int) -> Iterator[SeenProduct]:
        """Opens each in turn, and passes over a few that have no page."""
        opened = 0
        for product in islice((one for one in products if one.path not in self.site.failures), most + _MAX_MISSING):
            with suppress(Skipped):
                self.open(product.path)
                opened += 1
            if self.url == product.path:
                yield product
            if opened == most:
                return

    def probe(self, name: str, *arguments: Any) -> Any:
        """The value of a function of the probes in the open page."""
        return self.tab.evaluate(f"(() => {{{_probes()}\nreturn {name}(...{json.dumps(arguments)})}})()")

    def do(self, name: str, *arguments: Any) -> Any:
        """A probe that acts. If it did, this waits for what follows."""
        if done := self.probe(name, *arguments):
            self.url = None
            with suppress(BrowseError):
                self.tab.refresh()
            self.raise_if_stopped()
        return done

    def note(self, fragment: Fragment, found: Mapping[str, Any]) -> None:
        """A probe gives each fact with its reason, and with a hedge if it did not see it plainly.

        What it did not find may be there in words or markup that it does not know, or wait for a script.
        """
        for key, (value, reason, *hedges) in found.items():
            hedge: Hedge | None = "probably" if value is False else next(iter(hedges), None)
            fragment.note(key, value, f"{self.tab.page.url}: {reason}", hedge)

    def raise_if_stopped(self) -> None:
        """Raises what stopped the crawler while it was answering the browser."""
        if stop := self.site.crawler.stop:
            raise stop


@cache
def _probes() -> str:
    folder = files("shopgym.generator.explore").joinpath("probes")
    names = ("common", "overlays", "shell", "design", "home", "listing", "product", "cart")
    return "\n".join(folder.joinpath(f"{name}.js").read_text(encoding="utf-8") for name in names)
