"""Pages and add to cart, beside django-oscar. Both are called in-process, and timed by the processor."""

import asyncio
import random
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

import shopgym
from benchmarks.speed import catalog, traffic
from benchmarks.speed.bench import Bench, require
from benchmarks.speed.children import peer
from benchmarks.speed.rounds import Stopwatch, dealt, take_turns
from benchmarks.speed.table import Report, Row, faster

# A listing costs oscar most of a second, so it is given only the first few of each of our batches.
OUR_BATCH, THEIR_LISTINGS, THEIR_BATCH, CART_LINES = 60, 2, 12, 3
_CARD = 'class="product_pod"'
_ORDERS = dict(zip(traffic.ORDERS, ("price-asc", "price-desc", "title-asc", "newest"), strict=True))


def measure(bench: Bench) -> Report:
    path = bench.store("apparel", bench.small)
    page_size = shopgym.load(path).profile.features.pagination.page_size
    tiles = [tile for tile in traffic.collections_in(path) if tile.handle != "all"]

    def fill(folder: Path) -> None:
        products = [product.model_dump(mode="json") for product in catalog.every_product(path)]
        members = {tile.title: [one.id for one in catalog.every_product(path, tile.handle)] for tile in tiles}
        with peer(bench.work, "oscar", folder, page_size) as ask:
            ask("fill", products, members)

    with peer(bench.work, "oscar", catalog.copy_for("oscar", path, fill), page_size) as ask:
        match = Match(path, ask, bench.rounds, page_size)
        rows = [*match.collections(tiles), match.products(), *match.searches(), match.additions()]
        return Report(rows, [f"{ask('versions')}, on {bench.small:,} products."])


class Match:
    def __init__(self, path: Path, ask: Callable[..., Any], rounds: int, page_size: int) -> None:
        self.path, self.ask, self.rounds, self.page_size = path, ask, rounds, page_size
        self.rng, self.count = random.Random(0), OUR_BATCH * (rounds + 1)
        self.store, self.referee = shopgym.load(path), shopgym.load(path).sandbox()

    def collections(self, tiles: list[Any]) -> list[Row]:
        facets, theirs = catalog.list_facets(self.path), self.ask("categories")
        by_handle, requests = {tile.handle: tile for tile in tiles}, []
        for listing in traffic.fresh_listings(self.path, list(by_handle), self.count * 4, self.rng):
            # A page of few cards would be cheaper than oscar's, which are full.
            if len(cards := self.referee.do("view_collection", **listing.arguments).products) == self.page_size:
                url = f"{theirs[by_handle[listing.handle].title]}?sort_by={_ORDERS[listing.sort_by]}"
                requests.append(((listing.url(facets), [card.url for card in cards]), (url, _CARD, self.page_size)))
        return self._listings("a collection page with fresh filters, against oscar's category page", requests, 200)

    def searches(self) -> list[Row]:
        requests = []
        for query in traffic.fresh_queries(self._some_products(), self.count * 3, self.rng):
            cards = self.referee.do("search", query=query).products
            # oscar indexes titles, types and descriptions, but no brands or attributes.
            if len(cards) == self.page_size and all(_holds(card.title, query) for card in cards):
                asked = urlencode({"q": query})
                ours = f"/search?{asked}", [card.url for card in cards]
                requests.append((ours, (f"/search/?{asked}", _CARD, self.page_size)))
        return self._listings("a search page, against oscar's", requests, 30)

    def products(self) -> Row:
        requests = [
            ((one.url, [one.handle]), (f"/catalogue/{one.handle}_{one.id}/", "product_main", 1))
            for one in self._some_products()
        ]
        ours, theirs, _ = self._pages(requests, THEIR_BATCH)
        return faster("a product page, against oscar's", ours, theirs, 30)

    def additions(self) -> Row:
        def carts(lines: Sequence[Any]) -> list[Sequence[Any]]:
            return [lines[start : start + CART_LINES] for start in range(0, len(lines), CART_LINES)]

        lines = [(product.id, variant.id) for product, variant in catalog.in_stock(self._some_products(), self.rng)]
        ours, theirs = take_turns(
            dealt(lines, self.rounds),
            lambda batch: asyncio.run(self._add(carts(batch))),
            lambda batch: self.ask("additions", carts(batch[:THEIR_BATCH])),
        )
        return faster("add to cart, against oscar's", ours, theirs, 30)

    def _some_products(self) -> list[catalog.Product]:
        return catalog.some_products(self.path, self.count, self.rng)

    def _listings(self, what: str, requests: list[Any], target: float) -> list[Row]:
        require(len(requests) > self.rounds, f"The store is too small to fill {what}.")
        ours, whole, without_engine = self._pages(requests[: self.count], THEIR_LISTINGS)
        return [
            faster(what, ours, whole, target),
            faster("the same, with the time of oscar's search engine left out", ours, without_engine, target),
        ]

    def _pages(self, requests: list[Any], their_share: int) -> list[Sequence[float]]:
        ours, theirs = take_turns(
            dealt(requests, self.rounds),
            lambda batch: asyncio.run(self._get([own for own, _ in batch])),
            lambda batch: self.ask("pages", [other for _, other in batch[:their_share]]),
        )
        return [ours, *zip(*theirs, strict=True)]

    async def _get(self, wanted: list[tuple[str, list[str]]]) -> float:
        watch, app = Stopwatch(), self.store.sandbox().app
        for url, texts in wanted:
            with watch:
                status, body = await _call(app, "GET", url)
            require(status == 200 and all(text.encode() in body for text in texts), f"{status}, or too little: {url}")
        return watch.mean

    async def _add(self, carts: list[Sequence[tuple[int, int]]]) -> float:
        watch = Stopwatch()
        for cart in carts:
            shop = self.store.sandbox()
            for _, variant in cart:
                with watch:
                    await _call(shop.app, "POST", "/cart/add", f"id={variant}&quantity=1".encode())
            require(shop.state()["cart"]["item_count"] == len(cart), f"Not all of {cart} were added.")
        return watch.mean


def _holds(title: str, query: str) -> bool:
    return set(query.split()) <= set(re.findall(r"\w{2,}", title.lower()))


async def _call(app: Any, method: str, url: str, form: bytes = b"") -> tuple[int, bytes]:
    path, _, query = url.partition("?")
    headers = [(b"host", b"localhost")]
    if form:
        headers += [(b"content-type", b"application/x-www-form-urlencoded"), (b"content-length", b"%d" % len(form))]
    scope = {"type": "http", "http_version": "1.1", "scheme": "http", "method": method, "headers": headers}
    scope |= {"path": path, "raw_path": path.encode(), "query_string": query.encode()}
    messages: list[dict[str, Any]] = []

    async def receive() -> dict[str, Any]:
        return {"type": "http.request", "body": form}

    async def send(message: dict[str, Any]) -> None:
        messages.append(message)

    await app(scope, receive, send)
    return messages[0]["status"], b"".join(message.get("body", b"") for message in messages[1:])
