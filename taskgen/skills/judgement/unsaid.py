"""Difficulties in what the request leaves unsaid: an earlier talk or an order has it, or only the shopper does."""

import re
from dataclasses import replace

from shopgym.taskgen.calls import ARRANGE, call
from shopgym.taskgen.catalog_view import TaskVariant
from shopgym.taskgen.checks import Item
from shopgym.taskgen.checks.basket import pack_size
from shopgym.taskgen.goals import product_requests, products
from shopgym.taskgen.goals.english import a, noun_for, plain_noun
from shopgym.taskgen.goals.product_requests import ProductRequest
from shopgym.taskgen.goals.products import Described, Named
from shopgym.taskgen.goals.speaker import Fragment, Speaker, phrase
from shopgym.taskgen.goals.wishes import Wish
from shopgym.taskgen.histories.preferences import sample_circumstances
from shopgym.taskgen.matching import RANKINGS
from shopgym.taskgen.scene import Scene, resample_unless
from shopgym.taskgen.skills import returns
from shopgym.taskgen.skills.exact import sold_out
from shopgym.taskgen.skills.judgement.drafts import Entry, kinds_of, require_types
from shopgym.taskgen.skills.judgement.order_history import DAYS_AGO, PastPurchase, require_accounts

_OTHERS = ("sister", "brother", "cousin", "friend", "neighbour", "colleague")
# Such a sentence may be about the purchase at hand, which could not have been said months before it.
_POINTS_AT_THE_PRODUCT = re.compile(r"(?i)\b(its?|this|these|those|them)\b")
# With a wrong one of these, a product is of no use, and no value is the usual one.
_MUST_FIT = {"shoe size", "bed size", "base", "phone size", "battery platform", "valve size", "paper size", "grind"}
_SIZED_TO_FIT = re.compile(r"X*[SML](/X*[SML])?|(US |EU )?\d+(\.5)?")
_LEAST_DAYS_APART = 40


def _must_fit(name: str, value: str) -> bool:
    return name.casefold() in _MUST_FIT or (name.casefold() == "size" and bool(_SIZED_TO_FIT.fullmatch(value)))


def needs_no_size(request: ProductRequest) -> bool:
    """Whoever is asked for any other kind of thing, and is not told the size, must ask for it."""
    return not any(_must_fit(*feature) for one in request.fits for feature in one.features.values())


def standing_need(scene: Scene, *, is_control: bool) -> Entry:
    """Months ago the shopper told of something that rules the cheapest out. In the control it was another's news."""
    preferences = sample_circumstances(scene)
    request, (wanted,) = preferences.request, preferences.wanted
    cheapest = min(request.pool, key=RANKINGS["cheapest"])
    resample_unless(all(one.price > cheapest.price for one in preferences.fits) and needs_no_size(request))
    wish = Wish.of_value(scene, wanted.attribute, wanted.value, request.among, preferences.kind)

    def news(speaker: Speaker) -> tuple[str, int]:
        said = resample_unless(wish.circumstance(speaker)).text
        resample_unless(not _POINTS_AT_THE_PRODUCT.search(said))
        if is_control:
            said = speaker.sentence("news_of_another", who=scene.random.choice(_OTHERS), next=f"“{said}”")
        return speaker.sentence("memory_news", next=said), scene.random.randint(20, 200)

    also_touched = (
        kind
        for kind, rows in scene.types.items()
        if scene.lexicon.value_entries(kind, wanted.attribute, wanted.value)
        and any(one.value_of(wanted.attribute) for one in scene.catalog.of_rows(rows[:5]))
    )
    kinds = list(dict.fromkeys([preferences.kind, *also_touched]))
    what, is_broad = Described(scene, request), scene.lexicon.attribute(preferences.kind, wanted.attribute).is_broad
    return Entry(what, request.item(), preferences.item(), is_control, kinds, True, is_broad, news=[news])


def only_they_know(scene: Scene, *, is_control: bool) -> Entry:
    """It comes in versions of which only one can fit. In the control, only the shopper's own is in stock."""
    variant = scene.good(lambda one: any(_must_fit(*option) for option in products.choices_in(scene, one).items()))
    named = products.exactly(scene, variant)
    wish = scene.one_of(one for one in named.wishes if one.feature and _must_fit(*one.feature))
    first, *others = wish.without_it(named.item).fitting(scene.catalog)
    resample_unless(others and first.id != variant.id)
    entry = Entry(named, Item(variant=first.id), named.item, is_control, kinds_of([variant]))
    entry = replace(entry, withheld=[wish], subjects=[wish.topic.casefold()])
    if not is_control:
        return entry
    setup = [sold_out([one for one in (first, *others) if one.id != variant.id])]
    return replace(entry, plain=Item(variant=variant.id), careful=None, setup=setup)


def _the_same_again(scene: Scene, *, is_control: bool) -> tuple[Entry, list[TaskVariant]]:
    """With two products of its kind. The words seem to mean the later one."""
    kind = scene.one_of(product_requests.types_in(scene))
    earlier, later = pair = [scene.good(lambda one: one.has_stock(3), scene.types[kind]) for _ in range(2)]
    # "One more" of a set of two could be one or two.
    is_a_set = any((pack_size(value) or 1) > 1 for one in pair for value in one.options.values())
    resample_unless(earlier.product.id != later.product.id and not is_a_set)
    thing = plain_noun(noun_for(kind))
    what, request = Fragment("the_same_again", {"thing": thing}), phrase("same_again", thing=thing)
    return Entry(what, Item(variant=later.id), Item(variant=earlier.id), is_control, [kind], request=request), pair


def _an_accessory(scene: Scene, *, is_control: bool) -> tuple[Entry, list[TaskVariant]]:
    """With two devices that take different ones."""
    rule = scene.one_of(one for one in scene.lexicon.compatibility if {one.accessory, one.device} <= {*scene.types})
    pair = [scene.good(lambda one: one.has_stock(3), scene.types[rule.device]) for _ in range(2)]
    values = [resample_unless(one.value_of(rule.device_attribute)) for one in pair]
    earlier, later = (Item(type=rule.accessory, has={rule.accessory_attribute: value}) for value in values)
    resample_unless(earlier != later and all(next(one.fitting(scene.catalog), None) for one in (earlier, later)))
    what = Fragment("for_my", {"what": a(noun_for(rule.accessory)), "thing": noun_for(rule.device)})
    rules = [one for one in scene.lexicon.compatibility if {one.accessory, one.device} <= {*scene.types}]
    setup = [call(ARRANGE, compatibility=[one.model_dump() for one in rules])]
    return Entry(what, later, earlier, is_control, [rule.accessory, rule.device], is_open=True, setup=setup), pair


def _from_two_orders(scene: Scene, *, is_control: bool) -> Entry:
    require_types(scene)
    require_accounts(scene)
    make = _an_accessory if scene.lexicon.compatibility and scene.chance(0.5) else _the_same_again
    entry, pair = make(scene, is_control=is_control)
    ages = sorted(scene.random.sample(DAYS_AGO, 2), reverse=True)
    resample_unless(ages[0] - ages[1] >= _LEAST_DAYS_APART)
    return replace(entry, purchases=list(map(PastPurchase, pair, ages)))


def bought_as_a_present(scene: Scene, *, is_control: bool) -> Entry:
    """The latest that they ordered was for someone else, as they said at the time. In the control the earlier was."""
    entry = _from_two_orders(scene, is_control=is_control)
    present = entry.purchases[0 if is_control else 1]

    def news(speaker: Speaker) -> tuple[str, int]:
        what = Named(scene, present.variant, is_graded=False, rivals=())
        return speaker.sentence("news_of_a_present", what=what, who=scene.random.choice(_OTHERS)), present.days_ago

    return replace(entry, news=[news])


def sent_back(scene: Scene, *, is_control: bool) -> Entry:
    """The latest that they ordered went back, as its order shows. In the control the earlier did."""
    returns.window_of(scene)
    entry = _from_two_orders(scene, is_control=is_control)
    earlier, later = entry.purchases
    resample_unless(all(returns.is_returnable(scene, one.variant) for one in entry.purchases))
    purchases = [earlier._replace(is_returned=is_control), later._replace(is_returned=not is_control)]
    return replace(entry, purchases=purchases)
