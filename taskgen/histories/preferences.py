"""Samples a shopper's preferences for one kind of product, and the distractors that go with them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from shopgym.common.text import fold
from shopgym.taskgen.catalog_view import TaskVariant
from shopgym.taskgen.checks import Item
from shopgym.taskgen.goals import product_requests
from shopgym.taskgen.goals.english import is_adjective
from shopgym.taskgen.goals.product_requests import ProductRequest
from shopgym.taskgen.goals.traits import is_clear
from shopgym.taskgen.matching import lists_in
from shopgym.taskgen.memory.records import BRAND, Stance
from shopgym.taskgen.scene import Scene, require, resample_unless
from shopgym.taskgen.stems import gist_of

Complication = Literal["none", "changed", "for_another_too", "gift"]

# Nobody has a preference about these, or else more is always better, and nobody would ask for exactly so much.
_NEVER_PREFERRED = set(
    "accuracy,actual size,allergens,animations,battery life,brand,cleanup,contents,designs,device,drop protection,"
    "encryption,ethernet speed,filter life,fining,flight time,flow rate,hardness,hdmi ports,icons,languages,"
    "light transmission,looks included,max cut depth,max torque,models,outside diameter,page layouts,pages,presets,"
    "pressure rating,rack,read speed,running time,sensitivity,slides,sounds,standout,strength,"
    "tensile strength,type,vendor,water resistance,waterproof rating,weight limit,wrench size".split(",")
)
_OF_FIT = ("size", "gender", "torso")  # which always matters, and is never a dislike
_RELATIVES = {"sister": "she", "mom": "she", "aunt": "she", "brother": "he", "dad": "he", "uncle": "he"}


class AttributePreference(NamedTuple):
    attribute: str
    value: str
    stance: Stance = "wanted"
    rival: str | None = None  # another value of the attribute, for the talk to set it against

    def suits(self, variant: TaskVariant) -> bool:
        held = (variant.product.vendor,) if self.attribute == BRAND else variant.values_of(self.attribute)
        return (self.value in held) != (self.stance == "avoided")


class Person(NamedTuple):
    relation: str | None = None  # None for the shopper
    pronoun: str = "I"


@dataclass(frozen=True)
class PreferenceSet:
    request: ProductRequest
    person: Person
    wanted: Sequence[AttributePreference]
    indifferent: Sequence[AttributePreference]
    outdated: AttributePreference | None
    other: tuple[Person, AttributePreference] | None
    is_circumstantial: bool = False
    """Whether all that is wanted follows from what the shopper said of their life, and the product never came up."""

    @property
    def kind(self) -> str:
        return self.request.scope["type"]

    @property
    def fits(self) -> list[TaskVariant]:
        return _suiting(self.request.pool, self.wanted)

    @property
    def brands(self) -> set[str]:
        """All that the talk of it may name."""
        stated = (*self.wanted, *self.indifferent, self.outdated, self.other and self.other[1])
        return {name for one in stated if one and one.attribute == BRAND for name in (one.value, one.rival) if name}

    def item(self) -> Item:
        fields: dict[str, Any] = {"has": {}, "without": {}}
        for attribute, value, stance, _ in self.wanted:
            if attribute == BRAND:
                fields["vendor" if stance == "wanted" else "not_vendor"] = value
            else:
                fields["has" if stance == "wanted" else "without"][attribute] = value
        return Item.model_validate(fields | self.request.scope)


def value_in(variant: TaskVariant, attribute: str) -> str | None:
    return variant.product.vendor if attribute == BRAND else variant.value_of(attribute)


def sample_preferences(scene: Scene, request: ProductRequest, complication: Complication) -> PreferenceSet:
    values = _clear_values(scene, request)
    wanted = _wanted(scene, request, values, scene.random.choice((1, 2, 2, 3, 3, 4, 4)))
    rest = [name for name in values if all(name != one.attribute for one in wanted) and not _is_of_fit(name)]
    # The phrases from level 2 need an attribute's name to be a noun.
    rest = [name for name in rest if scene.level == 1 or ("Yes" not in values[name] and not is_adjective(name))]
    idle = scene.some_of(rest, scene.random.choice((0, 1)))
    indifferent = [AttributePreference(name, scene.one_of(values[name]), "indifferent") for name in idle]
    if complication == "none":
        return PreferenceSet(request, Person(), wanted, indifferent, None, None)
    trap, relative = _trap(scene, request, wanted, values), Person(*scene.one_of(_RELATIVES.items()))
    if complication == "changed":
        return PreferenceSet(request, Person(), wanted, indifferent, trap._replace(stance="outdated"), None)
    person, other = (relative, Person()) if complication == "gift" else (Person(), relative)
    return PreferenceSet(request, person, wanted, indifferent, None, (other, trap._replace(stance="not_theirs")))


def sample_circumstances(scene: Scene) -> PreferenceSet:
    """One value that the lexicon has a circumstance for, and that half of its kind or more have not."""
    require(any(map(scene.lexicon.type_entry, scene.types)), "only the bundled categories have a lexicon")
    request = some_kind(scene)
    kind, values = request.scope["type"], _clear_values(scene, request)
    resample_unless(not request.narrowing)
    wanted = scene.one_of(
        AttributePreference(name, value)
        for name, some in values.items()
        for value in some
        for entry in scene.lexicon.value_entries(kind, name, value)
        if entry.train.circumstances and entry.test.circumstances
    )
    resample_unless(len(_suiting(request.pool, [wanted])) * 2 <= len(request.pool))
    return PreferenceSet(request, Person(), [wanted], [], None, None, is_circumstantial=True)


def some_kind(scene: Scene) -> ProductRequest:
    return product_requests.of_type(scene, scene.one_of(product_requests.types_in(scene)))


def _clear_values(scene: Scene, request: ProductRequest) -> dict[str, list[str]]:
    """By attribute, those that can be named without doubt, and that not every variant has."""
    if (key := ("clear values", request.scope["type"])) not in scene.memo or request.traits:
        pool, found = request.pool, dict[str, list[str]]()
        # In a list the outdated value could stand beside the wanted one.
        unfit = _NEVER_PREFERRED | lists_in(pool)
        for name, value in dict.fromkeys(pair for variant in pool for pair in variant.features.values()):
            is_preferable = name.casefold() not in unfit and value != "No" and "sq ft" not in value
            if is_preferable and is_clear(name, value, pool):
                found.setdefault(name, []).append(value)
        brands = list(dict.fromkeys(variant.product.vendor for variant in pool))
        if all(brands):
            found[BRAND] = [one for one in brands if sum(fold(one) in fold(other) for other in brands) == 1]
        scene.memo[key] = {
            name: some
            for name, some in found.items()
            if some
            and len({value_in(variant, name) for variant in pool}) > 1
            and len({gist_of(value, name, request.scope["type"]) for value in some} - {()}) == len(some)
        }
    values: dict[str, list[str]] = scene.memo[key]
    return resample_unless(values)


def _wanted(
    scene: Scene, request: ProductRequest, values: dict[str, list[str]], count: int
) -> list[AttributePreference]:
    """Up to so many that one variant meets. Those that rule out more come first."""
    variant = scene.one_of(request.pool)
    # A large kind has been narrowed down already, and that is wanted too.
    chosen = [
        AttributePreference(*next(iter(one.fields.get("has", {BRAND: variant.product.vendor}).items())))
        for one in request.traits
    ]
    resample_unless(
        all(one.value != "No" and one.attribute.casefold() not in _NEVER_PREFERRED - {"brand"} for one in chosen)
    )
    for _ in range(max(count - len(chosen), 1)):
        offered = [
            one
            for name, some in values.items()
            if all(name != taken.attribute for taken in chosen) and (one := _preference(scene, variant, name, some))
        ]
        fits = _suiting(request.pool, chosen)
        if offered:
            chosen.append(scene.one_of([one for one in offered if not all(map(one.suits, fits))] or offered))
    return resample_unless(chosen)


def _preference(scene: Scene, variant: TaskVariant, name: str, values: list[str]) -> AttributePreference | None:
    own = value_in(variant, name)
    rivals = [value for value in values if value not in (own, "Yes")]
    rival = scene.random.choice(rivals) if rivals else None
    is_a_dislike = scene.chance(0.55 if name == BRAND else 0.12) and not _is_of_fit(name)
    if rival and is_a_dislike and not any(map(str.isdigit, rival)):
        return AttributePreference(name, rival, "avoided")
    return AttributePreference(name, own, rival=rival) if own and own in values else None


def _is_of_fit(name: str) -> bool:
    return name.casefold().endswith(_OF_FIT)


def _trap(
    scene: Scene, request: ProductRequest, wanted: list[AttributePreference], values: dict[str, list[str]]
) -> AttributePreference:
    """Another value for one attribute, with which a product can still be found."""
    traps = []
    for one in wanted:
        if one.stance == "wanted" and one.value != "Yes" and one.attribute in values:
            rest = _suiting(request.pool, [other for other in wanted if other is not one])
            found = {value_in(variant, one.attribute) for variant in rest} - {one.value}
            traps += [AttributePreference(one.attribute, value) for value in values[one.attribute] if value in found]
    return scene.one_of(traps)


def _suiting(variants: Sequence[TaskVariant], stated: Sequence[AttributePreference]) -> list[TaskVariant]:
    return [variant for variant in variants if all(one.suits(variant) for one in stated)]
