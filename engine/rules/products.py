"""A product's page, and whole products for the catalog JSON."""

from typing import Any

from shopgym.engine.actions import ListProducts, ViewProduct
from shopgym.engine.catalog.records import Product, Variant
from shopgym.engine.pictures import VIEWS
from shopgym.engine.profile import Collection
from shopgym.engine.rules.browsing import find_collection
from shopgym.engine.rules.cards import best_offer, tile_of
from shopgym.engine.rules.promises import terms_for
from shopgym.engine.rules.visit import Visit
from shopgym.engine.views import Choice, Option, ProductDetails, ProductsView, ProductView, VariantView

_RELATED = 4
_LOW_STOCK = 5


def view_product(visit: Visit, action: ViewProduct) -> ProductView:
    product = visit.product_by_handle(action.handle)
    named = [variant for variant in product.variants if variant.id == action.variant_id]
    selected = best_offer(named or product.variants)
    details = _details(visit, product)
    trail = _trail(visit, product)
    return ProductView(
        **details,
        selected=details["variants"][selected.row - product.variants[0].row],
        choices=tuple(_choices(product, selected, axis) for axis in range(len(product.option_names))),
        trail=tuple(map(tile_of, trail)),
        terms=terms_for(visit.profile.facts, visit.store.formats, product, selected),
        related=tuple(visit.store.shelves.card(row, visit.overlay) for row in _related(visit, product, trail)),
    )


def list_products(visit: Visit, action: ListProducts) -> ProductsView:
    find_collection(visit.profile, action.collection)
    members = visit.store.shelves.members(action.collection)
    places = range((action.page - 1) * action.limit, min(action.page * action.limit, len(members)))
    return ProductsView(
        products=tuple(ProductDetails(**_details(visit, visit.product(members[place]))) for place in places)
    )


def _details(visit: Visit, product: Product) -> dict[str, Any]:
    images = [tuple(product.image(look, view) for view in range(VIEWS)) for look in range(len(product.looks))]
    variants = tuple(
        VariantView(
            id=variant.id,
            title=variant.title,
            options=variant.options,
            sku=variant.sku,
            price=variant.price,
            compare_at_price=variant.compare_at,
            available=variant.available,
            stock=variant.stock,
            low_stock=0 < (variant.stock or 0) <= _LOW_STOCK,
            grams=variant.grams,
            requires_shipping=variant.requires_shipping,
            taxable=variant.taxable,
            images=images[variant.look],
        )
        for variant in product.variants
    )
    options = tuple(
        Option(name=name, values=tuple(dict.fromkeys(variant.options[axis] for variant in product.variants)))
        for axis, name in enumerate(product.option_names)
    )
    shared = ("id", "handle", "title", "vendor", "product_type", "url", "body_html", "created_at", "tags", "attributes")
    badge = visit.overlay.badges.get(product.row)
    return {name: getattr(product, name) for name in shared} | {
        "options": options,
        "variants": variants,
        "badge": badge,
    }


def _choices(product: Product, selected: Variant, axis: int) -> tuple[Choice, ...]:
    """Each value leads to the variant that keeps the most of the other selected values."""
    best: dict[str, tuple[tuple[int, bool], Variant]] = {}
    for variant in product.variants:
        kept = sum(map(str.__eq__, variant.options, selected.options)) - (
            variant.options[axis] == selected.options[axis]
        )
        value, merit = variant.options[axis], (kept, variant.available)
        if value not in best or merit > best[value][0]:
            best[value] = merit, variant
    return tuple(
        Choice(
            value=value,
            variant_id=variant.id,
            selected=variant is selected,
            available=variant.available,
            exists=kept == len(selected.options) - 1,
        )
        for value, ((kept, _), variant) in best.items()
    )


def _trail(visit: Visit, product: Product) -> list[Collection]:
    """The department and the type that hold the product, where they are collections."""
    members = visit.store.file.bitmaps("collections")
    holding = {
        collection.kind: collection
        for collection, rows in zip(visit.profile.collections, members, strict=True)
        if collection.kind in ("department", "type") and product.row in rows
    }
    return [holding[kind] for kind in ("department", "type") if kind in holding]


def _related(visit: Visit, product: Product, trail: list[Collection]) -> list[int]:
    """The products that follow it in its narrowest collection that has enough."""
    handle = next((collection.handle for collection in reversed(trail) if collection.size > _RELATED), "all")
    members = visit.store.shelves.members(handle)
    after = members.rank(product.row)
    return [members[(after + step) % len(members)] for step in range(min(_RELATED, len(members) - 1))]
