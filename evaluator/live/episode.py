"""An episode in a live store. The twin's sandbox follows along, and is what is graded."""

import json
import re
from collections.abc import Mapping
from contextlib import ExitStack
from dataclasses import replace
from math import inf
from typing import Any
from urllib.parse import unquote

from shopgym.clients.chromium import ChromiumTab
from shopgym.clients.crawler import Crawler, CrawlError, CrawlPolicy
from shopgym.clients.crawler.crawled_tab import CrawledRequests, crawled_tab
from shopgym.clients.crawler.errors import NetworkFailure
from shopgym.clients.crawler.locale_prefix import without_locale
from shopgym.clients.text_browser import BrowseError, Response, TextBrowser
from shopgym.clients.text_browser.urls import resolve
from shopgym.engine.sandbox import Sandbox
from shopgym.engine.web.app import is_shortcut
from shopgym.engine.web.shortcuts import CLOSED
from shopgym.evaluator.episode import Episode
from shopgym.evaluator.episode_state import EpisodeState
from shopgym.evaluator.errors import ActionError, EnvironmentFault, EvaluationError
from shopgym.evaluator.interfaces import page_actions
from shopgym.evaluator.interfaces.base import Interface
from shopgym.evaluator.interfaces.browser import Browser, faults
from shopgym.evaluator.live.carts import copy_cart
from shopgym.evaluator.settings import Conditions, LiveSettings
from shopgym.taskgen.checks import Verdict
from shopgym.taskgen.grading import Grade
from shopgym.taskgen.suite import Suite

# A visit to one of these goes into the twin's event log, for the checks of a route.
_LOGGED = re.compile(r"/(collections|search|products|policies|pages)\b")
# A live store has more routes for programs than its twin.
_DATA = re.compile(r"[^?#]*\.(?:js|json|xml|atom|oembed)/*(?:[?#]|$)")
_READ_CART = "fetch('%s/cart.js', {headers: {accept: 'application/json'}}).then((reply) => reply.text(), () => '')"


def crawler_for(live: LiveSettings, most_steps: int) -> Crawler:
    """One for a whole run, so that its delay holds however many workers there are."""
    try:
        policy = CrawlPolicy(live.delay, 10 + 2 * most_steps, inf, not live.ignore_robots, live.same_origin)
        crawler = Crawler(live.live or "", policy)
        crawler.open_home()
        answer = crawler.get(f"{crawler.prefix}/cart.js")
        is_shopify = answer.status == 200 and isinstance(answer.json()["items"], list)
    except CrawlError as error:
        raise EvaluationError(str(error)) from None
    except (ValueError, KeyError, TypeError):
        is_shopify = False
    if not is_shopify:
        raise EvaluationError(f"{crawler.origin} has no /cart.js, from which a live store's cart is graded.")
    return crawler


class LiveEpisode(Episode):
    is_live = True

    def __init__(self, crawler: Crawler, suite: Suite, task: str, **conditions: Any) -> None:
        # The twin only records what happens in the live store, so it must not fail or add anything of its own.
        conditions["vary"] = {"all": 0}
        super().__init__(suite, task, **conditions)
        self._crawler = crawler
        self._strays: list[str] = []

    def _open_interface(self, page: object) -> Interface:
        self._strays = []
        return LiveBrowser(self._crawler, self.shop, self.conditions, self._strays)

    def _load(self, state: EpisodeState) -> None:
        raise EvaluationError("An episode in a live store cannot be forked, since its steps cannot be played again.")

    def grade(self) -> Grade:
        grade = super().grade()
        if not self._strays:
            return grade
        stray = Verdict("live_cart", False, f"The cart holds what the twin has not: {'; '.join(self._strays)}.", 0.0)
        return replace(grade, passed=False, score=grade.score / 2, checks=(*grade.checks, stray))


class LiveBrowser(Browser):
    def __init__(self, crawler: Crawler, shop: Sandbox, conditions: Conditions, strays: list[str]) -> None:
        self.shop, self.strays = shop, strays
        self.requests = _Followed(crawler, shop, conditions)
        self.home = crawler.home
        super().__init__(shop, conditions)

    def _open_tab(self, stack: ExitStack, conditions: Conditions) -> ChromiumTab:
        tab = stack.enter_context(crawled_tab(self.requests, conditions.viewport))
        try:
            tab.goto(self.home)
        except BrowseError as error:
            self._heed()
            raise EnvironmentFault(str(self.requests.refusal or error)) from None
        return tab

    def perform(self, action: page_actions.PageAction) -> None:
        self.requests.refusal = None
        try:
            super().perform(action)
        except BrowseError:
            if not self.requests.refusal:
                raise
        finally:
            self._heed()
            self._copy_cart()
        if refusal := self.requests.refusal:
            message = str(refusal).replace(self.client.origin, "")
            raise EnvironmentFault(message) if isinstance(refusal, NetworkFailure) else ActionError(message)

    def _heed(self) -> None:
        if stop := self.requests.crawler.stop:
            raise EvaluationError(f"{stop} The same command resumes the run.")

    def _copy_cart(self) -> None:
        if self.requests.may_have_changed_cart:
            with faults():
                text = self.client.evaluate(_READ_CART % self.requests.crawler.prefix)
            self.requests.may_have_changed_cart = False
            try:
                self.strays[:] = copy_cart(json.loads(text), self.shop)
            except (ValueError, KeyError, TypeError, AttributeError):
                raise EnvironmentFault("The live store's /cart.js could not be read.") from None


class _Followed(CrawledRequests):
    def __init__(self, crawler: Crawler, shop: Sandbox, conditions: Conditions) -> None:
        super().__init__(crawler, pictures=conditions.screenshots != "none")
        self.shop, self.open_routes = shop, conditions.open_routes
        self.may_have_changed_cart = False

    def __call__(self, kind: str, method: str, url: str, headers: Mapping[str, str], body: bytes) -> Response | None:
        path = resolve(url, "/", self.crawler.origin)
        path = without_locale(path) if path.startswith("/") else path  # the twin's paths have no prefix
        is_closed = is_shortcut(path) or _DATA.match(unquote(path))
        if kind == "Document" and not self.open_routes and is_closed:  # the store's own scripts may use them
            self.refusal = CrawlError(CLOSED)
            return None
        answer = super().__call__(kind, method, url, headers, body)
        if answer and path.startswith("/"):
            self.may_have_changed_cart |= method == "POST" or path.startswith("/cart/")
            if method == "GET" and answer.status == 200 and _LOGGED.match(path):
                TextBrowser(self.shop.app).request("GET", path)
        return answer
