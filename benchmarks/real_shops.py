"""Explores saved copies of real shops, and scores each spec and twin against its source.

python benchmarks/real_shops.py SHOPS.json FOLDER [--only N,N]

SHOPS.json lists the shops, which must be served on this machine: each has its `url`, the paths of a `listing` and a
`product`, `has_css`, the `names` that must not reach a spec, and the `truth` that a visitor can see.
FOLDER gets the specs, and screenshots with pictures and text masked.
"""

import argparse
import json
import re
from collections import defaultdict
from contextlib import closing
from pathlib import Path
from statistics import fmean
from urllib.parse import urlsplit

import httpx
import yaml
from playwright.sync_api import Browser, Route

import shopgym
from shopgym.clients.chromium.launcher import chromium
from shopgym.clients.crawler import CrawlPolicy
from shopgym.engine.sessions import Visitors
from shopgym.engine.web.listener import Listener
from shopgym.evaluator.fidelity.accessibility_tree import summarize
from shopgym.generator.explore.command import explore
from shopgym.generator.explore.product_cards import cards_in
from shopgym.generator.explore.site import FetchedPage
from shopgym.specs.colors import readable_on
from shopgym.specs.loader import load_spec

SQUARE = """<svg xmlns="http://www.w3.org/2000/svg" width="600" height="600" style="background:#bbb"/>"""
# It also takes away pop-ups, which no script is there to close.
MASK = """() => {
    document.adoptedStyleSheets = [new CSSStyleSheet()];
    document.adoptedStyleSheets[0].replaceSync(`
        *, ::before, ::after { -webkit-text-fill-color: transparent !important; text-shadow: none !important }
        img, video { content: linear-gradient(#bbb, #bbb) !important; opacity: 1 !important }`);
    for (const one of document.querySelectorAll("body *")) {
        if (getComputedStyle(one).position === "fixed" && one.offsetHeight > 300) one.remove();
    }
}"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("shops", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", help="the shops' places in the list, from 0")
    given = parser.parse_args()
    given.folder.mkdir(exist_ok=True)
    hits, errors = [], defaultdict(list)
    for place, shop in enumerate(json.loads(given.shops.read_text())):
        if given.only and str(place) not in given.only.split(","):
            continue
        if urlsplit(shop["url"]).hostname != "127.0.0.1":
            parser.error(f"{shop['url']} is not on this machine.")
        spec = given.folder / f"{place}.yaml"
        account = explored(shop["url"], spec)
        facts = scored(shop["truth"], spec)
        hits += [is_right for _, is_right in facts.values()]
        missed = {key: (found, shop["truth"][key]) for key, (found, is_right) in facts.items() if not is_right}
        leaks = [name for name in shop["names"] if spec.exists() and name.casefold() in spec.read_text().casefold()]
        print(f"{place}: {len(facts) - len(missed)} of {len(facts)}; missed {missed}; leaked {leaks}", flush=True)
        if not spec.exists():
            print(f"   {account}")
            continue
        print(f"   types {facts['goods'][0]}")
        for page, (theirs, ours) in compared(shop, spec).items():
            errors["styled" if shop["has_css"] else "unstyled", page].append(abs(sum(ours) / sum(theirs) - 1))
            print(f"   {page}: {sum(theirs):.0f} controls {theirs}, and {sum(ours):.0f} in the twin {ours}", flush=True)
    print(f"{sum(hits)} of {len(hits)} facts")
    for (kind, page), values in sorted(errors.items()):
        print(f"Controls of {len(values)} {kind} {page} pages are off by {fmean(values):.0%}")


def explored(url: str, spec: Path) -> str:
    spec.unlink(missing_ok=True)
    try:
        account = explore([url], spec, CrawlPolicy(delay=0, obeys_robots=False, same_origin=True))
    except shopgym.ShopgymError as error:
        return str(error)
    spec.with_suffix(".txt").write_text(account)
    return account


def scored(truth: dict, path: Path) -> dict[str, tuple[object, bool]]:
    """What the spec says of each fact that the shop shows, and whether that is right."""
    shown = {key: value for key, value in truth.items() if value is not None}
    if not path.exists():
        return dict.fromkeys(shown, (None, False))
    spec = yaml.safe_load(path.read_text())
    catalog, background = spec["catalog"], spec.get("theme", {}).get("colors", {}).get("background")
    types = type_names(path)
    found = {
        "currency": spec.get("currency"),
        "language": spec.get("locale", "").partition("_")[0],
        "products": catalog.get("products"),
        "median_price": catalog.get("price", {}).get("median", 0),
        "goods": types,
        "return_days": spec.get("policies", {}).get("returns", {}).get("window_days"),
        "sort_orders": len(spec.get("features", {}).get("sort_orders", ())),
        "background": background and ("dark" if readable_on(background) == "#ffffff" else "light"),
    }
    tests = {
        "products": lambda count, span: span[0] <= count <= span[1],
        "median_price": lambda ours, theirs: abs(ours / theirs - 1) <= 0.15,
        "goods": lambda ours, nouns: (
            2 * sum(bool(re.search(rf"\b{noun}", str(ours), re.I)) for noun in nouns) >= len(nouns)
        ),
    }
    return {
        key: (found[key], tests.get(key, lambda ours, theirs: ours == theirs)(found[key], shown[key])) for key in shown
    }


def type_names(spec: Path) -> list[str]:
    return list(dict.fromkeys(recipe.name for _, recipe in load_spec(spec).spec.catalog.category.recipes))


def compared(shop: dict, spec: Path) -> dict[str, list[tuple[float, ...]]]:
    """For each kind of page, the mean counts of controls in the shop and in its twin."""
    found = defaultdict(list)
    data = yaml.safe_load(spec.read_text())
    # `shopgym fidelity` closes these before it reads a page.
    data["theme"]["overlays"] = [one for one in data["theme"].get("overlays", ()) if one in ("cookies", "chat")]
    with chromium() as browser, closing(Listener(Visitors(shopgym.load(data)))) as twin:
        sites = {"source": (shop["url"], shop["listing"]), "twin": (twin.url.rstrip("/"), "/collections/all")}
        for who, (origin, listing) in sites.items():
            products = some_products(origin, listing) or [shop["product"]]
            for kind, paths in {"home": ["/"], "collection": [listing], "product": products}.items():
                picture = (
                    spec.with_name(f"{spec.stem}-{kind}-{who}.png") if shop["has_css"] and kind != "product" else None
                )
                counts = [controls(browser, origin + path, picture) for path in paths]
                found[kind].append(tuple(round(fmean(some), 1) for some in zip(*counts, strict=True)))
    return found


def some_products(origin: str, listing: str) -> list[str]:
    """Up to five from all over a listing. A saved shop lacks some products' pages."""
    with httpx.Client(base_url=origin, trust_env=False, timeout=60) as client:
        cards = cards_in(FetchedPage(listing, origin, client.get(listing).text))
        paths = [card.path for card in cards[:40] if client.get(card.path).status_code == 200]
    return paths[:: max(len(paths) // 5, 1)][:5]


def controls(browser: Browser, url: str, picture: Path | None) -> tuple[int, int, int]:
    """Fields, clickable things and choices, as `shopgym fidelity` counts them, with scripts off."""
    with closing(browser.new_context(java_script_enabled=False, viewport={"width": 1440, "height": 900})) as context:
        page = context.new_page()
        page.route("**/*", answer)
        page.goto(url, timeout=120_000)
        seen = summarize(context.new_cdp_session(page).send("Accessibility.getFullAXTree")["nodes"])
        if picture:
            page.set_viewport_size({"width": 1440, "height": 2000})
            page.evaluate(MASK)
            page.screenshot(path=picture, timeout=120_000)
        return seen.fill, seen.click, seen.choice


def answer(route: Route) -> None:
    if urlsplit(route.request.url).hostname != "127.0.0.1":
        route.abort()
    elif route.request.resource_type == "image" and ".svg" not in route.request.url:
        route.fulfill(content_type="image/svg+xml", body=SQUARE)
    else:
        route.continue_()


if __name__ == "__main__":
    main()
