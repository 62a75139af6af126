"""A language model rewrites a history. A conversation that no longer holds its facts stays as it was."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal

from pydantic import BaseModel, ValidationError

from shopgym.clients.models import BadReply, Message, Model
from shopgym.taskgen.audit.memories import is_said
from shopgym.taskgen.goals import product_requests
from shopgym.taskgen.memory.records import Conversation, Fact, Memory, Need, speaker_of
from shopgym.taskgen.scene import Scene
from shopgym.taskgen.stems import mentions

_TRIES = 3
_REWRITING = """\
Rewrite this conversation between a person and their assistant so that it reads as real people type. Vary the wording \
freely, but keep the meaning of every turn, their number and their order. Keep the names of products, brands, sizes, \
colors and other values, and keep whom a purchase is for. What is only implied must stay implied. Add no wish or \
dislike, and drop none. Give the turns without the speakers' names, and a summary of one or two sentences."""
_READING = """\
Read this conversation. For each numbered question, in order, say how the person whom that product is for stands to \
the value: they want it, they avoid it, or it does not matter to them. Say "unclear" if the conversation does not \
tell. Also say whom the product is for, in one word: "shopper", or a relation such as "sister"."""
_EXPECTED = {"avoided": "avoids", "indifferent": "does not matter"}


class Rewriting(BaseModel):
    turns: list[str]
    summary: str


class ReadBack(BaseModel):
    stances: list[Literal["wants", "avoids", "does not matter", "unclear"]]
    for_whom: str


class Rewriter:
    def __init__(self, model: Model) -> None:
        self.model = model
        self._done: dict[str, Conversation] = {}

    def counts(self) -> dict[str, int]:
        return dict(Counter("kept" if one.id == key else "rewritten" for key, one in self._done.items()))

    def rewritten(self, memory: Memory, scene: Scene) -> Memory:
        conversations = []
        for index, old in enumerate(memory.conversations):
            told = [(need, fact) for need in memory.needs for fact in need.facts if fact.conversation == index]
            if old.id not in self._done:
                self._done[old.id] = self._rewrite(old, told, scene)
            new = self._done[old.id]
            strays = not told and any(mentions(" | ".join(new.turns), need.kind) for need in memory.needs)
            conversations.append(old if strays else new)
        return memory.model_copy(update={"conversations": tuple(conversations)})

    def _rewrite(self, old: Conversation, told: Sequence[tuple[Need, Fact]], scene: Scene) -> Conversation:
        messages: list[Message] = [{"role": "system", "content": _REWRITING}, {"role": "user", "content": _shown(old)}]
        for _ in range(_TRIES):
            try:
                reply = self.model.structured(messages, Rewriting)
                said, new = reply.model_dump_json(), Conversation(date=old.date, **reply.model_dump())
                if not (problem := next(self._problems(old, new, told, scene), None)):
                    return new
            except (BadReply, ValidationError):
                said, problem = "(unreadable)", "It is not in the form that was asked for, or has an empty part."
            again = {"role": "user", "content": f"{problem} Mend this, and send the whole conversation again."}
            messages = [*messages, {"role": "assistant", "content": said}, again]
        return old

    def _problems(
        self, old: Conversation, new: Conversation, told: Sequence[tuple[Need, Fact]], scene: Scene
    ) -> Iterator[str]:
        """The checks by code come first, since the last costs a call."""
        if len(new.turns) != len(old.turns):
            yield f"It has {len(new.turns)} turns, and must have {len(old.turns)}."
        if not told:
            return
        need, facts = told[0][0], [fact for _, fact in told]
        before, after = (" | ".join(one.turns) for one in (old, new))
        if (noun := need.kind if need.called is None else need.called) and not mentions(after, noun):
            yield f'It must still name the product, "{noun}".'
        for fact in facts:
            if fact.value and not is_said(fact, new.turns[fact.turn]):
                words = fact.part.text if fact.part else fact.attribute if fact.value == "Yes" else fact.value
                yield f'Turn {fact.turn + 1} must still say "{words}".'
        for value in _values_of(scene, need):
            if mentions(f"{after} | {new.summary}", value) and not mentions(before, value):
                yield f'It brings in "{value}", which could be taken for a wish.'
        was = self._read(new, need, facts)
        for fact, stance in zip(facts, [*was.stances, *["unclear"] * len(facts)], strict=False):
            if stance != (right := _EXPECTED.get(fact.stance, "wants")):
                yield f'Of {fact.attribute} in turn {fact.turn + 1} a reader says "{stance}", and should say "{right}".'
        is_for_the_shopper = (need.recipient is None) != any(fact.stance == "not_theirs" for fact in facts)
        if mentions(was.for_whom, "shopper") != is_for_the_shopper:
            yield "It no longer says rightly whom the product is for."

    def _read(self, conversation: Conversation, need: Need, facts: Sequence[Fact]) -> ReadBack:
        questions = [
            f"{number}. {need.kind}, {fact.attribute}: {fact.value or 'any one value'}"
            for number, fact in enumerate(facts, 1)
        ]
        asked = "\n".join([_shown(conversation), "", *questions])
        return self.model.structured(
            [{"role": "system", "content": _READING}, {"role": "user", "content": asked}], ReadBack
        )


def _shown(conversation: Conversation) -> str:
    turns = [{speaker_of(turn): text} for turn, text in enumerate(conversation.turns)]
    return json.dumps(turns, ensure_ascii=False, indent=0)


def _values_of(scene: Scene, need: Need) -> list[str]:
    """Those that could be told from ordinary words. A feature that is there or not goes by its name."""
    pool = product_requests.of_type(scene, need.kind).pool
    values = {name if value in ("Yes", "No") else value for variant in pool for name, value in variant.named_values}
    values |= {variant.product.vendor for variant in pool}
    return sorted(value for value in values if len(value) > 1 and not value.isdigit() and value != "None")
