"""A solution as the states that it passes through."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, repeat
from typing import Any, NamedTuple

from shopgym.engine.errors import Refusal
from shopgym.engine.sandbox import Sandbox
from shopgym.evaluator.action_parser import Action
from shopgym.taskgen.calls import FINISH, Call, Player
from shopgym.taskgen.dialogue.records import ShopperTurn
from shopgym.taskgen.dialogue.user_simulator import UserSimulator
from shopgym.taskgen.evidence import State

Moves = Iterator[Action]

ATTEMPTS = 4
CART_ACTIONS = frozenset(
    "add_to_cart add_items change_line update_cart clear_cart apply_discount apply_gift_card".split()
)


class OracleStuck(Exception):
    """The oracle finds no way on."""


class Milestone(NamedTuple):
    call: Call
    view: Any
    """None if the call was refused, or ends the attempt."""
    before: Sandbox
    after: Sandbox
    refusal: str | None = None

    @property
    def is_needed(self) -> bool:
        """A refused call changes nothing, but a goal can ask for a card to be tried."""
        return self.view is not None or self.refusal == "card_declined"

    @property
    def is_talk(self) -> bool:
        """A question, or an ending that the shopper answers."""
        return isinstance(self.view, ShopperTurn)

    @property
    def cart_before(self) -> State:
        return cart_in(self.before)

    @property
    def cart(self) -> State:
        return cart_in(self.after)


def milestones_of(shops: Sequence[Sandbox], shopper: UserSimulator, solution: Iterable[Call]) -> list[Milestone]:
    """The last one ends the attempt."""
    player, milestones = Player(shops, shopper), []
    for call in chain(solution, repeat(Call(name=FINISH))):
        before = player.shop.fork()
        try:
            view, refusal = player.step(call), None
        except Refusal as refused:
            view, refusal = None, refused.code
        milestones.append(Milestone(call, view, before, player.shop.fork(), refusal))
        if player.done:
            break
    return milestones


def cart_in(shop: Sandbox) -> State:
    cart = shop.core.peek("view_cart")
    return {
        "lines": {line.key: line for line in cart.lines},
        "quantities": {line.key: line.quantity for line in cart.lines},
        "discount": [one.code for one in cart.codes],
        "gift_card": [cart.gift_card.code] if cart.gift_card else [],
        "note": cart.note,
    }


def has_happened(shop: Sandbox, step: Milestone, since: int) -> bool:
    return any((name, refusal) == (step.call.name, step.refusal) for name, _, refusal, _ in shop.core.log[since:])
