"""A suite's stores in another theme."""

from functools import lru_cache

from shopgym.engine.sandbox import Sandbox
from shopgym.engine.store import Store
from shopgym.generator.loading import load


@lru_cache(maxsize=128)
def in_theme(store: Store, theme: str | None) -> Store:
    return store if theme is None else load(store.path, theme=theme)


def shown_in(shop: Sandbox, theme: str | None) -> Sandbox:
    """The same world. A fingerprint leaves out looks, so it is graded alike."""
    if theme is None:
        return shop
    themed = in_theme(shop.store, theme).sandbox()
    themed._become(shop._world, [])
    return themed
