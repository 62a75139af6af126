"""The `shop` fixture. Pytest loads this file in every project, so it imports the engine only when a test asks."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

import shopgym

if TYPE_CHECKING:
    from shopgym import Sandbox, Store

_STORES = pytest.StashKey[dict[str, "Store"]]()


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "shop(store, theme=, vary=): the store in which the `shop` fixture is a sandbox")


@pytest.fixture
def shop(request: pytest.FixtureRequest) -> Iterator["Sandbox"]:
    """A fresh sandbox. `@pytest.mark.shop("cookware")` chooses its store; the default is apparel."""
    marker = request.node.get_closest_marker("shop")
    arguments, keywords = (marker.args, marker.kwargs) if marker else ((), {})
    if hasattr(request, "param"):  # parametrized with indirect=True
        arguments = (request.param,)
    with _store(request, *arguments, **keywords).sandbox() as sandbox:
        yield sandbox


def _located(request: pytest.FixtureRequest, name: Any) -> Any:
    """Beside the test or at the project's root, so that it does not matter where pytest was started."""
    if not isinstance(name, str | Path):
        return name
    places = (folder / name for folder in (request.path.parent, request.config.rootpath))
    return next((place for place in places if place.is_file()), name)


def _store(request: pytest.FixtureRequest, store: Any = "apparel", theme: Any = None, **variations: Any) -> "Store":
    store = _located(request, store)
    if isinstance(store, dict) and isinstance(catalog := store.get("catalog"), dict) and "source" in catalog:
        store = store | {"catalog": catalog | {"source": _located(request, catalog["source"])}}
    stores = request.config.stash.setdefault(_STORES, {})
    key = repr((store, theme, variations))
    if key not in stores:
        try:
            stores[key] = shopgym.load(store, theme=theme, **variations)
        except shopgym.ShopgymError as error:
            raise pytest.fail.Exception(str(error), pytrace=False) from None
    return stores[key]
