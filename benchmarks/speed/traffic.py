"""Varied requests, made up from a store's own products so that each finds something."""

import random
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple, TypeVar
from urllib.parse import urlencode

import shopgym
from benchmarks.speed import catalog
from benchmarks.speed.bench import require

T = TypeVar("T")

ORDERS = ("price-ascending", "price-descending", "title-ascending", "created-descending")


class Listing(NamedTuple):
    handle: str
    filters: dict[str, list[str]]
    prices: tuple[int, int] | None
    sort_by: str

    @property
    def arguments(self) -> dict[str, Any]:
        prices = dict(zip(("min_price", "max_price"), self.prices or (), strict=False))
        return {"handle": self.handle, "filters": self.filters, "sort_by": self.sort_by, **prices}

    def url(self, facets: list[Any]) -> str:
        pairs = [(facet.parameter, value) for facet in facets for value in self.filters.get(facet.key, ())]
        if self.prices:
            pairs += [("filter.v.price.gte", self.prices[0] / 100), ("filter.v.price.lte", self.prices[1] / 100)]
        return f"/collections/{self.handle}?{urlencode([*pairs, ('sort_by', self.sort_by)])}"


def fresh_listings(path: Path, handles: Sequence[str], count: int, rng: random.Random) -> list[Listing]:
    """One to three filters, a third with a price range as well. No two have the same filters, whatever the order."""
    shop, facets = shopgym.load(path).sandbox(), catalog.list_facets(path)
    sizes = {tile.handle: tile.products_count for tile in shop.do("list_collections").collections}

    def draw() -> Listing:
        handle = rng.choice(handles)
        (product,) = shop.do("list_products", collection=handle, limit=1, page=rng.randint(1, sizes[handle])).products
        variant, values = rng.choice(list(zip(product.variants, catalog.facet_values(facets, product), strict=True)))
        keys = sorted(rng.sample(sorted(values), min(len(values), rng.randint(1, 3))))
        dollars = variant.price // 100
        prices = (int(dollars * rng.uniform(0.3, 1)) * 100, int(dollars * rng.uniform(1, 3) + 1) * 100)
        filters = {key: [values[key]] for key in keys}
        return Listing(handle, filters, prices if rng.random() < 1 / 3 else None, rng.choice(ORDERS))

    return _distinct(draw, lambda listing: repr(listing[:3]), count, rng)


def fresh_queries(products: list[catalog.Product], count: int, rng: random.Random) -> list[str]:
    """From one word to six, common and rare. All are whole words that some product holds."""

    def draw() -> str:
        product = rng.choice(products)
        title, kind = _words(product.title), _words(product.product_type)
        facts = _words(" ".join(value for _, value in product.attributes if value not in ("Yes", "No"))) or title
        body = [word for word in _words(re.sub("<[^>]+>", " ", product.body_html)) if len(word) > 4] or title
        shapes = [
            [rng.choice(title)],
            [rng.choice(body)],
            [rng.choice(facts), *kind],
            [*_words(product.vendor), *kind],
            title[-3:],
            [*title, *rng.sample(body, min(len(body), 5))][:6],
        ]
        return " ".join(dict.fromkeys(rng.choice(shapes)))

    return _distinct(draw, str, count, rng)


def collections_in(path: Path) -> list[Any]:
    return [tile for tile in shopgym.load(path).sandbox().do("list_collections").collections if tile.products_count]


def mixed_urls(path: Path, count: int, rng: random.Random) -> list[str]:
    """Product pages, filtered collections and searches, as two to one to one."""
    products, facets = catalog.some_products(path, count // 2, rng), catalog.list_facets(path)
    listings = fresh_listings(path, [tile.handle for tile in collections_in(path)], count // 4, rng)
    urls = [product.url for product in products] + [listing.url(facets) for listing in listings]
    urls += [f"/search?{urlencode({'q': query})}" for query in fresh_queries(products, count // 4, rng)]
    return rng.sample(urls, len(urls))


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+(?:,\d{3}\w*)*", text.lower())  # 10,000 is one word


def _distinct(draw: Callable[[], T], key: Callable[[T], str], count: int, rng: random.Random) -> list[T]:
    found: dict[str, T] = {}
    for _ in range(count * 100):
        if text := key(one := draw()):
            found.setdefault(text, one)
        if len(found) == count:
            break
    require(len(found) == count, f"The store is too small for {count:,} different requests. Take fewer rounds.")
    return rng.sample(list(found.values()), count)  # the simple ones run out first, and must not all come early
