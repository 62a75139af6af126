"""tantivy: one merged segment, one searcher, one thread."""

import json
from importlib.metadata import version
from pathlib import Path
from typing import Any

import tantivy

from benchmarks.speed.bench import require
from benchmarks.speed.peers.answering import answer_with
from benchmarks.speed.rounds import Stopwatch

PAGE = 24


class Tantivy:
    def __init__(self, folder: str) -> None:
        self.folder = Path(folder)

    def create(self, facets: list[str]) -> None:
        """Title and text are scored apart, as in our index. Neither has positions, which ours lacks too."""
        schema = tantivy.SchemaBuilder()
        for name in ("title", "text"):
            schema.add_text_field(name, tokenizer_name="en_stem", index_option="freq")
        for name in facets:
            schema.add_text_field(_field(name), fast=True, tokenizer_name="raw", index_option="basic")
        schema.add_unsigned_field("price", fast=True)
        schema.add_bytes_field("card", stored=True)
        self.index = tantivy.Index(schema.build(), str(self.folder))
        self.writer = self.index.writer(heap_size=2_000_000_000, num_threads=1)  # enough for a single segment

    def add(self, products: list[dict[str, Any]]) -> None:
        for product in products:
            document = tantivy.Document(title=product["title"], text=product["text"])
            for name, value in product["facets"]:
                document.add_text(_field(name), value)
            document.add_unsigned("price", product["card"]["price"])
            document.add_bytes("card", json.dumps(product["card"]).encode())
            self.writer.add_document(document)

    def commit(self) -> None:
        self.writer.commit()
        self.writer.wait_merging_threads()

    def open(self) -> str:
        self.index = tantivy.Index.open(str(self.folder))
        self.searcher = self.index.searcher()
        require(self.searcher.num_segments == 1, f"The index has {self.searcher.num_segments} segments.")
        return f"tantivy {version('tantivy')}, with {self.searcher.num_docs:,} products in one segment"

    def top(self, queries: list[str]) -> list[float]:
        watch = Stopwatch()
        for text in queries:
            with watch:
                hits = self.searcher.search(self._query(text), PAGE, count=False).hits
            require(hits, f"tantivy found nothing for {text!r}.")
        return watch.laps

    def pages(self, queries: list[tuple[str, list[str]]]) -> tuple[list[float], list[int]]:
        """Each query comes with the facets to count. Gives the times and the totals."""
        watch, totals = Stopwatch(), []
        for text, facets in queries:
            wanted = {name: {"terms": {"field": _field(name), "size": 5000}} for name in facets}
            with watch:
                query = self._query(text)
                found = self.searcher.search(query, PAGE, count=True)
                cards = [self.searcher.doc(address)["card"] for _, address in found.hits]
                counts = self.searcher.aggregate(query, wanted | {"price": {"max": {"field": "price"}}})
            require(cards and counts["price"]["value"], f"tantivy found nothing for {text!r}.")
            totals.append(found.count)
        return watch.laps, totals

    def _query(self, text: str) -> tantivy.Query:
        text = text.replace(",", " ")  # which would make a phrase
        return self.index.parse_query(text, ["title", "text"], field_boosts={"title": 4}, conjunction_by_default=True)


def _field(facet: str) -> str:
    return f"facet_{facet.replace('-', '_')}"


if __name__ == "__main__":
    answer_with(Tantivy)
