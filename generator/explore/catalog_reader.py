"""Reads a store's products from its catalog JSON or its pages, and says how sure their number is."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeVar

from shopgym.generator.explore.facts import Hedge
from shopgym.generator.explore.paging import next_page, stated_count
from shopgym.generator.explore.product_cards import SeenProduct, cards_in, product_path
from shopgym.generator.explore.products import from_json, from_page
from shopgym.generator.explore.site import FetchedPage, Site

Thing = TypeVar("Thing")

_JSON_PAGE, _MAX_JSON_PAGES = 250, 40
_MAX_LISTING_PAGES, _MAX_COLLECTIONS, _MAX_LATER_PAGES, _MAX_PRODUCT_PAGES = 30, 30, 45, 20
_PRODUCT = re.compile(r"/(products?|p|item|produ[ck]t|produit|producto|prodotto|produto)/[^/]")


@dataclass
class SeenCatalog:
    products: list[SeenProduct]
    count: int
    hedge: Hedge | None = None
    """Of the count."""
    is_from_json: bool = False
    cut_off: str | None = None
    """Why the reading ended before the catalog did."""

    @property
    def is_sample(self) -> bool:
        return self.hedge is not None or len(self.products) < self.count


@dataclass
class _Walk:
    """Through the pages of one listing."""

    first: FetchedPage
    following: str | None
    cards: dict[str, SeenProduct] = field(default_factory=dict)
    pages: int = 0
    is_broken: bool = False

    def read(self, page: FetchedPage | None) -> None:
        cards = {_identity(card): card for card in cards_in(page)} if page else {}
        self.is_broken = not cards.keys() - self.cards.keys()
        self.following = next_page(page) if page and not self.is_broken else None
        self.cards, self.pages = cards | self.cards if self.is_broken else self.cards | cards, self.pages + 1

    @property
    def share_read(self) -> float:
        return len(self.cards) / (self.stated or len(self.cards) + 50)

    @cached_property
    def _said(self) -> int | None:
        return stated_count(self.first)

    @property
    def stated(self) -> int | None:
        """A number below that of the products seen counts something else."""
        return self._said if self._said and self._said >= len(self.cards) else None


def _identity(card: SeenProduct) -> str:
    """Some platforms give a product an address below each of its categories."""
    return card.path if _PRODUCT.search(card.path) else f"{card.path.rstrip('/').rpartition('/')[2]} {card.title}"


def catalog_from_json(site: Site) -> SeenCatalog | None:
    products: dict[str, SeenProduct] = {}
    cut_off: str | None = f"only {_MAX_JSON_PAGES} pages are read"
    for page in range(1, _MAX_JSON_PAGES + 1):
        url = site.own(f"/products.json?limit={_JSON_PAGE}&page={page}")
        listed = site.json(url).get("products")
        if not isinstance(listed, list):
            cut_off = f"page {page} is missing, as {site.failures.get(url, 'it is not JSON')}"
            break
        found = {one.path: one for one in (from_json(one, site.crawler.prefix) for one in listed) if one}
        if not found.keys() - products.keys():
            cut_off = f"page {page} repeats an earlier one" if found else None
            break
        products |= found
    if not products:
        return None
    catalog = SeenCatalog(list(products.values()), len(products), is_from_json=True)
    if cut_off:
        stated = site.json("/meta.json").get("published_products_count")
        if isinstance(stated, int) and stated >= catalog.count:
            catalog.count = stated
        else:
            catalog.hedge = "at least"
        catalog.cut_off = f"The catalog's JSON was cut off: {cut_off}." if catalog.is_sample else None
    return catalog


def catalog_from_pages(
    site: Site, listing: FetchedPage | None, is_everything: bool, shelves: list[str], mapped: list[str]
) -> tuple[SeenCatalog, list[str]]:
    """And those of the `shelves` that turned out to list products."""
    walks = [_walk(site, listing, _MAX_LISTING_PAGES)] if listing else []
    fetched = filter(None, map(site.get, _evenly_spaced(shelves, _MAX_COLLECTIONS)))
    pages = (page for page in fetched if not page.is_product)
    walks += [
        walk for page in pages if not (listing and page.url == listing.url) and (walk := _walk(site, page, 1)).cards
    ]
    if is_everything and len(_seen_in(walks)) > 1.5 * (walks[0].stated or len(walks[0].cards)):
        is_everything = walks[0].following is not None and not walks[0].stated
    if not is_everything or walks[0].is_broken:
        _walk_on(site, walks)
    products = _merged(walks, is_everything)
    if not is_everything:
        seen = set(map(_identity, products.values()))
        products |= {card.path: card for card in cards_in(site.home) if _identity(card) not in seen}
    in_map = list(dict.fromkeys(product_path(path) for path in mapped if _PRODUCT.search(path)))
    linked = [product_path(link.path) for link in (listing or site.home).links() if _PRODUCT.search(link.path)]
    for path in _evenly_spaced(list(products) or in_map or list(dict.fromkeys(linked)), _MAX_PRODUCT_PAGES):
        if (page := site.get(path)) and (product := from_page(page, products.get(path))):
            products[path] = product
    catalog = SeenCatalog(
        [one for one in products.values() if one.prices], *_count(walks, is_everything, products, in_map)
    )
    return catalog, [
        walk.first.url for walk in walks if walk.first is not site.home and not (is_everything and walk is walks[0])
    ]


def _evenly_spaced(things: list[Thing], most: int) -> list[Thing]:
    return things if len(things) <= most else [things[place * len(things) // most] for place in range(most)]


def _walk(site: Site, first: FetchedPage, most: int) -> _Walk:
    walk = _Walk(first, None)
    walk.read(first)
    while walk.following and walk.pages < most:
        walk.read(site.get(walk.following))
    return walk


def _walk_on(site: Site, walks: list[_Walk]) -> None:
    """Each in step with its size, so that the sample is like the catalog."""
    for _ in range(_MAX_LATER_PAGES):
        if walk := min((one for one in walks if one.following), key=lambda one: one.share_read, default=None):
            walk.read(site.get(walk.following or ""))


def _seen_in(walks: list[_Walk]) -> set[str]:
    return {identity for walk in walks for identity in walk.cards}


def _merged(walks: list[_Walk], is_everything: bool) -> dict[str, SeenProduct]:
    products: dict[str, SeenProduct] = {}
    for walk in walks:
        for identity, card in walk.cards.items():
            product = products.setdefault(identity, card)
            if walk.first.heading and not (is_everything and walk is walks[0]):
                product.collections.append(walk.first.heading)
    return {product.path: product for product in products.values()}


def _count(
    walks: list[_Walk], is_everything: bool, products: dict[str, SeenProduct], in_map: list[str]
) -> tuple[int, Hedge | None]:
    """Only a listing of everything tells the number, and only if no other shows a product beyond it."""
    whole = walks[0] if is_everything else None
    if whole and whole.stated and whole.stated >= len(products):
        return whole.stated, None
    # Without a stated count, a lone page may have others behind a script.
    has_ended = whole and not (whole.following or whole.is_broken) and (whole.pages > 1 or len(whole.cards) < 8)
    if whole and has_ended and len(whole.cards) == len(products) >= len(in_map):
        return len(products), None
    # Collections whose samples share no product are taken to share none at all.
    taken: set[str] = set()
    total = 0
    folders = tuple(walk.first.url.removesuffix(".html").rstrip("/") + "/" for walk in walks if walk.stated)
    outermost = [walk for walk in walks if not walk.first.url.rstrip("/").startswith(folders)]
    for walk in sorted(outermost, key=lambda one: -(one.stated or len(one.cards))):
        if len(taken & walk.cards.keys()) * 20 <= len(walk.cards):
            total += (walk.stated or len(walk.cards)) - len(taken & walk.cards.keys())
            taken |= walk.cards.keys()
    least = max([len(products), *(walk.stated or 0 for walk in walks)])
    likely = max(0 if whole else total, len(in_map))
    return (likely, "probably") if likely > least else (least, "at least")
