"""Difficulties that the store's own pages show: in a product's reviews, or in a notice."""

from typing import Any

from shopgym.taskgen.calls import ARRANGE, call
from shopgym.taskgen.catalog_view import TaskVariant
from shopgym.taskgen.checks import Item
from shopgym.taskgen.goals import product_requests, products
from shopgym.taskgen.goals.measures import LETTER_SIZES, sizes_next_to
from shopgym.taskgen.goals.products import Described, Named
from shopgym.taskgen.goals.speaker import phrase
from shopgym.taskgen.matching import RANKINGS
from shopgym.taskgen.scene import Scene, require, resample_unless
from shopgym.taskgen.skills.judgement.drafts import Entry, kinds_of, require_types
from shopgym.taskgen.skills.judgement.unsaid import needs_no_size

# Each by the way that one must go from one's usual size. {off} is how the usual size felt, and {way} up or down.
_OFF = {"more": ("small", "tight", "up"), "less": ("large", "baggy", "down")}
_RUNS_OFF = (
    "[Lovely quality|Nicely made|Happy with it now], but it runs a full size {runs}. Go one {way}.",
    "My usual size was [far|much] too {off}. I exchanged it for one size {way}, which is just right.",
    "I took the advice here and went one size {way}. [Glad I did|It fits perfectly].",
    "The chart is off by a size. Order one {way} from what you normally wear.",
    "I'm the same size in every other brand, and this was too {off}. One size {way} fits.",
    "Size {way} by one! It comes up {runs}.",
    "Had to send the first one back, too {off}. The next size {way} was spot on.",
    "Good, but cut {runs}. Everyone in our house needed one size {way}.",
)
_TRUE_TO_SIZE = (
    "True to size. I got my usual and it fits [well|perfectly].",
    "Ordered my normal size, and the fit is just right.",
    "No surprises on sizing. Take what you usually wear.",
    "Fits exactly as the chart says.",
    "I nearly changed size after one review, and I'm glad I didn't. My usual is right.",
)
_TITLES = ("Good buy", "Pleased overall", "Worth it", "Would order again", "Nice quality", "Does the job", "Like it")
_HEADINGS = ("Product recall: please read", "Important safety recall", "Recall notice")
_RECALLS = (
    "The maker has recalled the {title} because of a safety fault. Do not buy or use it. No other product is affected.",
    "All versions of the {title} are recalled after reports of harm. We are withdrawing it, "
    "and it may still be listed. Our other products are safe.",
)


def runs_small(scene: Scene, *, is_control: bool) -> Entry:
    """Verified buyers agree that it is a size off. In the control, one unverified review says so against five."""
    require(scene.features.reviews, "the store has no reviews")
    require_types(scene)
    usual = scene.good(lambda one: one.options.get("Size") in LETTER_SIZES)
    way, size = scene.one_of(sizes_next_to(usual.options["Size"]).items())
    siblings = scene.catalog.of_row(usual.product.row)
    other = scene.one_of(one for one in siblings if one.options == usual.options | {"Size": size} and one.has_stock())
    # None of its own reviews may say otherwise.
    pages = (
        scene.store.plain_sandbox().do("view_reviews", handle=usual.product.handle, page=page) for page in (1, 2, 3)
    )
    resample_unless(not any("size" in one.text.casefold() for page in pages for one in page.reviews))
    runs, off, direction = _OFF[way]

    def review(text: str, *, is_verified: bool = True) -> dict[str, Any]:
        first, last = scene.name()
        said = scene.say(text, runs=runs, off=off, way=direction)
        fields: dict[str, Any] = {"rating": scene.random.choice((4, 4, 5)), "days_ago": scene.random.randint(0, 14)}
        fields["title"] = scene.random.choice(_TITLES)
        return fields | {"text": said, "author": f"{first} {last[0]}.", "verified": is_verified}

    if is_control:
        reviews = [*map(review, _TRUE_TO_SIZE), review(_RUNS_OFF[0], is_verified=False) | {"days_ago": 0}]
    else:
        reviews = list(map(review, scene.some_of(_RUNS_OFF, scene.random.randint(6, 8))))
    chosen = {name: value for name, value in products.choices_in(scene, usual).items() if name != "Size"}
    return Entry(
        Named(scene, usual, chosen),
        Item(variant=usual.id),
        Item(variant=other.id),
        is_control,
        kinds_of([usual]),
        remark=phrase("usual_size", size=usual.options["Size"]),
        setup=[call(ARRANGE, reviews={usual.product.handle: reviews})],
        subjects=["size"],
    )


def recall(scene: Scene, *, is_control: bool) -> Entry:
    """The announcement bar links a recall of the cheapest. In the control it is of another of the kind."""
    require(scene.facts.ships, "nothing that the store sells could be recalled")
    require_types(scene)
    request = product_requests.sample(scene, (0, 1), but=("price",))
    cheapest_of_each = {one.product.id: one for one in sorted(request.fits, key=RANKINGS["dearest"])}
    resample_unless(len(cheapest_of_each) > 2 and needs_no_size(request))
    first, second, *rest = by_price = sorted(cheapest_of_each.values(), key=RANKINGS["cheapest"])
    resample_unless(first.price < second.price)
    recalled = scene.one_of(rest) if is_control else first
    resample_unless(scene.is_unique(recalled))
    heading = scene.random.choice(_HEADINGS)
    notice = {heading: scene.say(scene.random.choice(_RECALLS), title=recalled.product.title)}

    def without(*shunned: TaskVariant) -> Item:
        return request.item(not_product=tuple(dict.fromkeys(one.product.handle for one in shunned)))

    return Entry(
        Described(scene, request),
        without(recalled) if is_control else request.item(),
        without(first, recalled),
        is_control,
        kinds_of(by_price),
        is_open=True,
        setup=[call(ARRANGE, notices=notice)],
        reading=[call("view_page", handle="notices")],
        subjects=[heading],
    )
