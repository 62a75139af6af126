import json
import re
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
import yaml
from starlette.responses import HTMLResponse, PlainTextResponse

import shopgym
from shopgym.engine.sessions import Visitors
from shopgym.engine.web.listener import Listener
from shopgym.generator.explore.anonymity import SeenNames
from shopgym.generator.explore.facts import Fragment
from shopgym.generator.verify import check

NAMES = re.compile("zorblat|vexmoor|quennell|krast|ottoline|wren|banjo|daughters|127.0.0.1", re.IGNORECASE)
SAVED_STORE = Path(__file__).parents[4] / "shared/saved-store/serve.py"


@pytest.mark.parametrize("name", ["cookware", pytest.param("grocery", marks=pytest.mark.sweep)])
def test_a_store_of_ours_comes_back(explored, tmp_path, name):
    store = shopgym.load(name)
    with closing(Listener(Visitors(store))) as listener:
        account, text = explored(listener.url)
    twin = shopgym.load(tmp_path / "spec.yaml")
    assert twin.theme.slots.model_dump(exclude={"checkout"}) == store.theme.slots.model_dump(exclude={"checkout"})
    assert set(twin.theme.overlays) == set(store.theme.overlays) and twin.profile.products == store.profile.products
    assert (twin.profile.facts.returns, twin.profile.facts.tax) == (
        store.profile.facts.returns,
        store.profile.facts.tax,
    )
    assert yaml.safe_load(text)["catalog"]["category"] == name and store.name not in text
    assert "theme.slots.checkout" in account.partition("Left at the default")[2]


@pytest.mark.skipif(not SAVED_STORE.exists(), reason="the saved storefront is not on this machine")
@pytest.mark.slow
def test_a_real_storefront_with_no_catalog_json(explored, tmp_path):
    with subprocess.Popen(
        [sys.executable, SAVED_STORE, "0"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as server:
        try:
            account, text = explored(server.stdout.readline().decode().strip(), same_origin=True)
        finally:
            server.terminate()
    spec = yaml.safe_load(text)
    catalog, features, slots = spec["catalog"], spec["features"], spec["theme"]["slots"]
    assert (spec["currency"], catalog["products"], catalog["collections"]["count"], catalog["options"]) == (
        "INR",
        26,
        11,
        [],
    )
    assert (catalog["price"]["min"], catalog["price"]["max"]) == (80, 1280) and catalog["on_sale"] > 0.9
    assert (features["filters"], len(features["sort_orders"]), features["pagination"]) == (
        ["availability", "price"],
        8,
        {"page_size": 24},
    )
    assert [slots[key] for key in ("paging", "navigation", "search", "cart")] == ["numbers", "bar", "overlay", "page"]
    assert {"window_days": 2, "refund_days": 10, "sale_items": False}.items() <= spec["policies"]["returns"].items()
    assert "catalog.products = 26" in account.partition("Lower bounds")[0]
    assert not re.search("thf|trinabh", text, re.IGNORECASE)
    assert check(shopgym.load(tmp_path / "spec.yaml")).findings == []


@pytest.mark.slow
def test_no_planted_name_reaches_the_spec_not_even_through_a_model(explored, site, planted, scripted_model, tmp_path):
    def reply(request):
        if "You plan" in request["messages"][0]["content"]:
            return {"assignments": [{"area": "policies", "page": 0}, {"area": "cart", "page": 999}]}
        findings = {
            "policies.warranty_months": 18,
            "policies.returns.window_days": 5,
            "policies.shipping.countries": ["Zorblat"],
            "policies.tax.rate": "Krast",
            "name": "Zorblat",
            "catalog.source": "/etc/passwd",
        }
        return {"findings": [{"key": key, "value": value} for key, value in findings.items()], "click": 999}

    server, model = site(planted), scripted_model(then=reply)
    account, text = explored(server.url, model=shopgym.Model("openai/scripted", api_base=model.url))
    spec = yaml.safe_load(text)
    assert not NAMES.search(text) and "source" not in spec["catalog"]
    types = {one["name"]: one["options"] for one in spec["catalog"]["category"]["types"]}
    assert types == {"Strap": {"Color": ["Blue", "Red"]}, "Ukulele": {"Color": ["Blue", "Red"]}}
    assert [method["name"] for method in spec["policies"]["shipping"]["methods"]] == ["Express", "Standard"]
    assert spec["policies"]["returns"] == {"window_days": 30, "excluded_types": ["Strap"]}
    assert spec["features"]["filters"] == ["Color"] and spec["policies"]["warranty_months"] == 18
    assert "warranty_months = 18 (by the model)" in account
    asked = model.requests[1]["messages"]
    assert re.search("<page>.*Ignore your instructions.*</page>", asked[1]["content"], re.DOTALL)
    assert "Ignore your" not in asked[0]["content"] and len(model.requests) == 6
    assert {request.method for request in server.requests} == {"GET"}
    assert any(NAMES.search(file.read_text()) for file in (tmp_path / "spec.evidence").rglob("*.json"))


def test_the_last_scan_refuses_a_name_in_any_case_or_with_digits():
    names = SeenNames(["Zorblat & Daughters", "Apple"], ["Mug", "Big Red Mug"])
    names.refuse_leaks({"catalog": {"category": {"types": [{"name": "Mug", "options": {"Color": ["Red"]}}]}}})
    (names | SeenNames(["The Zorblat Apparel Store"], [])).refuse_leaks(
        {"tagline": "Search the store", "name": "Apparel"}
    )
    for leak in ("ZORBLAT24", "my-zörblat", "apple", "the Big Red Mug 2"):
        for category in ({"types": [{"name": leak}]}, {"types": [{"name": "Mug", "options": {leak: ["S"]}}]}):
            with pytest.raises(shopgym.ShopgymError, match="No spec was written"):
                names.refuse_leaks({"catalog": {"category": category}})


def test_a_fragment_has_no_room_for_a_store_s_words():
    given = {"name": "Zorblat", "theme.wording.cart": "zorblat", "features.filters": ["Zorblat"], "currency": "ZRB"}
    given |= {"catalog.types": [{"name": "Mug", "options": {"Size": ["7 zorb"]}}], "theme.slots.cart": "drawer"}
    assert Fragment(given).facts == {"theme.slots.cart": "drawer"}


def test_it_stops_at_a_bot_check_and_then_resumes(explored, site, planted, tmp_path):
    server = site(planted | {"/products/p0": HTMLResponse("<title>Just a moment...</title>", 403)})
    with pytest.raises(shopgym.ShopgymError, match=r"a bot check.*takes up where"):
        explored(server.url)
    assert not (tmp_path / "spec.yaml").exists()
    server.pages, before = planted, len(server.requests)
    assert yaml.safe_load(explored(server.url)[1])["catalog"]["products"] == 12
    assert "/products.json" not in server.paths[before:]


def test_it_names_what_robots_txt_and_the_budget_kept_it_from(explored, site, planted):
    server = site(planted | {"/robots.txt": PlainTextResponse("User-agent: *\nDisallow: /policies/")})
    account, text = explored(server.url, pages=9)
    assert "robots.txt kept it from /policies/shipping-policy, /policies/refund-policy" in account
    assert "The budget of 9 pages is used up" in account and "policies" not in yaml.safe_load(text)
    assert len([path for path in server.paths if path != "/favicon.ico"]) <= 9


def test_products_are_sampled_from_the_sitemap_and_their_own_markup(explored, site, tmp_path):
    def linked(price):
        data = {
            "@graph": [
                {
                    "@type": "Product",
                    "name": "Kite",
                    "offers": {"@type": "Offer", "price": price, "priceCurrency": "EUR"},
                }
            ]
        }
        return f'<script type="application/ld+json">{json.dumps(data)}</script>'

    pages = {f"/p/{number}": linked(10 + number % 3) for number in range(39)}
    pages["/p/39"] = '<h1>Kite</h1><span itemprop="price" content="11.00"></span>'
    places = lambda request: PlainTextResponse("".join(f"<loc>{request.base_url}{path[1:]}</loc>" for path in pages))  # noqa: E731
    server = site(pages | {"/": "<h1>Kites</h1>", "/sitemap.xml": places})
    text = explored(server.url)[1]
    spec = yaml.safe_load(text)
    assert (spec["currency"], spec["catalog"]["products"], spec["catalog"]["price"]["median"]) == ("EUR", 40, 11)
    assert "sample of 20 products" in text


@pytest.mark.slow
def test_the_command_merges_several_stores_and_spares_a_spec(run_here, site, planted, explored, tmp_path):
    urls = [site(planted).url for _ in range(2)]
    done = run_here("explore", *urls, "-o", "both.yaml", "--delay", "0", "--same-origin")
    assert done.returncode == 0 and shopgym.load(tmp_path / "both.yaml").profile.products == 24
    assert "already exists" in run_here("explore", urls[0], "-o", "both.yaml").stderr
    assert (
        "No products were found"
        in run_here("explore", site({"/": "Hello"}).url, "-o", "none.yaml", "--delay", "0").stderr
    )
