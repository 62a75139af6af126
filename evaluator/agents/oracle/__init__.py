"""The oracle: the proof that a task can be done through an interface, on a theme."""

from shopgym.evaluator.agents.oracle import calls, course
from shopgym.evaluator.agents.oracle.hands import Hands
from shopgym.evaluator.agents.oracle.milestones import milestones_of
from shopgym.evaluator.episode import Episode
from shopgym.evaluator.grammar import Action
from shopgym.evaluator.observation import Observation


class Oracle:
    """Knows the solution and can read the sandbox, but acts only as any agent can, and never by `goto`."""

    def __init__(self, episode: Episode) -> None:
        self._hands = Hands(episode)
        milestones = milestones_of(episode.suite, episode.task)
        if episode.conditions.interface == "tools":
            self._moves = calls.follow(episode.shop, milestones)
        else:
            self._moves = course.follow(self._hands, milestones)

    def act(self, observation: Observation) -> Action:
        self._hands.error = observation.error
        return next(self._moves)
