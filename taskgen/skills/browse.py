"""The skill `browse`: reach a collection through the menus, and add something from it."""

from collections.abc import Iterator, Sequence

from shopgym.engine.profile import MenuItem
from shopgym.taskgen.calls import call
from shopgym.taskgen.checks import Cart, Route
from shopgym.taskgen.goals import product_requests
from shopgym.taskgen.goals.products import Described
from shopgym.taskgen.goals.speaker import Fragment, phrase
from shopgym.taskgen.goals.values import Section
from shopgym.taskgen.scene import Scene, require, resample_unless
from shopgym.taskgen.skill import Draft


def _in_menu(items: Sequence[MenuItem]) -> Iterator[str]:
    for item in items:
        yield item.url
        yield from _in_menu(item.children)


def not_listed_first(scene: Scene, request: product_requests.ProductRequest) -> product_requests.ProductRequest:
    """Or adding the collection's first product would do."""
    cards = scene.store.plain_sandbox().do("view_collection", handle=request.scope["collection"]).products
    first = next((card.variant_id for card in cards if card.available), None)
    resample_unless(not request.traits or all(variant.id != first for variant in request.fits))
    return request


def through_the_menus(scene: Scene) -> Draft:
    linked = set(_in_menu(scene.profile.menu))
    reachable = [one for one in scene.profile.collections[1:] if one.url in linked]
    require(reachable, "the menu leads to no collection")
    collection = scene.one_of(reachable)
    request = product_requests.of_collection(scene, collection)
    count = 0 if scene.level == 1 and scene.chance(0.12) else scene.random.choice((1, 1, 2))
    request = not_listed_first(scene, product_requests.with_traits(scene, request, count, but=("type",)))
    what = Described(scene, request) if request.traits else Fragment("any_item")
    goal = phrase("browse", section=Section(collection.title), what=what).stating("search")
    route = Route(collection=collection.handle, no_search=True)
    return Draft(goal, [Cart(items=(request.item(),)), route], reading=[call("view_home")])


ERRANDS = [through_the_menus]
