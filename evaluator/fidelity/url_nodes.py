"""Which node of the graph an address belongs to."""

import re
from urllib.parse import unquote, urlsplit

from shopgym.clients.crawler.locale_prefix import without_locale

HOME, CART, SEARCH = "/", "/cart", "/search"
PRODUCT, COLLECTION, POLICY, BLOG, ACCOUNT = "/products/*", "/collections/*", "/policies/*", "/blogs/*", "/account/*"

# The method knows Shopify's addresses. The others are WooCommerce's and Oscar's for the same kinds of page.
_KINDS = {
    PRODUCT: r"(/collections/[^/]+)?/products?/.+|/catalogue/[^/]+_\d+(/.*)?",
    COLLECTION: r"/(collections|product-category|product-tag|catalogue/category)/.+",
    POLICY: r"/policies/.+",
    BLOG: r"/blogs?(/.*)?",
    ACCOUNT: r"/(accounts?|my-account)(/.*)?",
    CART: r"/(cart|basket|bag)",
}
_FILE = re.compile(r"\.(atom|avif|csv|gif|jpe?g|js|json|mp[34]|pdf|png|rss|svg|txt|webp|xml|zip)$", re.IGNORECASE)


def node_of(url: str) -> str:
    path = without_locale(unquote(urlsplit(url).path)).rstrip("/")
    return next((node for node, pattern in _KINDS.items() if re.fullmatch(pattern, path)), path or HOME)


def is_file(path: str) -> bool:
    return _FILE.search(path) is not None
