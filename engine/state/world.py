"""A sandbox's database as immutable bytes, and the transaction that makes the next ones.

Each thread has one connection, into which the bytes of whichever sandbox acts are swapped. All bytes descend from
`_blank`, so every table keeps its root page and the connection's cached statements stay right.
"""

import sqlite3
import threading
from collections.abc import Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from typing import Any

from shopgym.engine.sql import insertion, table_definitions
from shopgym.engine.state import tables
from shopgym.engine.state.overlay import NO_OVERLAY, Overlay

Parameters = Mapping[str, object] | Sequence[object]


@dataclass(slots=True, eq=False)
class World:
    """One state. Sandboxes share it freely; the other fields only remember what was read from `data`."""

    data: bytes
    minutes: int | None = None
    overlay: Overlay | None = None
    cart_count: int | None = None


def _blank() -> bytes:
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as connection:
        connection.execute("PRAGMA page_size = 512")
        for definition in table_definitions(tables.StateTable.metadata):
            connection.execute(definition)
        connection.execute(insertion(tables.shopper), (1, 0, "", "{}", "", None, ""))
        return connection.serialize()


FRESH = World(_blank(), minutes=0, overlay=NO_OVERLAY, cart_count=0)


class _Bay:
    """A thread's connection, and the bytes that are in it."""

    def __init__(self) -> None:
        self.connection = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
        self.holds: bytes | None = None

    def __del__(self) -> None:
        self.connection.close()


_threads = threading.local()


class Transaction:
    """Touches SQLite only when asked to. Dropping one unfinished leaves its world as it was."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.changed = False
        self._bay: _Bay | None = None

    def read(self, sql: str, parameters: Parameters = ()) -> list[Any]:
        # Always all rows: swapping bytes under a half-read cursor crashes SQLite 3.40.
        return self._open().connection.execute(sql, parameters).fetchall()

    def write(self, sql: str, parameters: Parameters = ()) -> None:
        bay = self._open()
        if not self.changed:
            self.changed, bay.holds = True, None
            bay.connection.execute("BEGIN")
        bay.connection.execute(sql, parameters)

    def commit(self) -> bytes:
        bay = self._open()
        bay.connection.execute("COMMIT")
        bay.holds = bay.connection.serialize()
        return bay.holds

    def _open(self) -> _Bay:
        if self._bay is None:
            if not hasattr(_threads, "bay"):
                _threads.bay = _Bay()
            bay: _Bay = _threads.bay
            if bay.holds is not self.world.data:
                bay.holds = None
                bay.connection.rollback()
                bay.connection.deserialize(self.world.data)
                bay.holds = self.world.data
            self._bay = bay
        return self._bay
