"""Finds the products on a page by its structure: like elements, each with a price and a link of its own."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from selectolax.lexbor import LexborNode

from shopgym.clients.text_browser.urls import resolve
from shopgym.generator.explore.amounts import amounts_in, value_of
from shopgym.generator.explore.site import FetchedPage, SiteLink, text_of

_NO_PRODUCT = re.compile(r"/(cart|basket|account|wishlist|compare|policies|blogs?)(/|$)|add[-_]to[-_]cart")
_NO_PRICE = re.compile(
    r"(save|saving|over|above|shipping|delivery|(payments|instal+ments) of|\d ?[x×]):?\s*$", re.IGNORECASE
)
_PER_UNIT = re.compile(r"\s*(off\b|/\s*\w|per \w)", re.IGNORECASE)
_SOLD_OUT = re.compile(r"sold out|out of stock|unavailable|ausverkauft|épuisé|agotado|esaurito", re.IGNORECASE)
_FORMER_PRICE = (
    "s, del, strike, [class*=old-price], [class*=was-price], [class*=rrp], [class*=non-sale], [class*=compare-at]"
)
_COUNT = re.compile(
    r"(?<![\d(])(\d[\d,.]{0,9}) (?:products|items|results|artikel|produits|productos)\b"
    r"|\b1 ?(?:-|–|to) ?\d+ of (\d[\d,]{0,9})",
    re.IGNORECASE,
)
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


def cards_in(page: FetchedPage) -> list[SeenProduct]:
    """Those of the largest group."""
    links = {link.node.mem_id: link for link in page.links(page.main) if not _NO_PRODUCT.search(link.url)}
    groups: dict[tuple[str | None, ...], dict[str, LexborNode]] = defaultdict(dict)
    for link in links.values():
        if (card := _card_around(link, links)) is not None and _own_link(card, links).path == link.path:
            above = card.parent or card
            groups[card.tag, above.tag, above.attributes.get("class")].setdefault(link.path, card)
    largest = max(groups.values(), key=len, default={})
    return [_item(card, _own_link(card, links)) for card in largest.values()]


def _card_around(link: SiteLink, links: dict[int, SiteLink]) -> LexborNode | None:
    """The largest element that has a price and is about this link's product alone."""
    card, node = None, link.node
    for _ in range(_MAX_LEVELS):
        if card is not None and len({one.path for one in _product_links(node, links)}) > 1:
            break
        if len(text := text_of(node)) > 1500 or node.tag in ("main", "body", "section", "ul", "ol", "tbody"):
            break
        card = node if card is not None or next(amounts_in(text), None) else None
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


def _item(card: LexborNode, link: SiteLink) -> SeenProduct:
    picture = card.css_first("img[alt]")
    heading = text_of(card.css_first("h2, h3, h4")) or link.node.attributes.get("title")
    title = heading or link.text or (picture and picture.attributes["alt"]) or ""
    # A title may end in a number, which would run into the price.
    text = text_of(card) if next(amounts_in(title), None) else f" {text_of(card)} ".replace(f" {title} ", " | ")
    amounts = [
        value
        for found in amounts_in(text)
        if not _NO_PRICE.search(text[: found.start()]) and not _PER_UNIT.match(text, found.end())
        if (value := value_of(found[0]))
    ]
    struck = [value_of(found[0]) or 0 for node in card.css(_FORMER_PRICE) for found in amounts_in(text_of(node))]
    price = min(amounts, default=0)
    # Many themes keep both labels in every card, and show one by a style.
    can_buy = any("disabled" not in one.attributes for one in card.css("form button, form [type=submit]"))
    is_available = can_buy or not _SOLD_OUT.search(text)
    return SeenProduct(link.path, title, [price] if price else [], max(struck, default=0) > price, is_available)


def next_page(page: FetchedPage) -> str | None:
    for link in page.links():
        label = f"{link.node.attributes.get('rel')} {link.node.attributes.get('aria-label')} {link.text}"
        is_paging = re.search(r"(page|p|paged|offset|start)[=/]\d", link.url) and "review" not in link.url
        if is_paging and re.search(r"\b(next|more|weiter|suivant|siguiente)\b|[›»→]", label, re.IGNORECASE):
            return link.url
    following = page.tree.css_first("link[rel=next][href]")
    return None if following is None else resolve(following.attributes["href"] or "", page.url, page.origin)


def stated_count(page: FetchedPage) -> int | None:
    """As in "240 products" or "Showing 1 to 20 of 209 results"."""
    counts = _COUNT.findall(text_of(page.main))
    return max((int(re.sub(r"\D", "", one or other)) for one, other in counts), default=None)
