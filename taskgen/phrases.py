"""Words by which goals name things, both for writing goals and for auditing them."""

import re
from random import Random

_CHOICE = re.compile(r"\[([^\[\]]*)\]")

NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split()
BEST_WORDS = {
    "cheapest": ("cheapest", "least expensive", "lowest-priced", "cheaper", "lowest price", "costs less"),
    "dearest": ("most expensive", "priciest", "highest-priced", "dearest", "more expensive", "highest price"),
    "best_rated": ("best-rated", "highest-rated", "top-rated", "better rated", "higher rating", "highest rating"),
    "most_reviewed": ("most-reviewed", "most reviews", "more reviews"),
    "lightest": ("lightest", "lighter", "weighs less", "weighs least"),
}
METHOD_WORDS = ("cheapest", "least expensive", "fastest", "quickest", "business days", "business day")


def plural(noun: str) -> str:
    """By the regular rules alone, which are those that the answer parser reads."""
    if noun.endswith("y") and noun[-2:-1] not in "aeiou":
        return f"{noun[:-1]}ies"
    return f"{noun}es" if noun.endswith(("s", "x", "ch", "sh")) else f"{noun}s"


def with_choices_made(template: str, random: Random) -> str:
    """Chooses among each `[this|that]`."""
    while _CHOICE.search(template):
        template = _CHOICE.sub(lambda found: random.choice(found[1].split("|")), template)
    return template
