"""Requests that the crawler never makes, and the bot checks and password pages at which it stops."""

import re
from urllib.parse import unquote, urlsplit

from selectolax.lexbor import LexborHTMLParser

from shopgym.clients.crawler.locale_prefix import without_locale
from shopgym.clients.crawler.transport import HttpResponse

_CHALLENGE = re.compile(
    r"just a moment|attention required|access denied|checking your browser|security check|bot (check|detection)"
    r"|are you (a )?(human|robot)|verify(ing)? (that )?you(.re| are) (a )?human|unusual traffic"
    r"|(?<!protected by h)(?<!protected by re)captcha"
    r"|connection needs to be verified|pardon our interruption|robot check",
    re.IGNORECASE,
)
_CHECKOUT = re.compile(
    r"(/|route=)(\w*checkouts?(?!/(cart|sidebar))|kasse|caisse|finalizar-compra|afrekenen|log-?out|sign-?out)"
    r"(/|\.\w+|&|\?|$)"
    r"|^/(pay|payment)(/|\?)|/cart/\d+:\d|wc-ajax=.*(order|checkout)"
)
_ACCOUNT = re.compile(r"(/|route=)(accounts?|my-account|customer(_\w+)?|log-?in|sign-?in|register)(/|\.php|&|\?)")
# All that the crawler ever sends is a change to its own cart, a search, or the answer to a banner.
_MAY_POST = re.compile(r"cart|basket|\bbag\b|warenkorb|panier|carrito|dismiss|consent|cookie|search|\bage\b")
_NEVER_SENT = re.compile(
    r"pass(word|wd)|(^|&|name=\")checkout(=|\")|card_?number|(^|&|\")(\w+\[)?e-?mail", re.IGNORECASE
)
_SHORT_PAGE = 1500


def forbidden_action(method: str, url: str, body: bytes, *, sign_in_pages: bool) -> str | None:
    """Why the crawler does not make a request, if it does not."""
    parts = urlsplit(url)
    path, sent = without_locale(unquote(parts.path).lower()), unquote(body[:100_000].decode(errors="replace"))
    # Some platforms name the page in the query, and a product or an article may have any name.
    routing = unquote(parts.query).lower() if re.search("route=|wc-ajax=", parts.query) else ""
    place = "" if re.match(r"/(products|collections|pages|blogs)/", path) else f"{path}?{routing}"
    if _CHECKOUT.search(place):
        return "it never checks out"
    is_reading = method in ("GET", "HEAD")
    if _ACCOUNT.search(place) and not (is_reading and sign_in_pages):
        return "it never signs in"
    names = " ".join(re.findall(r'(?:^|&|name="|")([\w\[\]-]+)(?:=|")', sent)).lower()
    where = "" if re.match(r"/(products?|collections)/", path) else path  # a product may have a cart in its name
    is_harmless = _MAY_POST.search(f"{where} {parts.query.lower()} {names}") and not _NEVER_SENT.search(sent)
    if not is_reading and not (method == "POST" and is_harmless):
        return "it sends no form but the cart's"
    return None


def access_barrier(response: HttpResponse, *, is_home: bool) -> str | None:
    """What the page is, if it stands between a visitor and the store."""
    if response.headers.get("cf-mitigated") == "challenge":
        return "a bot check"
    if response.status == 401 and is_home:
        return "a password page"
    if response.media_type != "text/html" or response.status in (404, 410):
        return "a bot check" if is_home and response.status == 403 else None
    tree = LexborHTMLParser(response.text[:500_000])
    title = " ".join(node.text() for node in tree.css("title, h1"))
    asks = tree.css_first("form[action$='/password'] [type=password]")
    tree.strip_tags(["script", "style", "svg", "template"])
    text = " ".join((tree.body.text(separator=" ") if tree.body else "").split())
    is_bare = len(text) < _SHORT_PAGE and len(tree.css("a[href]")) < 8
    if asks or (is_home and is_bare and tree.css_first("[type=password]")):
        return "a password page"
    if is_bare and (_CHALLENGE.search(f"{title} {text}") or (is_home and response.status == 403)):
        return "a bot check"
    return None
