"""A shopper's earlier conversations, and what lies in them."""

import datetime as dt
import hashlib
import json
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import Field, SerializationInfo, StringConstraints, field_serializer, model_validator

from shopgym.specs.fields import SpecModel, invalid
from shopgym.taskgen.parts import Part

BRAND = "Brand"
MAX_CONVERSATIONS = 2000
MAX_TURNS = 200
# With this as a dump's context, conversations stand as their ids.
BY_ID = "by id"

Stance = Literal["wanted", "avoided", "indifferent", "outdated", "not_theirs"]
Name = Annotated[str, StringConstraints(min_length=1, max_length=255)]
Text = Annotated[str, StringConstraints(min_length=1, max_length=5000)]
Place = Annotated[int, Field(ge=0)]


class Conversation(SpecModel):
    date: dt.date
    turns: Annotated[tuple[Text, ...], Field(min_length=1, max_length=MAX_TURNS)]
    """The shopper speaks first, and the two take turns."""
    summary: Text | None = None
    """A model's. Without one, a digest quotes the conversation."""

    @cached_property
    def id(self) -> str:
        return hashlib.sha256(json.dumps([str(self.date), self.turns, self.summary]).encode()).hexdigest()[:16]

    def __hash__(self) -> int:
        return hash(self.id)


def speaker_of(turn: int) -> str:
    return "assistant" if turn % 2 else "shopper"


class Fact(SpecModel):
    """Something that was said of a product, and where."""

    attribute: Name
    """An option's or attribute's name, or `Brand`."""
    value: Name | None = None
    stance: Stance = "wanted"
    """`outdated` was taken back later. `not_theirs` is the wish of someone whom this purchase is not for."""
    implied: bool = False
    part: Part | None = None
    """The words in which it was said, if they need not be the catalog's."""
    conversation: Place
    turn: Place

    @model_validator(mode="after")
    def _has_its_value(self) -> Self:
        if self.value is None and self.stance != "indifferent":
            raise invalid("only an `indifferent` fact can do without one", "value")
        return self

    @property
    def binds(self) -> bool:
        return self.stance in ("wanted", "avoided")

    @property
    def misleads(self) -> bool:
        return self.stance in ("outdated", "not_theirs")


class Need(SpecModel):
    """One product of the request."""

    kind: Name
    called: str | None = None
    """The noun by which the conversations know it, if not `kind`. Empty if they never speak of it."""
    recipient: Name | None = None
    """Whom it is for, such as `sister`, if not for the shopper."""
    facts: Annotated[tuple[Fact, ...], Field(min_length=1, max_length=30)]

    @property
    def wanted(self) -> list[Fact]:
        return [fact for fact in self.facts if fact.binds]


class Memory(SpecModel):
    conversations: Annotated[tuple[Conversation, ...], Field(min_length=1, max_length=MAX_CONVERSATIONS)]
    """From the oldest to the newest."""
    needs: Annotated[tuple[Need, ...], Field(max_length=10)] = ()
    """One for each item of the task's `cart` check, in the same order. With none, there is no hand-off."""
    bearing: Annotated[tuple[Place, ...], Field(max_length=50)] = ()
    """The places of conversations that bear on the request, besides those that hold the needs' facts."""

    @model_validator(mode="after")
    def _is_in_order(self) -> Self:
        dates = [one.date for one in self.conversations]
        if dates != sorted(dates):
            raise invalid("expected them from the oldest to the newest", "conversations")
        if any(place >= len(dates) for place in self.bearing):
            raise invalid("there is no such conversation. They are counted from 0.", "bearing")
        for number, need in enumerate(self.needs):
            for place, fact in enumerate(need.facts):
                if fact.conversation >= len(dates) or fact.turn >= len(self.conversations[fact.conversation].turns):
                    raise invalid("there is no such turn. Both are counted from 0.", "needs", number, "facts", place)
        return self

    @field_serializer("conversations", mode="wrap")
    def _perhaps_by_id(self, conversations: tuple[Conversation, ...], dump: Any, info: SerializationInfo) -> Any:
        return [one.id for one in conversations] if info.context == BY_ID else dump(conversations)

    @property
    def evidence(self) -> list[int]:
        """The places of the conversations that bear on the request."""
        return sorted({*self.bearing, *(fact.conversation for need in self.needs for fact in need.facts)})

    def said(self, fact: Fact) -> str:
        return self.conversations[fact.conversation].turns[fact.turn]
