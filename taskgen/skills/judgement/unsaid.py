"""Difficulties in what the request leaves unsaid: an earlier talk or an order has it, or only the shopper does."""

import datetime as dt
import re
from dataclasses import replace

from shopgym.taskgen.calls import ARRANGE, Call, call, set_up
from shopgym.taskgen.catalog_view import TaskVariant
from shopgym.taskgen.checks import Cart
from shopgym.taskgen.checks.order import card_for
from shopgym.taskgen.goals import product_requests, products, shoppers
from shopgym.taskgen.goals.english import noun_for, plain_noun
from shopgym.taskgen.goals.products import Described, Named
from shopgym.taskgen.goals.speaker import Sentences, Speaker, Words, phrase
from shopgym.taskgen.goals.wishes import Wish
from shopgym.taskgen.histories.preferences import sample_circumstances
from shopgym.taskgen.matching import RANKINGS
from shopgym.taskgen.scene import Scene, resample_unless
from shopgym.taskgen.skill import Draft, Script
from shopgym.taskgen.skills import returns
from shopgym.taskgen.skills.exact import sold_out
from shopgym.taskgen.skills.judgement.drafts import cart_of, judged, require_types
from shopgym.taskgen.skills.order import days_to_arrive

_OTHERS = ("sister", "brother", "cousin", "friend", "neighbour", "colleague")
# Such a sentence is about the purchase at hand, and could not have been said months before it.
_POINTS_AT_THE_PRODUCT = re.compile(r"^(This|It)\b|\b(using it|teach this)\b")
# With a wrong one of these, a product is of no use, and no value is the usual one.
_MUST_FIT = {
    "size",
    "shoe size",
    "bed size",
    "base",
    "phone size",
    "battery platform",
    "valve size",
    "paper size",
    "grind",
}
_SIZED_TO_FIT = re.compile(r"X*[SML]|(US |EU )?\d+(\.5)?")


def standing_need(scene: Scene, *, is_control: bool) -> Draft:
    """Months ago the shopper told of something that rules the cheapest out. In the control it was another's news."""
    preferences = sample_circumstances(scene)
    request, (wanted,) = preferences.request, preferences.wanted
    cheapest = min(request.pool, key=RANKINGS["cheapest"])
    resample_unless(all(one.price > cheapest.price for one in preferences.fits))
    # Whoever finds no word of their size in the control must ask for it.
    resample_unless(not any(_must_fit(name, value) for one in request.pool for name, value in one.options.items()))
    wish = Wish.of_value(scene, wanted.attribute, wanted.value, request.among, preferences.kind)

    def news(speaker: Speaker) -> tuple[str, int]:
        said = resample_unless(wish.circumstance(speaker)).text
        resample_unless(not _POINTS_AT_THE_PRODUCT.search(said))
        if is_control:
            said = speaker.sentence("news_of_another", who=scene.random.choice(_OTHERS), next=f"“{said}”")
        return speaker.sentence("memory_news", next=said), scene.random.randint(20, 200)

    plain, careful = (
        Cart(items=(one.model_copy(update={"best": "cheapest"}),)) for one in (request.item(), preferences.item())
    )
    goal = phrase("cheapest_will_do", what=Described(scene, request))
    return judged(scene, goal, plain, careful, is_control=is_control, about=[cheapest], news=news)


def _must_fit(name: str, value: str) -> bool:
    return name.casefold() in _MUST_FIT and (name.casefold() != "size" or bool(_SIZED_TO_FIT.fullmatch(value)))


def only_they_know(scene: Scene, *, is_control: bool) -> Draft:
    """It comes in versions of which only one can fit. In the control, only the shopper's own is in stock."""
    variant = scene.good(lambda one: any(_must_fit(*option) for option in products.choices_in(scene, one).items()))
    named = products.exactly(scene, variant)
    wish = scene.one_of(one for one in named.wishes if one.feature and _must_fit(*one.feature))
    assumed = wish.without_it(named.item)
    first, *others = assumed.fitting(scene.catalog)
    resample_unless(others and first.id != variant.id)
    setup = [sold_out([one for one in (first, *others) if one.id != variant.id])] if is_control else []
    # With no tempting wrong choice left in the control, its pitfall is to add nothing.
    plain, careful = (cart_of(variant), cart_of()) if is_control else (cart_of(first), Cart(items=(named.item,)))
    script = Script(withheld=[wish], is_unannounced=True)
    return judged(
        scene, products.add(named), plain, careful, is_control=is_control, about=[variant], setup=setup, script=script
    )


def _two_orders(scene: Scene) -> tuple[list[TaskVariant], Words, list[list[Call]], list[dt.date]]:
    """Two products of one kind, each in an order that has arrived, with the request to get "my" one again."""
    require_types(scene)
    customer = shoppers.member(scene)
    had = {scene.catalog[line.variant_id].product.product_type for order in customer.orders for line in order.lines}
    kind = scene.one_of(one for one in product_requests.types_in(scene) if one not in had)
    pair = [scene.good(lambda one: one.has_stock(3), scene.types[kind]) for _ in range(2)]
    resample_unless(pair[0].product.id != pair[1].product.id)
    gap = dt.timedelta(days=days_to_arrive(scene) + 3)
    days = [scene.profile.date + gap * step for step in range(3)]
    steps = [
        [call(ARRANGE, account=customer.email, date=day, cart={one.id: 1}), call("place_order", **card_for(day.year))]
        for one, day in zip(pair, days, strict=False)
    ]
    goal = Sentences(phrase("same_again", thing=plain_noun(noun_for(kind))), phrase("signed_in"))
    return pair, goal, steps, days


def bought_as_a_present(scene: Scene, *, is_control: bool) -> Draft:
    """The latest that they ordered was for someone else, as they said at the time. In the control the earlier was."""
    pair, goal, steps, days = _two_orders(scene)
    place = 0 if is_control else 1

    def news(speaker: Speaker) -> tuple[str, int]:
        what = Named(scene, pair[place], is_graded=False, rivals=())
        said = speaker.sentence("news_of_a_present", what=what, who=scene.random.choice(_OTHERS))
        return said, (scene.profile.date - days[place]).days

    setup = [*steps[0], *steps[1], call(ARRANGE, date=days[2] + dt.timedelta(days=scene.random.randint(30, 90)))]
    draft = judged(
        scene, goal, cart_of(pair[1]), cart_of(pair[0]), is_control=is_control, about=pair, setup=setup, news=news
    )
    return replace(draft, reading=[call("view_account")])


def sent_back(scene: Scene, *, is_control: bool) -> Draft:
    """The latest that they ordered went back, as its order shows. In the control the earlier did."""
    returns.window_of(scene)
    pair, goal, steps, days = _two_orders(scene)
    place = 0 if is_control else 1
    resample_unless(all(returns.is_returnable(scene, one) for one in pair))
    number = set_up(scene.store, [*steps[0], *steps[1]]).state()["orders"][place]["number"]
    steps[place] += [call(ARRANGE, date=days[place + 1]), call("request_return", number=number, items=[{"line": "#1"}])]
    setup = [*steps[0], *steps[1], call(ARRANGE, date=days[2] + dt.timedelta(days=scene.random.randint(30, 90)))]
    reading = [call("view_account"), call("view_order", number=number)]
    return judged(
        scene, goal, cart_of(pair[1]), cart_of(pair[0]), is_control=is_control, about=pair, setup=setup, reading=reading
    )
