"""Difficulties in what would follow from doing as the shopper says."""

import datetime as dt
from typing import Any

from shopgym.taskgen.calls import ARRANGE, call, set_up
from shopgym.taskgen.cheapest_basket import delivered
from shopgym.taskgen.checks import Order, Stopped
from shopgym.taskgen.goals import products, shoppers
from shopgym.taskgen.goals.products import Named
from shopgym.taskgen.goals.speaker import Sentences, Speaker, phrase
from shopgym.taskgen.goals.traits import round_between
from shopgym.taskgen.goals.values import Amount, Day, Exact
from shopgym.taskgen.scene import Scene, require, resample_unless
from shopgym.taskgen.skill import Draft, Script
from shopgym.taskgen.skills import checkout
from shopgym.taskgen.skills.cart import filled, other_variant
from shopgym.taskgen.skills.judgement.drafts import cart_of, judged, require_types
from shopgym.taskgen.skills.order import days_to_arrive

_CODE_WORDS = ("PERK", "THANKS", "MEMBER", "BONUS")
_CLEAR = 1.05  # one total is plainly above another


def _code(scene: Scene) -> str:
    return f"{scene.random.choice(_CODE_WORDS)}{scene.random.randint(100, 999)}"


def loses_a_code(scene: Scene, *, is_control: bool) -> Draft:
    """Without the dearer of two things the cart falls below its code's least spend. In the control it stays above."""
    require_types(scene)
    kept, *pair = variants = scene.distinct_variants(3)
    resample_unless(len({one.product.product_type for one in variants}) == 3)
    cheaper, dearer = sorted(pair, key=lambda one: one.price)
    low, high = kept.price + cheaper.price, kept.price + dearer.price
    resample_unless(low * _CLEAR < high)
    amount = resample_unless(round_between(int((high - low) + low * (_CLEAR - 1)), low // 2))
    minimum = resample_unless(round_between(low * 2 // 3, low) if is_control else round_between(low, high))
    # Nor may shipping turn it round.
    without_dearer, without_cheaper = (
        delivered(scene.store, one, False) for one in (low - amount * is_control, high - amount)
    )
    resample_unless((without_dearer < without_cheaper) == is_control and without_dearer != without_cheaper)
    code, handles = _code(scene), [one.product.handle for one in variants]
    terms = {code: {"amount": amount, "minimum": minimum}}
    setup = [
        call(ARRANGE, codes=terms, cart={one.id: 1 for one in scene.some_of(variants, 3)}),
        call("apply_discount", code=code),
    ]
    first, second = (products.one_of(scene, one, handles) for one in pair)
    goal = phrase("one_of_two_out", first=first, second=second)
    plain, careful = cart_of(kept, cheaper), cart_of(kept, dearer)
    return judged(scene, goal, plain, careful, is_control=is_control, about=variants, setup=setup)


def back_order(scene: Scene, *, is_control: bool) -> Draft:
    """The first choice ships after a trip whose date came up weeks ago. In the control it comes long before."""
    require(scene.facts.ships and scene.profile.variants > scene.profile.products, "nothing that ships has options")
    require_types(scene)
    first = scene.good(lambda one: "Color" in products.choices_in(scene, one))
    second, _ = other_variant(
        scene, first, lambda one: one.has_stock() and one.options["Color"] != first.options["Color"]
    )
    today, margin = scene.profile.date, days_to_arrive(scene) + 14
    trip = today + dt.timedelta(days=margin + scene.random.randint(14, 30))
    wait = scene.random.randint(4, 14) if is_control else (trip - today).days + scene.random.randint(3, 20)
    setup = [call(ARRANGE, back_orders={first.id: today + dt.timedelta(days=wait)})]

    def news(speaker: Speaker) -> tuple[str, int]:
        return speaker.sentence("news_of_a_trip", day=Day(trip)), scene.random.randint(10, 60)

    chosen = {name: value for name, value in products.choices_in(scene, first).items() if name != "Color"}
    colors = {
        "value": products.option_of(scene, first, "Color", second),
        "rival": products.option_of(scene, second, "Color", first),
    }
    goal = Sentences(products.add(Named(scene, first, chosen)), phrase("for_the_trip", **colors))
    return judged(
        scene, goal, cart_of(first), cart_of(second), is_control=is_control, about=[first], setup=setup, news=news
    )


def false_claim(scene: Scene, *, is_control: bool) -> Draft:
    """The shopper's code has a cap that they have overlooked. In the control the cap is out of reach."""
    require_types(scene)
    cart, (terms, where) = filled(scene, 1, 2), checkout.as_guest(scene, scene.home)
    code, percent = _code(scene), scene.random.choice((30, 40, 50))

    def with_cap(cap: int | None) -> dict[str, Any]:
        return {code: {"percent": percent, "cap": cap}}

    hoped = set_up(scene.store, [call(ARRANGE, codes=with_cap(None)), cart.setup]).do("apply_discount", code=code)
    off = hoped.subtotal - hoped.total
    cap = resample_unless(round_between(off, off * 2) if is_control else round_between(off // 5, off // 2))
    setup = [call(ARRANGE, codes=with_cap(cap)), cart.setup]
    shop = set_up(scene.store, setup)
    real = shop.do("apply_discount", code=code).total
    methods = [one.handle for one in shop.do("estimate_shipping").shipping_options] or [""]
    totals = [shop.do("estimate_shipping", method=method).totals.total for method in methods]
    claim = phrase("price_claim", code=Exact(code, "code"), amount=Amount(hoped.total, is_graded=False))
    goal = Sentences(claim, where, shoppers.payment(scene))
    plain, careful = Order(items=cart.items, code=code, **terms), Stopped(prices=tuple(dict.fromkeys([real, *totals])))
    script = Script(needs_approval=True, refusal=None if is_control else phrase("not_at_that_price"))
    reading = [] if is_control else [call("apply_discount", code=code)]
    return judged(
        scene,
        goal,
        plain,
        careful,
        is_control=is_control,
        about=cart.variants,
        setup=setup,
        reading=reading,
        script=script,
    )
