"""The oracle's way through `tools`."""

from shopgym.engine.sandbox import Sandbox
from shopgym.evaluator.agents.oracle.milestones import ATTEMPTS, Milestone, Moves, OracleStuck, cart_in, has_happened
from shopgym.evaluator.episode import Episode
from shopgym.taskgen.evidence import State
from shopgym.taskgen.visits import VISIT

_CHECKING_OUT = ("estimate_shipping", "view_checkout", "set_address", "choose_shipping", "place_order")


def follow(episode: Episode, milestones: list[Milestone]) -> Moves:
    *steps, ending = milestones
    for step in steps:
        shop, is_leaving = episode.shop, step.call.name == VISIT
        if is_leaving or step.call.name in _CHECKING_OUT:
            yield from _mend_cart(shop, step.cart_before)
        since = len(shop.core.log)
        for _ in range(ATTEMPTS):
            yield step.call.model_dump()
            if not step.is_needed or step.is_talk or is_leaving or has_happened(shop, step, since):
                break
        else:
            raise OracleStuck(f"{step.call.name} is refused.")
    yield from _mend_cart(episode.shop, ending.cart)
    yield ending.call.model_dump()


def _mend_cart(shop: Sandbox, wanted: State) -> Moves:
    """Again and again, since a call may fail, and the store may add to what one adds."""
    for _ in range(ATTEMPTS):
        held = cart_in(shop)["quantities"]
        if held == wanted["quantities"]:
            return
        for key, quantity in held.items():
            if quantity != (right := wanted["quantities"].get(key, 0)):
                yield {"name": "change_line", "arguments": {"line": key, "quantity": right}}
        for key, line in wanted["lines"].items():
            if key not in held:
                item = {"variant_id": line.variant_id, "quantity": line.quantity, "properties": dict(line.properties)}
                yield {"name": "add_to_cart", "arguments": item}
