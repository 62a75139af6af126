"""The oracle's way through pages: for each step of the solution, it acts until the sandbox shows that step as made."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from shopgym.evaluator.action_parser import format_call
from shopgym.evaluator.agents.oracle.cart import is_as_wanted, mend_cart, pick
from shopgym.evaluator.agents.oracle.forms import FORMS
from shopgym.evaluator.agents.oracle.listings import Listing, open_listing, to_product
from shopgym.evaluator.agents.oracle.milestones import (
    ATTEMPTS,
    CART_ACTIONS,
    Milestone,
    Moves,
    OracleStuck,
    has_happened,
)
from shopgym.evaluator.agents.oracle.navigation import reach, to_cart, to_order
from shopgym.evaluator.agents.oracle.page_driver import PageDriver, link_to
from shopgym.taskgen.evidence import State
from shopgym.taskgen.visits import VISIT

_PAGES = {
    "view_home": "/",
    "list_collections": "/collections",
    "view_policy": "/policies/{handle}",
    "view_page": "/pages/{handle}",
    "view_blog": "/blogs/journal",
    "view_article": "/blogs/journal/{handle}",
    "view_account": "/account",
    "view_wish_list": "/wishlist",
}


def follow(driver: PageDriver, milestones: list[Milestone]) -> Moves:
    *steps, ending = milestones
    for step in steps:
        name = step.call.name
        # A live store has other collections than its twin, so there a product is found by search.
        if not step.is_needed or (driver.episode.is_live and name == "view_collection"):
            continue
        if step.is_talk:
            yield format_call(name, *step.call.arguments.values())
        elif name == VISIT:
            yield from _leave(driver, step.cart_before)
            yield format_call(name, *step.call.arguments.values())
        elif name in CART_ACTIONS:
            mend = partial(mend_cart, driver, step.cart, by_adding=name.startswith("add"))
            yield from _until(driver, partial(is_as_wanted, driver, step.cart), mend, name)
        elif name in FORMS:
            is_done = partial(has_happened, driver.shop, step, len(driver.shop.core.log))
            yield from _until(driver, is_done, partial(FORMS[name], driver, step), name)
        else:
            yield from _until(driver, None, partial(_look, driver, step), name)
    yield from _leave(driver, ending.cart)
    yield format_call(ending.call.name, *ending.call.arguments.values())


def _leave(driver: PageDriver, cart: State) -> Moves:
    """The store may have added to the cart."""
    return _until(driver, partial(is_as_wanted, driver, cart), partial(mend_cart, driver, cart), "the cart")


def _until(driver: PageDriver, is_done: Callable[[], bool] | None, attempt: Callable[[], Moves], what: str) -> Moves:
    """With no test, until one attempt gets through."""
    trouble = "It has no effect."
    for _ in range(ATTEMPTS):
        if is_done and is_done():
            return
        try:
            yield from attempt()
        except OracleStuck as lost:
            trouble = str(lost)
            with suppress(OracleStuck):  # the page may be stale, so the next attempt starts from a new one
                yield from driver.click(link_to("/"), "the link to the home page")
        else:
            if not is_done:
                return
    if not (is_done and is_done()):
        raise OracleStuck(f"The oracle cannot do {what}. {trouble}")


def _look(driver: PageDriver, step: Milestone) -> Moves:
    """Opens the page that the solution looked at. An address and a shipping method wait for the order."""
    name, arguments = step.call.name, step.call.arguments
    if name in _PAGES:
        yield from reach(driver, _PAGES[name].format_map(arguments))
    elif name in ("search", "view_collection"):
        yield from open_listing(driver, Listing(name, arguments))
    elif name == "view_product" and arguments.keys() & {"options", "variant_id"}:
        yield from pick(driver, step.view.selected.id)
    elif name in ("view_product", "view_reviews"):
        yield from to_product(driver, step.view.handle)
    elif name == "view_order":
        yield from to_order(driver, step.view)
    elif name == "view_cart":
        yield from to_cart(driver)
