import json
import re
from decimal import Decimal
from pathlib import Path

import pytest

import shopgym

REAL = Path(__file__).resolve().parents[3] / "shared" / "catalogs"


@pytest.fixture
def table(tmp_path):
    (tmp_path / "list.csv").write_text("Name;Price\nMug;5,50 €\nHat;\n", encoding="utf-8")


def test_import_writes_a_spec_that_serves(run_here, table, tmp_path, client_for):
    (tmp_path / "specs").mkdir()
    done = run_here("import", "list.csv", "-o", "specs/twin.yaml")
    assert "1 product and 1 variant in EUR, from a plain table" in done.stdout
    assert "Left out 1 product, no price: 'Hat' (row 3)" in done.stderr
    path = tmp_path / "specs/twin.yaml"
    text = path.read_text()
    assert ("not anonymous" in done.stdout, "not anonymous" in text, "source: ../list.csv" in text) == (True,) * 3
    path.write_text(re.sub(r"(?m)^# (?=[a-z]+: )", "", text))
    with shopgym.load(path).sandbox() as shop:
        assert client_for(shop.url).get("/products.json").json()["products"][0]["variants"][0]["price"] == "5.50"
        assert "WELCOME10" in client_for(shop.url).get("/").text


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["absent.csv", "-o", "twin.yaml"], "There is no file absent.csv"),
        (["list.csv", "-o", "old.yaml"], "Pass --force"),
        (["list.csv", "-o", "list.csv", "--force"], "is what the store is built from"),
    ],
)
def test_mistakes(run_here, table, tmp_path, arguments, cause):
    (tmp_path / "old.yaml").write_text("seed: 1")
    done = run_here("import", *arguments)
    assert (done.returncode, cause in done.stderr) == (1, True)


def test_serving_a_catalog_points_to_import(run_here, table):
    assert "shopgym import" in run_here("serve", "list.csv").stderr


@pytest.mark.skipif(not REAL.is_dir(), reason="the real exports are not in shared/catalogs, beside the checkout")
@pytest.mark.parametrize("name", ["google-feed.xml", "woocommerce-sample.csv", "webshop-100.jsonl"])
def test_real_catalogs_are_served_with_their_known_figures(run_here, tmp_path, client_for, name):
    assert run_here("import", REAL / name, "-o", "twin.yaml").returncode == 0
    with shopgym.load(tmp_path / "twin.yaml").sandbox() as shop:
        products = client_for(shop.url).get("/products.json?limit=250").json()["products"]
    prices = [Decimal(variant["price"]) for product in products for variant in product["variants"]]
    served = {"products": len(products), "variants": len(prices), "price_sum": str(sum(prices))}
    assert json.loads((REAL / "expected.json").read_text())[name].items() <= served.items()
