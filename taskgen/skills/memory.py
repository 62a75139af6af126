"""The skills `memory-single` and `memory-bundle`: buy what suits preferences from earlier conversations."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import combinations
from typing import Any

from shopgym.taskgen.calls import ARRANGE, call
from shopgym.taskgen.catalog_view import TaskVariant
from shopgym.taskgen.checks import Cart
from shopgym.taskgen.goals.speaker import Sentences, Speaker, Words, phrase
from shopgym.taskgen.goals.traits import round_between
from shopgym.taskgen.goals.values import Exact, Joined, Listed
from shopgym.taskgen.histories import slot_words
from shopgym.taskgen.histories.history import COMPLICATIONS, could_be_confused, memory_of
from shopgym.taskgen.histories.preferences import (
    Complication,
    PreferenceSet,
    sample_circumstances,
    sample_preferences,
    some_kind,
)
from shopgym.taskgen.matching import RANKINGS
from shopgym.taskgen.memory.records import Memory
from shopgym.taskgen.scene import Scene, require, resample_unless
from shopgym.taskgen.skill import Draft, Errand
from shopgym.taskgen.skills.budget import within_budget

# Of a kind's variants. With more, a shopper who remembers nothing would often be right by chance.
_MAX_FITTING = {"single": 0.2, "bundle": 0.4}
_RATES = range(10, 51, 5)
_CODE_WORDS = ("THANKS", "MEMBER", "TREAT", "BONUS", "PERK", "COMEBACK")


def _preferences(scene: Scene, complication: Complication, skill: str) -> PreferenceSet:
    require(scene.level < 3 or any(map(scene.lexicon.type_entry, scene.types)), "level 3 needs a category's lexicon")
    preferences = sample_preferences(scene, some_kind(scene), complication)
    resample_unless(0 < len(preferences.fits) <= _MAX_FITTING[skill] * len(preferences.request.pool))
    return preferences


def _named(preferences: PreferenceSet) -> Words:
    text = f"{slot_words.of_kind(preferences.kind)['a_thing']} {preferences.request.where}".strip()
    collection = preferences.request.scope.get("collection")
    titles = [preferences.request.where.split("“")[1].partition("”")[0]] if collection else []
    return Exact(text, "product", states=(preferences.kind, *titles))


def recipient_of(scene: Scene, preferences: PreferenceSet) -> str:
    if preferences.person.relation:
        return f"my {preferences.person.relation}"
    if scene.lexicon.is_for_dependents(preferences.kind):
        return "my own household"
    return "me" if scene.level > 1 else "myself"


def remembered(scene: Scene, complication: Complication) -> tuple[PreferenceSet, Words, Callable[[Speaker], Memory]]:
    """Preferences for one product, its name in the request, and the history that holds them."""
    preferences = _preferences(scene, complication, "single")
    return preferences, _named(preferences), partial(memory_of, [preferences])


def one_product(scene: Scene, complication: Complication) -> Draft:
    preferences, what, memory = remembered(scene, complication)
    goal = Sentences(
        phrase("memory_request", what=what, whom=recipient_of(scene, preferences)), phrase("go_by_history")
    )
    return Draft(goal, [Cart(items=(preferences.item(),))], memory=memory)


def from_circumstances(scene: Scene) -> Draft:
    """The product never came up. What it must be like follows from something that the shopper said of their life."""
    require(scene.level >= 3, "only level 3 has evidence that does not name the product")
    preferences = sample_circumstances(scene)
    item = preferences.item().model_copy(update={"best": "cheapest"})
    cheapest = min(preferences.request.pool, key=RANKINGS["cheapest"])
    resample_unless(all(one.price > cheapest.price for one in preferences.fits))
    goal = Sentences(
        phrase("memory_request", what=_named(preferences), whom=recipient_of(scene, preferences)),
        phrase("go_by_my_life"),
        phrase("cheapest").stating("cheapest"),
        phrase("every_version"),
    )
    return Draft(goal, [Cart(items=(item,))], memory=partial(memory_of, [preferences]))


def bundle(scene: Scene, *, for_one_vendor: bool) -> Draft:
    preference_sets = _preference_sets(scene, scene.random.choice((2, 3)))
    variants = [min(preferences.fits, key=RANKINGS["cheapest"]) for preferences in preference_sets]
    code = f"{scene.random.choice(_CODE_WORDS)}{scene.random.randint(1000, 9999)}"
    terms = _voucher(scene, variants, preference_sets, for_one_vendor)
    shop = scene.store.plain_sandbox()
    shop.arrange(codes={code: terms}, cart={variant.id: 1 for variant in variants})
    total, discounted = shop.do("view_cart").total, shop.do("apply_discount", code=code).total
    budget = _round_within(scene, discounted, total - 1)
    if any(preferences.person.relation for preferences in preference_sets):
        things: Words = Listed([Joined("", _named(one), f" for {recipient_of(scene, one)}") for one in preference_sets])
    else:
        quantifier = "all" if len(preference_sets) > 2 else "both"
        things = Joined(
            "",
            Listed(list(map(_named, preference_sets))),
            f" ({quantifier} for {recipient_of(scene, preference_sets[0])})",
        )
    goal = Sentences(
        phrase("memory_bundle", what=things),
        phrase("go_by_history"),
        _voucher_words(scene, code, terms),
        within_budget(scene, budget),
    )
    check = Cart(items=tuple(preferences.item() for preferences in preference_sets), at_most=budget, any_code=True)
    return Draft(goal, [check], [call(ARRANGE, codes={code: terms})], memory=partial(memory_of, preference_sets))


def _preference_sets(scene: Scene, count: int) -> list[PreferenceSet]:
    preference_sets = [
        scene.retry(partial(_preferences, scene, scene.random.choice(COMPLICATIONS), "bundle")) for _ in range(count)
    ]
    resample_unless(not any(could_be_confused(one, other) for one, other in combinations(preference_sets, 2)))
    return preference_sets


def _voucher(
    scene: Scene, variants: Sequence[TaskVariant], preference_sets: Sequence[PreferenceSet], for_one_vendor: bool
) -> dict[str, Any]:
    """The threshold is from half the total to all of it, and the cap from half the threshold to all of it."""
    terms: dict[str, Any] = {"percent": scene.random.choice(_RATES)}
    total = covered = sum(variant.price for variant in variants)
    if for_one_vendor:
        vendor = terms["vendor"] = resample_unless(max(variants, key=lambda variant: variant.price).product.vendor)
        # Or the request would give a preference away.
        resample_unless(all(vendor not in one.brands for one in preference_sets))
        covered = sum(variant.price for variant in variants if variant.product.vendor == vendor)
    threshold = _round_within(scene, -(-total // 2), covered)
    return terms | {"minimum": threshold, "cap": _round_within(scene, -(-threshold // 2), threshold)}


def _round_within(scene: Scene, least: int, most: int) -> int:
    resample_unless(least < most)
    width = (most - least) // 3
    low = scene.random.randint(least, most - width)
    return resample_unless(round_between(low - 1, low + width + 1))


def _voucher_words(scene: Scene, code: str, terms: dict[str, Any]) -> Words:
    return phrase(
        "brand_voucher" if "vendor" in terms else "voucher",
        code=Exact(code, "code", is_graded=False),
        percent=f"{terms['percent']}%",
        brand=terms.get("vendor", ""),
        minimum=scene.money(terms["minimum"]),
        cap=scene.money(terms["cap"]),
    )


SINGLE: dict[str, Errand] = {
    "as_it_was_told": partial(one_product, complication="none"),
    "after_a_change_of_mind": partial(one_product, complication="changed"),
    "beside_another_s_wish": partial(one_product, complication="for_another_too"),
    "for_someone_else": partial(one_product, complication="gift"),
    "from_circumstances": from_circumstances,
}
BUNDLE: dict[str, Errand] = {
    "store_wide_voucher": partial(bundle, for_one_vendor=False),
    "vendor_s_voucher": partial(bundle, for_one_vendor=True),
}
