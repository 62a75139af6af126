"""The jobs for a product's page and for the cart."""

import re

from shopgym.clients.crawler import Skipped
from shopgym.generator.explore.facts import Fragment
from shopgym.generator.explore.jobs.context import JobContext
from shopgym.generator.explore.jobs.page_frame import note_wording

_MAX_TRIED = 3


def product(context: JobContext, found: Fragment) -> None:
    items = context.overview.products
    informative = sorted(
        items,
        key=lambda item: (
            not any(len(one) > 1 for one in item.options.values()),
            not item.description,
            not item.available,
        ),
    )
    for item in context.open_products(informative, _MAX_TRIED):
        context.note(found, context.probe("product", context.overview.paths, item.options))
        note_wording(found, context.probe("productWords"))
        if "theme.slots.gallery" in found.facts:  # which a product with one picture cannot show
            break


def cart(context: JobContext, found: Fragment) -> None:
    """The cart is the explorer's own, and goes with its cookies."""
    items, home = context.overview.products, context.site.home
    is_cart = re.compile(r"/(cart|basket|bag|warenkorb|panier)(/|\.php)?$").search
    path = next(filter(is_cart, (link.path for link in home.links())), context.site.own("/cart"))
    # The cheapest, so that free shipping is still some way off.
    cheapest = sorted((one for one in items if one.available and one.prices), key=lambda one: min(one.prices))
    for _ in context.open_products(cheapest, _MAX_TRIED):
        if context.do("addToCart"):
            context.note(found, context.probe("afterAdding", path))
            break
    if "theme.slots.cart" not in found.facts:
        context.open(home.url)
        context.note(found, context.probe("cartMarkup"))
    try:
        context.open(path)
    except Skipped:
        return
    context.note(found, context.probe("cart", context.overview.paths))
    note_wording(found, context.probe("cartWords"))
