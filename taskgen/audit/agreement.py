"""Holds a goal's words against its checks: neither may ask for more than the other."""

import re
from collections.abc import Iterator
from itertools import islice

from shopgym.specs.errors import quoted
from shopgym.specs.text import fold
from shopgym.taskgen import answers
from shopgym.taskgen.checks import Answer, Item
from shopgym.taskgen.checks.answer import question_in
from shopgym.taskgen.goods import Good
from shopgym.taskgen.matching import same
from shopgym.taskgen.phrases import BEST_WORDS
from shopgym.taskgen.task import Task
from shopgym.taskgen.world import Start, State

_MOST_RIVALS = 300


def _words(text: str) -> str:
    """Between spaces, so that `in` finds whole words only."""
    spaced = re.sub(r"(?<!\d)[.,]|[.,](?!\d)|[^\w.,]|_", " ", fold(text))
    return f" {' '.join(spaced.split())} "


def disagreements(task: Task, start: Start, solved: State) -> Iterator[str]:
    if any(isinstance(check, Answer) and check.is_leaked(start) for check in task.checks):
        yield "leaked answer: the goal holds it"
    chosen = [start.goods[variant_id] for variant_id in _chosen(solved)]
    untitled = _without_titles(start, chosen)
    goal, rest = (
        _words(task.goal),
        _words(untitled).replace(" less than ", " under ").replace(" cheaper than ", " under "),
    )
    stated = [said for check in task.checks for said in check.stated(start)]
    wordings = [(said,) if isinstance(said, str) else said for said in stated if not isinstance(said, int)]
    for some in wordings:
        if not any(_words(one) in goal or not _words(one).strip() for one in some):
            yield f"unstated: the checks ask for {quoted(some[0])}, and the goal does not"
    for one in sorted((_words(one) for some in wordings for one in some), key=len, reverse=True):
        rest = rest.replace(one, " | ") if one.strip() else rest
    amounts = [said for said in stated if isinstance(said, int)]
    named = answers.mentioned(question_in(start, "money"), untitled)
    for amount in (amount for amount in amounts if amount not in named):
        yield f"unstated: the checks ask for {start.store.formats.money(amount)}, and the goal does not"
    items: list[Item] = [
        item for check in task.checks for item in getattr(check, "items", ()) if isinstance(item, Item)
    ]
    described = [item for item in items if item.variant is None]
    if described and not any(isinstance(check, Answer) for check in task.checks):
        for amount in (one for one in named if one and one not in amounts and isinstance(one, int)):
            yield f"loose: the goal names {start.store.formats.money(amount)}, and no check does"
        if len(described) == len(items):
            for words in (words for some in BEST_WORDS.values() for words in some if _words(words) in rest):
                yield f"loose: the goal asks for the {words}, and no check does"
    for item in described:
        if good := next((good for good in chosen if not item.unmet(start.goods, good)), None):
            yield from islice(_unchecked(item, good, rest, start), 1)


def _without_titles(start: Start, chosen: list[Good]) -> str:
    """The words of a title, such as that of a first choice that is sold out, ask for nothing."""
    values = {value for good in chosen for _, value in good.features.values()}
    text = re.sub('[“"]([^“”"]*)[”"]', lambda found: found[0] if found[1] in values else " ", start.goal)
    for variant_id in start.state["stock"]:
        text = text.replace(start.goods[int(variant_id)].product.title, " ")
    return text


def _chosen(solved: State) -> list[int]:
    held = (solved["cart"], *solved["orders"][-1:])
    return [*(line["variant_id"] for one in held for line in one["lines"]), *solved["wish_list"]]


def _unchecked(item: Item, good: Good, rest: str, start: Start) -> Iterator[str]:
    """What the goal says of the solution's variant, in words that no check accounts for."""
    rivals = list(islice(item.fitting(start.goods), _MOST_RIVALS))
    product = good.product
    if not item.product and _words(product.title) in _words(start.goal) and not same(product.title, item.type):
        if item.best or all(rival.product.id == product.id for rival in rivals):
            yield f"leaked answer: the goal names {product.title}, which the shopper is to find"
        else:
            yield f"loose: the goal names {product.title}, and other products pass"
    for rival in rivals:
        for name, value, other in _differences(good, rival):
            if _is_named(name, value, rest) and not (other and value != "Yes" and _is_named(name, other, rest)):
                yield f"loose: the goal says {quoted(name if value == 'Yes' else value)}, and {rival.name} passes"


def _differences(good: Good, rival: Good) -> Iterator[tuple[str, str, str | None]]:
    pairs = [(name, value, rival.value_of(name)) for name, value in good.features.values()]
    pairs += [("by", good.product.vendor, rival.product.vendor)]
    pairs += [("type", good.product.product_type, rival.product.product_type)]
    return (pair for pair in pairs if pair[1] != pair[2] and pair[1] not in ("", "No", "None"))


def _is_named(name: str, value: str, rest: str) -> bool:
    if value == "Yes":
        return _words(name) in rest
    # A bare "M" or "2" could be anything.
    is_short = len(value) <= 2 or value.replace(".", "").isdigit()
    return _words(f"{name.split()[-1]} {value}" if is_short else value) in rest
