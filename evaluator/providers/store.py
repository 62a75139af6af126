"""The store's actions, through one of the interfaces."""

from shopgym.engine.actions import Action
from shopgym.evaluator.episode_state import EpisodeState
from shopgym.evaluator.interfaces.base import Interface
from shopgym.evaluator.providers.base import ActionProvider, Reply
from shopgym.taskgen.calls import Call

_DONE = Reply()


class StoreProvider(ActionProvider):
    """What it changes lies in the sandbox and the page, which the episode reads into its state."""

    names = ()  # it is given every call that no other provider answers

    def __init__(self, interface: Interface, actions: tuple[type[Action], ...]) -> None:
        self.interface, self._actions = interface, actions

    def offered(self, state: EpisodeState) -> tuple[type[Action], ...]:
        return self._actions

    def do(self, state: EpisodeState, call: Call) -> Reply:
        self.interface.do(call)
        return _DONE
