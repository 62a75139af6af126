"""The catalog in SQLite, laid out and indexed for filtering. It needs no environment of its own."""

import sqlite3
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from typing import Any

from benchmarks.speed import catalog
from benchmarks.speed.traffic import Listing

PAGE = 24

_ORDERS = {
    "price-ascending": "lowest",
    "price-descending": "lowest DESC",
    "title-ascending": "title_rank",
    "created-descending": "created DESC",
}


def fill(path: Path, facets: list[Any], products: list[catalog.Product]) -> None:
    """`product` has a row a product. `offer` has a row a variant, and repeats the product's columns to save a join."""
    codes = {facet.key: {value: code for code, value in enumerate(facet.values)} for facet in facets}
    own = [facet.key for facet in facets if facet.level == "product"]
    ranks = {one.id: rank for rank, one in enumerate(sorted(products, key=lambda one: one.title.casefold()))}
    rows: dict[str, list[list[Any]]] = {"product": [], "offer": []}
    for one in products:
        start, found = [one.id, ranks[one.id], int(one.created_at.timestamp())], catalog.facet_values(facets, one)
        lowest = min(variant.price for variant in one.variants)
        rows["product"].append([*start, lowest, *(codes[key].get(found[0].get(key)) for key in own)])
        for variant, values in zip(one.variants, found, strict=True):
            rows["offer"].append([*start, variant.price, *(codes[key].get(values.get(key)) for key in codes)])
    with closing(sqlite3.connect(path)) as db, db:
        for table, keys in (("product", own), ("offer", list(codes))):
            columns = ["id", "title_rank", "created", "price", *keys]
            db.execute(f"CREATE TABLE {table} ({_names(columns)})")
            db.executemany(f"INSERT INTO {table} VALUES ({', '.join('?' * len(columns))})", rows[table])
            # Each filter leads an index that covers every column, with its rows already grouped by product.
            for key in ("price", *keys):
                covered = _names(dict.fromkeys([key, *columns]))
                db.execute(f'CREATE INDEX "{table} {key}" ON {table} ({covered}) WHERE "{key}" IS NOT NULL')
        db.execute("CREATE TABLE card (id INTEGER PRIMARY KEY, handle, title, vendor)")
        db.executemany("INSERT INTO card VALUES (?, ?, ?, ?)", [(p.id, p.handle, p.title, p.vendor) for p in products])
        db.execute("ANALYZE")


class Database:
    def __init__(self, path: Path, facets: list[Any]) -> None:
        self.facets = {facet.key: facet for facet in facets}
        self.db = sqlite3.connect(":memory:")
        with closing(sqlite3.connect(path)) as file:
            file.backup(self.db)
        self.db.execute("PRAGMA temp_store = MEMORY")

    def page(self, listing: Listing) -> tuple[int, list[tuple[Any, ...]]]:
        """The count, and the first page's prices and titles. One pass finds the matches for both."""
        table, condition = self._source(listing)
        price, grouping = ("min(price)", "GROUP BY id") if table == "offer" else ("price", "")
        rows = self.db.execute(
            f"WITH found AS MATERIALIZED "
            f"(SELECT id, title_rank, created, {price} AS lowest FROM {table} WHERE {condition} {grouping}) "
            f"SELECT (SELECT count(*) FROM found), lowest, handle, title, vendor "
            f"FROM (SELECT * FROM found ORDER BY {_ORDERS[listing.sort_by]}, id LIMIT {PAGE}) JOIN card USING (id)"
        ).fetchall()
        return rows[0][0], [row[1:] for row in rows]

    def counts(self, listing: Listing, key: str) -> dict[str, int]:
        """For each value of a facet, the products that are left if it is the facet's only choice."""
        table, condition = self._source(listing, but=key)
        counted = "DISTINCT id" if table == "offer" else "*"
        query = f'SELECT "{key}", count({counted}) FROM {table} WHERE {condition} AND "{key}" IS NOT NULL GROUP BY 1'
        return {self.facets[key].values[code]: count for code, count in self.db.execute(query)}

    def _source(self, listing: Listing, but: str | None = None) -> tuple[str, str]:
        """Numbers are written into the query, so that the planner sees them."""
        terms = [
            f'"{key}" IN ({", ".join(str(self.facets[key].values.index(value)) for value in values)})'
            for key, values in listing.filters.items()
            if key != but
        ]
        if listing.prices:
            terms.append("price BETWEEN {} AND {}".format(*listing.prices))
        levels = {self.facets[key].level for key in (*listing.filters, but) if key}
        return "offer" if listing.prices or "variant" in levels else "product", " AND ".join(terms) or "1"


def _names(columns: Iterable[str]) -> str:
    return ", ".join(f'"{column}"' for column in columns)
