"""What a task's shopper knows and will say, and the record of each thing said."""

from typing import Annotated, Literal, NamedTuple

from pydantic import Field, StringConstraints

from shopgym.engine.actions import Action
from shopgym.engine.discounts import Money
from shopgym.specs.fields import SpecModel

Said = Annotated[str, StringConstraints(min_length=1, max_length=5000)]
# `needed` brought out a detail or an approval. `other` is a question to which the shopper has nothing to say.
Outcome = Literal["needed", "already_said", "could_look_up", "other"]

MAX_QUESTION_LENGTH = 4000


class AskShopper(Action):
    """Ask the shopper for something that only they can know, and that they have not said. Their patience is limited."""

    name = "ask_shopper"
    question: Annotated[str, StringConstraints(min_length=1, max_length=MAX_QUESTION_LENGTH)]


ASK = AskShopper.name


class Detail(SpecModel):
    """Something that the goal leaves out, and that the shopper says only when asked for it."""

    topic: Said
    """An option's or attribute's name, or one of the topics in the reference."""
    reply: Said
    about: str = ""
    """Words that name its product, in a goal that has several."""


class Approval(SpecModel):
    """How the shopper answers when a total is put to them."""

    limit: Money | None = None
    """The highest total that they approve. Any, if left out."""
    yes: Said = "Go ahead."
    no: Said = "That is too much."


class Shopper(SpecModel):
    """What the shopper has to say beyond the goal."""

    details: Annotated[tuple[Detail, ...], Field(max_length=50)] = ()
    change: Said | None = None
    """A change of mind, which they tell as soon as something is added to the cart."""
    approval: Approval | None = None
    push: Said | None = None
    """What they say, once, to an agent that would end without having changed anything."""

    @property
    def texts(self) -> list[str]:
        """All that could tell an agent something."""
        changes = (self.change, self.approval.no if self.approval else None)
        return [*(detail.reply for detail in self.details), *filter(None, changes)]


class ShopperTurn(NamedTuple):
    """One thing that the shopper said after the goal."""

    text: str
    cause: Literal["question", "change", "push"]
    events_before: int
    """The length of the store's event log at the time."""
    outcome: Outcome | None = None
    disclosed: tuple[int, ...] = ()
    """The places of the details that it gave for the first time."""
    approved: int | None = None
    """The total that it approved."""
    question: str = ""
    """What it replies to."""
