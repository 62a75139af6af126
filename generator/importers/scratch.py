"""Temporary SQLite tables for an import, so that memory does not grow with the catalog."""

import json
import sqlite3
from collections.abc import Iterator

Fields = dict[str, str]


class _Scratch:
    def __init__(self, schema: str) -> None:
        # With no name, SQLite makes a temporary file and deletes it itself. Any thread may resume the reading.
        self._database = sqlite3.connect("", check_same_thread=False)
        self._database.executescript(f"PRAGMA journal_mode = OFF; PRAGMA cache_size = -32000; {schema}")

    def close(self) -> None:
        self._database.close()


class Spool(_Scratch):
    """Brings together the rows of each product, wherever they stand in the file."""

    def __init__(self) -> None:
        super().__init__(
            "CREATE TABLE rows (number INTEGER PRIMARY KEY, product TEXT, fields TEXT);"
            "CREATE TABLE aliases (name TEXT PRIMARY KEY, product TEXT);"
            "CREATE TABLE marks (name TEXT PRIMARY KEY)"
        )

    def add(self, product: str, number: int, fields: Fields) -> None:
        self._database.execute("INSERT INTO rows VALUES (?, ?, ?)", (number, product, json.dumps(fields)))

    def alias(self, name: str, product: str) -> None:
        """Rows added under `name`, before or after this, belong to `product`. The first to claim a name keeps it."""
        self._database.execute("INSERT OR IGNORE INTO aliases VALUES (?, ?)", (name, product))

    def products(self) -> Iterator[Iterator[tuple[int, Fields]]]:
        """Each product's numbered rows, in the order of the products' first rows."""
        self._database.execute(
            "UPDATE rows SET product = (SELECT product FROM aliases WHERE name = rows.product) "
            "WHERE product IN (SELECT name FROM aliases)"
        )
        self._database.execute("CREATE INDEX by_product ON rows (product)")
        for (product,) in self._database.execute("SELECT product FROM rows GROUP BY product ORDER BY min(number)"):
            yield self.rows_of(product)

    def rows_of(self, product: str) -> Iterator[tuple[int, Fields]]:
        """Quick only once `products` has begun."""
        rows = self._database.execute("SELECT number, fields FROM rows WHERE product = ? ORDER BY 1", (product,))
        return ((number, json.loads(fields)) for number, fields in rows)

    def mark(self, name: str) -> None:
        self._database.execute("INSERT OR IGNORE INTO marks VALUES (?)", (name,))

    def is_marked(self, name: str) -> bool:
        return bool(self._database.execute("SELECT 1 FROM marks WHERE name = ?", (name,)).fetchone())


class SeenCounter(_Scratch):
    """Counts how often each handle or id has been seen."""

    def __init__(self) -> None:
        super().__init__("CREATE TABLE seen (kind, key, times, PRIMARY KEY (kind, key)) WITHOUT ROWID")

    def count(self, kind: str, key: str | int) -> int:
        """Counts one more sighting, and returns how many there have been."""
        if self._database.execute("INSERT OR IGNORE INTO seen VALUES (?, ?, 1)", (kind, key)).rowcount:
            return 1
        self._database.execute("UPDATE seen SET times = times + 1 WHERE kind = ? AND key = ?", (kind, key))
        (times,) = self._database.execute("SELECT times FROM seen WHERE kind = ? AND key = ?", (kind, key)).fetchone()
        return int(times)
