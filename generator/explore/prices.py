"""The price, former price and stock that a product's card or page shows."""

import re
from collections.abc import Iterator

from selectolax.lexbor import LexborNode

from shopgym.generator.explore.amounts import amounts_in, value_of
from shopgym.generator.explore.site import text_of

_NO_PRICE = re.compile(
    r"(save|saving|over|above|shipping|delivery|(payments|instal+ments) of|\d ?[x×]( de)?|ex\.? tax|excl?\.? (tax|vat)"
    r"|spare|sparen|ahorr[ao]s?|économisez|risparmia|economize|bespaar|(^|[^\d\s]\s)[-−](?!\s)):?\s*$",
    re.IGNORECASE,
)
_PER_UNIT = re.compile(r"\s*(off\b|/\s*(?!ea)\w|(per|pro|par|por) \w)", re.IGNORECASE)
_FORMER_WORDS = "old|was|rrp|msrp|compare|before|strike|crossed|original|previous|regular|non-sale|prev"
_FORMER = re.compile(
    rf"price[\w-]*?[-_]({_FORMER_WORDS})\b|\b({_FORMER_WORDS}|list)[-_]*(at|price)|\b(rrp|strike\w*|line-through)\b",
    re.I,
)
_SOLD_OUT = re.compile(
    r"sold out|out of stock|unavailable|ausverkauft|nicht (auf lager|verfügbar|vorrätig)|épuisé|rupture de stock"
    r"|agotado|sin (stock|existencias)|esaurito|non disponibile|esgotado|uitverkocht|niet op voorraad|wyprzedan"
    r"|slutsåld|udsolgt|utsolgt|tükendi|stokta yok|нет в наличии|немає в наявності"
    r"|hết hàng|売り?切れ|品切れ|售罄|缺货|품절",
    re.IGNORECASE,
)
_NOT_SOLD = re.compile("OutOfStock|SoldOut|Discontinued", re.IGNORECASE)
_SOLD = re.compile("InStock|LimitedAvailability|OnlineOnly|PreOrder|PreSale|BackOrder|MadeToOrder", re.IGNORECASE)
_PRICED = "[itemprop=price], [class*=price], [class*=Price]"
# A number with a sign that is not known: a few letters or marks on one side.
_BARE_PRICE = re.compile(r"[^\d\s]{0,5}\s?\d[\d.,'\s]{0,14}|\d[\d.,'\s]{0,14}[^\d\s]{0,5}")


def has_price(node: LexborNode, text: str) -> bool:
    return next(amounts_in(text), None) is not None or next(_marked_prices(node), None) is not None


def price_in(node: LexborNode, title: str) -> tuple[float | None, bool]:
    """The lowest price that is asked, and whether a higher one is shown as former."""
    text = text_of(node)
    # A title may end in a number, which would run into the price.
    text = text if next(amounts_in(title), None) else f" {text} ".replace(f" {title} ", " | ")
    shown = [
        value
        for found in amounts_in(text)
        if not _NO_PRICE.search(text[max(found.start() - 40, 0) : found.start()])
        if not _PER_UNIT.match(text, found.end()) and (value := value_of(found[0]))
    ]
    price = min(shown or _marked_prices(node), default=None)
    marked = [_values(one) for one in node.css("s, del, strike, [class], [style]") if _is_former(one)]
    former = [values[0] for values in marked if len(values) == 1]  # two are a range
    return price, price is not None and max(former, default=0) > price


def is_available(node: LexborNode) -> bool:
    """Unless it is plainly not."""
    marks = [one.attributes.get("content") or one.attributes.get("href") for one in node.css("[itemprop=availability]")]
    if (stated := stated_stock([mark or "" for mark in marks])) is not None:
        return stated
    if node.css_matches(".outofstock"):
        return False
    # Many themes keep both labels in every card, and show one by a style.
    buttons = [one for one in node.css("form button, form [type=submit]") if "disabled" not in one.attributes]
    return any(not _SOLD_OUT.fullmatch(text_of(one)) for one in buttons) or not _SOLD_OUT.search(text_of(node))


def stated_stock(availabilities: list[str]) -> bool | None:
    """By schema.org's values, one for each offer. An empty one says nothing."""
    if any(map(_SOLD.search, availabilities)):
        return True
    return False if availabilities and all(map(_NOT_SOLD.search, availabilities)) else None


def _is_former(node: LexborNode) -> bool:
    marks = f"{node.attributes.get('class')} {node.attributes.get('style')}"
    return node.tag in ("s", "del", "strike") or _FORMER.search(marks[:300]) is not None


def _values(node: LexborNode) -> list[float]:
    text = text_of(node)
    amounts = [one[0] for one in amounts_in(text)] or [text] * bool(_BARE_PRICE.fullmatch(text))
    return [value for one in amounts if (value := value_of(one))]


def _marked_prices(node: LexborNode) -> Iterator[float]:
    """For a sign that is not known, or that a style sheet adds."""
    for one in node.css(_PRICED):
        if _BARE_PRICE.fullmatch(text := text_of(one)) and "%" not in text and (value := value_of(text)):
            yield value
