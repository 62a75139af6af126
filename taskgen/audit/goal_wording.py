"""Compares a goal's words with its checks: neither may ask for more than the other."""

import re
from collections.abc import Iterator
from itertools import islice

from shopgym.common.errors import quoted
from shopgym.common.text import fold
from shopgym.engine.rules.payment import TEST_CARD
from shopgym.taskgen import answers
from shopgym.taskgen.audit.findings import Finding
from shopgym.taskgen.audit.memories import checks_of_request, memory_findings
from shopgym.taskgen.catalog_view import TaskVariant
from shopgym.taskgen.checks import Answer, Cart, Item, Order
from shopgym.taskgen.checks.answer import question_in
from shopgym.taskgen.checks.items import items_in
from shopgym.taskgen.checks.postal import STREET_KINDS
from shopgym.taskgen.evidence import Start
from shopgym.taskgen.matching import same
from shopgym.taskgen.phrases import BEST_WORDS, NUMBER_WORDS
from shopgym.taskgen.task import Task

_MAX_RIVALS = 300
_MASK = " | "
_LIMIT = re.compile(r"\b(?:under|below|less than|at most|up to|no more than|budget of) (\S+(?:\s\S{1,3}\b)?)", re.I)
_COUNTED = re.compile(rf" ({'|'.join(NUMBER_WORDS[2:])}|[2-9]) (?:of |of the )?\|")
_STREET = re.compile(rf" \d+ (?:\w+ ){{1,3}}(?:{'|'.join(STREET_KINDS.values())}) ")


def _words(text: str) -> str:
    """Between spaces, so that `in` finds whole words only."""
    spaced = re.sub(r"(?<!\d)[.,]|[.,](?!\d)|[^\w.,]|_", " ", fold(text))
    return f" {' '.join(spaced.split())} "


class WordingAudit:
    def __init__(self, task: Task, start: Start) -> None:
        self.task, self.start, self.goal = task, start, task.literal_goal or start.goal
        self.checks = checks_of_request(task)  # a memory says the rest, and is audited apart
        stated = [said for check in self.checks for said in check.stated(start)]
        self.wordings = [(said,) if isinstance(said, str) else said for said in stated if not isinstance(said, int)]
        self.amounts = [said for said in stated if isinstance(said, int)]
        self.items = items_in(task.checks)
        self.described = [item for item in self.items if item.variant is None]
        self.rivals = [list(islice(item.fitting(start.catalog), _MAX_RIVALS)) for item in self.described]
        self.untitled = self._without_titles()
        # What the goal says that no check accounts for.
        self.rest = _words(self.untitled).replace(" less than ", " under ").replace(" cheaper than ", " under ")
        for one in sorted((_words(one) for some in self.wordings for one in some), key=len, reverse=True):
            self.rest = self.rest.replace(one, _MASK) if one.strip() else self.rest

    def findings(self) -> Iterator[Finding]:
        if any(isinstance(check, Answer) and check.is_leaked(self.start) for check in self.checks):
            yield Finding("leaked answer", "the goal holds it")
        for what in self._unstated():
            yield Finding("unstated", f"the checks ask for {what}, and the goal does not")
        for what in self._unchecked():
            yield Finding("loose", f"the goal {what}, and no check does")
        if self.task.memory and self.task.has_hand_off and self.task.wanted:
            yield from memory_findings(self.task.memory, self.task.wanted.items, self.rest, self.start.catalog)
        for item, rivals in zip(self.described, self.rivals, strict=True):
            yield from islice(self._passing_wrongly(item, rivals), 1)

    def _without_titles(self) -> str:
        """The words of a title, such as that of a first choice that is sold out, ask for nothing."""
        values = {value for some in self.rivals for variant in some for _, value in variant.named_values}
        text = re.sub('[“"]([^“”"]*)[”"]', lambda found: found[0] if found[1] in values else " ", self.goal)
        for variant_id in self.start.state["stock"]:
            text = text.replace(self.start.catalog[int(variant_id)].product.title, " ")
        for code in self.start.state["codes"]:  # nor do a voucher's terms, in brackets after it
            text = re.sub(rf"(?<={re.escape(code)}) \((?:[^()]|\([^()]*\))*\)", "", text)
        return text

    def _amounts_in(self, text: str) -> list[int]:
        return [one for one in answers.mentioned(question_in(self.start, "money"), text) if isinstance(one, int)]

    def _unstated(self) -> Iterator[str]:
        goal, named = _words(self.goal), self._amounts_in(self.untitled)
        for some in self.wordings:
            if not any(_words(one) in goal or not _words(one).strip() for one in some):
                yield quoted(some[0])
        yield from (self.start.store.formats.money(amount) for amount in self.amounts if amount not in named)

    def _unchecked(self) -> Iterator[str]:
        profile, rest = self.start.profile, self.rest
        item_checks = [check for check in self.checks if isinstance(check, Cart | Order)]
        asks = any(isinstance(check, Answer) for check in self.checks)
        if item_checks and not any(one.code or getattr(one, "any_code", False) for one in item_checks):
            yield from (f"names the code {code}" for code in profile.codes if re.search(rf"\b{code}\b", self.untitled))
        for order in (one for one in item_checks if isinstance(one, Order) and not asks):
            methods = () if order.method or len(profile.facts.shipping.methods) == 1 else profile.facts.shipping.methods
            yield from (f"names the method {one.name}" for one in methods if _words(one.name) in rest)
            if not order.cards and _words(TEST_CARD) in rest:
                yield "gives a card"
            if not order.ship_to.address1 and _STREET.search(rest):
                yield "gives an address"
        if not self.described:
            return
        # A question brings amounts of its own, so only those that are put as limits count then.
        for amount in self._amounts_in("; ".join(_LIMIT.findall(self.untitled)) if asks else self.untitled):
            if amount and amount not in self.amounts:
                yield f"names {self.start.store.formats.money(amount)}"
        if len(self.described) == len(self.items):
            bests = () if asks else (words for some in BEST_WORDS.values() for words in some)
            yield from (f"asks for the {words}" for words in bests if _words(words) in rest)
            yield from (f"asks for {count} of something" for count in _COUNTED.findall(rest))
        if " on sale " in rest:
            yield "asks for something on sale"
        if re.search(r" \d\S* stars? ", rest):
            yield "asks for a rating"

    def _passing_wrongly(self, item: Item, rivals: list[TaskVariant]) -> Iterator[Finding]:
        goal, titles = _words(self.goal), dict.fromkeys(variant.product.title for variant in rivals)
        for title in () if item.product else titles:
            if _words(title) in goal and not same(title, item.type):
                if item.best or len(titles) == 1:
                    yield Finding("leaked answer", f"the goal names {title}, which the shopper is to find")
                yield Finding("loose", f"the goal names {title}, and other products pass")
        described = [(variant, _described(variant)) for variant in rivals]
        named = [pair for pair in dict.fromkeys(pair for _, own in described for pair in own) if self._names(*pair)]
        for name, value in named:
            for variant, own in described:
                if not any(pair in named for pair in own if pair[0] == name):
                    said = quoted(name if value == "Yes" else value)
                    yield Finding("loose", f"the goal says {said}, and {variant.name} passes")

    def _names(self, name: str, value: str) -> bool:
        if value in ("Yes", "No", "None", ""):
            return value == "Yes" and _words(name) in self.rest
        # A bare "M" or "2" could be anything.
        is_short = len(value) <= 2 or value.replace(".", "").isdigit()
        return _words(f"{name.split()[-1]} {value}" if is_short else value) in self.rest


def _described(variant: TaskVariant) -> list[tuple[str, str]]:
    return [("by", variant.product.vendor), ("type", variant.product.product_type), *variant.named_values]
