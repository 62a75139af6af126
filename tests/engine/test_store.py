import json
import os
import subprocess
import sys

import pytest

# Prints a digest of each page, picture and state of one shopping trip. The second argument moves the wall clock.
TRIP = """
import hashlib, json, sys, time, time_machine
time_machine.travel(time.time() + float(sys.argv[2]) * 86400).start()
import httpx, shopgym

with shopgym.load(sys.argv[1]).sandbox() as shop, httpx.Client(base_url=shop.url, trust_env=False) as client:
    seen = {"fingerprint": shop.store.fingerprint.encode()}
    def get(*paths):
        for path in paths:
            seen[path] = client.get(path).raise_for_status().content
    product = next(p for p in shop.do("list_products").products if p.variants[0].available)
    get("/", "/collections", "/products.json?limit=250", "/collections.json", "/assets/theme.css", product.url)
    get(*(collection.url for collection in shop.store.profile.collections))
    get("/collections/all?filter.v.availability=1&filter.v.price.gte=9&sort_by=best-selling")
    get("/search?q=cottn+sh", "/search?q=red+mug", product.variants[0].images[1] + "?width=160")
    get("/policies/shipping-policy", "/policies/refund-policy", "/policies/terms-of-service")
    client.post("/cart/add", data={"id": product.variants[0].id})
    client.post("/checkout", data=json.loads(sys.argv[3]))
    get("/cart", "/cart.js", "/checkout", "/checkout/shipping", "/checkout/payment")
    client.post("/checkout/payment", data=json.loads(sys.argv[4]))
    get("/orders/1001")
    seen |= {"state": json.dumps(shop.state()).encode(), "snapshot": shop.snapshot()}
print(json.dumps({name: hashlib.sha256(content).hexdigest() for name, content in seen.items()}))
"""
ITEMS = "Handle,Title,Type,Tags,Variant Price\n" + "".join(
    f'p{n},Red Mug {n},Type {n % 3},"Gifts, Tag {n % 5}, Kitchen {n % 2}",{n + 5}\n' for n in range(30)
)


@pytest.mark.parametrize("spec", ["seed: 5\ncatalog: {products: 80}", "catalog: {source: items.csv}"])
@pytest.mark.slow
def test_one_spec_gives_the_same_bytes_in_any_process(spec, tmp_path, address, card):
    (tmp_path / "shop.yaml").write_text(spec)
    (tmp_path / "items.csv").write_text(ITEMS)

    def start(hash_seed, zone, days):
        settings = {"PYTHONHASHSEED": hash_seed, "TZ": zone, "SHOPGYM_CACHE": str(tmp_path / hash_seed)}
        command = [sys.executable, "-c", TRIP, tmp_path / "shop.yaml", days, json.dumps(address), json.dumps(card)]
        return subprocess.Popen(command, env=os.environ | settings, stdout=subprocess.PIPE)

    processes = [start("1", "Pacific/Kiritimati", "0"), start("2", "America/Los_Angeles", "3000")]
    first, second = map(json.loads, [process.communicate()[0] for process in processes])
    assert first == second
    assert len(set(first.values())) > 25
