"""Processor time and peak memory of whole commands, at ten times the size."""

import csv
import json
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.speed import catalog, stores
from benchmarks.speed.bench import Bench, apart, require
from benchmarks.speed.stores import Cost, cost_of
from benchmarks.speed.table import Report, Row, costs, size

_COLUMNS = [
    *("Handle", "Title", "Body (HTML)", "Vendor", "Type", "Tags"),
    *(f"Option{axis} {part}" for axis in (1, 2, 3) for part in ("Name", "Value")),
    *("Variant SKU", "Variant Grams", "Variant Inventory Tracker", "Variant Inventory Qty", "Variant Price"),
]


def measure(bench: Bench) -> Report:
    # A command's peak is never less than what its parent held, so this process opens no store.
    builds = [stores.build_cost(bench.work, "marketplace", count) for count in (bench.large // 10, bench.large)]
    store, per_skill = bench.store("apparel", bench.small), max(1, bench.small // 2500)
    with TemporaryDirectory(dir=bench.work) as name:
        folder = Path(name)
        _commands(folder / "warm-up", store, 20, 1)
        imports, tasks, evals, made = zip(
            _commands(folder / "once", store, bench.small // 10, per_skill),
            _commands(folder / "tenfold", store, bench.small, per_skill * 10),
            strict=True,
        )
    rows = [
        *_rows(f"`build`, {bench.large:,} products against {bench.large // 10:,}", *builds),
        *_rows(f"`import`, {bench.small:,} products against {bench.small // 10:,}", *imports),
        *_rows(f"`tasks`, {made[1]:,} against {made[0]:,}", *tasks),
        *_rows(f"`eval`, {made[1]:,} tasks against {made[0]:,}", *evals),
    ]
    return Report(rows, ["The figures for `build` date from when the stores in the work folder were built."])


def _commands(folder: Path, store: Path, products: int, per_skill: int) -> tuple[Cost, Cost, Cost, int]:
    folder.mkdir()
    export, suite, run = folder / "export.csv", folder / "suite", folder / "run"
    apart(_write_export, store, export, products)
    imported = cost_of("import", export, "-o", folder / "twin.yaml", SHOPGYM_CACHE=str(folder / "cache"))
    drawn = cost_of("tasks", store, "--level", 1, "--per-skill", per_skill, "-o", suite)
    played = cost_of("eval", suite, "--agent", "oracle", "--interface", "tools", "-o", run)
    summary = json.loads((run / "summary.json").read_text())
    require(summary["passed"] == summary["episodes"], f"The oracle passed {summary['passed']} episodes, not all.")
    return imported, drawn, played, summary["episodes"]


def _rows(what: str, once: Cost, tenfold: Cost) -> list[Row]:
    return [
        costs(f"{what}: time", [tenfold.seconds], [once.seconds], 12),
        costs(f"{what}: memory", [tenfold.megabytes], [once.megabytes], 12, size),
    ]


def _write_export(store: Path, path: Path, products: int) -> None:
    """As Shopify writes it: a row for each variant, the first with the product's own fields."""
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, _COLUMNS)
        writer.writeheader()
        for product in islice(catalog.every_product(store), products):
            own = {"Title": product.title, "Body (HTML)": product.body_html, "Vendor": product.vendor}
            own |= {"Type": product.product_type, "Tags": ", ".join(product.tags)}
            own |= {f"Option{axis} Name": option.name for axis, option in enumerate(product.options, 1)}
            for variant in product.variants:
                row = {"Handle": product.handle, "Variant SKU": variant.sku, "Variant Grams": variant.grams}
                row |= {"Variant Price": f"{variant.price / 100:.2f}", "Variant Inventory Qty": variant.stock}
                row |= {"Variant Inventory Tracker": "" if variant.stock is None else "shopify"}
                row |= {f"Option{axis} Value": value for axis, value in enumerate(variant.options, 1)}
                writer.writerow(own | row)
                own = {}
