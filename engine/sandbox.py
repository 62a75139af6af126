"""The public classes `Store` and `Sandbox`. Each hands out the other, so they share a module."""

import datetime as dt
import json
import os
from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from shopgym.common.locks import Rank, new_lock
from shopgym.engine.errors import StoreError
from shopgym.engine.rules.registry import validated
from shopgym.engine.rules.setup import Arrangement
from shopgym.engine.rules.state_summary import summarize
from shopgym.engine.sandbox_actions import SandboxActions
from shopgym.engine.sandbox_core import SandboxCore
from shopgym.engine.state import snapshots
from shopgym.engine.state.events import Event
from shopgym.engine.state.sandbox_state import FRESH, SandboxState
from shopgym.engine.state.variations import VariationState
from shopgym.engine.store_data import StoreData
from shopgym.specs.theme import Theme

if TYPE_CHECKING:
    from starlette.types import ASGIApp

    from shopgym.engine.web.listener import Listener

_opening = new_lock(Rank.PORTS)


class Store(StoreData):
    """A spec and its catalog in one read-only file. Any number of sandboxes and threads can share it.

    Attributes:
        name: The store's name.
        currency: The ISO code of its currency, such as "USD".
        path: Its file.
        fingerprint: A hash of the catalog and the rules. The theme and the variations are not in it.
        notes: What its build reported.
    """

    def sandbox(self) -> "Sandbox":
        """A fresh, private copy of the store's changeable state."""
        return Sandbox(self, self._origin)

    def plain_sandbox(self) -> "Sandbox":
        """A sandbox with none of the store's variations, for making tasks, and for checking and measuring the store."""
        return Sandbox(self)

    @cached_property
    def _origin(self) -> SandboxState:
        core = SandboxCore(self, FRESH)
        if self.variations.strengths:
            core.set_variations(self.variations)
        return core.state

    def __reduce__(self) -> tuple[Any, ...]:
        # Another process opens the same file.
        return reopened, (self.path, self.fingerprint, self.theme, self.theme_files, self.variations)

    def __repr__(self) -> str:
        return f"<Store {self.name!r}: {self.profile.products:,} products, {self.fingerprint[:8]}>"


class Sandbox(SandboxActions):
    """A private, resettable copy of a store's state: a cart, orders, changes to the catalog, a clock and an event log.

    It is safe to use from several threads. As a context manager, it closes its port at the end.

    Attributes:
        store: The store that it belongs to.
    """

    __slots__ = ("__weakref__", "_listener", "store")

    def __init__(self, store: Store, origin: SandboxState = FRESH) -> None:
        """`store.sandbox()` is the usual way to get one.

        Args:
            store: The store that it belongs to.
            origin: The state that it starts in, and that `reset` returns to.
        """
        self.store = store
        self.core = SandboxCore(store, origin)
        self._listener: Listener | None = None

    @property
    def open_routes(self) -> bool:
        """Whether the routes for programs answer: JSON, sitemaps, and links that fill the cart or apply a code."""
        return self.core.open_routes

    @open_routes.setter
    def open_routes(self, are_open: bool) -> None:
        self.core.open_routes = are_open

    def arrange(
        self,
        *,
        stock: Mapping[int, int | None] | None = None,
        prices: Mapping[int, int] | None = None,
        compare_at_prices: Mapping[int, int | None] | None = None,
        badges: Mapping[str, str | None] | None = None,
        codes: Mapping[str, Mapping[str, Any] | None] | None = None,
        reviews: Mapping[str, Sequence[Mapping[str, Any]]] | None = None,
        notices: Mapping[str, str | None] | None = None,
        back_orders: Mapping[int, dt.date | str | None] | None = None,
        compatibility: Sequence[Mapping[str, str]] | None = None,
        gift_cards: Mapping[str, int] | None = None,
        cart: Mapping[int, int] | None = None,
        account: str | None = None,
        customer: Mapping[str, str] | None = None,
        date: dt.date | str | None = None,
    ) -> None:
        """Sets up the state for a test or a task. It logs no event and does not move the clock.

        Args:
            stock: Counts by variant id. None is for stock that is not counted.
            prices: Prices by variant id, in minor units such as cents.
            compare_at_prices: Former prices by variant id, in minor units. None ends a sale.
            badges: A badge's text by product handle. None removes it.
            codes: Terms by discount code; None removes a code. Terms are one of `percent`, `amount` and
                `free_shipping`, with any of `cap`, `minimum`, `min_quantity`, `collection`, `vendor`, `expires`,
                `advertised`, `combines`, `automatic` and `one_time`.
            reviews: New reviews by product handle, each with `rating` and `text`, and any `title`, `author`,
                `verified` and `days_ago`.
            notices: Texts by their headings, which the announcement bar shows and links. None removes one.
            back_orders: By variant id, the day before which it cannot ship. None ends the wait.
            compatibility: Rules that products' pages state, in place of any earlier ones. Each has the product types
                `accessory` and `device`, whose `accessory_attribute` and `device_attribute` must agree.
            gift_cards: Balances by gift card code, in minor units.
            cart: Quantities by variant id, in place of the cart's lines.
            account: The email of an account to sign in to.
            customer: The checkout's email and address, as the action `set_address` takes them.
            date: The day that the clock is set to, as a date or as "2026-12-24".

        Raises:
            Refusal: An argument is wrong, or names something that the store lacks. Then nothing has changed.
        """
        given = {name: value for name, value in locals().items() if name != "self" and value is not None}
        self.core.arrange(validated(Arrangement, "arrange", given))

    def state(self) -> dict[str, Any]:
        """All that can change but the event log, as a dict that is ready for JSON. Money is in minor units."""
        return summarize(self.core.context())

    @property
    def events(self) -> list[Event]:
        """Every action since the last reset, refused ones too."""
        return [
            Event(action, json.loads(arguments), refusal, self.store.opening + dt.timedelta(minutes=minutes))
            for action, arguments, refusal, minutes in self.core.checkpoint().log
        ]

    def reset(self) -> None:
        """Returns to the store as it was built, with nothing arranged and an empty event log."""
        self.core.load(self.core.origin)

    def snapshot(self) -> bytes:
        """The state and the event log, for `restore` in any sandbox of this store, in any process."""
        return snapshots.save(*self.core.checkpoint(), self.store.fingerprint)

    def restore(self, snapshot: bytes) -> None:
        """Loads a saved state and event log, in place of this sandbox's own.

        Args:
            snapshot: What `snapshot()` returned, in a sandbox of a store with the same fingerprint.

        Raises:
            SnapshotError: It is damaged, from another store or from a newer release. Then nothing has changed.
        """
        self.core.load(*snapshots.load(snapshot, self.store.fingerprint))

    def fork(self) -> "Sandbox":
        """A new sandbox that starts as this one is now."""
        other = Sandbox(self.store, self.core.origin)
        other.open_routes = self.open_routes
        other.core.load(*self.core.checkpoint())
        return other

    @property
    def app(self) -> "ASGIApp":
        """This sandbox as an ASGI application."""
        from shopgym.engine.web.app import SandboxApp

        return SandboxApp(self.core)

    @property
    def url(self) -> str:
        """This sandbox on a loopback port of its own, open from first use until `close`."""
        from shopgym.engine.web.listener import Listener

        # Not under the sandbox's lock: opening waits for the listeners' thread, which may be waiting for that lock.
        with _opening:
            # A forked process has a copy of the sandbox, but the port still leads to its parent's.
            if self._listener is None or self._listener.process != os.getpid():
                self._listener = Listener(self.app)
            return self._listener.url

    def close(self) -> None:
        """Closes the port, if one is open."""
        with _opening:
            listener, self._listener = self._listener, None
        if listener:
            listener.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __reduce__(self) -> tuple[Any, ...]:
        return _restored, (self.store, self.snapshot(), self.open_routes)


def reopened(
    path: Path, fingerprint: str, theme: Theme, theme_files: Mapping[str, bytes], variations: VariationState
) -> Store:
    store = Store(path, theme, theme_files, variations)
    if store.fingerprint != fingerprint:
        raise StoreError(f"{path} has been replaced by another store since it was opened. Put the original back.")
    return store


def _restored(store: Store, snapshot: bytes, open_routes: bool) -> Sandbox:
    sandbox = store.sandbox()
    sandbox.open_routes = open_routes
    sandbox.restore(snapshot)
    return sandbox
