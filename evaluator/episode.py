"""One attempt at one task through one interface."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Self

from shopgym.engine.actions import Action as TypedAction
from shopgym.engine.errors import Refusal
from shopgym.engine.rules.door import validated
from shopgym.engine.sandbox import Sandbox
from shopgym.evaluator import grammar
from shopgym.evaluator.errors import ActionError, EnvironmentFault, EvaluationError
from shopgym.evaluator.interfaces import open_interface
from shopgym.evaluator.interfaces.base import ENDINGS, Interface, Sight
from shopgym.evaluator.observation import Observation
from shopgym.evaluator.settings import Conditions, sorted_into
from shopgym.evaluator.theming import shown_in
from shopgym.specs.errors import ShopgymError
from shopgym.taskgen.calls import FINISH, GIVE_UP, Call
from shopgym.taskgen.grading import Grade
from shopgym.taskgen.suite import Suite
from shopgym.taskgen.task import Task

_ENDINGS: dict[str, type[TypedAction]] = {ending.name: ending for ending in ENDINGS}
_TELL_USER = "send_msg_to_user"  # how BrowserGym's agents answer


class Episode:
    """For one thread at a time. `conditions` are `max_steps`, `theme`, `open_routes`, `screenshots` and `viewport`."""

    is_live = False

    def __init__(self, suite: Suite, task: Task | str, interface: str = "tools", **conditions: Any) -> None:
        self.suite, self.task = suite, suite.task(task) if isinstance(task, str) else task
        self.conditions: Conditions = sorted_into({"interface": interface, **conditions}, Conditions)[0]
        self._grader = suite.grader(self.task)
        self._start = shown_in(self._grader.start.sandbox(), self.conditions.theme)
        self.shop: Sandbox = self._start.fork()
        """The world that the agent acts in. It is the harness's, and no observation leads to it."""
        self._interface: Interface | None = None
        self._sight = Sight("")
        self._ended: Sandbox | None = None
        self.first: Observation | None = None
        """The observation that the last reset gave."""
        self._begin()

    def reset(self) -> Observation:
        """Back to the task's starting state."""
        self.shop._become(self._start._world, [])
        return self._reopen()

    def restore(self, snapshot: bytes) -> Observation:
        """Begins anew from a snapshot of `shop`. Pages open at the home page."""
        self.shop.restore(snapshot)
        return self._reopen()

    def step(self, action: object) -> Observation:
        """An action that is malformed or fails costs a step, and the observation says why."""
        interface = self._interface
        if interface is None or self.done:
            raise EvaluationError(f"The episode {'has ended' if self.done else 'is not open'}. Call reset() first.")
        self.steps += 1
        error = None
        try:
            call = self._read(grammar.as_plain(action), interface)
            if call.name in _ENDINGS:
                self._end_by(call)
                return self._observation(None, interface)
            with _faults():
                interface.do(call)
        except (ActionError, Refusal) as failure:
            error = str(failure)
        self._sight = interface.look()
        if self.steps >= self.conditions.max_steps:
            self.truncated = True
            self.end()
        return self._observation(error, interface)

    def end(self, answer: str = "", *, infeasible: bool = False) -> None:
        """Ends it as `finish` or `report_infeasible` would, for an agent that worked in the store by other means."""
        if not self.done:
            self.answer, self.gave_up, self._ended = grammar.encodable(answer), infeasible, self.shop.fork()

    @property
    def done(self) -> bool:
        return self._ended is not None

    def grade(self) -> Grade:
        """Of the world as it was at the end, or as it is now if the episode goes on."""
        shop = self._ended or self.shop
        return self._grader.grade(shop.state(), shop.events, self.answer, self.gave_up)

    def close(self) -> None:
        """Frees the browser's tab and any port. It can still be graded."""
        self._close_interface()
        self.shop.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"<Episode of {self.task.id} through {self.conditions.interface}, at step {self.steps}>"

    @property
    def _page(self) -> Any:
        return self._interface and self._interface.page

    def _begin(self) -> None:
        self.steps, self.answer = 0, ""
        self.gave_up = self.truncated = False
        self._ended = None

    def _reopen(self) -> Observation:
        self._close_interface()
        self._begin()
        with _faults():
            self._interface = self._open_interface()
            self._sight = self._interface.look()
        self.first = self._observation(None, self._interface)
        return self.first

    def _open_interface(self) -> Interface:
        return open_interface(self.shop, self.conditions)

    def _close_interface(self) -> None:
        interface, self._interface = self._interface, None
        if interface:
            interface.close()

    def _read(self, action: grammar.Action, interface: Interface) -> Call:
        call = grammar.read(action, interface.repertoire.parameters, interface.example)
        if call.name == _TELL_USER and len(call.arguments) == 1:
            return Call(name=FINISH, arguments={"answer": next(iter(call.arguments.values()))})
        return call

    def _end_by(self, call: Call) -> None:
        said = validated(_ENDINGS[call.name], call.name, call.arguments).model_dump()
        self.end(*said.values(), infeasible=call.name == GIVE_UP)
        if self.conditions.interface == "tools":
            self._sight = Sight("{}")

    def _observation(self, error: str | None, interface: Interface) -> Observation:
        text, url, screenshot = self._sight
        return Observation(self.task.goal, text, url, error, interface.schemas, screenshot)


@contextmanager
def _faults() -> Iterator[None]:
    try:
        yield
    except (ActionError, ShopgymError):
        raise
    except Exception as error:
        raise EnvironmentFault(f"The store failed: {error!r}") from error
