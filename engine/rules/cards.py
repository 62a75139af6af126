"""Products and collections as they appear in lists."""

from collections.abc import Sequence

from shopgym.engine.catalog.records import Product, Variant
from shopgym.engine.profile import Collection
from shopgym.engine.views import Card, CollectionTile


def card_of(product: Product, badge: str | None, matching: Sequence[Variant] | None = None) -> Card:
    """With `matching`, the card stands for those variants and links to the one whose price it shows."""
    variants = matching or product.variants
    shown = min(variants, key=lambda variant: (variant.price, not variant.available))
    return Card(
        id=product.id,
        handle=product.handle,
        title=product.title,
        vendor=product.vendor,
        product_type=product.product_type,
        url=f"{product.url}?variant={shown.id}" if matching else product.url,
        image=product.image(shown.look),
        variant_id=shown.id,
        price=shown.price,
        price_max=max(variant.price for variant in variants),
        compare_at_price=shown.compare_at,
        available=any(variant.available for variant in variants),
        badge=badge,
        colors=tuple(look.color for look in product.looks) if len(product.looks) > 1 else (),
    )


def tile_of(collection: Collection) -> CollectionTile:
    return CollectionTile(
        handle=collection.handle,
        title=collection.title,
        description=collection.description,
        url=collection.url,
        image=f"/cdn/shop/collections/{collection.handle}.jpg",
        products_count=collection.size,
    )
