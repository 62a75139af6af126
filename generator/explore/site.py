"""A store's pages without a browser. Each is fetched once, and kept as evidence."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from selectolax.lexbor import LexborHTMLParser, LexborNode

from shopgym.clients.crawler import Crawler, Skipped
from shopgym.clients.crawler.errors import CrawlLimitReached
from shopgym.clients.text_browser.markup import BLOCKS
from shopgym.clients.text_browser.urls import resolve
from shopgym.generator.explore.evidence import EvidenceFolder

_IDENTIFYING = re.compile(r"(^|&)(product|product_id|id_product|p|page_id|route|id)=")
_OF_A_PRODUCT = (
    "meta[property='og:type'][content=product], meta[property='og:type'][content='product.item'], "
    "body.single-product, body.catalog-product-view, [itemtype$='/Product'] h1"
)
_CHROME = "header, footer, nav, [role=banner], [role=contentinfo], [role=dialog], dialog"


class SiteLink(NamedTuple):
    url: str
    """Its path and query."""
    text: str
    node: LexborNode

    @property
    def path(self) -> str:
        """With its query only where that says which page it is."""
        path, _, query = self.url.partition("?")
        return self.url if _IDENTIFYING.search(query) and path.endswith(("/", ".php")) else path


@dataclass
class FetchedPage:
    """A fetched page or file."""

    url: str
    origin: str
    text: str

    @cached_property
    def tree(self) -> LexborHTMLParser:
        tree = LexborHTMLParser(self.text)
        for node in tree.css("script:not([type*='ld+json'])"):
            node.decompose()
        tree.strip_tags(["style", "svg", "template"])
        return tree

    @cached_property
    def main(self) -> LexborNode:
        """The page without its header, footer and menus."""
        if (main := self.tree.css_first("main, [role=main]")) is not None:
            return main
        self._bare = LexborHTMLParser(self.tree.html or "<body>")
        for node in reversed(self._bare.css(_CHROME)):
            if node.css_first(".pagination, .pager, [rel=next]") is None:
                node.decompose()
        return self._bare.css("body, frameset")[0]

    @cached_property
    def heading(self) -> str:
        """Some themes have the logo in the first."""
        headings = [one for one in self.main.css("h1") if "logo" not in (one.html or "")[:300]]
        return text_of(headings[0])[:200] if headings else ""

    @cached_property
    def is_product(self) -> bool:
        return self.tree.css_first(_OF_A_PRODUCT) is not None

    def links(self, within: LexborNode | None = None) -> Iterator[SiteLink]:
        """Those that stay on the site."""
        for node in (within or self.tree).css("a[href]"):
            href = (node.attributes["href"] or "#").strip()
            url = resolve(href, self.url, self.origin).partition("#")[0]
            if url.startswith("/") and not href.startswith("#"):
                yield SiteLink(url, text_of(node) or node.attributes.get("aria-label") or "", node)


class Site:
    def __init__(self, crawler: Crawler, evidence: EvidenceFolder, home: str) -> None:
        self.crawler, self.evidence = crawler, evidence
        self.limit_reached: CrawlLimitReached | None = None
        self.failures: dict[str, str] = {}
        """Why each address gave no page, such as "it answers 404"."""
        self._pages: dict[str, FetchedPage | None] = {}
        self.home = FetchedPage(resolve(crawler.home, "/", crawler.origin), crawler.origin, home)

    def own(self, path: str) -> str:
        """One of Shopify's fixed paths, in the language and market that the home page is in."""
        return self.crawler.prefix + path

    def get(self, url: str) -> FetchedPage | None:
        """None if it is not there, or may not be asked for."""
        if url not in self._pages:
            self._pages[url] = self._fetch(url)
        return self._pages[url]

    def json(self, url: str) -> dict[str, Any]:
        page = self.get(url)
        with suppress(ValueError, RecursionError):
            if page and isinstance(data := json.loads(page.text), dict):
                return data
        return {}

    def _fetch(self, url: str) -> FetchedPage | None:
        kept = self.evidence.page(url)
        if not isinstance(kept, dict) or kept.keys() != {"url", "status", "text"}:
            try:
                answer = self.crawler.get(url)
            except CrawlLimitReached as limit_reached:
                self.limit_reached, self.failures[url] = limit_reached, "the visit had to end"
                return None
            except Skipped:
                self.failures[url] = "it could not be asked for"
                return None
            kept = {"url": resolve(answer.url, "/", self.crawler.origin), "status": answer.status, "text": answer.text}
            if answer.status == 200:
                self.evidence.keep_page(url, kept)
            else:
                self.failures[url] = f"it answers {answer.status}"
        return FetchedPage(kept["url"], self.crawler.origin, kept["text"]) if kept["status"] == 200 else None


def text_of(node: LexborNode | None) -> str:
    return " ".join(node.text(separator=" ").split()) if node is not None else ""


def lines_of(node: LexborNode) -> list[str]:
    """A line for each block. The cells of a table's row stay together."""
    ends = "|".join(BLOCKS - {"td", "th"})
    html = re.sub(r"</t[dh]>", " | ", re.sub(r"\s+", " ", node.html or ""))
    html = re.sub(rf"(</?(?:{ends})\b)", r"\n\1", html)
    tree = LexborHTMLParser(re.sub(r"</?(?:table|tbody|thead)\b[^>]*>", "", html))
    tree.strip_tags(["script"])
    lines = tree.css("body, frameset")[0].text().split("\n")
    return [" ".join(line.split()) for line in lines if line.strip()]
