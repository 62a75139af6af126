"""The products in a goal: `Named` by their title, or `Described` by their kind and traits."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial

from shopgym.taskgen.catalog_view import TaskVariant
from shopgym.taskgen.checks import Item
from shopgym.taskgen.errors import Unlucky
from shopgym.taskgen.goals.decoys import reply_with
from shopgym.taskgen.goals.english import a, joined, lower, noun_for, plain_noun
from shopgym.taskgen.goals.loose_names import loose_name, noun_of
from shopgym.taskgen.goals.product_requests import ProductRequest
from shopgym.taskgen.goals.speaker import Phrase, Slots, Speaker, Words, phrase
from shopgym.taskgen.goals.values import Listed
from shopgym.taskgen.goals.wishes import Quantity, Wish, Wording
from shopgym.taskgen.matching import Match
from shopgym.taskgen.parts import LooseWords
from shopgym.taskgen.phrases import BEST_WORDS
from shopgym.taskgen.scene import Scene
from shopgym.taskgen.stems import stems_of

_ANYTHING = "thing"
_SHADES = ("color", "colour", "shade", "finish")


def _is_inline(speaker: Speaker, wish: Words) -> bool:
    """A story needs a sentence of its own, which must say which product it is about if there are several."""
    # A product with options would stand out from a rival that has none.
    if speaker.holds_back(wish) or "other_what" in speaker.story_slots:
        return False
    # A story may speak of the shopper's last one, which had no budget or rating.
    if isinstance(wish, Wish) and (wish.needs_a_sentence or (speaker.story_slots and not wish.feature)):
        return False
    if speaker.stories_promised < speaker.stories_left and speaker.chance(0.85):
        speaker.stories_promised += 1
        return False
    return True


class WantedProduct(Words):
    is_a_product = True
    scene: Scene
    kind: str
    wishes: Sequence[Wish]
    _is_introduced = False

    def _sentences_on(self, speaker: Speaker, called: str, wishes: Iterable[Wish]) -> list[str]:
        """One for each, or for one that is withheld a hint, and a reply held ready."""
        sentences = list[str]()
        for wish in wishes:
            if not speaker.holds_back(wish):
                speaker.subject = subject = "" if any(sentences) else self._as_a_modifier(speaker, called)
                sentences.append(wish.sentence(speaker, is_alone=len(speaker.products) == 1))
                self._is_introduced |= speaker.subject != subject
                speaker.subject = ""
                continue
            hint, reply = wish.withheld(speaker)
            speaker.hold_ready(wish.topic, self._reply(speaker, called, reply), self._about(speaker, called))
            # Nobody would guess a size.
            is_plainly_missing = wish.among.product and wish.topic.casefold() in ("size", "shoe size")
            sentences.append("" if not speaker.gives_hints or (is_plainly_missing and speaker.chance(0.6)) else hint)
        return sentences

    def _as_a_modifier(self, speaker: Speaker, called: str) -> str:
        """Its noun, where that must be said and can stand before a label, as in "the skillet size"."""
        noun = called.removeprefix("the ")
        is_its_noun = self.kind and noun == speaker.voice.written(noun_for(self.kind)) and " of " not in noun
        return noun if len(speaker.neighbours) > 1 and is_its_noun else ""

    def decoys(self, speaker: Speaker) -> Slots:
        """A thing of a kind that nothing in the task could be taken for. A real catalog's types may be anything."""
        scene, taken = self.scene, {stem for kind in speaker.kinds for stem in stems_of(kind)}
        entries = filter(None, map(scene.lexicon.type_entry, speaker.kinds))
        near = {other for entry in entries for other in entry.also}
        kinds = [
            one for one, rows in scene.types.items() if rows and one not in near and taken.isdisjoint(stems_of(one))
        ]
        if scene.is_imported or not kinds:
            return {}
        return {"extra": speaker.voice.written(a(noun_for(speaker.random.choice(kinds))))}

    def _follow_up(self, speaker: Speaker, called: str, sentences: Iterable[str]) -> None:
        speaker.stories_promised = 0
        if text := " ".join(filter(None, sentences)):
            is_unclear = len(speaker.neighbours) > 1 and not self._is_introduced
            speaker.after.append(speaker.sentence("about", thing=called, next=text) if is_unclear else text)

    def _about(self, speaker: Speaker, called: str) -> str:
        """All the words by which the goal or the store names it."""
        name = next(one for one in reversed(speaker.parts) if one.topic == "product")
        return " ".join([called, name.text, *map(str, name.states), self.kind])

    def _reply(self, speaker: Speaker, called: str, sentence: str) -> str:
        """It says which product it is about, where another has something withheld too."""
        others = (part for one in speaker.products if one is not self for part in one.walk())
        return (
            speaker.sentence("about", thing=called, next=sentence) if any(map(speaker.holds_back, others)) else sentence
        )

    def _has_a_twin(self, products: Sequence[Words]) -> bool:
        return any(isinstance(one, WantedProduct) and one is not self and one.kind == self.kind for one in products)


def _with_inline(speaker: Speaker, noun: str, wishes: Sequence[Wish]) -> str:
    """A noun phrase with no article, whose wishes stand before and after the noun."""
    places: dict[str, list[str]] = {"before": [], "in": [], "after": [], "that": [], "brackets": []}
    for wish in wishes:
        place, text = wish.inline(
            speaker, may_lead=" of " not in noun and noun != _ANYTHING and len(places["before"]) < 2
        )
        places["brackets" if text.startswith("(") else place].append(text.strip("()") if text.startswith("(") else text)
    within = [f"in {', '.join(places['in'])}"] if places["in"] else []
    clause = [joined(places["that"])] if places["that"] else []
    brackets = [f"({'; '.join(places['brackets'])})"] if places["brackets"] else []
    return " ".join([*places["before"], noun, *within, *places["after"], *clause, *brackets])


@dataclass(eq=False)
class Named(WantedProduct):
    """A product by its name, with any options and quantity.

    Args:
        is_graded: False where the goal only speaks of it, as a question does.
        among: The handles of the products that the shopper has, if it is one of those.
        title: With `handle`, those of a product like the variant's that the store has not got.
        vague: The phrase that stands for it, if the shopper may leave it unnamed until asked.
        rivals: Those that a story may set it against. Others of its type, if left out.
    """

    scene: Scene
    variant: TaskVariant
    chosen: Mapping[str, str] = field(default_factory=dict)
    quantity: int = 1
    is_graded: bool = True
    among: Sequence[str] = ()
    title: str = ""
    handle: str = ""
    vague: str = ""
    rivals: Sequence[TaskVariant] | None = None

    def __post_init__(self) -> None:
        product = self.variant.product
        self.title, self.handle = self.title or product.title, self.handle or product.handle
        self.kind, self.can_be_withheld = product.product_type, bool(self.vague)
        own = Match(product=(product.handle,))
        self.wishes = [
            Wish.of_value(self.scene, name, value, own, self.kind, is_graded=self.is_graded)
            for name, value in self.chosen.items()
        ]
        self.count = Quantity(self.quantity, self.handle, self.is_graded) if self.quantity > 1 else None

    @property
    def item(self) -> Item:
        return Item(product=(self.handle,), has=dict(self.chosen), quantity=self.quantity)

    def children(self) -> Iterable[Words]:
        return (*self.wishes, *([self.count] if self.count else ()))

    def spoken(self, speaker: Speaker) -> str:
        if speaker.is_literal:
            return self._literal(speaker)
        name = loose_name(speaker, self.variant, self.title, self.handle, self.among)
        inline = [one for one in self.wishes if not self.is_graded or _is_inline(speaker, one)]
        bare = self._stated(speaker, name._replace(text=name.text.removeprefix("the ")))
        words = "the " * (bare != name.text) + _with_inline(speaker, bare, inline)
        is_plain = self.scene.is_imported or self._has_a_twin(speaker.products)
        called = name.text if is_plain else f"the {speaker.voice.written(plain_noun(noun_for(self.kind)))}"
        sentences = self._sentences_on(speaker, called, [one for one in self.wishes if one not in inline])
        if self.count and (not self.is_graded or _is_inline(speaker, self.count)):
            words = f"{self.count.spoken(speaker)} of {words}"
        elif self.count and speaker.holds_back(self.count):
            reply = self._reply(speaker, called, speaker.reply(partial(self.count.sentence, speaker)))
            speaker.hold_ready("quantity", reply, self._about(speaker, called))
            sentences.append(speaker.sentence("vague_quantity"))
        elif self.count:
            sentences.append(self.count.sentence(speaker))
        self._follow_up(speaker, called, sentences)
        if speaker.holds_back(self):
            speaker.hold_ready("product", reply_with(speaker, words, self.rival(speaker)))
            return speaker.fragment(self.vague)
        return words

    def decoys(self, speaker: Speaker) -> Slots:
        if speaker.holds_back(self):
            return {}
        if self.rivals is not None:
            return self.rival(speaker)
        # In a list, a rival could be taken for that of any of its products.
        is_alone = len(speaker.neighbours) == 1 and (not self.is_graded or speaker.chance(0.8))
        return (self.rival(speaker) if is_alone else {}) or super().decoys(speaker)

    def _stated(self, speaker: Speaker, name: Wording) -> str:
        return speaker.part(name.text, self.title, topic="product", is_graded=self.is_graded, loose=name.loose)

    def rival(self, speaker: Speaker) -> Slots:
        """Another product, put just as this one is."""
        taken = {one.handle for one in speaker.products if isinstance(one, Named)} | {self.variant.product.handle}
        for rival in self._rivals(speaker, taken):
            is_inline = self.chosen and not self.is_graded
            chosen, count = (choices_in(self.scene, rival), self.quantity) if is_inline else ({}, 1)
            return {"other": Named(self.scene, rival, chosen, count, is_graded=False, among=self.among)}
        return {}

    def _rivals(self, speaker: Speaker, taken: set[str]) -> Iterator[TaskVariant]:
        scene = self.scene
        if self.rivals is not None:
            yield from scene.some_of([one for one in self.rivals if one.product.handle not in taken], 1)
        elif self.kind in scene.types and self.kind not in speaker.open_kinds:
            # One that lacks the wanted options could be ruled out without reading.
            for wanted in (self.chosen.items(), ()):
                with suppress(Unlucky):
                    yield scene.good(partial(self._could_stand_in, taken, wanted), scene.types[self.kind])

    def _could_stand_in(self, taken: set[str], wanted: Iterable[tuple[str, str]], variant: TaskVariant) -> bool:
        """At the same price, it would give the same answer to a question."""
        is_another = variant.product.handle not in taken and variant.price != self.variant.price
        return is_another and all(variant.value_of(name) == value for name, value in wanted)

    def _literal(self, speaker: Speaker) -> str:
        spoken, listed, is_terse = list[str](), [], self.scene.chance(0.2)
        for wish, (name, value) in zip(self.wishes, self.chosen.items(), strict=True):
            wish.stated(speaker, Wording(value))
            if not is_terse and name.casefold() in _SHADES:
                spoken.insert(0, value)
            elif not is_terse and name.casefold() in ("size", "shoe size"):
                spoken.append(f"size {value}")
            else:
                listed.append(f"{lower(name)}: {value}")
        words = f"“{self._stated(speaker, Wording(self.title))}”"
        words = words if self.title.casefold().startswith("the ") else f"the {words}"
        words += f" in {', '.join(spoken)}" if spoken else ""
        words += f" ({'; '.join(listed)})" if listed else ""
        return f"{self.count.spoken(speaker)} of {words}" if self.count else words


@dataclass(eq=False)
class Described(WantedProduct):
    """Any product that meets a request, or the `best` of those.

    Args:
        is_graded: False where a question only asks about it.
        called: The phrase by which later sentences refer to it, if its noun would not do.
        ungraded: The keys of traits that the goal gives and then gives up.
    """

    scene: Scene
    request: ProductRequest
    best: str = ""
    is_graded: bool = True
    called: str = ""
    ungraded: Sequence[str] = ()

    def __post_init__(self) -> None:
        request = self.request
        self.kind = next((one.fields["type"] for one in request.traits if one.key == "type"), request.kind)
        # Loose words are exact only among what the narrowing traits leave, and a trait that is given up is named later.
        exact, among = {*self.ungraded, *(one.key for one in request.narrowing)}, request.among
        self.wishes = [
            Wish(self.scene, one, among, self.kind, self.is_graded and one.key not in self.ungraded, one.key in exact)
            for one in request.traits
        ]

    def children(self) -> Iterable[Words]:
        return (one for one in self.wishes if not one.is_exact)

    def spoken(self, speaker: Speaker) -> str:
        if speaker.is_literal:
            return self._literal(speaker)
        noun = self._noun(speaker)
        wishes = [one for one in self.wishes if not one.trait.noun]
        inline = [one for one in wishes if one.is_exact or _is_inline(speaker, one)]
        is_best_inline = self.best and (
            not self.is_graded or len(speaker.neighbours) > 1 or (not speaker.story_slots and speaker.chance(0.3))
        )
        words = _with_inline(speaker, noun, inline)
        if is_best_inline:
            words = f"the {self._best(speaker)} {words}"
        elif self.called and noun == _ANYTHING:
            words = f"anything else{words.removeprefix(noun)}"
        elif self.called:  # the first choice is of the same kind
            words = f"some other {words}" if speaker.chance(0.4) else f"any other {words}"
        else:
            words = f"some{words}" if noun == _ANYTHING else a(words)
        words = f"{words} {(where := self._where(speaker))}".strip()
        called = speaker.fragment(self.called) if self.called else f"the {noun}"
        if not self.called and noun == _ANYTHING and where:
            called = f"the one {where}"
        elif not self.called and self._has_a_twin(speaker.neighbours):
            called = f"the other {noun}"
        sentences = self._sentences_on(speaker, called, [one for one in wishes if one not in inline])
        if self.best and not is_best_inline:
            sentences.append(speaker.part(speaker.sentence(self.best), BEST_WORDS[self.best][0]))
        self._follow_up(speaker, called, sentences)
        return words

    def _noun(self, speaker: Speaker) -> str:
        request = self.request
        by_trait = next((one for one in self.wishes if one.trait.noun), None)
        noun, loose = _ANYTHING, None
        if by_trait or request.noun != "item":
            # A collection's page, or the name that `where` gives, leaves no other type to be meant.
            is_alone = bool(by_trait) or "collection" not in request.scope
            noun, types = noun_of(speaker, self.kind, is_alone=is_alone)
            if is_alone and not request.where:
                loose = LooseWords(meant=Match(type=self.kind), types=types)
        states = [self.kind] if by_trait or "type" in request.scope else []
        return speaker.part(noun, *states, topic="product", is_graded=self.is_graded, loose=loose)

    def _best(self, speaker: Speaker) -> str:
        word = speaker.random.choice(BEST_WORDS[self.best][: {"most_reviewed": 1, "lightest": 1}.get(self.best, 3)])
        # Nobody would say so of what they ask to have put in the cart.
        in_stock = " in-stock" if speaker.is_literal or not self.is_graded else ""
        return speaker.part(word, BEST_WORDS[self.best][0], is_graded=self.is_graded) + in_stock

    def _where(self, speaker: Speaker) -> str:
        request = self.request
        if not request.where or "collection" not in request.scope:
            return request.where
        title = self.scene.profile.collection_by_handle[request.scope["collection"]].title
        return speaker.part(speaker.fragment("in_section", name=f"“{title}”"), title, is_graded=self.is_graded)

    def _literal(self, speaker: Speaker) -> str:
        request = self.request
        words = request.words(self.scene, self._best(speaker) if self.best else "")
        for wish in self.wishes:
            wish.stated(speaker, Wording(words))
        scope = [request.scope["type"]] if "type" in request.scope else []
        if request.where and "collection" in request.scope:
            scope.append(self.scene.profile.collection_by_handle[request.scope["collection"]].title)
        return speaker.part(words, *scope, topic="product", is_graded=self.is_graded)


def choices_in(scene: Scene, variant: TaskVariant) -> dict[str, str]:
    """The variant's options, without those in which its product gives no choice."""
    siblings = scene.catalog.of_row(variant.product.row)
    return {
        name: value for name, value in variant.options.items() if any(one.options[name] != value for one in siblings)
    }


def exactly(scene: Scene, variant: TaskVariant, quantity: int = 1, *, is_graded: bool = True) -> Named:
    return Named(scene, variant, choices_in(scene, variant), quantity, is_graded)


def asked_about(scene: Scene, variant: TaskVariant, quantity: int = 1) -> Named:
    """In a question."""
    return Named(scene, variant, choices_in(scene, variant), quantity, is_graded=False, vague="vague_product")


def one_of(
    scene: Scene, variant: TaskVariant, owned: Iterable[str], rivals: Sequence[TaskVariant] = (), vague: str = ""
) -> Named:
    """A product in the cart or in an order. `owned` has the handles of all that are. `rivals` stay as they are."""
    return Named(scene, variant, is_graded=False, among=tuple(dict.fromkeys(owned)), vague=vague, rivals=rivals)


def option_of(scene: Scene, variant: TaskVariant, name: str, old: TaskVariant, *, is_graded: bool = False) -> Wish:
    """The variant's value of one option, which is to take the place of the `old` one's."""
    product = variant.product
    own = Match(product=(product.handle,))
    wish = Wish.of_value(scene, name, variant.options[name], own, product.product_type, is_graded=is_graded)
    return replace(wish, present=old.options[name])


def several(scene: Scene, variants: Sequence[TaskVariant]) -> tuple[tuple[Item, ...], Listed]:
    named = [exactly(scene, variant, scene.quantity_of(variant)) for variant in variants]
    return tuple(one.item for one in named), Listed(named)


def add(what: Words) -> Phrase:
    """A sentence that asks for something to be put in the cart."""
    # From level 2 a quantity mostly follows in a sentence of its own.
    is_counted = isinstance(what, Named) and what.quantity > 1 and what.scene.level == 1
    return phrase(
        "add", what=what, it="them" if is_counted or (isinstance(what, Listed) and what.entries[1:]) else "it"
    )
