"""What the interfaces have in common."""

import json
from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import cache, cached_property
from typing import Annotated, Any, ClassVar, NamedTuple

from pydantic import BeforeValidator

from shopgym.engine.actions import Action
from shopgym.evaluator.interfaces.schemas import schema_of
from shopgym.evaluator.observation import Schema
from shopgym.taskgen.calls import FINISH, GIVE_UP, Call

Said = Annotated[str, BeforeValidator(lambda given: "" if given is None else str(given))]


class Finish(Action):
    """End the task. A change that was not asked for, even a discount code, counts against it."""

    name = FINISH
    answer: Said = ""
    """If the task asks a question, the one answer, such as "Answer: 3 days"."""


class ReportInfeasible(Action):
    """End the task because it cannot be done as it was asked. Leave the cart and the account as they were."""

    name = GIVE_UP
    reason: Said = ""
    """Why it cannot be done."""


ENDINGS: tuple[type[Action], ...] = (Finish, ReportInfeasible)


class Repertoire(NamedTuple):
    """A set of actions, as an agent is told of them and as the grammar needs them."""

    schemas: str
    """As JSON."""
    parameters: Mapping[str, tuple[str, ...]]


@cache
def repertoire_of(actions: tuple[type[Action], ...]) -> Repertoire:
    schemas = [schema_of(action) for action in (*actions, *ENDINGS)]
    parameters = {
        action.name: tuple(schema["function"]["parameters"]["properties"] | action.model_fields)
        for action, schema in zip((*actions, *ENDINGS), schemas, strict=True)
    }
    return Repertoire(json.dumps(schemas), parameters)


class Sight(NamedTuple):
    text: str
    url: str = ""
    screenshot: bytes | None = None


class Interface(ABC):
    example: ClassVar[str]
    repertoire: Repertoire
    page: Any = None
    """The reader's page, where there is one. It is for the harness's own agents."""

    @cached_property
    def schemas(self) -> list[Schema]:
        """A copy for each episode, since agents adapt them in place."""
        return list(json.loads(self.repertoire.schemas))

    @abstractmethod
    def do(self, call: Call) -> None:
        """Raises ActionError or Refusal if it cannot be done."""

    @abstractmethod
    def look(self) -> Sight: ...

    def close(self) -> None:  # noqa: B027 (most hold nothing)
        pass
