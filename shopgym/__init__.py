"""Realistic, resettable online stores for testing and training shopping agents."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from shopgym.engine import actions, views
    from shopgym.engine.errors import Refusal, SnapshotError, StoreError
    from shopgym.engine.sandbox import Sandbox
    from shopgym.engine.store import Store
    from shopgym.generator.loading import load
    from shopgym.specs.errors import CatalogError, ShopgymError, SpecError

__version__ = "0.1.0"

__all__ = [
    "CatalogError",
    "Refusal",
    "Sandbox",
    "ShopgymError",
    "SnapshotError",
    "SpecError",
    "Store",
    "StoreError",
    "actions",
    "load",
    "views",
]

# Each name is imported when first used, so that `import shopgym` costs a test run nothing.
_MODULES = ("actions", "views")
_HOMES = {
    "CatalogError": "specs.errors",
    "Refusal": "engine.errors",
    "Sandbox": "engine.sandbox",
    "ShopgymError": "specs.errors",
    "SnapshotError": "engine.errors",
    "SpecError": "specs.errors",
    "Store": "engine.store",
    "StoreError": "engine.errors",
    "load": "generator.loading",
}


def __getattr__(name: str) -> Any:
    if name in _MODULES:
        return import_module(f"shopgym.engine.{name}")
    if name in _HOMES:
        return getattr(import_module(f"shopgym.{_HOMES[name]}"), name)
    raise AttributeError(f"module 'shopgym' has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
