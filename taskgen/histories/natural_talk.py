"""The shopper's turns of shopping talk from level 2, in the phrases of the task's split and the lexicon's words."""

from shopgym.taskgen.errors import Unlucky
from shopgym.taskgen.goals.english import lower
from shopgym.taskgen.goals.speaker import Speaker
from shopgym.taskgen.goals.traits import Trait
from shopgym.taskgen.goals.wishes import Wish
from shopgym.taskgen.histories.preferences import AttributePreference, Person, PreferenceSet
from shopgym.taskgen.histories.slot_words import Slots
from shopgym.taskgen.memory.records import BRAND
from shopgym.taskgen.parts import Part
from shopgym.taskgen.scene import resample_unless
from shopgym.taskgen.stems import mentions


class NaturalTalk:
    """About one kind of product. From level 3, `noun` is not the one that the request will use."""

    def __init__(self, speaker: Speaker, preferences: PreferenceSet) -> None:
        self._speaker, self._preferences, self.noun = speaker, preferences, preferences.kind
        scene = speaker.scene
        if preferences.is_circumstantial:
            self.noun = ""
        elif speaker.level >= 3:
            entry = scene.lexicon.type_entry(preferences.kind)
            if not entry or any(other in scene.types for other in entry.also):
                raise Unlucky
            # The phrases put it in the plural, which only a short noun takes well.
            nouns = (one for one in entry.of(speaker.split) if not mentions(one, self.noun) and len(one.split()) <= 3)
            self.noun = scene.one_of(one for one in nouns if not {"of", "for", "with"} & {*one.split()})

    def opening(self, person: Person, slots: Slots, *, is_first: bool) -> str:
        key = f"memory_{'opening' if is_first else 'return'}{'_gift' * bool(person.relation)}"
        return self._speaker.sentence(
            key, what=slots["a_thing"], thing=f"the {slots['thing']}", who=person.relation or ""
        )

    def telling(
        self, person: Person, preference: AttributePreference, replaced: AttributePreference | None
    ) -> tuple[str, Part | None]:
        """The turn in which a preference comes out, and its part that states the value."""
        speaker, wish, is_a_brand = self._speaker, self._wish(preference), preference.attribute == BRAND
        if preference.stance == "indifferent":
            said = speaker.sentence("memory_indifferent", label=lower(preference.attribute))
        elif replaced and is_a_brand:
            value = speaker.part(preference.value, preference.value)
            said = speaker.sentence("memory_changed", value=value, rival=replaced.value)
        elif replaced:
            said = wish.choice(speaker, "memory_changed", preference.value, [replaced.value])
        else:
            # A story's decoy could be mistaken for a value that was taken back, or that is another's.
            speaker.kinds = {self._preferences.kind}
            speaker.stories_left = int(not person.relation and self._is_told_once(preference))
            said, speaker.stories_left = wish.sentence(speaker), 0
        part = None if preference.stance == "indifferent" else speaker.parts[-1]
        return speaker.sentence(
            "memory_relayed", who=person.relation, next=f"“{said}”"
        ) if person.relation else said, part

    def news(self, preference: AttributePreference) -> tuple[str, Part]:
        """The turn in which the shopper mentions the circumstance that a preference follows from."""
        speaker, wish = self._speaker, self._wish(preference)
        said = wish.stated(speaker, resample_unless(wish.circumstance(speaker)))
        return speaker.sentence("memory_news", next=said), speaker.parts[-1]

    def _is_told_once(self, preference: AttributePreference) -> bool:
        traps = (self._preferences.outdated, self._preferences.other and self._preferences.other[1])
        return all(not one or one.attribute != preference.attribute for one in traps)

    def _wish(self, preference: AttributePreference) -> Wish:
        name, value, stance, _ = preference
        if name == BRAND:
            fields: dict[str, object] = {"not_vendor" if stance == "avoided" else "vendor": value}
        else:
            fields = {"without" if stance == "avoided" else "has": {name: value}}
        request = self._preferences.request
        narrows = any(name in trait.fields.get("has", ()) for trait in request.narrowing)
        trait = Trait(name, fields, "", "", [])
        return Wish(self._speaker.scene, trait, request.among, self._preferences.kind, is_exact=narrows)
