"""`forgetful` and `hasty`: the oracle, with only a part of what the shopper wants to go by."""

from collections.abc import Sequence
from contextlib import suppress

from shopgym.evaluator.agents.oracle import Oracle
from shopgym.evaluator.episode import Episode
from shopgym.taskgen.audit.memories import checks_of_request
from shopgym.taskgen.checks import Check
from shopgym.taskgen.errors import Unsolvable
from shopgym.taskgen.solution import reference_solution


def forgetful(episode: Episode) -> Oracle:
    """It takes the first product of each kind, or under a budget the cheapest. On other tasks it is the oracle."""
    return _meeting(checks_of_request(episode.task), episode) if episode.task.has_hand_off else Oracle(episode)


def hasty(episode: Episode) -> Oracle:
    """It does just what the goal says, with the first choice that is left open, and stops where it cannot go on."""
    task = episode.task
    return _meeting(task.assumed, episode) if task.shopper or task.assumed else forgetful(episode)


def _meeting(checks: Sequence[Check], episode: Episode) -> Oracle:
    request = episode.task.model_copy(update={"checks": tuple(checks), "memory": None, "shopper": None})
    start = episode.setup.grader.start
    with suppress(Unsolvable):
        return Oracle(episode, reference_solution(request, request.start_from(start.sandbox(), start.others)))
    return Oracle(episode, [])
