"""What the control API takes and gives."""

import base64
import datetime as dt
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field

from shopgym.evaluator.episode import Episode
from shopgym.evaluator.observation import Observation
from shopgym.evaluator.settings import Conditions

MAX_MESSAGE_LENGTH = 10_000


class RequestBody(BaseModel):
    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True)


class NewEpisode(Conditions):
    task: str | None = None
    """Its id. A host of a stream takes the next one, if it is left out."""
    hint: Literal["none", "low", "high"] = "none"


class StreamLevel(RequestBody):
    level: int | tuple[int, int]
    """That of the next tasks, or the lowest and the highest."""


class NewSandbox(RequestBody):
    store: str | None = None
    """It can be left out if there is only one."""
    theme: str | None = None


class StepRequest(RequestBody):
    action: str | dict[str, Any]
    """A call in the grammar, such as `click("12")`, or as an object with `name` and `arguments`."""


class ActionRequest(RequestBody):
    name: str
    arguments: dict[str, Any] = {}


class Ending(RequestBody):
    answer: str = ""
    infeasible: bool = False
    """Whether the agent says that the goal cannot be reached."""


class NewMessage(RequestBody):
    text: Annotated[str, Field(max_length=MAX_MESSAGE_LENGTH)]
    """The assistant's message. A question gets a reply, and anything else is its last word."""
    infeasible: bool = False
    """Whether it says that the goal cannot be reached."""


class ErrorBody(BaseModel):
    detail: str


class TaskShown(BaseModel):
    id: str
    skill: str
    store: str
    split: str | None
    level: int
    difficulty: str | None
    goal: str


class ObservationBody(BaseModel):
    """An observation. `tools` is given at the start of each stage only, and `screenshot` is a PNG in base 64."""

    goal: str
    text: str
    url: str
    error: str | None
    tools: list[dict[str, Any]] | None
    screenshot: str | None


class StepResult(BaseModel):
    observation: ObservationBody
    steps: int
    done: bool
    truncated: bool

    @classmethod
    def of(cls, episode: Episode, observation: Observation, **more: Any) -> Self:
        picture = observation.screenshot and base64.b64encode(observation.screenshot).decode()
        tools = observation.tools if episode.steps == episode.state.stage_start else None
        seen = ObservationBody.model_validate(vars(observation) | {"screenshot": picture, "tools": tools})
        return cls(observation=seen, steps=episode.steps, done=episode.done, truncated=episode.truncated, **more)


class Reply(BaseModel):
    reply: str | None
    """The shopper's next message. There is none once the episode has ended."""
    done: bool
    truncated: bool


class Message(BaseModel):
    role: Literal["user", "assistant"]
    content: str


class Conversation(BaseModel):
    messages: list[Message]
    done: bool


class PastConversation(BaseModel):
    index: int
    date: dt.date
    turns: list[str]


class Endpoints(BaseModel):
    id: str
    store: str
    storefront_url: str
    storefront_urls: dict[str, str]
    """That of each of the task's stores, by the name that its goal gives."""
    task: str | None = None
    mcp_url: str | None = None
    """For an episode, if the `mcp` extra is installed."""


class Started(StepResult, Endpoints):
    pass


class Logged(BaseModel):
    action: str
    arguments: dict[str, Any]
    refusal: str | None
    time: dt.datetime


class Contents(BaseModel):
    state: dict[str, Any]
    events: list[Logged]


class Inspection(Contents, Endpoints):
    other_stores: dict[str, Contents] = {}
    """Those of a task that has several, by their names in the suite."""
    done: bool | None = None
    steps: int | None = None
