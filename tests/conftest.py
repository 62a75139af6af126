import gc
import json
import os
import signal
import subprocess
import sys
from contextlib import ExitStack, contextmanager

import httpx
import pytest

import shopgym
from shopgym.clients.chromium.launcher import NoBrowser, chromium

pytest_plugins = ["pytester", "tests.markets", "tests.remembering", "tests.scripted_model", "tests.sites"]

POLICIES = {
    "shipping": {
        "methods": [{"name": "Standard", "rate": 5, "days": [3, 5]}, {"name": "Express", "rate": 15, "days": 1}],
        "free_over": 100,
        "countries": ["US", "CA"],
        "international_surcharge": 10,
        "international_extra_days": 4,
        "handling_days": 1,
    },
    "tax": {"rate": 10, "included": False, "on_shipping": False},
}

# Variant ids count from 40000001 in this order.
CORNER_SHOP = """\
Handle,Title,Body (HTML),Vendor,Type,Option1 Name,Option1 Value,Option2 Name,Option2 Value,Variant SKU,\
Variant Inventory Tracker,Variant Inventory Qty,Variant Price,Variant Compare At Price,Variant Requires Shipping,\
Variant Taxable
tee,Linen Tee,<p>Cool for running in.</p>,Acme,Shirt,Color,Red,Size,S,TEE-RS,shopify,2,20.00,,true,true
tee,,,,,,Red,,M,TEE-RM,shopify,0,20.00,,true,true
tee,,,,,,Blue,,M,TEE-BM,shopify,50,25.00,30.00,true,true
mug,Café Mug,<p>Holds a crème brûlée.</p>,Brix,Mug,Title,Default Title,,,MUG-1,,,9.99,,true,true
guide,Gift Guide,<p>A download.</p>,Brix,Book,Title,Default Title,,,,,,40.00,,false,false
"""

# These start first, so that no worker is left with a long file when the others are done.
LONG_FILES = [
    "tests/generator/verify/test_sound_stores.py",
    "tests/evaluator/agents/test_oracle.py",
    "tests/generator/explore/test_exploring.py",
    "tests/evaluator/interfaces/test_browser.py",
    "tests/themes/test_browser.py",
    "tests/themes/test_partials.py",
    "tests/generator/verify/test_in_browser.py",
    "tests/themes/test_scripts.py",
    "tests/shopgym/test_tasks.py",
    "tests/shopgym/test_cli.py",
    "tests/taskgen/test_generate.py",
]


def pytest_configure(config):
    config.option.loadscopereorder = False  # or xdist would start with the files that have the most tests


def pytest_collection_modifyitems(items):
    places = {name: place for place, name in enumerate(LONG_FILES)}
    items.sort(key=lambda item: places.get(item.nodeid.partition("::")[0], len(places)))


def pytest_collection_finish():
    # A worker holds millions of objects, which the collector would walk again and again.
    gc.freeze()
    gc.set_threshold(20_000, 10, 20)


@pytest.fixture(scope="session", autouse=True)
def _own_cache(request, tmp_path_factory):
    """Empty at the start of a run, and shared by its workers. A test that harms a cached store needs another."""
    base = tmp_path_factory.getbasetemp()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SHOPGYM_CACHE", str((base.parent if hasattr(request.config, "workerinput") else base) / "cache"))
        yield


@pytest.fixture(scope="session")
def apparel():
    return shopgym.load("apparel")


@pytest.fixture(scope="session")
def store_of(tmp_path_factory):
    """Builds a store from the text of a CSV, or from a list of products in the shape of /products.json."""

    def build(catalog=CORNER_SHOP, **spec):
        path = tmp_path_factory.mktemp("catalog") / "products.txt"
        path.write_text(catalog if isinstance(catalog, str) else json.dumps(catalog), encoding="utf-8")
        return shopgym.load({"name": "Corner Shop", "policies": POLICIES, "catalog": {"source": str(path)}, **spec})

    return build


@pytest.fixture(scope="session")
def corner_store(store_of):
    return store_of()


@pytest.fixture
def corner(corner_store):
    """A sandbox of three products, whose every figure can be worked out by hand."""
    with corner_store.sandbox() as sandbox:
        yield sandbox


@pytest.fixture(scope="session")
def ids():
    class Ids:
        red_s, red_m, blue_m, mug, guide = range(40000001, 40000006)

    return Ids


@pytest.fixture(scope="session")
def address():
    return {
        "email": "ada@example.com",
        "first_name": "Ada",
        "last_name": "Quill",
        "address1": "12 Elm Street",
        "city": "Portland",
        "province": "OR",
        "zip": "97205",
        "country": "US",
    }


@pytest.fixture(scope="session")
def card():
    return {"card_number": "4242 4242 4242 4242", "expiry": "12/30", "cvc": "123"}


@pytest.fixture(scope="session")
def require_browser():
    """Skips a test where Chromium is missing, unless the setting says that it must be there."""

    @contextmanager
    def required():
        try:
            yield
        except NoBrowser as missing:
            (pytest.fail if os.environ.get("SHOPGYM_REQUIRE_BROWSER") else pytest.skip)(str(missing))

    return required


# For one module at a time: while Playwright runs, no other test could use asyncio in this thread.
@pytest.fixture(scope="module")
def browser(require_browser):
    with require_browser(), chromium() as started:
        yield started


@pytest.fixture
def client_for():
    with ExitStack() as stack:
        # No certificates to load, and no proxy between a test and loopback.
        yield lambda url: stack.enter_context(httpx.Client(base_url=url, verify=False, trust_env=False, timeout=60))


@pytest.fixture
def http(corner, client_for):
    return client_for(corner.url)


@pytest.fixture(scope="session")
def refused():
    """The refusal that a call raises."""

    def call(function, /, *arguments, **keywords):
        with pytest.raises(shopgym.Refusal) as caught:
            function(*arguments, **keywords)
        return caught.value

    return call


@pytest.fixture
def run_here(tmp_path, monkeypatch, capsys):
    """Runs a command of shopgym in `tmp_path`, within this process, which saves two seconds of imports."""
    from shopgym.cli import main

    def run(*arguments):
        line = ["shopgym", *map(str, arguments)]
        monkeypatch.chdir(tmp_path)
        monkeypatch.setattr(sys, "argv", line)
        capsys.readouterr()
        with pytest.raises(SystemExit) as ended:
            main()
        status = ended.value.code or 0
        if not isinstance(status, int):  # as the interpreter treats it
            print(status, file=sys.stderr)
            status = 1
        return subprocess.CompletedProcess(line, status, *capsys.readouterr())

    return run


@pytest.fixture(scope="session")
def serving():
    """Runs `shopgym serve` as a process of its own, and gives it with its URL."""
    # A shell's background job ignores Ctrl-C, and the server would inherit that.
    if signal.getsignal(signal.SIGINT) == signal.SIG_IGN:
        signal.signal(signal.SIGINT, lambda *_: None)

    @contextmanager
    def serve(*arguments, environment=None):
        command = [sys.executable, "-m", "shopgym", "serve", *map(str, arguments), "--port", "0"]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        with subprocess.Popen(command, env=os.environ | (environment or {}), **pipes) as process:
            try:
                line = process.stdout.readline()
                assert line.startswith("Serving at "), process.stderr.read()
                yield process, line.split()[-1]
            finally:
                process.send_signal(signal.SIGTERM)

    return serve
