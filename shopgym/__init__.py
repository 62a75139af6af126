"""Realistic, resettable online stores for testing and training shopping agents."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from shopgym.common.version import __version__ as __version__

if TYPE_CHECKING:
    from shopgym.clients.models import Model, ModelError, Usage
    from shopgym.common.errors import CatalogError, ShopgymError, SpecError
    from shopgym.engine import actions, views
    from shopgym.engine.errors import Outage, Refusal, SnapshotError, StoreError
    from shopgym.engine.sandbox import Sandbox, Store
    from shopgym.evaluator.adapters.factories import make_env, make_grpo, make_vector_env, register_browsergym
    from shopgym.evaluator.agents.base import Agent
    from shopgym.evaluator.episode import Episode
    from shopgym.evaluator.errors import EnvironmentFault, EvaluationError
    from shopgym.evaluator.observation import Observation
    from shopgym.evaluator.reports.compare import compare
    from shopgym.evaluator.reports.run import Run, load_run
    from shopgym.evaluator.runs.evaluate import evaluate, evaluate_async
    from shopgym.evaluator.runs.export import export
    from shopgym.evaluator.runs.replay import replay
    from shopgym.generator.build.loader import load
    from shopgym.taskgen.audit.report import audit
    from shopgym.taskgen.errors import SuiteError
    from shopgym.taskgen.generate import make_suite
    from shopgym.taskgen.grading import Grade
    from shopgym.taskgen.rewards import Rewards
    from shopgym.taskgen.stream import Stream, stream
    from shopgym.taskgen.suite import Suite
    from shopgym.taskgen.suite_loader import load_suite
    from shopgym.taskgen.task import Task

__all__ = [
    "Agent",
    "CatalogError",
    "EnvironmentFault",
    "Episode",
    "EvaluationError",
    "Grade",
    "Model",
    "ModelError",
    "Observation",
    "Outage",
    "Refusal",
    "Rewards",
    "Run",
    "Sandbox",
    "ShopgymError",
    "SnapshotError",
    "SpecError",
    "Store",
    "StoreError",
    "Stream",
    "Suite",
    "SuiteError",
    "Task",
    "Usage",
    "actions",
    "audit",
    "compare",
    "evaluate",
    "evaluate_async",
    "export",
    "load",
    "load_run",
    "load_suite",
    "make_env",
    "make_grpo",
    "make_suite",
    "make_vector_env",
    "register_browsergym",
    "replay",
    "stream",
    "views",
]

# Each name is imported when first used, so that `import shopgym` costs a test run nothing.
_MODULES = ("actions", "views")
_HOMES = {
    "Agent": "evaluator.agents.base",
    "CatalogError": "common.errors",
    "EnvironmentFault": "evaluator.errors",
    "Episode": "evaluator.episode",
    "EvaluationError": "evaluator.errors",
    "Grade": "taskgen.grading",
    "Model": "clients.models",
    "ModelError": "clients.models",
    "Observation": "evaluator.observation",
    "Outage": "engine.errors",
    "Refusal": "engine.errors",
    "Rewards": "taskgen.rewards",
    "Run": "evaluator.reports.run",
    "Sandbox": "engine.sandbox",
    "ShopgymError": "common.errors",
    "SnapshotError": "engine.errors",
    "SpecError": "common.errors",
    "Store": "engine.sandbox",
    "StoreError": "engine.errors",
    "Stream": "taskgen.stream",
    "Suite": "taskgen.suite",
    "SuiteError": "taskgen.errors",
    "Task": "taskgen.task",
    "Usage": "clients.models",
    "audit": "taskgen.audit.report",
    "compare": "evaluator.reports.compare",
    "evaluate": "evaluator.runs.evaluate",
    "evaluate_async": "evaluator.runs.evaluate",
    "export": "evaluator.runs.export",
    "load": "generator.build.loader",
    "load_run": "evaluator.reports.run",
    "load_suite": "taskgen.suite_loader",
    "make_env": "evaluator.adapters.factories",
    "make_grpo": "evaluator.adapters.factories",
    "make_suite": "taskgen.generate",
    "make_vector_env": "evaluator.adapters.factories",
    "register_browsergym": "evaluator.adapters.factories",
    "replay": "evaluator.runs.replay",
    "stream": "taskgen.stream",
}


def __getattr__(name: str) -> Any:
    if name in _MODULES:
        return import_module(f"shopgym.engine.{name}")
    if name in _HOMES:
        return getattr(import_module(f"shopgym.{_HOMES[name]}"), name)
    raise AttributeError(f"module 'shopgym' has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
