"""Reviews whose words follow from their rating and their product's type."""

from bisect import bisect
from collections.abc import Sequence
from functools import cache
from itertools import accumulate
from math import exp

from shopgym.common.rng import stream
from shopgym.engine.drafts import ProductDraft, ReviewDraft
from shopgym.generator.seed.people import reviewer_names
from shopgym.specs.category_content import Opinions
from shopgym.specs.spec import Spec

MAX_REVIEWS = 2000

# The odds of 1 to 5 stars, for products from poor to excellent. The better kinds are the commoner.
_ODDS = [
    list(accumulate(odds))
    for odds, share in (
        ((22, 18, 22, 20, 18), 1),
        ((8, 9, 16, 29, 38), 3),
        ((3, 4, 9, 27, 57), 4),
        ((1, 1, 3, 17, 78), 3),
    )
    for _ in range(share)
]
_SAYS = (
    ("complaints", "complaints"),
    ("complaints", "quibbles"),
    ("praise", "complaints"),
    ("praise", "quibbles"),
    ("praise",),
)
_TITLES = (
    ("Do not recommend", "Very disappointed", "A waste of money", "Not for me at all", "Regret this one", "Poor"),
    ("Expected more", "Not great", "Disappointing", "Wanted to like it", "Would not buy again", "Falls short"),
    ("It's okay", "Mixed feelings", "Some good, some bad", "Average", "Does the job, mostly", "Fine, not great"),
    ("Very good", "Happy overall", "Nearly perfect", "Good buy", "Solid choice", "One small thing", "Pleased with it"),
    (
        "Love it",
        "Excellent",
        "Just what I wanted",
        "Highly recommend",
        "Worth it",
        "So glad I got this",
        "A new favorite",
    ),
)
_CLOSINGS = [
    tuple(sentences.split("|"))
    for sentences in (
        "I will not be ordering it again.|I would look elsewhere.|Save your money.|One star is generous.",
        "I expected better for the price.|Probably would not choose it again.|Two stars is about right.|A pity.",
        "It will do for now.|Not bad, not great.|Still making up my mind.|Three stars feels fair.",
        "Still glad I bought it.|I would buy it again.|Otherwise very happy.|Not enough to put me off.|Four stars.",
        "Would buy again.|I have already told two friends.|No regrets.|Five stars from me.|Exactly as described.|"
        "Better than I expected for the price.|I looked at a lot of others first, and I am glad I chose this.|"
        "Wish I had ordered it sooner.|Good value, too.|Could not be happier.|Glad I took the chance.",
    )
]
_GENERAL = Opinions(
    praise=("Just as described.", "The quality is better than I expected.", "Good value for the money."),
    quibbles=("The description could say more.", "A little dearer than I would like."),
    complaints=("Not what the pictures led me to expect.", "The quality does not match the price."),
)


class Reviewer:
    def __init__(self, spec: Spec) -> None:
        stated = spec.catalog.reviews
        usual = 0 if spec.catalog.source else 9
        self.mean = (usual if stated is None else stated) if spec.features.reviews else 0
        self.random = stream(spec.seed, "reviews")
        self.authors = reviewer_names(spec.seed) if self.mean else []
        self.parts = () if spec.catalog.source else spec.catalog.category.parts
        self._opinions = cache(self._opinions_of)

    def reviews(self, draft: ProductDraft, age_days: int, popularity: float) -> list[ReviewDraft]:
        """The newest first. `popularity` is a sample from the standard normal distribution."""
        uniform = self.random.random
        # The constant keeps the mean, though a product gathers its reviews over its first two months.
        expected = self.mean * exp(popularity * 0.9 - 0.363) * min(max(age_days, 0) / 60, 1)
        if not expected:
            return []
        odds, opinions = self.random.choice(_ODDS), self._opinions(draft.product_type)
        ages = sorted(
            [int(uniform() * min(age_days, 3000)) for _ in range(min(int(expected + uniform()), MAX_REVIEWS))]
        )
        turns: dict[Sequence[str], int] = {}

        def take(texts: Sequence[str]) -> str:
            """In turn from a random start, so that neighbouring reviews do not say the same."""
            turns[texts] = (turns[texts] + 1 if texts in turns else int(uniform() * len(texts))) % len(texts)
            return texts[turns[texts]]

        reviews = []
        for age in ages:
            stars = bisect(odds, uniform() * odds[-1]) + 1
            sentences = [take(getattr(opinions, kind)) for kind in _SAYS[stars - 1]]
            sentences.append(take(_CLOSINGS[stars - 1]) if uniform() < 0.7 else "")
            review = ReviewDraft(
                rating=stars,
                verified=uniform() < 0.85,
                age_days=age,
                variant=int(uniform() * len(draft.variants)),
                helpful=int(uniform() ** 4 * min(age / 12, 40)),
                author=self.random.choice(self.authors),
                title=take(_TITLES[stars - 1]),
                sentences=tuple(filter(None, dict.fromkeys(sentences))),
            )
            reviews.append(review)
        return reviews

    def _opinions_of(self, product_type: str) -> Opinions:
        own = next((part.reviews[product_type] for part in self.parts if product_type in part.reviews), _GENERAL)
        return _GENERAL.model_copy(update={kind: texts for kind, texts in own if texts})
