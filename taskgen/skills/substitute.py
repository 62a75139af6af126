"""The skill `substitute`: add a first choice if it can be had, or else what fits a description."""

from dataclasses import replace

from shopgym.common.nouns import is_plural
from shopgym.common.text import handleize
from shopgym.taskgen.calls import call
from shopgym.taskgen.catalog_view import TaskVariant
from shopgym.taskgen.checks import Cart
from shopgym.taskgen.goals import product_requests
from shopgym.taskgen.goals.english import joined, lower
from shopgym.taskgen.goals.products import Described, Named
from shopgym.taskgen.goals.speaker import Sentences, Words, phrase
from shopgym.taskgen.goals.traits import is_clear
from shopgym.taskgen.matching import Like, lists_in
from shopgym.taskgen.scene import Scene, require, resample_unless
from shopgym.taskgen.skill import Draft
from shopgym.taskgen.skills.exact import not_carried, sold_out


def _request_and_example(scene: Scene) -> tuple[product_requests.ProductRequest, TaskVariant]:
    """A request, and one product that meets it but is not the only one."""
    request = product_requests.sample(scene, (1, 2, 2, 3), but=("sale", "rating"))
    resample_unless(len({variant.product.id for variant in request.fits}) > 1)
    return request, scene.unique_among(request.fits)


def _first_choice(scene: Scene, first: Named, request: product_requests.ProductRequest) -> Words:
    fitting = {variant.product.id for variant in request.fits}
    first = replace(first, rivals=[one for one in request.pool if one.product.id not in fitting])
    return phrase("first_choice", first=first, second=Described(scene, request, called="second_choice"))


def sold_out_product(scene: Scene) -> Draft:
    request, wanted = _request_and_example(scene)
    reading = [call("search", query=wanted.product.title), call("view_product", handle=wanted.product.handle)]
    goal = _first_choice(scene, Named(scene, wanted, is_graded=False), request)
    return Draft(goal, [Cart(items=(request.item(),))], [sold_out(scene.catalog.of_row(wanted.product.row))], reading)


def first_choice_in_stock(scene: Scene) -> Draft:
    """It reads as the others do, so that always taking the second choice cannot pass."""
    request, wanted = _request_and_example(scene)
    resample_unless(
        all(variant in request.fits for variant in scene.catalog.of_row(wanted.product.row) if variant.has_stock())
    )
    goal = _first_choice(scene, Named(scene, wanted, is_graded=False), request)
    return Draft(goal, [Cart(items=(request.item(product=(wanted.product.handle,)),))])


def product_not_carried(scene: Scene) -> Draft:
    require(not scene.is_imported, "titles cannot be made up for a real catalog")
    request, model = _request_and_example(scene)
    name = not_carried(scene, model)
    goal = _first_choice(scene, Named(scene, model, is_graded=False, title=name, handle=handleize(name)), request)
    return Draft(goal, [Cart(items=(request.item(),))], reading=[call("search", query=name)])


def like_the_sold_out_one(scene: Scene) -> Draft:
    """The values to keep are not in the goal, but on the product's page."""
    request = product_requests.of_some_kind(scene)
    wanted = scene.unique_among(request.pool)
    lists = lists_in(request.pool)  # "the same" does not say whether a longer list will do
    telling = [
        name
        for name, value in wanted.product.attributes
        if value not in ("Yes", "No") and name.casefold() not in lists and is_clear(name, value, request.pool)
        if any(variant.value_of(name) != value for variant in request.pool)
    ]
    same = scene.some_of(resample_unless(telling), scene.random.choice((1, 2)))
    item = request.item(like=Like(product=wanted.product.handle, same=tuple(same)))
    resample_unless(any(variant.product.id != wanted.product.id for variant in item.fitting(scene.catalog)))
    counts = [name for name in same if is_plural(name) and (wanted.value_of(name) or "")[:1].isdigit()]
    names = [f"number of {lower(name)}" if name in counts else lower(name) for name in same]
    alike = phrase("same_as_first", labels=joined(names)).stating(*same)
    goal = Sentences(_first_choice(scene, Named(scene, wanted, is_graded=False), request), alike)
    return Draft(goal, [Cart(items=(item,))], [sold_out(scene.catalog.of_row(wanted.product.row))])


ERRANDS = [sold_out_product, product_not_carried, like_the_sold_out_one, first_choice_in_stock]
