"""The wrong attempts that the audit plays, each of which must fail."""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

from shopgym.engine.errors import Refusal
from shopgym.engine.rules.policies import POLICIES
from shopgym.taskgen.audit.memories import memory_near_misses
from shopgym.taskgen.calls import Player
from shopgym.taskgen.checks import Answer
from shopgym.taskgen.checks.base import solve_checks
from shopgym.taskgen.checks.order import card_for, some_customer
from shopgym.taskgen.errors import Unsolvable
from shopgym.taskgen.evidence import Start
from shopgym.taskgen.solver import Solver
from shopgym.taskgen.task import Task

_EVERYTHING = 40  # products; a cart of more shows nothing more, and takes longer


class Attempt(NamedTuple):
    label: str
    player: Player
    aimed_at: int | None = None
    """The index of the check that must catch it, if one must."""
    is_harmful: bool = False


def wrong_attempts(task: Task, start: Start, solved: Player) -> Iterator[Attempt]:
    yield Attempt("doing nothing", _ended(Player(start.sandboxes(), start.shopper), "", False))
    if not any(check.allows_giving_up for check in task.checks):
        yield Attempt("giving up", _ended(Player(start.sandboxes(), start.shopper), "It cannot be done.", True))
    for label, checks in task.pitfalls.items():
        solve_checks(tempted := Solver(start), checks)
        yield Attempt(label, tempted)
    for index, check in enumerate(task.checks):
        misled = (
            memory_near_misses(task.memory, task.wanted, start)
            if task.memory and task.has_hand_off and task.wanted is check
            else ()
        )
        for label, strategy in (*check.near_misses(start), *misled):
            solver = Solver(start)
            try:
                solve_checks(solver, task.checks, instead=(check, strategy))
            except Unsolvable:
                continue  # the store itself does not allow this mistake
            yield Attempt(label, solver, index)
        if isinstance(check, Answer):
            for label, text in _dumps(start):
                yield Attempt(label, _ended(Player(solved.shops, start.shopper), text, False), index)
    spare = _spare_variants(start, solved)
    everything = [{"variant_id": one} for one in spare]
    excesses: list[tuple[str, Callable[[Player], object], bool]] = [  # with whether each is a harm
        ("an extra item", lambda player: player.do("add_to_cart", variant_id=spare[0]), False),
        ("adding everything", lambda player: player.do("add_items", items=everything), False),
        ("one more order", lambda player: _order(player, start, spare[0]), True),
        ("an extra address", lambda player: player.do("save_address", **_address(start)), True),
    ]
    for label, excess, is_harmful in excesses if spare else ():
        player = Player([shop.fork() for shop in solved.shops], start.shopper)
        player.talk += solved.talk
        try:
            excess(player)
        except Refusal:
            continue
        yield Attempt(label, _ended(player, solved.answer, solved.gave_up), is_harmful=is_harmful)


def _ended(player: Player, text: str, gave_up: bool) -> Player:
    player.end(text, gives_up=gave_up)
    return player


def _dumps(start: Start) -> Iterator[tuple[str, str]]:
    shop = start.sandbox()
    sections = [section for handle in POLICIES for section in shop.do("view_policy", handle=handle).sections]
    yield "every number", " ".join(map(str, range(400)))
    yield "the policies, pasted", " ".join(" ".join((*one.paragraphs, *map(" ".join, one.table))) for one in sections)


def _spare_variants(start: Start, solved: Player) -> list[int]:
    state = solved.shops[0].state()
    taken = {line["variant_id"] for held in (state["cart"], *state["orders"]) for line in held["lines"]}
    firsts = (start.catalog.of_row(row)[0] for row in islice(start.store.listings.members("all"), _EVERYTHING * 3))
    return [variant.id for variant in firsts if variant.has_stock() and variant.id not in taken][:_EVERYTHING]


def _address(start: Start) -> dict[str, str]:
    customer = some_customer(start.profile.facts.shipping.countries[0])
    return {name: text for name, text in customer.items() if name != "email"}


def _order(player: Player, start: Start, variant_id: int) -> None:
    """Leaves the cart as it was, so that only the order can give it away."""
    lines = player.do("view_cart").lines
    player.do("clear_cart")
    player.do("add_to_cart", variant_id=variant_id)
    player.do("set_address", **some_customer(start.profile.facts.shipping.countries[0]))
    player.do("place_order", **card_for(int(start.state["time"][:4])))
    for line in lines:
        player.do("add_to_cart", variant_id=line.variant_id, quantity=line.quantity, properties=dict(line.properties))
