"""A shopper over HTTP who knows what their cart, note, orders and stock must be, and checks every page for it."""

import asyncio
import json
import random
import re
import time
from collections import Counter
from contextlib import closing
from typing import Any
from urllib.parse import urlencode

from benchmarks.speed.bench import require
from benchmarks.speed.servers import header, request

ADDRESS = {"last_name": "Quill", "address1": "12 Elm Street", "city": "Portland", "province": "OR", "zip": "97205"}
CARD = {"card_number": "4242424242424242", "expiry": "12/30", "cvc": "123"}
# A sandbox rightly grows with each order, so they are all placed before memory is judged.
ORDERS, ORDERING_SHARE = 4, 0.4

_MARK = re.compile(rb"shopper\d+x")
_CART_COUNT = re.compile(rb'class="cart-count">(\d+)<')


class Shopper:
    def __init__(self, number: int, urls: list[str], goods: list[tuple[Any, Any]]) -> None:
        self.mark, self.rng, self.urls, self.goods = f"shopper{number}x", random.Random(number), urls, goods
        self.cookie, self.requests = "", 0
        self.cart, self.bought = Counter[int](), Counter[int]()
        self.orders: dict[str, str] = {}
        # All want the same few, of which there is one each: they sell out for the buyer, and for nobody else.
        self.scarce = [(product, variant) for product, variant in goods if variant.stock == 1][: ORDERS * 2]

    async def shop(self, port: int, seconds: float) -> None:
        """Until it is cancelled."""
        self.reader, self.writer = await asyncio.open_connection("127.0.0.1", port)
        started = time.monotonic()
        with closing(self.writer):
            while True:
                note = await self._fill_cart()
                due = ORDERS * (time.monotonic() - started) / (seconds * ORDERING_SHARE)
                if len(self.orders) < min(due, ORDERS):
                    await self._order(note)
                else:
                    await self._post("/cart/clear")
                self.cart.clear()
                await self._look_back()

    async def _fill_cart(self) -> str:
        wanted = self.rng.sample(self.goods, 2) + self.rng.sample(self.scarce, min(1, len(self.scarce)))
        for product, variant in wanted:
            await self._page(self.rng.choice(self.urls))
            await self._page(product.url)
            if variant.stock is None or self.bought[variant.id] + self.cart[variant.id] < variant.stock:
                await self._post("/cart/add", id=variant.id)
                self.cart[variant.id] += 1
        note = f"{self.mark} door {self.rng.randrange(10**6)}."
        await self._post("/cart/update", note=note)
        await self._page("/cart", note if self.cart else "")
        cart = json.loads(await self._get("/cart.js"))
        lines = {item["id"]: item["quantity"] for item in cart["items"]}
        require((lines, cart["note"]) == (self.cart, note), f"{self.mark} has {self.cart}, but was shown {cart}.")
        return note

    async def _order(self, note: str) -> None:
        if self.cart:
            await self._post("/checkout", email=f"{self.mark}@example.com", first_name=self.mark, **ADDRESS)
            await self._page("/checkout", self.mark)
            self.orders[await self._post("/checkout/payment", **CARD)] = note
            self.bought += self.cart

    async def _look_back(self) -> None:
        if self.orders:
            await self._page(*self.rng.choice(list(self.orders.items())))
        if self.scarce:
            product, variant = self.rng.choice(self.scarce)
            shown = {
                one["id"]: one["available"] for one in json.loads(await self._get(f"{product.url}.js"))["variants"]
            }
            require(shown[variant.id] != self.bought[variant.id], f"{self.mark} sees another's stock of {variant.id}.")

    async def _page(self, url: str, text: str = "") -> None:
        page = await self._get(url)
        counts = {int(count) for count in _CART_COUNT.findall(page)}
        require(counts == {self.cart.total()}, f"{self.mark} has {self.cart.total()} items, but {url} shows {counts}.")
        require(text.encode() in page, f"{self.mark} misses {text!r} at {url}.")

    async def _get(self, url: str) -> bytes:
        return (await self._exchange(url, None, b"200"))[1]

    async def _post(self, url: str, **fields: object) -> str:
        return header((await self._exchange(url, urlencode(fields), b"30"))[0], "location")

    async def _exchange(self, url: str, form: str | None, status: bytes) -> tuple[bytes, bytes]:
        self.writer.write(request(url, self.cookie, form))
        async with asyncio.timeout(60):
            head = await self.reader.readuntil(b"\r\n\r\n")
            body = await self.reader.readexactly(int(header(head, "content-length")))
        self.cookie, self.requests = self.cookie or header(head, "set-cookie"), self.requests + 1
        require(head.startswith(status, 9), f"{self.mark} got {head[:40]!r} from {url}.")
        require(set(_MARK.findall(body)) <= {self.mark.encode()}, f"{self.mark} sees another shopper at {url}.")
        return head, body
