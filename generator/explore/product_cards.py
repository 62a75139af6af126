"""Finds the products on a page by its structure: like elements, each with a price and a link of its own."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from selectolax.lexbor import LexborNode

from shopgym.generator.explore.prices import has_price, is_available, price_in
from shopgym.generator.explore.site import FetchedPage, SiteLink, text_of

_NO_PRODUCT = re.compile(
    r"/(cart|basket|account|my-account|wishlist|compare|policies|blogs?)(/|\?|$)"
    r"|/collections(/[^/]+)?/?$|add[-_]to[-_](cart|wishlist|compare)|\.(jpe?g|png|webp|gif)($|\?)",
    re.IGNORECASE,
)
_TITLES = ("[itemprop=name]", "h2, h3, h4, h5, h6", "[class*=title], [class*=name]", "a")
_MAX_LEVELS = 12


@dataclass
class SeenProduct:
    """A product, as far as it is known. Its texts are the store's own."""

    path: str
    title: str
    prices: list[float]
    on_sale: bool = False
    available: bool = True
    type: str = ""
    vendor: str = ""
    description: str = ""
    options: dict[str, list[str]] = field(default_factory=dict)
    ships: bool = True
    collections: list[str] = field(default_factory=list)
    """The titles of the listings that it was seen in."""


def product_path(path: str) -> str:
    """A product has one page, whichever collection it is reached through."""
    return re.sub(r"/collections/[^/]+(?=/products/)", "", path)


def cards_in(page: FetchedPage) -> list[SeenProduct]:
    return [_product(product_path(link.path), card, link) for card, link in card_nodes(page)]


def card_nodes(page: FetchedPage) -> list[tuple[LexborNode, SiteLink]]:
    """Those of the largest group, each with its product's link."""
    links = {link.node.mem_id: link for link in page.links(page.main) if not _NO_PRODUCT.search(link.url)}
    groups: dict[tuple[str | None, ...], dict[str, LexborNode]] = defaultdict(dict)
    priced: dict[int, bool | None] = {}
    for link in links.values():
        if (card := _card_around(link, links, priced)) is not None and _own_link(card, links).path == link.path:
            above = card.parent or card
            groups[card.tag, above.tag, above.attributes.get("class")].setdefault(product_path(link.path), card)
    largest = max(groups.values(), key=len, default={})
    return [(card, _own_link(card, links)) for card in largest.values()]


def _card_around(link: SiteLink, links: dict[int, SiteLink], priced: dict[int, bool | None]) -> LexborNode | None:
    """The largest element that has a price and is about this link's product alone.

    `priced` remembers which elements have one, since many links share an ancestor. It has None for what is no card.
    """
    card, node = None, link.node
    for _ in range(_MAX_LEVELS):
        if node.mem_id not in priced:
            is_list = node.tag in ("main", "body", "section", "ul", "ol", "tbody")
            priced[node.mem_id] = None if is_list or len(text := text_of(node)) > 1500 else has_price(node, text)
        if priced[node.mem_id] is None:
            break
        if card is not None and len({product_path(one.path) for one in _product_links(node, links)}) > 1:
            break
        card = node if card is not None or priced[node.mem_id] else None
        if (node := node.parent) is None:  # type: ignore[assignment]
            break
    return card


def _product_links(node: LexborNode, links: dict[int, SiteLink]) -> list[SiteLink]:
    """The links that name a product: those in a heading, else those around a picture, else any."""
    for selector in (":is(h1, h2, h3, h4, h5, th) a, a:has(h2, h3, h4)", "a:has(img)", "a"):
        if found := [links[one.mem_id] for one in node.css(selector) if one.mem_id in links]:
            return found
    return [links[node.mem_id]] if node.mem_id in links else []


def _own_link(card: LexborNode, links: dict[int, SiteLink]) -> SiteLink:
    found = _product_links(card, links)
    path = Counter(link.path for link in found).most_common(1)[0][0]
    return max((link for link in found if link.path == path), key=lambda link: len(link.text))


def _product(path: str, card: LexborNode, link: SiteLink) -> SeenProduct:
    title = _title(card, link)
    price, on_sale = price_in(card, title)
    return SeenProduct(path, title, [price] if price else [], on_sale, is_available(card))


def _title(card: LexborNode, link: SiteLink) -> str:
    """The first that says more than a price does. A link around the whole card holds its price and badges too."""
    for selector in _TITLES:
        nodes = [one for one in card.css(selector) if one.tag != "a" or selector != "a" or _leads_like(one, link)]
        texts = [text for one in nodes if (text := text_of(one)) and not has_price(one, text)]
        if texts:
            return max(texts, key=len) if selector == "a" else texts[0]
    picture = card.css_first("img[alt]")
    return link.node.attributes.get("title") or (picture and picture.attributes["alt"]) or link.text


def _leads_like(node: LexborNode, link: SiteLink) -> bool:
    return node.attributes.get("href") == link.node.attributes.get("href")
