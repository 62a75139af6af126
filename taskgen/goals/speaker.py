"""A goal is a tree of `Words`, which a `Speaker` puts into the wording of one level, split and voice."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from random import Random
from typing import Any, TypeVar

from shopgym.taskgen.checks import Item
from shopgym.taskgen.dialogue.records import Detail
from shopgym.taskgen.goals.english import a, capitalized, continued
from shopgym.taskgen.goals.phrase_bank import Voice, literal_phrases, natural_phrases, stories, voices
from shopgym.taskgen.lexicon import Split
from shopgym.taskgen.parts import STORY, Part
from shopgym.taskgen.phrases import with_choices_made
from shopgym.taskgen.scene import Scene

Chosen = TypeVar("Chosen")
Slots = Mapping[str, "Words | str"]

_SLOT = re.compile(r"\{(\w+)\}(\.?)")
_SENTENCE_END = re.compile(r"(^|[.?!]”? )$")
_IN_ITS_OWN_LENGTH = 0.85
_AS_A_STORY = 0.92
_WITHOUT_A_DECOY = 0.15  # few stories can do without one, and they must not become stock phrases


class Words:
    """A stretch of a goal that has not been worded yet."""

    is_a_product = False
    can_be_withheld = False
    bears_on_items = False
    """Whether it is a condition on an item, so that there is something to guess if it is withheld."""

    def spoken(self, speaker: "Speaker") -> str:
        raise NotImplementedError

    def children(self) -> Iterable["Words"]:
        return ()

    def decoys(self, speaker: "Speaker") -> Slots:
        """What a story may mention beside it and not ask for, by kind: `other`, `more`, `less` and so on."""
        return {}

    def without_it(self, item: Item) -> Item:
        """The item as the goal has it when this is withheld."""
        return item

    def walk(self) -> Iterator["Words"]:
        yield self
        for child in self.children():
            yield from child.walk()


class Speaker:
    """Words one goal, and keeps its parts and the details that it withholds."""

    def __init__(
        self, scene: Scene, level: int, split: Split, withheld: Sequence[Words] = (), *, is_plain: bool = False
    ) -> None:
        """`is_plain` takes no voice, for turns that stand among others which have none."""
        self.scene, self.level, self.split, self.withheld = scene, level, split, withheld
        self.random: Random = scene.random
        self.voice = self.random.choice(list(voices(split).values())) if level > 1 and not is_plain else Voice()
        self.stories_left = 0 if is_plain else self.voice.stories
        """In the message that is being worded."""
        self.story_slots: set[str] = set()
        """Those of the story that is being worded."""
        self.subject = ""
        """The noun of the product that the next sentence is about, until that has said so."""
        self.gives_hints = True
        """Of what it withholds."""
        self.stories_promised = 0
        """To the wishes of the product that is being worded."""
        self.kinds: set[str] = set()
        """The product types that the task is about, which no unrelated thing may be of."""
        self.open_kinds: set[str] = set()
        """Those of which any product could be meant, or is in the cart, so that none may be turned down."""
        self._habits: dict[str, bool] = {}
        self._told: set[str] = set()
        self.parts: list[Part] = []
        self.details: list[Detail] = []
        self.products: list[Words] = []
        """All that the goal speaks of."""
        self.neighbours: list[Words] = []
        """Those of the phrase that is being worded."""
        self.after: list[str] = []
        """Sentences to follow that phrase."""

    @property
    def is_literal(self) -> bool:
        return self.level == 1

    def chance(self, share: float) -> bool:
        """Never at level 1, which has no flourishes."""
        return not self.is_literal and self.random.random() < share

    def has_habit(self, name: str, share: float) -> bool:
        """The same throughout a goal, so that a value and its decoy are put alike."""
        return self._habits.setdefault(name, self.chance(share))

    def weighted(self, choices: Sequence[tuple[float, Chosen]]) -> Chosen:
        return self.random.choices([one for _, one in choices], [weight for weight, _ in choices])[0]

    def fragment(self, key: str, /, **values: Words | str) -> str:
        """A phrase of the bank with its slots filled."""
        return self._filled(self._template(key), values)

    def _filled(self, template: str, values: Slots) -> str:
        text = ""
        for index, piece in enumerate(pieces := _SLOT.split(template)):
            if index % 3 == 0:
                text += piece
            elif index % 3 == 1:
                value = values[piece]
                words = value if isinstance(value, str) else value.spoken(self)
                if text and _SENTENCE_END.search(text):
                    words = self._capitalized(words)
                elif piece == "next":
                    words = continued(words)
                if re.search(r"\b[Aa] $", text):
                    text = text[:-1] + a(words).removesuffix(words)[1:]
                text += words if words.endswith(".") else words + pieces[index + 1]  # as "1/4 in." does
        return text

    def sentence(self, key: str, /, **values: Words | str) -> str:
        return self.story(key, **values) or self._capitalized(self.fragment(key, **values))

    def story(self, key: str, /, **values: Words | str) -> str:
        """The phrase with the shopper's reason for it, or "" if they give none."""
        if key not in stories(self.split, self.level) or self.stories_left < 1 or not self.chance(_AS_A_STORY):
            return ""
        decoys = {
            kind if kind == "extra" else f"{kind}_{slot}": _Decoy(decoy)
            for slot, value in values.items()
            if isinstance(value, Words)
            for kind, decoy in value.decoys(self).items()
        }
        if not (template := self._story_with(key, {*values}, {*decoys})):
            return ""
        self._told.add(template)
        self.stories_left -= 1
        used = _slots_of(template)
        first, outer, self.story_slots = len(self.parts), self.story_slots, used
        text = self._capitalized(self._filled(self.voice.written(template), {**values, **decoys}))
        self.story_slots, spoken = outer, len(self.parts)
        # A value that the story lets the reader work out is stated by the story as a whole.
        for slot, value in values.items():
            if isinstance(value, Words) and slot not in used and used & {f"more_{slot}", f"less_{slot}"}:
                value.spoken(self)
        self.parts[spoken:] = [one.model_copy(update={"text": text}) for one in self.parts[spoken:]]
        self.parts.insert(first, Part(text=text, topic=STORY, is_graded=False))
        return text

    def _story_with(self, key: str, slots: set[str], decoys: set[str]) -> str:
        bank, lexicon = stories(self.split, self.level)[key], self.scene.lexicon
        is_lasting = self.kinds and all(map(lexicon.is_lasting, self.kinds)) and len(self.neighbours) < 2
        is_lasting = is_lasting and self.voice.length == "full"
        suiting = [*bank[self.voice.length], *(bank.get("lasting", ()) if is_lasting else ())]
        every = [one for one in suiting if one not in self._told]
        usable = [one for one in every if _slots_of(one) <= slots | decoys]
        if decoyed := [one for one in usable if _slots_of(one) & decoys]:
            return self.random.choice(decoyed)
        return self.random.choice(usable) if usable and (usable == every or self.chance(_WITHOUT_A_DECOY)) else ""

    def reply(self, wording: Callable[[], str], stories: int = 2) -> str:
        """Words that stand in a later message, which has room for stories of its own."""
        outer, self.stories_left = self.stories_left, stories
        text, self.stories_left = wording(), outer
        return text

    def paragraph(self, key: str, /, **values: Words | str) -> str:
        """A sentence, with those that its values add before and after it."""
        return self._followed_up(partial(self.sentence, key, **values), values.values())

    def line(self, what: Words) -> str:
        """A noun phrase as a line of a list, with the sentences that it adds."""
        return self._followed_up(lambda: self._capitalized(self._filled("{what}.", {"what": what})), [what])

    def _followed_up(self, wording: Callable[[], str], values: Iterable[Words | str]) -> str:
        outer = self.neighbours, self.after
        inner = (one for value in values if isinstance(value, Words) for one in value.walk())
        self.neighbours, self.after = [one for one in inner if one.is_a_product], []
        sentence = wording()
        text = " ".join([sentence, *self.after])
        self.neighbours, self.after = outer
        return text

    def part(self, text: str, *states: str | int, **more: Any) -> str:
        self.parts.append(Part(text=text, states=states, **more))
        return text

    def holds_back(self, words: Words) -> bool:
        return any(words is one for one in self.withheld)

    def hold_ready(self, topic: str, reply: str, about: str = "") -> None:
        self.details.append(Detail(topic=topic, reply=reply, about=about if len(self.products) > 1 else ""))

    def chat(self, lines: Sequence[str]) -> list[str]:
        """One of the voice's own sentences, or none."""
        if not lines or not self.chance(self.voice.chat):
            return []
        return [self.voice.written(with_choices_made(self.random.choice(lines), self.random))]

    def _template(self, key: str) -> str:
        if self.is_literal:
            return with_choices_made(literal_phrases()[key], self.random)
        wordings = natural_phrases(self.split)[key]
        is_short = self.voice.length == "short" and "short" in wordings and self.chance(_IN_ITS_OWN_LENGTH)
        chosen = self.random.choice(wordings["short" if is_short else "full"])
        return self.voice.written(with_choices_made(chosen, self.random))

    def _capitalized(self, text: str) -> str:
        return text if self.voice.lowercase else capitalized(text)


def _slots_of(template: str) -> set[str]:
    return {name for name, _ in _SLOT.findall(template)}


@dataclass(eq=False)
class _Decoy(Words):
    """It states nothing, so it leaves no part."""

    words: Words | str

    def spoken(self, speaker: Speaker) -> str:
        kept = len(speaker.parts)
        text = self.words if isinstance(self.words, str) else self.words.spoken(speaker)
        del speaker.parts[kept:]
        return text


@dataclass(eq=False)
class Phrase(Words):
    """One or more sentences from the bank."""

    key: str
    values: dict[str, Words | str] = field(default_factory=dict)
    states: tuple[str | int, ...] = ()
    topic: str = ""

    @property
    def can_be_withheld(self) -> bool:  # type: ignore[override]
        return f"the_{self.topic}" in literal_phrases()

    def stating(self, *states: str | int, topic: str = "") -> "Phrase":
        """With what its own words state of the checks, and the topic of a question that it would answer."""
        return Phrase(self.key, self.values, states, topic)

    def children(self) -> Iterable[Words]:
        return (value for value in self.values.values() if isinstance(value, Words))

    def spoken(self, speaker: Speaker) -> str:
        wording = partial(speaker.paragraph, self.key, **self.values)
        text = speaker.reply(wording) if speaker.holds_back(self) else wording()
        if self.states or self.topic:
            speaker.part(text, *self.states, topic=self.topic)
        if not speaker.holds_back(self):
            return text
        speaker.hold_ready(self.topic, text)
        # No order can be placed without these, so it is plain that they must be asked for.
        if self.topic in ("address", "email") and speaker.chance(0.5):
            return ""
        return speaker.sentence("ask_me", detail=speaker.fragment(f"the_{self.topic}"))


def phrase(key: str, /, **values: Words | str) -> Phrase:
    return Phrase(key, values)


class Fragment(Phrase):
    """A phrase that is a part of a sentence."""

    def spoken(self, speaker: Speaker) -> str:
        return speaker.fragment(self.key, **self.values)


class Sentences(Words):
    """One after another. Those that are None or false are left out."""

    def __init__(self, *sentences: Words | bool | None) -> None:
        self.sentences = [one for one in sentences if isinstance(one, Words)]

    def children(self) -> Iterable[Words]:
        return self.sentences

    def spoken(self, speaker: Speaker) -> str:
        return " ".join(filter(None, [one.spoken(speaker) for one in self.sentences]))


class Also(Words):
    """A further request, after a word that joins it to the last."""

    def __init__(self, request: Words) -> None:
        self.request = request

    def children(self) -> Iterable[Words]:
        return (self.request,)

    def spoken(self, speaker: Speaker) -> str:
        return speaker.sentence("also", next=self.request.spoken(speaker))
