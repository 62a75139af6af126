"""`Wish`: one trait of a wanted product, and the ways in which a person could put it."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any, NamedTuple

from shopgym.common.text import handleize
from shopgym.taskgen.catalog_view import TaskVariant
from shopgym.taskgen.checks import Item
from shopgym.taskgen.goals import measures
from shopgym.taskgen.goals.decoys import Decoyed, Deferred, beside
from shopgym.taskgen.goals.english import is_adjective, joined, lower, spelled, third_person
from shopgym.taskgen.goals.feature_words import is_a_look, is_packing, origin_phrase, value_phrase, whether
from shopgym.taskgen.goals.speaker import Slots, Speaker, Words
from shopgym.taskgen.goals.traits import Trait
from shopgym.taskgen.goals.values import Amount, Count
from shopgym.taskgen.lexicon import ValueEntry
from shopgym.taskgen.matching import Match
from shopgym.taskgen.parts import LooseWords
from shopgym.taskgen.scene import Scene

_TOPICS = {"vendor": "brand", "price": "budget"}
_NO_TASTES = ("origin", "set size")  # nobody tries one of these and comes to like it
_LOOSELY = 0.65  # how often a value that can be put in other words is
_BY_ITS_PURPOSE = 0.25  # how often one that has a purpose or a circumstance is given by that, though a story would do


class Wording(NamedTuple):
    text: str
    loose: LooseWords | None = None


@dataclass(eq=False)
class Wish(Words):
    """`among` describes the products from which the trait picks, and `kind` is the type whose lexicon applies."""

    scene: Scene
    trait: Trait
    among: Match
    kind: str
    is_graded: bool = True
    is_exact: bool = False
    """Whether its value must be given in the catalog's words."""
    present: str = ""
    """The value that the shopper has now and wants to change, which is no decoy."""
    bears_on_items = True

    @classmethod
    def of_value(
        cls, scene: Scene, name: str, value: str, among: Match, kind: str, *, is_graded: bool = True
    ) -> "Wish":
        return cls(scene, Trait(handleize(name), {"has": {name: value}}, "", "", []), among, kind, is_graded)

    @cached_property
    def feature(self) -> tuple[str, str] | None:
        """The name and value of an option or attribute that it must have."""
        return next(iter(self.trait.fields.get("has", {}).items()), None)

    @property
    def topic(self) -> str:
        named = self.trait.fields.get("has") or self.trait.fields.get("without")
        return next(iter(named)) if named else _TOPICS.get(self.trait.key, "")

    @property
    def states(self) -> list[str | int]:
        fields = self.trait.fields
        values = [name if value in ("Yes", "No") else value for name, value in fields.get("has", {}).items()]
        values += [*fields.get("without", {}).values(), *(["sale"] if "on_sale" in fields else [])]
        values += [f"{fields['min_rating']:g}"] if "min_rating" in fields else []
        plain = ("vendor", "not_vendor", "type", "min_price", "max_price")
        return values + [fields[key] for key in plain if key in fields]

    @property
    def can_be_withheld(self) -> bool:  # type: ignore[override]
        if self.feature and self.feature[1] in ("Yes", "No"):  # which no hint can name without giving it away
            return self.is_graded and bool(self.scene.lexicon.attribute(self.kind, self.topic).vague)
        return self.is_graded and (bool(self.feature) or self.trait.fields.keys() in ({"vendor"}, {"max_price"}))

    def without_it(self, item: Item) -> Item:
        if any(getattr(item, key) != getattr(self.among, key) for key in ("type", "collection")):
            return item
        if self.feature and (not self.among.product or item.product == self.among.product):
            return item.model_copy(update={"has": dict(one for one in item.has.items() if one != self.feature)})
        same = {key: None for key, value in self.trait.fields.items() if key != "has" and getattr(item, key) == value}
        return item.model_copy(update=same)

    def stated(self, speaker: Speaker, wording: Wording) -> str:
        """Records the words as a part of the goal."""
        more = {"topic": self.topic, "is_graded": self.is_graded, "loose": wording.loose}
        product_type = self.kind if len(speaker.products) > 1 else ""
        return speaker.part(wording.text, *self.states, product_type=product_type, **more)

    def spoken(self, speaker: Speaker) -> str:
        """The value as a noun phrase that needs no label."""
        assert self.feature
        return self.stated(speaker, self.named(speaker, self.feature[1]))

    def decoys(self, speaker: Speaker) -> Slots:
        return {kind: self._as_words(speaker, value) for kind, value in self._rivals(speaker).items()}

    def _rivals(self, speaker: Speaker) -> dict[str, str]:
        assert self.feature
        rivals = [one for one in self.offered if one not in (self.feature[1], self.present, None, "None", "Yes", "No")]
        return dict(zip(("other", "another"), self.scene.some_of(rivals, 2), strict=False))

    def _as_words(self, speaker: Speaker, value: str, **how: Any) -> Words:
        return Deferred(lambda: self.named(speaker, value, **how).text)

    def story(self, speaker: Speaker) -> str:
        """Why the shopper wants this value and not another, or "" if they do not say."""
        assert self.feature
        (name, value), rivals = self.feature, self._rivals(speaker)
        label, how = lower(name), dict[str, Any](is_bare=True, loosely=0)
        if (
            not rivals
            or is_adjective(name)
            or label in _NO_TASTES
            or not all(map(_stands_alone, (value, *rivals.values())))
        ):
            return ""
        if label in ("color", "colour"):
            key, how = "choose_color", {"is_bare": True}
        elif label in ("size", "shoe size") and (value in measures.LETTER_SIZES or value.replace(".", "").isdigit()):
            key, how, rivals = "choose_size", {"loosely": 0}, rivals | measures.sizes_next_to(value)
        elif measures.is_a_figure(value):
            # Only a product's own page shows which figure comes next.
            steps = measures.steps_from(value, self.offered) if self.among.product else {}
            key, rivals = "choose_measure", rivals | steps
        else:
            key = "choose_labelled"
        wanted = Deferred(lambda: self.stated(speaker, self.named(speaker, value, **how)))
        decoys = {kind: self._as_words(speaker, one, **how) for kind, one in rivals.items()}
        return speaker.story(key, label=self._label(speaker), value=Decoyed(wanted, lambda: decoys))

    def _label(self, speaker: Speaker) -> Words:
        """It says which product is meant too, if that is still to be said."""

        def words() -> str:
            subject, speaker.subject = speaker.subject, ""
            return f"{subject} {lower(self.topic)}" if subject not in lower(self.topic) else lower(self.topic)

        return Deferred(words)

    def named(self, speaker: Speaker, value: str, *, is_bare: bool = False, loosely: float = _LOOSELY) -> Wording:
        """One of the attribute's values as a noun phrase. `is_bare` is for where the attribute is known or plain."""
        name, choices = self.topic, list[tuple[float, Callable[[], Wording]]]()
        if speaker.is_literal:
            return Wording(value if is_bare else f"the {lower(name)} {value}")
        if is_bare or is_a_look(name):
            for entry, text in self._from_lexicon(speaker, value, "synonyms"):
                choices.append((5, partial(Wording, text, self._loose(value, values=(value, *entry.also)))))
        converts_units = speaker.has_habit("other units", 0.4)
        if converts_units and (other := measures.converted(value, self.offered)) and other[1] == [value]:
            label = "one" if self.is_telling(value) and not is_a_look(name) else lower(name)
            measure = other[0] if is_bare else f"the {measures.as_modifier(other[0])} {label}"
            choices.append((3, partial(Wording, measure, self._loose(value, values=tuple(other[1])))))
        if self.among.product and not is_bare and (end := measures.extreme(value, self.offered)):
            choices.append((2, lambda: Wording(speaker.fragment(end, label=lower(name)))))
        if choices and not self.is_exact and speaker.chance(loosely):
            wording = speaker.weighted(choices)()
        else:
            wording = Wording(lower(value) if is_bare else value_phrase(name, value, self.is_telling(value)))
        return wording._replace(text=speaker.voice.written(wording.text))

    def choice(self, speaker: Speaker, key: str, wanted: str | None, rivals: Sequence[str] = ()) -> str:
        """A sentence with a `value`, a `rival` or both. Where they need a label, it stands once, before them."""
        name = self.topic
        is_labelled = not is_a_look(name) and (not self.is_telling(wanted or rivals[0]) or speaker.chance(0.6))
        texts = [self.named(speaker, one, is_bare=is_labelled, loosely=0.3 if wanted else 0.6) for one in rivals]
        unwanted = joined([one.text for one in texts], "or") if rivals else ""
        allowed = [one for one in self.offered if one not in (*rivals, None, "None")] if not self.feature else []
        others = (self._as_words(speaker, one, is_bare=is_labelled) for one in allowed)
        slots: dict[str, Words | str] = {"rival": beside(self.scene, unwanted, others)} if rivals else {}
        if wanted:
            slots["value"] = self.stated(speaker, self.named(speaker, wanted, is_bare=is_labelled))
        else:
            loose = self._loose(self.feature[1], not_values=tuple(rivals)) if self.feature else texts[0].loose
            self.stated(speaker, Wording(unwanted, loose))
        stating = speaker.parts.pop()
        sentence = speaker.sentence(key, **slots)
        speaker.parts.append(stating)  # a history looks for it last
        return speaker.sentence("as_for", label=self._label(speaker), next=sentence) if is_labelled else sentence

    def inline(self, speaker: Speaker, *, may_lead: bool) -> tuple[str, str]:
        """Words for the product's own noun phrase, and their place: `before`, `in`, `after`, `that` or `brackets`."""
        if may_lead and "vendor" in self.trait.fields and speaker.chance(0.6):
            return "before", self.stated(speaker, Wording(speaker.voice.written(self.trait.fields["vendor"])))
        if not self.feature:
            return "after", self.stated(speaker, Wording(self._other(speaker, is_inline=True)))
        name, value = self.feature
        if not self.among.product and (verb := self.verb(speaker)) and speaker.chance(0.6):
            is_a_state = verb.text.startswith(("be ", "have ", "come "))
            clause = f"that {third_person(verb.text)}" if is_a_state else speaker.fragment("that_will", verb=verb.text)
            return "that", self.stated(speaker, verb._replace(text=clause))
        if value in ("Yes", "No", "None"):
            return "that", self.stated(speaker, Wording(f"that {third_person(whether(name, value == 'Yes')[0])}"))
        is_a_measure = bool(measures.measure_in(value)) and self.is_telling(value)
        if may_lead and (is_a_measure or (is_a_look(name) and "size" not in name.casefold() and speaker.chance(0.4))):
            bare = self.named(speaker, value, is_bare=True)
            if len(bare.text.split()) <= 2 and not re.match(r"(an?|the|half) ", bare.text):
                return "before", self.stated(speaker, bare._replace(text=measures.as_modifier(bare.text)))
        if name.casefold() == "origin":
            return "after", self.stated(speaker, Wording(speaker.voice.written(origin_phrase(value))))
        if is_packing(name) and not value.isdigit():
            return "brackets", self.stated(speaker, self.named(speaker, value, is_bare=True, loosely=0))
        if is_a_look(name):
            return "in", self.spoken(speaker)
        text = self.stated(speaker, self.named(speaker, value, is_bare=True, loosely=0))
        is_plain = self.among.product and self.is_telling(value) and ", " not in value and not value.isdigit()
        return "brackets", text if is_plain else f"{lower(name)}: {text}"

    @property
    def needs_a_sentence(self) -> bool:
        """Whether it would read like a form's field within a noun phrase."""
        if not self.feature:
            return "without" in self.trait.fields and not is_a_look(self.topic)
        name, value = self.feature
        return not (self.among.product or is_a_look(name) or value in ("Yes", "No") or measures.measure_in(value))

    def verb(self, speaker: Speaker) -> Wording | None:
        """What the value is for, to follow "it has to"."""
        return self._one_from_lexicon(speaker, "purposes")

    def circumstance(self, speaker: Speaker) -> Wording | None:
        return self._one_from_lexicon(speaker, "circumstances")

    def sentence(self, speaker: Speaker, *, is_alone: bool = False) -> str:
        """`is_alone` is for the only product of a goal, which its circumstances bear on."""
        if "without" in self.trait.fields:
            return self.choice(speaker, "avoid", None, list(self.trait.fields["without"].values()))
        if not self.feature:
            return self.stated(speaker, Wording(self._other(speaker, is_inline=False)))
        (name, value), say = self.feature, speaker.sentence
        choices = list[tuple[float, Callable[[], str]]]()
        if verb := self.verb(speaker):
            choices.append((7, lambda: say("must", verb=self.stated(speaker, verb))))
        if is_alone and (circumstance := self.circumstance(speaker)):
            choices.append((7, lambda: self.stated(speaker, circumstance)))
        if value in ("Yes", "No", "None"):
            plain = Wording(speaker.voice.written(whether(name, value == "Yes")[0]))
            return speaker.weighted([*choices, (0.5, lambda: say("must", verb=self.stated(speaker, plain)))])()
        if not (choices and speaker.chance(_BY_ITS_PURPOSE)) and (story := self.story(speaker)):
            return story
        choices.append((1.5, partial(self.choice, speaker, "choose", value)))
        return speaker.weighted(choices)()

    def withheld(self, speaker: Speaker) -> tuple[str, str]:
        """A hint, which says that it matters and not what is wanted, and the reply to a question about it."""
        telling = partial(self.sentence, speaker)
        if not self.feature:
            return speaker.sentence("vague_brand" if self.trait.key == "vendor" else "vague_price"), speaker.reply(
                telling
            )
        hints = self.scene.lexicon.attribute(self.kind, self.topic).vague
        if hints and hints.of(speaker.split) and (self.feature[1] in ("Yes", "No") or speaker.chance(0.3)):
            verb = speaker.voice.written(speaker.random.choice(hints.of(speaker.split)))
            # The hint gives the reason, which a story's own could contradict.
            return speaker.sentence("must", verb=verb), speaker.reply(telling, stories=0)
        return speaker.sentence("vague_attribute", label=lower(self.topic)), speaker.reply(telling)

    @cached_property
    def offered(self) -> list[Any]:
        """The attribute's values among the products that could be meant, with None if one of them has none."""
        held = [variant.values_of(self.topic) or (None,) for variant in self._variants]
        # What stands in one list with the wish's own value is no alternative to it.
        own = (self.trait.fields.get("has") or self.trait.fields.get("without", {})).get(self.topic)
        companions = {value for values in held if own in values for value in values if value != own}
        return list(dict.fromkeys(value for values in held for value in values if value not in companions))

    def is_telling(self, value: str) -> bool:
        """Whether it can only be a value of this attribute, even to a reader who goes by its unit."""
        shape = re.sub(r"[\d.,]+", "0", value)
        pairs = {pair for variant in self._variants for pair in variant.named_values}
        return all(name == self.topic or re.sub(r"[\d.,]+", "0", other) != shape for name, other in pairs)

    @cached_property
    def _variants(self) -> Sequence[TaskVariant]:
        catalog = self.scene.catalog
        memo, key = self.scene.memo, self.among.model_dump_json()
        if memo.get("among", ("",))[0] != key:  # a request's wishes share it
            rows = catalog.of_rows(self.among.rows(catalog))
            memo["among"] = key, list(self.among.meeting(catalog, rows))
        variants: list[TaskVariant] = memo["among"][1]
        return variants

    def _loose(self, value: str, **covered: Any) -> LooseWords:
        return LooseWords(meant=Match(has={self.topic: value}), among=self.among, attribute=self.topic, **covered)

    def _from_lexicon(self, speaker: Speaker, value: str, form: str) -> list[tuple[ValueEntry, str]]:
        """One wording from each entry that can only mean this value here."""
        entries = () if self.is_exact else self.scene.lexicon.value_entries(self.kind, self.topic, value)
        exact = (entry for entry in entries if not set(entry.also).intersection(self.offered))
        return [
            (entry, speaker.random.choice(texts))
            for entry in exact
            if (texts := getattr(entry.of(speaker.split), form))
        ]

    def _one_from_lexicon(self, speaker: Speaker, form: str) -> Wording | None:
        if not self.feature or not (found := self._from_lexicon(speaker, value := self.feature[1], form)):
            return None
        entry, text = speaker.random.choice(found)
        return Wording(speaker.voice.written(text), self._loose(value, values=(value, *entry.also)))

    def _other(self, speaker: Speaker, *, is_inline: bool) -> str:
        """A wish that is not for a value, as a sentence or to follow the product's noun."""
        fields, slots = self.trait.fields, dict[str, Words | str]()
        if "without" in fields:
            (value,) = fields["without"].values()
            keys, slots["rival"] = ("avoid", "in_any_but"), self.named(speaker, value, loosely=0).text
        elif "min_price" in fields:
            keys = "price_between", "for_between"
            slots["least"], slots["most"] = (Amount(fields[key]) for key in ("min_price", "max_price"))
        elif "max_price" in fields:
            keys, slots["amount"] = ("at_most", "for_at_most"), Amount(fields["max_price"])
        elif "min_rating" in fields:
            stars, lower_stars = (_stars(speaker, fields["min_rating"] - less) for less in (0, 1))
            keys, slots["stars"] = ("rated", "with_stars"), beside(self.scene, stars, [lower_stars])
        elif "on_sale" in fields:
            keys = "on_sale", "reduced"
        elif "type" in fields:
            keys, slots["verb"] = ("must", "that_will"), f"be listed as “{fields['type']}”"
        else:
            keys = ("brand", "from_brand") if "vendor" in fields else ("avoid_brand", "from_any_but")
            brand = fields.get("vendor") or fields["not_vendor"]
            others = sorted({one.product.vendor for one in self._variants} - {brand, ""})
            slots["brand"] = beside(self.scene, speaker.voice.written(brand), map(speaker.voice.written, others))
        return speaker.fragment(keys[1], **slots) if is_inline else speaker.sentence(keys[0], **slots)


def _stands_alone(value: str) -> bool:
    """Whether a story can treat it as a noun or an adjective, as in "the linen one"."""
    return (
        len(value.split()) <= 3
        and not re.match(r"(?i)(with|without|no|not|for|up|in|on)\b", value)
        and "," not in value
    )


def _stars(speaker: Speaker, rating: float) -> str:
    whole, half = divmod(rating, 1)
    return f"{rating:g}" if speaker.has_habit("digits", 0.3) else f"{spelled(int(whole))}{' and a half' * bool(half)}"


@dataclass(eq=False)
class Quantity(Words):
    """How many of a named product, if more than one."""

    count: int
    handle: str
    is_graded: bool = True
    bears_on_items = True

    @property
    def can_be_withheld(self) -> bool:  # type: ignore[override]
        return self.is_graded and self.count > 2  # the hints say "several"

    def without_it(self, item: Item) -> Item:
        return item.model_copy(update={"quantity": 1}) if item.product == (self.handle,) else item

    def spoken(self, speaker: Speaker) -> str:
        """To stand before "of"."""
        text = "half a dozen" if self.count == 6 and speaker.chance(0.6) else spelled(self.count)
        return self._stated(speaker, str(self.count) if speaker.chance(0.3) else text)

    def sentence(self, speaker: Speaker) -> str:
        count, first = self.count, speaker.random.randrange(1, self.count)
        if speaker.chance(0.8) and (story := speaker.story("quantity", count=Count(count, self.is_graded))):
            return story
        choices: list[tuple[float, tuple[str, dict[str, int]]]] = [
            (1, ("quantity", {"count": count})),
            (2, ("quantity_sum", {"first": first, "second": count - first})),
            (2 * (count > 2), ("quantity_each", {"count": count - 1})),
        ]
        key, counts = speaker.weighted(choices)
        return self._stated(speaker, speaker.sentence(key, **{slot: spelled(one) for slot, one in counts.items()}))

    def _stated(self, speaker: Speaker, text: str) -> str:
        return speaker.part(text, str(self.count), topic="quantity", is_graded=self.is_graded)
