"""What a listing says of its length: the next page, and the number of products."""

import re

from shopgym.clients.text_browser.urls import resolve
from shopgym.generator.explore.site import FetchedPage, text_of

_PAGE = re.compile(r"(?:[?&](?:page|paged|p|pg|pagina|seite|product-page)=|/page[/-]?)(\d{1,5})(?!\d)", re.IGNORECASE)
_NEXT = re.compile(r"\b(next|more|weiter|suivant|siguiente)\b|[›»→]", re.IGNORECASE)
_NUMBER = r"\d{1,3}(?:[,.\xa0\u202f]\d{3})+|\d{1,7}"
_THINGS = (
    r"products|items|results|artikel|produkte|ergebnisse\w?|produits|articles|résultats|productos|artículos|resultados"
    r"|prodotti|risultati|produtos|producten|resultaten|produkter|produktów|produkty|wyników|ürün|товар\w+|результат\w+"
)
_COUNT = re.compile(
    rf"(?<![\d(.,])({_NUMBER}) ?(?:(?:{_THINGS})\b|個の商品|件の商品|件商品|个产品)"
    rf"|\b1 ?(?:-|–|to|a|à|bis) ?\d+ (?:of|von|sur|de|di|van|z|av|из|із|з) ({_NUMBER})",
    re.IGNORECASE,
)


def next_page(page: FetchedPage) -> str | None:
    """By its number, which needs no language."""
    wanted = int(found[1]) + 1 if (found := _PAGE.search(page.url)) else 2
    links = [link for link in page.links() if "review" not in link.url]
    numbered = [link for link in links if (found := _PAGE.search(link.url)) and int(found[1]) == wanted]
    if same := [link.url for link in numbered if _listing_of(link.url) == _listing_of(page.url)]:
        return min(same, key=len)
    for link in links:
        label = " ".join([*(link.node.attributes.get(name) or "" for name in ("rel", "aria-label")), link.text])
        if re.search(r"(page|p|paged|offset|start)[=/]\d", link.url) and _NEXT.search(label):
            return link.url
    following = page.tree.css_first("link[rel=next][href]")
    return None if following is None else resolve(following.attributes["href"] or "", page.url, page.origin)


def stated_count(page: FetchedPage) -> int | None:
    """As in "240 products" or "Showing 1 to 20 of 209 results"."""
    counts = _COUNT.findall(text_of(page.main))
    return max((int(re.sub(r"\D", "", one or other)) for one, other in counts), default=None)


def _listing_of(url: str) -> str:
    return _PAGE.sub("", url).partition("?")[0].partition("&")[0].rstrip("/").removesuffix(".html")
