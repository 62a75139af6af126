"""What a reset costs beside the size of the catalog, and what idle sandboxes weigh.

python benchmarks/sandboxes.py [--products 100000] [--sandboxes 10000]
"""

import argparse
import multiprocessing
import random
import sqlite3
import statistics
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing, suppress

import psutil

import shopgym

ROUNDS, BATCH = 60, 250
ADDRESS = {
    "email": "ada@example.com",
    "first_name": "Ada",
    "last_name": "Quill",
    "address1": "12 Elm Street",
    "city": "Portland",
    "province": "OR",
    "zip": "97205",
}
WORDS = "linen cotton wool navy olive black slim relaxed shirt jacket dress boot scarf jeans merino sweater".split()


def apparel(products: int) -> shopgym.Store:
    print(f"Loading {products:,} products (the first run builds them)", file=sys.stderr)
    return shopgym.load({"catalog": {"category": "apparel", "products": products}})


def variants_in_stock(store: shopgym.Store, count: int, rng: random.Random) -> list[int]:
    """Drawn evenly from the whole catalog, so that a large one gets no help from a cache."""
    shop, found = store.sandbox(), []
    while len(found) < count:
        (product,) = shop.do("list_products", limit=1, page=rng.randint(1, store.profile.products)).products
        found += [variant.id for variant in rng.sample(product.variants, 1) if variant.available]
    return found


def reset_and_add(store: shopgym.Store, variants: list[int]) -> Callable[[], float]:
    """Each call times a batch of variants that no earlier call has used."""
    shop = shopgym.load(store.path).sandbox()  # opened anew: choosing the variants has read them
    batches = (variants[start::ROUNDS] for start in range(ROUNDS))

    def measure() -> float:
        batch, started = next(batches), time.process_time()
        for variant in batch:
            shop.reset()
            shop.do("add_to_cart", variant_id=variant)
        return (time.process_time() - started) / len(batch)

    return measure


def restore_whole(store: shopgym.Store) -> Callable[[], float]:
    """The quickest way to a fresh copy if catalog and state were one database: bytes already in memory."""
    data = store.path.read_bytes()

    def measure() -> float:
        with closing(sqlite3.connect(":memory:")) as connection:
            started = time.process_time()
            connection.deserialize(data)
            connection.execute("SELECT title FROM product WHERE row = 0").fetchall()
            return time.process_time() - started

    return measure


def ratio(above: list[float], below: list[float]) -> str:
    low, middle, high = statistics.quantiles([one / other for one, other in zip(above, below, strict=True)], n=4)
    return f"{middle:,.2f} (quartiles {low:,.2f} to {high:,.2f})"


def compare_resets(products: int) -> None:
    rng, small, large = random.Random(0), apparel(200), apparel(products)
    contenders = {
        "reset + add_to_cart, 200 products": reset_and_add(small, variants_in_stock(small, ROUNDS * BATCH, rng)),
        f"reset + add_to_cart, {products:,} products": reset_and_add(
            large, variants_in_stock(large, ROUNDS * BATCH, rng)
        ),
    }
    megabytes = large.path.stat().st_size / 1e6
    if megabytes < 2000:  # the most that SQLite deserializes
        contenders[f"restoring that whole store ({megabytes:,.0f} MB)"] = restore_whole(large)
    rounds = [[measure() for measure in contenders.values()] for _ in range(ROUNDS)]
    at_small, at_large, *whole = times = [list(column) for column in zip(*rounds, strict=True)]
    for name, seconds in zip(contenders, times, strict=True):
        print(f"{name}: {statistics.median(seconds) * 1e6:,.0f} µs")
    print(f"large against small: {ratio(at_large, at_small)}; target at most 1.2")
    if whole:
        print(f"whole store against large: {ratio(whole[0], at_large)}; target at least 100")


def twenty_actions(shop: shopgym.Sandbox, rng: random.Random) -> None:
    """Five rounds of search, view and add; an order after the third; a note and a last look."""
    for lap in range(5):
        found = shop.do("search", query=" ".join(rng.sample(WORDS, 2)), filters={"availability": "1"})
        card = rng.choice(found.products)
        shop.do("view_product", handle=card.handle)
        with suppress(shopgym.Refusal):  # it may have bought the last one already
            shop.do("add_to_cart", variant_id=card.variant_id, quantity=rng.randint(1, 2))
        if lap == 2:
            shop.do("set_address", **ADDRESS)
            shop.do("view_checkout")
            shop.do("place_order", card_number="4242424242424242", expiry="12/30", cvc="123")
    shop.do("update_cart", note=f"Leave it at door {rng.randrange(1000)}")
    shop.do("view_cart")


def weigh_idle(store: shopgym.Store, count: int) -> str:
    sandboxes = [store.sandbox() for _ in range(count)]
    for number, shop in enumerate(sandboxes):
        twenty_actions(shop, random.Random(number))
    megabytes = psutil.Process().memory_info().rss / 1e6
    (actions,) = {len(shop.events) for shop in sandboxes}
    return (
        f"{count:,} idle sandboxes after {actions} actions each: the whole process holds {megabytes:,.0f} MB, "
        "store and caches included; target at most 300 MB for 10,000"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--products", type=int, default=100_000)
    parser.add_argument("--sandboxes", type=int, default=10_000)
    arguments = parser.parse_args()
    compare_resets(arguments.products)
    # In a new process, whose memory holds nothing of the comparison or of a build.
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        print(pool.submit(weigh_idle, apparel(arguments.products), arguments.sandboxes).result())


if __name__ == "__main__":
    main()
