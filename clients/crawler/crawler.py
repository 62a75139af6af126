"""`Crawler` and its limits. Every request to a live site goes through it, Chromium's too."""

import math
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from threading import Lock
from time import monotonic, sleep
from urllib.parse import urljoin, urlsplit

from protego import Protego

from shopgym.clients.crawler import robots, signatures, transport
from shopgym.clients.crawler.errors import CrawlError, CrawlLimitReached, CrawlStopped, RateLimited, Skipped
from shopgym.clients.crawler.locale_prefix import locale_prefix
from shopgym.clients.crawler.restrictions import access_barrier, forbidden_action
from shopgym.clients.crawler.transport import HttpResponse
from shopgym.clients.retry_after import retry_after
from shopgym.clients.text_browser.urls import origin_of, resolve

MAX_PAGE_BYTES = 20_000_000
MAX_BYTES = 500_000_000
MAX_WAIT = 120

_REQUESTS_A_PAGE = 50  # what pages may load for themselves, on average
_TRIES = 3
_HAS_LOGIN = re.compile(r"[^/]*/+[^/?#]*@")


@dataclass(frozen=True)
class CrawlPolicy:
    """How fast and how far a crawler may go."""

    delay: float = 1.0
    """The seconds between pages. A longer Crawl-delay of the site's counts in its place."""
    pages: int = 200
    seconds: float = 1800
    obeys_robots: bool = True
    same_origin: bool = False
    """Whether styles and scripts of other hosts are left unloaded."""
    sign_in_pages: bool = False
    """Whether they may be looked at. Their forms are never sent."""

    def __post_init__(self) -> None:
        if not (0 <= self.delay <= MAX_WAIT and self.pages >= 1 and self.seconds > 0):
            raise CrawlError(f"The delay must be 0 to {MAX_WAIT} s, and the limits of pages and time above 0.")


class Crawler:
    """Fetches the pages of one site. Threads can share one.

    It connects to no private address but that of the site itself.
    """

    def __init__(self, url: str, policy: CrawlPolicy) -> None:
        self.home = (url if "://" in url else f"https://{url}").partition("#")[0].strip()
        if (origin := origin_of(self.home)) is None or _HAS_LOGIN.match(self.home):
            raise CrawlError(f"{url.rpartition('@')[2][:200]} is not a store's address, such as https://shop.example.")
        self.origin, self.policy = origin, policy
        self.pages = self.requests = self.bytes = 0
        self.disallowed: dict[str, None] = {}
        """The paths that robots.txt disallowed, in order."""
        self.stop: CrawlStopped | None = None
        self._addresses: dict[str, str] = {}
        self._signatures = signatures.read_signatures()
        self._robots: Protego | None = None
        self._robots_expiry = math.inf
        self._began, self._last = monotonic(), -math.inf
        self._lock = Lock()

    def open_home(self) -> HttpResponse:
        """The home page. It may be at the same name with or without www, or under https."""
        try:
            self._addresses[self.origin] = transport.address_of(self.origin, allow_private=True)
            for _ in range(transport.MAX_REDIRECTS):
                if self._robots is None and self.policy.obeys_robots:
                    self._read_robots()
                response = self.send("GET", self.home, is_page=True, is_home=True)
                if not response.location:
                    break
                self._move_to(response.location)
        except Skipped as skipped:
            raise CrawlStopped(str(skipped)) from None
        if response.status != 200 or response.media_type not in ("text/html", "application/xhtml+xml"):
            raise CrawlStopped(
                f"{self.home} answers {response.status} with {response.media_type or 'nothing'}, not with a page."
            )
        return response

    @property
    def prefix(self) -> str:
        """What stands before the site's paths, such as /en-gb, once the home page has been opened."""
        return locale_prefix(urlsplit(self.home).path)

    def get(self, url: str) -> HttpResponse:
        """A page or file of the site, after any redirects within it."""
        try:
            url = urljoin(self.home, url)
        except ValueError:
            raise Skipped(f"{url[:200]} is not an address.") from None
        return transport.follow_redirects(url, partial(self.send, "GET", is_page=True))

    def why_blocked(self, url: str, method: str = "GET", body: bytes = b"") -> str | None:
        """Why it would not ask for a page."""
        if origin_of(url) != self.origin:
            return "it is outside the store"
        url = self.origin + resolve(url, "/", self.origin)  # as it would be sent: /a/../cart is /cart
        if rule := forbidden_action(method, url, body, sign_in_pages=self.policy.sign_in_pages):
            return rule
        if self._robots and not self._robots.can_fetch(url, transport.AGENT):
            self.disallowed[urlsplit(url).path[:200]] = None
            return "robots.txt disallows it. The store's owner can lift that with --ignore-robots"
        return None

    def send(
        self,
        method: str,
        url: str,
        headers: Mapping[str, str] | None = None,
        body: bytes = b"",
        *,
        is_page: bool,
        is_home: bool = False,
    ) -> HttpResponse:
        """One request. What a page loads for itself is neither delayed nor counted as a page."""
        if self._robots and monotonic() > self._robots_expiry:
            with suppress(CrawlError):  # while it cannot be had, the old rules hold
                self._read_robots()
        origin = origin_of(url)
        is_third_party = (
            origin not in (None, self.origin) and method == "GET" and not (is_page or self.policy.same_origin)
        )
        if not is_third_party and (reason := self.why_blocked(url, method, body)):
            raise Skipped(f"{url[:200]} is not asked for: {reason}.")
        try:
            response = self._send_with_retries(method, url, headers, body, is_page)
            if is_page and (found := access_barrier(response, is_home=is_home)):
                raise CrawlStopped(f"{url[:200]} answers with {found}, and shopgym does not try to get past one.")
        except CrawlStopped as stop:
            self.stop = self.stop or stop
            raise
        return response

    def _send_with_retries(
        self, method: str, url: str, headers: Mapping[str, str] | None, body: bytes, is_page: bool
    ) -> HttpResponse:
        origin = origin_of(url) or ""
        if origin not in self._addresses:
            self._addresses[origin] = transport.address_of(origin, allow_private=False)
        is_own = origin == self.origin  # or one store's pages could have signed requests sent to another
        signed = signatures.signature_for(self._signatures, origin, self._addresses[origin]) if is_own else {}
        headers = {**(headers or {}), **signed}
        for attempt in range(1, _TRIES + 1):
            self._throttle(is_page)
            response = transport.exchange(method, url, self._addresses[origin], MAX_PAGE_BYTES, headers, body)
            self.bytes += len(response.body)
            wait = retry_after(response.headers)
            is_slowed = response.status == 429 or (response.status == 503 and wait is not None)
            if not is_slowed or origin != self.origin or access_barrier(response, is_home=False):
                return response
            if attempt == _TRIES or (wait or 0) > MAX_WAIT:
                break
            with self._lock:
                sleep(5 * attempt if wait is None else wait)
        asked = f"{self.origin} asks for fewer requests{f', and for a wait of {wait:,.0f} s' if wait else ''}."
        remedy = "They were signed, so check that the signature is this host's." if signed else signatures.REMEDY
        raise RateLimited(f"{asked} A longer --delay may help. {remedy}")

    def _throttle(self, is_page: bool) -> None:
        policy = self.policy
        with self._lock:
            if self.stop:
                raise self.stop
            if self.pages >= policy.pages and is_page:
                raise CrawlLimitReached(f"The budget of {policy.pages:,} pages is used up.")
            if self.bytes > MAX_BYTES or self.requests > policy.pages * _REQUESTS_A_PAGE:
                raise CrawlLimitReached(
                    f"The store's pages have loaded {self.requests:,} files of {self.bytes:,} bytes in all."
                )
            if monotonic() - self._began > policy.seconds:
                raise CrawlLimitReached(f"The limit of {policy.seconds:,.0f} s has passed.")
            self.requests += 1
            if is_page:
                asked = (self._robots and self._robots.crawl_delay(transport.AGENT)) or 0
                if asked > MAX_WAIT:
                    raise CrawlStopped(
                        f"{self.origin} asks for {asked:,.0f} s between pages, which is too long to wait."
                    )
                sleep(max(0, self._last + max(policy.delay, asked) - monotonic()))
                self.pages, self._last = self.pages + 1, monotonic()

    @property
    def sitemaps(self) -> list[str]:
        return list(self._robots.sitemaps) if self._robots else []

    def _read_robots(self) -> None:
        """As RFC 9309 has it: none means that all is allowed, and one that cannot be had that nothing is."""
        self._robots_expiry = monotonic() + robots.FRESH_SECONDS
        url = f"{self.origin}/robots.txt"
        for _ in range(transport.MAX_REDIRECTS + 1):
            response = self._send_with_retries("GET", url, None, b"", is_page=True)
            if not (url := response.location or ""):
                break
            if origin_of(url) != self.origin and (self.policy.same_origin or not origin_of(url)):
                break
        if response.location:  # if the whole site has moved, its home page says so next
            if self._send_with_retries("GET", self.home, None, b"", is_page=True).location:
                return
            raise CrawlStopped(f"{self.origin}/robots.txt leads elsewhere, so what it allows is not known.")
        if response.status >= 500:
            if found := access_barrier(response, is_home=False):
                raise CrawlStopped(f"{response.url} answers with {found}, and shopgym does not try to get past one.")
            raise CrawlStopped(f"{response.url} answers {response.status}, so what it allows is not known. Try later.")
        self._robots = robots.parse(response.body if response.status < 300 else b"")

    def _move_to(self, url: str) -> None:
        origin = origin_of(url) or ""
        if origin != self.origin:
            old, new = urlsplit(self.origin), urlsplit(origin)
            is_same = (old.hostname or "").removeprefix("www.") == (new.hostname or "").removeprefix("www.")
            if not is_same or old.port != new.port or (self.policy.same_origin and old.hostname != new.hostname):
                raise CrawlStopped(f"{self.home} redirects to {url[:200]}. If that is the store, give that address.")
            if old.hostname == new.hostname:
                self._addresses[origin] = self._addresses[self.origin]
            self.origin, self._robots = origin, None
        if "password" in urlsplit(url).path.lower() or forbidden_action("GET", url, b"", sign_in_pages=False):
            raise CrawlStopped(f"{self.home} leads to a password page, and shopgym does not try to get past one.")
        self.home = url
