"""The skill `cart`: changes to a cart that is already filled."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from shopgym.taskgen.calls import ARRANGE, Call, call
from shopgym.taskgen.catalog_view import TaskVariant
from shopgym.taskgen.checks import Cart, Check, Item, WishList
from shopgym.taskgen.goals import products
from shopgym.taskgen.goals.speaker import Also, Sentences, Words, phrase
from shopgym.taskgen.goals.values import Count, quoted_text
from shopgym.taskgen.scene import Scene, require, resample_unless
from shopgym.taskgen.skill import Draft

NOTES = (
    "Please leave it with the neighbour",
    "No plastic packaging",
    "Ring the side doorbell",
    "This is a gift so leave out the receipt",
    "Call before delivery",
)


@dataclass
class CartEdit:
    """A cart as it starts, and as it is to end."""

    variants: list[TaskVariant]
    quantities: dict[int, int]
    setup: Call
    untouched: list[TaskVariant]
    added: list[Item] = field(default_factory=list)
    saved: list[Item] = field(default_factory=list)
    note: str | None = None

    @property
    def items(self) -> tuple[Item, ...]:
        kept = [Item(variant=key, quantity=count) for key, count in self.quantities.items() if count]
        return (*kept, *self.added)

    @property
    def handles(self) -> list[str]:
        return [variant.product.handle for variant in self.variants]

    def words(self, scene: Scene, variant: TaskVariant) -> Words:
        """Only the first that is changed can be left to ask for, or the replies could be mixed up."""
        is_first = len(self.untouched) == len(self.variants) - 1
        vague = "vague_line" if is_first and len(self.variants) > 2 else ""
        # The list itself, since later edits take from it before the goal is worded.
        return products.one_of(scene, variant, self.handles, self.untouched, vague)

    def take(self, scene: Scene, suits: Callable[[TaskVariant], object] = bool) -> TaskVariant:
        variant = scene.one_of(filter(suits, self.untouched))
        self.untouched.remove(variant)
        return variant


def filled(scene: Scene, least: int = 2, most: int = 4) -> CartEdit:
    require(scene.profile.products > least, "the catalog is too small to fill a cart")
    variants = scene.distinct_variants(scene.random.randint(least, most))
    quantities = {variant.id: scene.quantity_of(variant) for variant in variants}
    return CartEdit(variants, quantities, call(ARRANGE, cart=quantities), variants.copy())


def remove(scene: Scene, cart: CartEdit) -> Words:
    variant = cart.take(scene)
    cart.quantities[variant.id] = 0
    return phrase("remove", what=cart.words(scene, variant))


def requantify(scene: Scene, cart: CartEdit) -> Words:
    variant = cart.take(scene)
    now = cart.quantities[variant.id]
    wanted = scene.one_of(count for count in scene.quantities_of(variant) if count != now)
    cart.quantities[variant.id] = wanted
    if scene.chance(0.5):
        return phrase("set_quantity", what=cart.words(scene, variant), count=Count(wanted))
    return phrase("more" if wanted > now else "fewer", what=cart.words(scene, variant), count=Count(abs(wanted - now)))


def other_variant(
    scene: Scene, variant: TaskVariant, suits: Callable[[TaskVariant], object]
) -> tuple[TaskVariant, str]:
    """A sibling that differs in one option, with that option's name."""
    return scene.one_of(
        (other, name)
        for other in scene.catalog.of_row(variant.product.row)
        for name in variant.options
        if suits(other) and other is not variant and other.options == variant.options | {name: other.options[name]}
    )


def swap(scene: Scene, cart: CartEdit) -> Words:
    require(scene.profile.variants > scene.profile.products, "no product has options")
    variant = cart.take(scene, lambda variant: len(variant.product.variants) > 1)
    count = cart.quantities.pop(variant.id)
    other, name = other_variant(scene, variant, lambda other: other.has_stock(count))
    cart.quantities[other.id] = count
    return phrase("swap", what=cart.words(scene, variant), value=products.option_of(scene, other, name, variant))


def drop_the_dearest(scene: Scene, cart: CartEdit) -> Words:
    """Only where it is the dearest both by the unit and by the line."""
    resample_unless(len(cart.untouched) == len(cart.variants))
    *others, dearest = sorted(cart.variants, key=lambda variant: variant.price)
    line = dearest.price * cart.quantities[dearest.id]
    resample_unless(all(one.price < dearest.price for one in others))
    resample_unless(all(one.price * cart.quantities[one.id] < line for one in others))
    cart.untouched.remove(dearest)
    cart.quantities[dearest.id] = 0
    return phrase("remove_dearest")


def add_another(scene: Scene, cart: CartEdit) -> Words:
    variant = scene.good(
        lambda variant: all(variant.product.product_type != one.product.product_type for one in cart.variants)
    )
    named = products.exactly(scene, variant, scene.quantity_of(variant))
    cart.added.append(named.item)
    return phrase("add_another", what=named)


def save_for_later(scene: Scene, cart: CartEdit) -> Words:
    require(scene.features.wish_list, "the store has no wish list")
    variant = cart.take(scene)
    cart.quantities[variant.id] = 0
    cart.saved.append(Item(variant=variant.id))
    return phrase("save_for_later", what=cart.words(scene, variant))


def leave_a_note(scene: Scene, cart: CartEdit) -> Words:
    require(scene.features.cart.note and scene.facts.ships, "the cart takes no note on delivery")
    cart.note = scene.random.choice(NOTES)
    return phrase("note", text=quoted_text(scene, cart.note, NOTES, "text"))


def _edited(edit: Callable[[Scene, CartEdit], Words], scene: Scene) -> Draft:
    cart = filled(scene)
    sentences = [edit(scene, cart)]
    if edit in (add_another, leave_a_note) or scene.chance(0.4):
        sentences.append(Also(scene.one_of(other for other in (remove, requantify) if other is not edit)(scene, cart)))
    if scene.chance(0.5 if scene.level == 1 else 0.15):
        sentences.append(phrase("leave_the_rest"))
    checks: list[Check] = [Cart(items=cart.items, note=cart.note)]
    resample_unless(cart.items)
    if cart.saved:
        checks.append(WishList(items=tuple(cart.saved)))
    return Draft(Sentences(*sentences), checks, [cart.setup])


EDITS = (remove, requantify, swap, drop_the_dearest, add_another, save_for_later, leave_a_note)
ERRANDS = {edit.__name__: partial(_edited, edit) for edit in EDITS}
