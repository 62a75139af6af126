"""One job for each area of a store. Each fills a fragment, and none depends on another's."""

from collections.abc import Callable
from typing import NamedTuple

from shopgym.generator.explore.facts import Fragment
from shopgym.generator.explore.jobs import catalog, design, listings, page_frame, policies, product, region
from shopgym.generator.explore.jobs.context import JobContext


class ExploreJob(NamedTuple):
    inspect: Callable[[JobContext, Fragment], None]
    keys: str  # the starts of the facts that it is for, without `theme.`

    def is_for(self, key: str) -> bool:
        return key.removeprefix("theme.").startswith(tuple(self.keys.split()))


# By area. Pop-ups come before any job that dismisses them.
JOBS = {
    "region": ExploreJob(region.region, "currency"),
    "catalog": ExploreJob(catalog.catalog, "catalog."),
    "policies": ExploreJob(policies.policies, "policies."),
    "overlays": ExploreJob(page_frame.overlays, "overlays"),
    "shell": ExploreJob(page_frame.page_frame, "slots.header slots.navigation controls.announcement features.accounts"),
    "design": ExploreJob(design.design, ""),
    "home": ExploreJob(design.home, "home"),
    "collections": ExploreJob(listings.collections, "slots.filters slots.listing slots.paging features.sort_orders"),
    "search": ExploreJob(listings.search, "slots.search controls.predictive_search features.search"),
    "product": ExploreJob(product.product, "slots.gallery slots.variants slots.details features.reviews"),
    "cart": ExploreJob(product.cart, "slots.cart controls.code_field controls.upsells controls.shipping features.cart"),
}
