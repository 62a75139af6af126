"""Realistic, resettable online stores for testing and training shopping agents."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from shopgym.clients.models import Model, ModelError
    from shopgym.engine import actions, views
    from shopgym.engine.errors import Refusal, SnapshotError, StoreError
    from shopgym.engine.sandbox import Sandbox
    from shopgym.engine.store import Store
    from shopgym.generator.loading import load
    from shopgym.specs.errors import CatalogError, ShopgymError, SpecError
    from shopgym.taskgen.audit.report import audit
    from shopgym.taskgen.errors import SuiteError
    from shopgym.taskgen.grading import Grade
    from shopgym.taskgen.making import make_suite
    from shopgym.taskgen.storing import load_suite
    from shopgym.taskgen.suite import Suite
    from shopgym.taskgen.task import Task

__version__ = "0.1.0"

__all__ = [
    "CatalogError",
    "Grade",
    "Model",
    "ModelError",
    "Refusal",
    "Sandbox",
    "ShopgymError",
    "SnapshotError",
    "SpecError",
    "Store",
    "StoreError",
    "Suite",
    "SuiteError",
    "Task",
    "actions",
    "audit",
    "load",
    "load_suite",
    "make_suite",
    "views",
]

# Each name is imported when first used, so that `import shopgym` costs a test run nothing.
_MODULES = ("actions", "views")
_HOMES = {
    "CatalogError": "specs.errors",
    "Grade": "taskgen.grading",
    "Model": "clients.models",
    "ModelError": "clients.models",
    "Refusal": "engine.errors",
    "Sandbox": "engine.sandbox",
    "ShopgymError": "specs.errors",
    "SnapshotError": "engine.errors",
    "SpecError": "specs.errors",
    "Store": "engine.store",
    "StoreError": "engine.errors",
    "Suite": "taskgen.suite",
    "SuiteError": "taskgen.errors",
    "Task": "taskgen.task",
    "audit": "taskgen.audit.report",
    "load": "generator.loading",
    "load_suite": "taskgen.storing",
    "make_suite": "taskgen.making",
}


def __getattr__(name: str) -> Any:
    if name in _MODULES:
        return import_module(f"shopgym.engine.{name}")
    if name in _HOMES:
        return getattr(import_module(f"shopgym.{_HOMES[name]}"), name)
    raise AttributeError(f"module 'shopgym' has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
