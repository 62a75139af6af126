"""The oracle: the proof that a task can be done through an interface, on a theme."""

from collections.abc import Iterable
from itertools import chain

from shopgym.evaluator.action_parser import Action, format_call
from shopgym.evaluator.agents.oracle import page_policy, tool_policy
from shopgym.evaluator.agents.oracle.milestones import milestones_of
from shopgym.evaluator.agents.oracle.page_driver import PageDriver
from shopgym.evaluator.agents.oracle.retry import patiently
from shopgym.evaluator.episode import Episode
from shopgym.evaluator.observation import Observation
from shopgym.taskgen.calls import Call, as_call
from shopgym.taskgen.memory.actions import ACTIONS as MEMORY_ACTIONS


class Oracle:
    """Knows the solution and can read the sandbox, but acts only as any agent can, and never by `goto`."""

    def __init__(self, episode: Episode, solution: Iterable[Call] | None = None) -> None:
        self._driver = PageDriver(episode)
        shops = episode.setup.grader.start.sandboxes()
        if solution is None and (changed := episode.setup.varied.replanned):
            shops, solution = [changed.start.fork()], changed.solution
        steps = list(map(as_call, episode.suite.solution(episode.task)) if solution is None else solution)
        recalling = [format_call(step.name, **step.arguments) for step in steps if step.name in MEMORY_ACTIONS]
        shopping = [step for step in steps if step.name not in MEMORY_ACTIONS]
        milestones = milestones_of(shops, episode.setup.grader.start.shopper, shopping)
        if episode.conditions.interface == "tools":
            moves = tool_policy.follow(episode, milestones)
        else:
            moves = patiently(self._driver, page_policy.follow(self._driver, milestones))
        self._moves = chain(recalling, moves)

    def act(self, observation: Observation) -> Action:
        self._driver.error = observation.error
        return next(self._moves)
