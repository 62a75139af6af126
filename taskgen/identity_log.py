"""`IdentityLog`: the identities of all tasks that a stream has given, in a temporary file so that memory stays flat."""

import sqlite3
import weakref
from collections.abc import Iterable
from typing import Any

# A task's id has only so many digits of its identity, and no two may share an id.
_DIGITS = 12


class IdentityLog:
    def __init__(self, keys: Iterable[int] = ()) -> None:
        # SQLite deletes a database with no name when it is closed.
        self._database = sqlite3.connect("", isolation_level=None, check_same_thread=False)
        weakref.finalize(self, self._database.close)
        self._database.executescript("PRAGMA journal_mode = OFF; CREATE TABLE seen (key INTEGER PRIMARY KEY)")
        self._database.executemany("INSERT INTO seen VALUES (?)", ((key,) for key in keys))

    def __contains__(self, identity: object) -> bool:
        return bool(self._database.execute("SELECT 1 FROM seen WHERE key = ?", [_key(str(identity))]).fetchone())

    def add(self, identity: str) -> None:
        self._database.execute("INSERT INTO seen VALUES (?)", [_key(identity)])

    def copy(self) -> "IdentityLog":
        return IdentityLog(self._keys())

    def __reduce__(self) -> tuple[Any, ...]:
        return IdentityLog, (list(self._keys()),)

    def _keys(self) -> Iterable[int]:
        return (key for (key,) in self._database.execute("SELECT key FROM seen"))


def _key(identity: str) -> int:
    return int(identity[:_DIGITS], 16)
