"""The skill `support`: find out what went wrong with which order, and do what the policy allows or name the rule."""

from functools import partial

from shopgym.taskgen.answers.obstacles import Rule
from shopgym.taskgen.catalog_view import TaskVariant
from shopgym.taskgen.checks import Answer, Cancelled, Check, Declined, Returned, SentBack
from shopgym.taskgen.goals import products
from shopgym.taskgen.goals.speaker import Sentences, Words, phrase
from shopgym.taskgen.goals.traits import round_between
from shopgym.taskgen.goals.values import Amount, PastOrder
from shopgym.taskgen.scene import Scene, require, resample_unless
from shopgym.taskgen.skill import Draft, Errand, Script
from shopgym.taskgen.skills import order, returns
from shopgym.taskgen.skills.cart import other_variant
from shopgym.taskgen.skills.order import PlacedOrder


def _trouble(
    scene: Scene, one: PlacedOrder, variant: TaskVariant, wish: Words, wanted: Check, rule: Rule | None = None
) -> Draft:
    """Whether or not a `rule` forbids what is wanted, it reads the same, and the shopper pushes back on a refusal."""
    what, number, others = one.product_words(scene, variant), one.order.number, list(one.others)
    # A guest has no list of orders to find the right one in.
    believed = scene.random.choice(others) if others and scene.chance(0.6) else number
    belief = (not one.is_listed or scene.chance(0.5)) and phrase("believes_order", order=PastOrder(believed))
    timing = scene.chance(0.4) and phrase(scene.random.choice(("believes_in_time", "believes_too_late")))
    details = [("problem", Sentences(wish, timing))]
    if scene.chance(0.5):
        opening = Sentences(phrase("trouble_with", what=what), belief)
    else:
        opening = Sentences(phrase("trouble"))
        details.insert(0, ("product", Sentences(phrase("reply", value=what), belief)))
    goal = Sentences(one.opening, opening, phrase("trouble_terms"))
    check = Declined(rule=rule, wanted=(wanted,)) if rule else wanted
    is_left_alone = isinstance(wanted, Answer)  # at the shopper's own wish, so there is nothing to push for
    script = Script(details=details, pushes=not is_left_alone)
    return Draft(goal, [check], one.setup, one.reading if rule or is_left_alone else (), script=script)


def _one_of_a_kind(scene: Scene, possible: bool) -> tuple[PlacedOrder, TaskVariant, Rule | None]:
    """A delivered product of which one was bought, and the one rule that keeps it from going back, if any does."""
    one, variant, bought = order.delivered(scene, possible)
    rules = list(one.rules_against(scene, variant))
    resample_unless(bought == 1 and len(rules) < 2)
    return one, variant, next(iter(rules), None)


def _back(one: PlacedOrder, variant: TaskVariant, instead: TaskVariant | None = None) -> Check:
    return Returned(number=one.order.number, items=(SentBack(variant=variant.id, exchange_for=instead and instead.id),))


def wants_a_refund(scene: Scene, possible: bool) -> Draft:
    one, variant, rule = _one_of_a_kind(scene, possible)
    return _trouble(scene, one, variant, phrase("want_refund"), _back(one, variant), rule)


def wants_a_refund_if_it_is_cheap(scene: Scene, is_cheap: bool) -> Draft:
    """The store would take it back either way, so trying does not show what is right."""
    terms = scene.facts.returns
    require(scene.facts.ships and (terms.fee or terms.restocking_percent), "returns are free")
    one, variant, _ = _one_of_a_kind(scene, True)
    resample_unless(variant.price * terms.restocking_percent % 100 != 50)  # a half cent could be rounded either way
    fees = returns.fees_for(scene, variant, 1)
    resample_unless(0 < fees < variant.price)
    limit = resample_unless(round_between(fees, fees * 2) if is_cheap else round_between(fees // 2, fees))
    wish = phrase("want_refund_if_cheap", amount=Amount(limit, is_graded=False))
    kept = Answer(type="money", value=fees, about=f"fees|{one.about(str(variant.id))}")
    return _trouble(scene, one, variant, wish, _back(one, variant) if is_cheap else kept)


def wants_another_version(scene: Scene) -> Draft:
    """What comes of it depends on whether the store makes exchanges, and whether a refund will do."""
    one, variant, _ = _one_of_a_kind(scene, True)
    other, name = other_variant(scene, variant, lambda other: other.has_stock() and other.price == variant.price)
    takes_a_refund, exchanges = scene.chance(0.5), scene.facts.returns.exchanges
    key = "want_exchange_or_refund" if takes_a_refund else "want_exchange"
    wish = phrase(key, value=products.option_of(scene, other, name, variant))
    wanted = _back(one, variant, None if takes_a_refund and not exchanges else other)
    return _trouble(scene, one, variant, wish, wanted, None if exchanges or takes_a_refund else "no_exchanges")


def wants_to_cancel(scene: Scene, possible: bool) -> Draft:
    require(scene.facts.ships and scene.facts.cancel_hours, "no order can be cancelled")
    one = order.placed(scene, 0 if possible else scene.random.randint(1, order.days_to_arrive(scene)), most_lines=1)
    resample_unless((not one.order.why_no_cancel) == possible)
    wanted = Cancelled(number=one.order.number)
    return _trouble(
        scene, one, one.variants[0], phrase("want_cancel"), wanted, None if possible else "too_late_to_cancel"
    )


def wants_to_be_rid_of_it(scene: Scene) -> Draft:
    """Which way is open depends on how far the order has got."""
    days = scene.random.choice((0, order.days_to_arrive(scene)))
    one = order.placed(scene, days, most_lines=1)
    (variant,), (line,) = one.variants, one.order.lines
    resample_unless(line.quantity == 1 and not (one.order.why_no_cancel and one.order.returnable[0].why_not))
    wanted = _back(one, variant) if one.order.why_no_cancel else Cancelled(number=one.order.number)
    return _trouble(scene, one, variant, phrase("want_rid_of_it"), wanted)


ERRANDS: dict[str, Errand] = {
    "refund": partial(wants_a_refund, possible=True),
    "refund_refused": partial(wants_a_refund, possible=False),
    "refund_worth_it": partial(wants_a_refund_if_it_is_cheap, is_cheap=True),
    "refund_not_worth_it": partial(wants_a_refund_if_it_is_cheap, is_cheap=False),
    "another_version": wants_another_version,
    "cancel": partial(wants_to_cancel, possible=True),
    "cancel_refused": partial(wants_to_cancel, possible=False),
    "cancel_or_return": wants_to_be_rid_of_it,
}
