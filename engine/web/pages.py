"""The pages on which a shopper looks around."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from shopgym.engine.actions import MAX_QUERY_LENGTH
from shopgym.engine.rules.browsing import SEARCH_ORDERS
from shopgym.engine.web.exchange import page, shop_of, whole_number
from shopgym.engine.web.queries import ListingLinks, browse_arguments


def handle_in(request: Request) -> str:
    return str(request.path_params["handle"])[:255]


async def home(request: Request) -> Response:
    return page(request, "home", home=shop_of(request).do("view_home"))


async def collections(request: Request) -> Response:
    return page(request, "collections", collections=shop_of(request).do("list_collections").collections)


async def collection(request: Request) -> Response:
    shop = shop_of(request)
    arguments = browse_arguments(request.query_params, shop.store, shop.store.profile.features.sort_orders)
    view = shop.do("view_collection", handle=handle_in(request), **arguments)
    links = ListingLinks(shop.store, view.collection.url, view, {}, "sort_by" in arguments)
    return page(request, "collection", listing=view, links=links)


async def search(request: Request) -> Response:
    shop = shop_of(request)
    arguments = browse_arguments(request.query_params, shop.store, SEARCH_ORDERS)
    view = shop.do("search", query=request.query_params.get("q", "")[:MAX_QUERY_LENGTH], **arguments)
    links = ListingLinks(shop.store, "/search", view, {"q": view.query}, "sort_by" in arguments)
    return page(request, "search", listing=view, links=links, query=view.query)


async def product(request: Request) -> Response:
    variant_id = whole_number(request.query_params.get("variant"))
    view = shop_of(request).do("view_product", handle=handle_in(request), variant_id=variant_id)
    return page(request, "product", product=view)


async def policy(request: Request) -> Response:
    return page(request, "policy", policy=shop_of(request).do("view_policy", handle=handle_in(request)))


ROUTES = [
    Route("/products/{handle}", product),
    Route("/collections/{handle}", collection),
    Route("/search", search),
    Route("/", home),
    Route("/collections", collections),
    Route("/collections/{collection}/products/{handle}", product),
    Route("/policies/{handle}", policy),
]
