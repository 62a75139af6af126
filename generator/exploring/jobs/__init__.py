"""One job for each area of a store. Each fills a fragment, and none depends on another's."""

from collections.abc import Callable
from typing import NamedTuple

from shopgym.generator.exploring.facts import Fragment
from shopgym.generator.exploring.jobs import catalog, listings, policies, product, shell
from shopgym.generator.exploring.jobs.visit import Visit


class Job(NamedTuple):
    area: str
    inspect: Callable[[Visit, Fragment], None]
    keys: tuple[str, ...]
    """The starts of the facts that it is for."""


def _keys(listed: str) -> tuple[str, ...]:
    return tuple(listed.replace("slots", "theme.slots").replace("controls", "theme.controls").split())


# Overlays come before any job that dismisses them.
JOBS = (
    Job("catalog", catalog.catalog, _keys("catalog. currency")),
    Job("policies", policies.policies, _keys("policies.")),
    Job("overlays", shell.overlays, _keys("theme.overlays")),
    Job("shell", shell.shell, _keys("slots.header slots.navigation controls.announcement features.accounts")),
    Job("home", shell.home, _keys("theme.home")),
    Job("collections", listings.collections, _keys("slots.filters slots.listing slots.paging features.sort_orders")),
    Job("search", listings.search, _keys("slots.search controls.predictive_search features.search")),
    Job("product", product.product, _keys("slots.gallery slots.variants slots.details features.reviews")),
    Job("cart", product.cart, _keys("slots.cart controls.code_field controls.upsells controls.shipping features.cart")),
)
