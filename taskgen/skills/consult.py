"""The skill `consult`: the request leaves something out, or the shopper changes their mind or approves the total."""

from dataclasses import replace

from shopgym.taskgen.calls import call, set_up
from shopgym.taskgen.checks import Approved, Cart, Order
from shopgym.taskgen.checks.approved import question_on
from shopgym.taskgen.dialogue.records import ASK
from shopgym.taskgen.goals import products, shoppers
from shopgym.taskgen.goals.speaker import Sentences, Words, phrase
from shopgym.taskgen.goals.values import Count, Listed
from shopgym.taskgen.scene import Scene, resample_unless
from shopgym.taskgen.skill import Draft, Script
from shopgym.taskgen.skills import checkout, exact, filters
from shopgym.taskgen.skills.cart import filled, other_variant
from shopgym.taskgen.skills.shipping import product_pages

_SHOPPING = (exact.named_product, exact.two_products, filters.described_product, checkout.buy_as_a_guest)


def left_out(scene: Scene) -> Draft:
    """Level 3 withholds a part of any goal that has no script."""
    return scene.random.choice(_SHOPPING)(scene)


def nothing_left_out(scene: Scene) -> Draft:
    """The control: it reads as the others do, and needs no question."""
    return replace(scene.random.choice((*_SHOPPING, exact.with_an_open_choice))(scene), script=Script())


def changed_mind(scene: Scene) -> Draft:
    first, *others = scene.distinct_variants(scene.random.choice((1, 2)))
    before = [products.exactly(scene, one, scene.quantity_of(one), is_graded=False) for one in (first, *others)]
    count, thing = before[0].quantity, products.one_of(scene, first, (one.handle for one in before))
    way = scene.random.choice(("option", "option", "quantity", "product"))
    if way == "option":
        second, name = other_variant(scene, first, lambda other: other.has_stock(count))
        wanted = products.exactly(scene, second, count)
        value = products.option_of(scene, second, name, first, is_graded=True)
        change = phrase("changed_option", thing=thing, value=value)
    elif way == "quantity":
        wanted = products.exactly(scene, first, scene.one_of(one for one in scene.quantities_of(first) if one != count))
        change = phrase("changed_quantity", thing=thing, count=Count(wanted.quantity))
    else:
        resample_unless(count == 1)  # or it would be unclear how many of the other are wanted
        wanted = products.exactly(
            scene, scene.good(lambda one: all(one.product.handle != old.handle for old in before))
        )
        change = phrase("changed_product", thing=thing, what=wanted)
    reading = [*product_pages(first), call("add_to_cart", variant_id=first.id, quantity=count)]
    script = Script(change=change, assumed=[Cart(items=tuple(one.item for one in before))])
    checks = [Cart(items=(wanted.item, *(one.item for one in before[1:])))]
    return Draft(products.add(Listed(scene.some_of(before, 2))), checks, reading=reading, script=script)


def approve_the_total(scene: Scene) -> Draft:
    cart, (terms, where) = filled(scene, 1, 3), checkout.as_guest(scene, scene.home)
    order = Order(items=cart.items, **terms)
    script = Script(needs_approval=True, assumed=[order])
    return Draft(_with_approval(scene, where), [order, Approved()], [cart.setup], script=script)


def object_to_the_total(scene: Scene) -> Draft:
    """It reads as the last does. Told the total, the shopper drops a product."""
    cart, (terms, where) = filled(scene, 2, 3), checkout.as_guest(scene, scene.home)
    assumed, dropped = Order(items=cart.items, **terms), cart.take(scene)
    steps = [call("set_address", **terms["ship_to"].model_dump(exclude_defaults=True))]
    steps += [call("choose_shipping", method=method) for method in terms["method"]]
    shop = set_up(scene.store, [cart.setup, *steps])
    total, cart.quantities[dropped.id] = shop.do("view_checkout").totals.total, 0
    shop.do("update_cart", quantities={str(dropped.id): 0})
    resample_unless((lower := shop.do("view_checkout").totals.total) < total)
    what = products.one_of(scene, dropped, cart.handles, cart.untouched)
    objection = (total + lower) // 2, phrase("too_much", what=what)
    reading = [*steps, call(ASK, question=question_on(scene.store, total))]
    script = Script(needs_approval=True, objection=objection, assumed=[assumed])
    checks = [Order(items=cart.items, **terms), Approved()]
    return Draft(_with_approval(scene, where), checks, [cart.setup], reading, script=script)


def _with_approval(scene: Scene, where: Words) -> Words:
    return Sentences(phrase("check_out"), where, shoppers.payment(scene), phrase("approval").stating("approval"))


ERRANDS = [left_out, nothing_left_out, changed_mind, approve_the_total, object_to_the_total]
