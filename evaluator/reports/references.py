"""Each task's reference solution, and what it buys, to set beside an agent's episode."""

import logging
from contextlib import suppress
from typing import NamedTuple

from shopgym.common.errors import ShopgymError
from shopgym.engine.rules.registry import ACTIONS
from shopgym.evaluator.action_parser import format_call
from shopgym.evaluator.reports.run import Run
from shopgym.evaluator.results.folder import SUITE
from shopgym.evaluator.results.purchases import purchases_in
from shopgym.evaluator.results.records import Purchases, Result
from shopgym.evaluator.settings import Conditions
from shopgym.evaluator.variations import apply_variations
from shopgym.taskgen.calls import Player, as_call
from shopgym.taskgen.suite import Suite
from shopgym.taskgen.suite_loader import load_suite
from shopgym.taskgen.visits import VISIT

_log = logging.getLogger(__name__)


class Reference(NamedTuple):
    calls: list[str]
    purchases: Purchases


class References:
    """They are worked out when a page is written, so that a run pays only for the episodes that are listed.

    `suite` is the run's own. Without it the copy in the folder is opened, which fails if its checks need a plugin.
    """

    def __init__(self, run: Run, suite: Suite | None = None) -> None:
        self._manifest, self._suite = run.manifest, suite
        self._conditions = {arm: run.manifest.conditions_of(arm) for arm in ("", *run.manifest.arms)}
        self._found: dict[tuple[str, str | None], Reference | None] = {}
        if suite is None and run.folder:
            with suppress(ShopgymError):
                self._suite = load_suite(run.folder / SUITE)

    def of(self, result: Result) -> Reference | None:
        """None if there is no suite, or no solution. A report is whole without it."""
        if self._suite is None or result.store not in self._suite.stores:
            return None
        conditions = self._conditions[result.arm]
        strengths = self._suite.stores[result.store].variations.strengths | conditions.vary
        # No other variation changes what is to be bought, so the other arms share one reference.
        drifts = bool(strengths.get("drift")) and not self._manifest.live
        if (key := (result.task, result.arm if drifts else None)) not in self._found:
            try:
                self._found[key] = _played(self._suite, result.task, conditions if drifts else None)
            except Exception as error:  # a plugin's check may raise anything, and must not cost a run its report
                _log.info("The report has no reference solution for %s: %r", result.task, error)
                self._found[key] = None
        return self._found[key]


def _played(suite: Suite, task_id: str, drifting: Conditions | None) -> Reference:
    task = suite.task(task_id)
    start = suite.grader(task).start
    if replanned := drifting and apply_variations(suite, task, drifting).replanned:
        shops, calls = [replanned.start.fork()], replanned.solution
    else:
        shops, calls = start.sandboxes(), list(map(as_call, suite.solution(task)))
    # Looking and talking leave the cart as it is, and would take most of the time.
    Player(shops, start.shopper).play(
        call for call in calls if call.name in (*ACTIONS, VISIT) and not call.name.startswith(("view_", "search"))
    )
    purchases = purchases_in([shop.state() for shop in shops], start)
    return Reference([format_call(call.name, **call.arguments) for call in calls], purchases)
