"""Discount codes in words, and where each is advertised."""

import datetime as dt
from collections.abc import Callable
from functools import lru_cache, partial

from shopgym.engine.catalog.records import Product
from shopgym.engine.discounts import Discount
from shopgym.engine.rules.context import ActionContext
from shopgym.engine.rules.policy_summary import method_phrase
from shopgym.engine.store_data import StoreData
from shopgym.engine.views import Offer
from shopgym.specs.discounts import Place

PUBLIC: tuple[Place, ...] = ("announcement", "offers", "product", "cart")


def offers_in(context: ActionContext, *places: Place, expired_too: bool = False) -> tuple[Offer, ...]:
    offer_of, today = context.store.shared(_cached_offers), context.now.date()
    offers = [offer_of(code, terms, today) for code, terms in context.codes.items() if terms.advertised in places]
    return tuple(sorted((offer for offer in offers if expired_too or not offer.expired), key=lambda one: one.expired))


def offers_for(context: ActionContext, product: Product) -> tuple[Offer, ...]:
    return tuple(
        offer
        for offer in offers_in(context, "product")
        if covers(context.store, context.codes[offer.code], product.row, product.handle, product.vendor)
    )


def covers(store: StoreData, terms: Discount, row: int, handle: str, vendor: str) -> bool:
    return (
        handle != store.profile.gift_card
        and row in store.listings.members(terms.collection or "all")
        and (terms.vendor is None or terms.vendor.casefold() == vendor.casefold())
    )


def _cached_offers(store: StoreData) -> Callable[[str, Discount, dt.date], Offer]:
    return lru_cache(maxsize=256)(partial(_offer, store))


def _offer(store: StoreData, code: str, terms: Discount, today: dt.date) -> Offer:
    profile, formats = store.profile, store.formats
    collection = profile.collection_by_handle[terms.collection or "all"]
    scope = " by ".join(
        filter(None, [collection.title if terms.collection else terms.vendor and "anything", terms.vendor])
    )
    if terms.free_shipping:
        benefit = f"Free {method_phrase(profile.facts.shipping.methods[0].name)}" + (f" with {scope}" if scope else "")
    else:
        size = formats.percent(terms.percent) if terms.percent else formats.money(terms.amount or 0)
        benefit = f"{size} off {scope or 'your order'}"
    expired = terms.has_expired(today)
    conditions = [
        terms.minimum and f"Spend {formats.money(terms.minimum)} or more{' on these items' if scope else ''}.",
        terms.min_quantity > 1
        and f"Buy {terms.min_quantity} or more{' of these' if scope else ' items'}; a pack counts as one.",
        terms.combines and "Combines with other codes that say so.",
        terms.one_time and "Can be used once.",
        terms.cap is not None and f"Saves up to {formats.money(terms.cap)}.",
        terms.expires and f"{'Ended on' if expired else 'Valid through'} {formats.date(terms.expires)}.",
    ]
    vendor_url = terms.vendor and not terms.collection and store.listings.vendor_url(terms.vendor)
    return Offer(
        code=code,
        benefit=benefit,
        conditions=" ".join(str(condition) for condition in conditions if condition),
        expires=terms.expires,
        expired=expired,
        url=vendor_url or collection.url,
        automatic=terms.automatic,
    )
