"""A skill and a check of your own. Try:

shopgym tasks apparel -o suite --plugin examples/reviewing.py --skills review
"""

from shopgym.taskgen import Check, Draft, Lacks, Skill


class Reviewed(Check):
    kind = "reviewed"

    product: str
    stars: int

    def judge(self, evidence):
        written = [(one["handle"], one["rating"]) for one in evidence.state["reviews"] if not one["arranged"]]
        faults = [] if written == [(self.product, self.stars)] else [f"the reviews written are {written}"]
        return self.verdict(faults, "The review is there.")

    def may_change(self):
        return ["reviews"]

    def solve(self, solver):
        solver.do("write_review", handle=self.product, rating=self.stars, text="As described.", author="Sam")

    def near_misses(self, start):
        yield "another rating", self.model_copy(update={"stars": self.stars % 5 + 1}).solve


def write_a_review(scene):
    if not scene.store.profile.features.reviews:
        raise Lacks("the store has no reviews")
    product, stars = scene.good().product, scene.random.randint(1, 5)
    goal = scene.say("[Leave|Write] a {stars}-star review of the “{title}”, as Sam.", stars=stars, title=product.title)
    return Draft(goal, [Reviewed(product=product.handle, stars=stars)])


review = Skill("review", [write_a_review])
