"""The skill `recommend`: the outcome is a message, which names products that fit and gives their prices."""

from dataclasses import replace

from shopgym.taskgen.checks import Item, Recommendation
from shopgym.taskgen.goals import product_requests
from shopgym.taskgen.goals.products import Described
from shopgym.taskgen.goals.speaker import Sentences, Words, phrase
from shopgym.taskgen.goals.values import Count, Joined, Listed
from shopgym.taskgen.histories.history import COMPLICATIONS
from shopgym.taskgen.scene import Scene, require, resample_unless
from shopgym.taskgen.skill import Draft
from shopgym.taskgen.skills import memory
from shopgym.taskgen.skills.compare import on_versions

_MAX_FITTING = 0.4  # of a kind's products, so that naming any of them is unlikely to pass


def _selective(scene: Scene, least: int) -> product_requests.ProductRequest:
    request = product_requests.sample(scene, (1, 2, 2, 3), but=())
    fitting, every = ({one.product.id for one in some} for some in (request.fits, request.pool))
    resample_unless(least <= len(fitting) <= _MAX_FITTING * len(every))
    return request


def _recommending(asking: Words, *items: Item, remark: Words | None = None) -> Draft:
    return Draft(Sentences(asking, remark, phrase("recommend_terms")), [Recommendation(items=items)])


def one_that_fits(scene: Scene) -> Draft:
    request = _selective(scene, 1)
    return _recommending(phrase("recommend", what=Described(scene, request)), request.item())


def a_few_that_fit(scene: Scene) -> Draft:
    count = scene.random.choice((2, 2, 3))
    request = _selective(scene, count)
    asking = phrase("recommend_several", what=Described(scene, request), count=Count(count)).stating(str(count))
    return _recommending(asking, request.item(quantity=count))


def the_cheapest_that_fits(scene: Scene) -> Draft:
    request = product_requests.sample(scene, (1, 1, 2), but=("price",))
    asking = phrase("recommend", what=Described(scene, request, "cheapest"))
    return _recommending(asking, request.item(best="cheapest"), remark=on_versions(scene, request.fits, "cheapest"))


def one_of_each(scene: Scene) -> Draft:
    first, second = (scene.retry(lambda: _selective(scene, 1)) for _ in range(2))
    resample_unless(not {one.product.id for one in first.pool} & {one.product.id for one in second.pool})
    what = Listed([Described(scene, first), Described(scene, second)])
    return _recommending(phrase("recommend", what=what), first.item(), second.item())


def from_memory(scene: Scene) -> Draft:
    require(scene.level >= 3, "only level 3 rests on the shopper's past")
    preferences, what, history = memory.remembered(scene, scene.random.choice(COMPLICATIONS))
    fitting, every = ({one.product.id for one in some} for some in (preferences.fits, preferences.request.pool))
    resample_unless(len(fitting) <= _MAX_FITTING * len(every))
    asking = phrase("recommend", what=Joined("", what, f" for {memory.recipient_of(scene, preferences)}"))
    return replace(_recommending(asking, preferences.item(), remark=phrase("go_by_history")), memory=history)


ERRANDS = [one_that_fits, a_few_that_fit, the_cheapest_that_fits, one_of_each, from_memory]
