"""Which tasks can be played on a live store."""

from shopgym.evaluator.errors import EvaluationError
from shopgym.evaluator.live.policies import rests_on_stated_facts
from shopgym.taskgen.checks import Answer
from shopgym.taskgen.checks.items import items_in
from shopgym.taskgen.suite import Suite
from shopgym.taskgen.task import Task

_CHECKS = {"cart", "answer", "route"}
_THE_TWIN_S_OWN = ("code", "any_code", "free_shipping", "collection", "filtered", "min_rating")
_ACTIONS = {
    *"view_home list_collections view_collection search view_product view_policy view_page".split(),
    *"view_cart add_to_cart add_items change_line update_cart finish".split(),
}


def playable(suite: Suite) -> Suite:
    """Those about the cart and the policies: with no set-up, account or order, and nothing of the twin's own."""
    if len(suite.main_stores) > 1:
        raise EvaluationError(
            f"A live store has one twin, and this suite has {len(suite.main_stores)} stores. Use --stores."
        )
    if not (ids := [task.id for task in suite.tasks if _is_playable(suite, task)]):
        raise EvaluationError(
            "None of these tasks can be played live: each needs a set-up, an account, an order, a code, "
            "a collection, or a policy that the twin's spec does not state."
        )
    return suite.only(task=ids)


def _is_playable(suite: Suite, task: Task) -> bool:
    if task.setup or task.memory or task.other_stores or not {check.kind for check in task.checks} <= _CHECKS:
        return False
    answers = (check for check in task.checks if isinstance(check, Answer))
    if not all(rests_on_stated_facts(answer, suite.stores[task.store]) for answer in answers):
        return False
    parts = [*task.checks, *items_in(task.checks)]
    is_the_twin_s = any(getattr(part, key, None) for part in parts for key in _THE_TWIN_S_OWN)
    return not is_the_twin_s and {call["name"] for call in suite.solution(task)} <= _ACTIONS
