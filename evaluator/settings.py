"""The settings of episodes and runs, as models that check them and as the typed keywords of public functions."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal, Self, TypedDict

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from shopgym.clients.models.model import Effort
from shopgym.common.errors import quoted, suggest
from shopgym.common.validation import problems_in
from shopgym.evaluator import defaults
from shopgym.evaluator.errors import EvaluationError
from shopgym.specs.variations import Strengths
from shopgym.taskgen.task import MAX_STEPS, Task

MAX_WORKERS = 10_000

InterfaceName = Literal["tools", "text", "browser"]
Screenshots = Literal["none", "plain", "marked"]
Hint = Literal["none", "low", "high", "person"]
Dollars = Annotated[float, Field(ge=0)]
Pixels = Annotated[int, Field(ge=200, le=4000)]
Repeats = Annotated[int, Field(ge=1, le=1000)]


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    @classmethod
    def of(cls, **given: Any) -> Self:
        try:
            return cls(**given)
        except ValidationError as error:
            problems = problems_in(error, cls)
            raise EvaluationError("\n".join(f"{problem.key}: {problem.message}" for problem in problems)) from None


class Conditions(Settings):
    """All that decides what an agent meets, besides the task."""

    interface: InterfaceName = "tools"
    max_steps: Annotated[int, Field(ge=1, le=MAX_STEPS)] | None = None
    """The most actions in one episode. The task's own, if left out, which is 100 for all but long ones."""
    theme: str | None = None
    """A preset in place of each store's own theme."""
    vary: Strengths = {}
    """Variations, by name, with their strengths. They join any that the store has."""
    vary_seed: Annotated[int, Field(ge=0, le=2**63 - 1)] = defaults.VARY_SEED
    """Decides what the variations do."""
    open_routes: bool = False
    """Whether the routes for programs answer, such as /products.json, and whether `tools` offers `list_products`."""
    screenshots: Screenshots = defaults.SCREENSHOTS
    """What `browser` gives besides text. `marked` draws each control's number on the picture."""
    viewport: tuple[Pixels, Pixels] = defaults.VIEWPORT
    """The browser's window."""
    hint: Hint = defaults.HINT
    """How much the shopper of a memory task says of a list of preferences. `person` asks at the terminal."""
    retrieval: Literal["lexical", "embeddings"] = defaults.RETRIEVAL
    """How the memory of a memory task is searched."""
    give_evidence: bool = False
    """Whether a memory task's goal comes with the conversations that bear on it."""

    def steps_for(self, task: Task) -> int:
        return self.max_steps or task.max_steps


class ConditionOptions(TypedDict, total=False):
    """The keywords of `Conditions`, but for `interface`."""

    max_steps: int | None
    theme: str | None
    vary: str | Sequence[str] | Mapping[str, float]
    vary_seed: int
    open_routes: bool
    screenshots: Screenshots
    viewport: tuple[int, int]
    hint: Hint
    retrieval: Literal["lexical", "embeddings"]
    give_evidence: bool


class Schedule(Settings):
    """How a run is played."""

    repeats: Repeats = defaults.REPEATS
    """How many times each task is played."""
    workers: Annotated[int, Field(ge=1, le=MAX_WORKERS)] = defaults.WORKERS
    """How many episodes are played at once. On Ray, it is the cluster's CPUs if left out."""
    time_limit: Annotated[float, Field(gt=0, le=10**6)] = defaults.TIME_LIMIT
    """The seconds that the agent may take in one episode."""
    max_cost: Dollars | None = None
    """The most US dollars for the whole run, resumptions included."""
    seed: int = defaults.SEED
    """For the agent `random`."""


class ModelSettings(Settings):
    """Those of `llm:MODEL` and `companion:MODEL`."""

    api_base: str | None = None
    """The model's address, if it is not its provider's own."""
    price: tuple[Dollars, Dollars] | None = None
    """For a million tokens, in and out."""
    vision: bool = False
    """Whether the model is shown the screenshots."""
    tool_calls: Literal["auto", "yes", "no"] = defaults.TOOL_CALLS
    """Whether the model makes tool calls, or writes its actions as text. `auto` finds out what the server takes."""
    context: Annotated[int, Field(ge=2000)] = defaults.CONTEXT
    """The most characters of observations and earlier replies in one prompt."""
    temperature: Annotated[float, Field(ge=0)] | None = None
    max_tokens: Annotated[int, Field(ge=1)] | None = None
    """Of one reply. This, `temperature` and `reasoning_effort` are the model's own if left out."""
    reasoning_effort: Effort | None = None
    timeout: Annotated[float, Field(gt=0, le=3000)] = defaults.TIMEOUT
    """The seconds that one request may take. It is long, since a model that thinks for longer is in no rate."""
    think_tags: bool = False
    """Whether the companion is asked for its reasoning in <think> tags, as in training. Hosted models may refuse."""
    one_stage: bool = False
    """Whether the companion recalls and shops in one go, with no hand-off."""


class LiveSettings(Settings):
    """For a run in the live store that a twin came from."""

    live: str | None = None
    """The store's address."""
    delay: float = defaults.DELAY
    """The seconds between its pages."""
    same_origin: bool = False
    """Whether nothing is loaded from any other host."""
    ignore_robots: bool = False
    """For the store's owner: whether robots.txt is disregarded."""


class EvaluationOptions(TypedDict, total=False):
    """The keywords of `evaluate` that are settings. The four models above explain each."""

    max_steps: int | None
    theme: str | None
    vary: str | Sequence[str] | Mapping[str, float] | None
    """Each task is played clean, and then under each of these."""
    vary_seed: int
    open_routes: bool
    screenshots: Screenshots
    viewport: tuple[int, int]
    hint: str | Sequence[Hint]
    """With several, as a list or with commas between, each memory task is played at each."""
    retrieval: Literal["lexical", "embeddings"]
    give_evidence: bool

    repeats: int
    workers: int
    time_limit: float
    max_cost: float | None
    seed: int

    api_base: str | None
    price: tuple[float, float] | None
    vision: bool
    tool_calls: Literal["auto", "yes", "no"]
    context: int
    temperature: float | None
    max_tokens: int | None
    reasoning_effort: Effort | None
    timeout: float
    think_tags: bool
    one_stage: bool

    live: str | None
    delay: float
    same_origin: bool
    ignore_robots: bool


def split_settings(given: Mapping[str, Any], *kinds: type[Settings]) -> list[Any]:
    """Keywords as one object of each kind."""
    known = [name for kind in kinds for name in kind.model_fields]
    if unknown := next((name for name in given if name not in known), None):
        raise EvaluationError(f"There is no setting {quoted(unknown)}. {suggest(unknown, known)}")
    return [kind.of(**{name: given[name] for name in kind.model_fields if name in given}) for kind in kinds]
