"""Search on the large store, beside tantivy. No query is asked twice. Processor time, at the 95th percentile."""

import random
import re
import statistics
from collections.abc import Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

import shopgym
from benchmarks.speed import catalog, traffic
from benchmarks.speed.bench import Bench, require
from benchmarks.speed.children import peer
from benchmarks.speed.rounds import Stopwatch, dealt, take_turns
from benchmarks.speed.table import Report, costs, duration

BATCH = 60


def measure(bench: Bench) -> Report:
    path, rng, count = bench.store("marketplace", bench.large), random.Random(0), BATCH * (bench.rounds + 1)
    queries = traffic.fresh_queries(catalog.some_products(path, count, rng), count, rng)
    shop, facets, totals, likeness = shopgym.load(path).sandbox(), {}, {}, []

    def search(batch: Sequence[str]) -> list[float]:
        watch = Stopwatch()
        for query in batch:
            with watch:
                view = shop.do("search", query=query)
            require(view.products, f"We found nothing for {query!r}.")
            facets[query], totals[query] = [shown.key for shown in view.filters], view.total
        return watch.laps

    def same_work(batch: Sequence[str]) -> list[float]:
        times, counted = ask("pages", [(query, facets[query]) for query in batch])
        likeness.extend(total / totals[query] for query, total in zip(batch, counted, strict=True))
        return times

    with peer(bench.work, "tantivy", catalog.copy_for("tantivy", path, partial(_fill, bench.work, path))) as ask:
        described = ask("open")
        times = take_turns(dealt(queries, bench.rounds), search, same_work, partial(ask, "top"))
    # Stemmers, prefixes and synonyms differ a little, so the totals need not be equal.
    alike = statistics.mean(0.9 <= share <= 1.1 for share in likeness)
    require(alike > 0.5, f"Only {alike:.0%} of the queries found about as much in tantivy.")
    ours, full, plain = ([statistics.quantiles(laps, n=20, method="inclusive")[-1] for laps in side] for side in times)
    medians = [duration(statistics.median(lap for laps in side for lap in laps)) for side in times]
    rows = [
        costs(f"search p95, {bench.large:,} products, against tantivy's top 24 with count and facets", ours, full, 2),
        costs("the same search of ours, against tantivy's top 24 alone", ours, plain, 2),
    ]
    note = (
        f"{described}. Its total is within a tenth of ours for {alike:.0%} of the queries. "
        f"The median query takes us {medians[0]}, and tantivy {medians[1]} or, for the top 24 alone, {medians[2]}."
    )
    return Report(rows, [note])


def _fill(work: Path, path: Path, folder: Path) -> None:
    facets = catalog.list_facets(path)
    documents = (_document(product, facets) for product in catalog.every_product(path))
    with peer(work, "tantivy", folder) as ask:
        ask("create", [facet.key for facet in facets])
        while batch := list(islice(documents, 1000)):
            ask("add", batch)
        ask("commit")


def _document(product: catalog.Product, facets: list[Any]) -> dict[str, Any]:
    attributes = [name if value == "Yes" else value for name, value in product.attributes if value != "No"]
    options = [value for option in product.options for value in option.values]
    body = re.sub("<[^>]+>", " ", product.body_html)
    card = product.model_dump(include={"id", "handle", "title", "vendor", "product_type", "attributes"})
    return {
        "title": product.title,
        "text": " ".join([product.product_type, product.vendor, *product.tags, *attributes, *options, body]),
        "facets": list({pair for values in catalog.facet_values(facets, product) for pair in values.items()}),
        "card": card | {"price": min(variant.price for variant in product.variants)},
    }
