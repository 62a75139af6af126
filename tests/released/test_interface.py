"""Each line of interface.txt is a name, argument, flag, route or spec key that the docs show, and must keep working.

Add a line when the docs show something new. Take one out only with an upgrade step in CHANGELOG.md. The lines are
looked up as a user would reach them, so that the source can be rearranged without touching this file.
"""

import dataclasses
import inspect
import json
import re
import subprocess
import sys
from importlib.metadata import metadata
from pathlib import Path

import pytest
from typer.main import get_command
from typer.testing import CliRunner

import shopgym
import shopgym.clients.models
import shopgym.taskgen
from shopgym.cli import app

LINES = Path(__file__).with_name("interface.txt").read_text(encoding="utf-8").splitlines()
ROOT = Path(__file__).parents[2]
MANUAL = ["README.md", "docs/guides/*.md", "docs/reference/*.md"]
DOCS = "".join(path.read_text(encoding="utf-8") for pattern in MANUAL for path in ROOT.glob(pattern))
BROWSER_ONLY = ("mouse_click", "mouse_move", "keyboard_type")


def pinned(prefix):
    lines = [line.removeprefix(prefix) for line in LINES if line.startswith(prefix)]
    assert lines
    return lines


@pytest.fixture(scope="module")
def suite():
    return shopgym.make_suite("cookware", per_skill=1, skills=["memory-single"], conversations=1)


@pytest.fixture(scope="module")
def instances(suite):
    """One object of each class whose attributes are set when it is made."""
    with shopgym.Episode(suite, suite.tasks[0]) as episode:
        episode.reset()
        run = shopgym.evaluate("noop", suite)
        yield {type(one): one for one in (suite, suite.stores["cookware"], episode, episode.shop, run)}


def has_member(owner, name, instances):
    if dataclasses.is_dataclass(owner) and name in [field.name for field in dataclasses.fields(owner)]:
        return True
    return name in getattr(owner, "model_fields", ()) or hasattr(instances.get(owner, owner), name)


def is_in_python(line, instances):
    """A line is a dotted name, perhaps with `(keyword)` or `(argument at PLACE)`."""
    path, argument, place = re.fullmatch(r"([\w.]+)(?:\((\w+)(?: at (\d+))?\))?", line).groups()
    *owners, name = path.split(".")
    owner = shopgym
    for one in owners:
        owner = getattr(owner, one, None)
    if not has_member(owner, name, instances):
        return False
    if argument is None:
        return True
    parameters = [one for one in inspect.signature(getattr(owner, name)).parameters.values() if one.name != "self"]
    if place is None:
        return argument in [one.name for one in parameters]
    positional = [one.name for one in parameters if one.kind is not one.KEYWORD_ONLY]
    return positional[int(place) : int(place) + 1] == [argument]


def test_the_python_names_and_arguments_exist(instances):
    assert [line for line in pinned("shopgym.") if not is_in_python(line, instances)] == []


def test_the_commands_take_their_flags():
    offered = set()
    for name, command in get_command(app).commands.items():
        offered |= {name, *(f"{name} {flag}" for parameter in command.params for flag in parameter.opts)}
    assert set(pinned("command ")) - offered == set()


def actions_in(suite, interface):
    with shopgym.Episode(suite, suite.tasks[0], interface) as episode:
        for tool in episode.reset().tools:
            name = tool["function"]["name"]
            yield name
            yield from (f"{name} {argument}" for argument in tool["function"]["parameters"].get("properties", ()))


def test_the_actions_take_their_arguments(suite, market):
    offered = {*actions_in(suite, "text"), *actions_in(market, "text")}
    for action in vars(shopgym.actions).values():
        if inspect.isclass(action) and issubclass(action, shopgym.actions.Action) and hasattr(action, "name"):
            offered |= {action.name, *(f"{action.name} {argument}" for argument in action.model_fields)}
    assert {line for line in pinned("action ") if not line.startswith(BROWSER_ONLY)} - offered == set()


@pytest.mark.usefixtures("browser")
def test_the_browser_actions_take_their_arguments(suite):
    assert {line for line in pinned("action ") if line.startswith(BROWSER_ONLY)} <= set(actions_in(suite, "browser"))


@pytest.mark.parametrize("name", pinned("setting "))
def test_evaluate_knows_the_setting(suite, name):
    # A setting that exists is refused for its value, and any other for its name.
    with pytest.raises(shopgym.EvaluationError, match=rf"^{name}\b"):
        shopgym.evaluate("noop", suite, **{name: object()})


def test_the_storefront_answers_at_its_routes(client_for):
    store = shopgym.load("apparel")
    customer = store.customers[0]
    with store.sandbox() as shop:
        shop.arrange(account=customer.email)
        client = client_for(shop.url)
        product = client.get("/products.json").json()["products"][0]
        values = {
            "product": product["handle"],
            "variant": product["variants"][0]["id"],
            "quantity": 1,
            "collection": "all",
            "tag": "new",
            "code": "WELCOME",
            "number": customer.orders[1].number,
            "page": "about",
            "policy": "refund-policy",
            "article": shop.do("view_blog").articles[0].handle,
        }
        requests = [line.format(**values).split() for line in pinned("route ")]
        assert [request for request in requests if client.request(*request).status_code in (404, 405)] == []


def test_the_control_api_has_its_routes(suite, tmp_path, client_for):
    suite.save(tmp_path / "suite")
    command = [sys.executable, "-m", "shopgym", "host", tmp_path / "suite", "--port", "0", "--token", "secret"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as host:
        try:
            client = client_for(host.stdout.readline().split()[-1])
            paths = client.get("/openapi.json", headers={"Authorization": "Bearer secret"}).json()["paths"]
        finally:
            host.terminate()
    offered = {f"{method.upper()} {path}" for path, methods in paths.items() for method in methods}
    assert set(pinned("control ")) - offered == set()


def spec_keys(schema, definitions, path, within=()):
    if isinstance(schema, dict) and (name := schema.get("$ref", "").rpartition("/")[2]) and name not in within:
        yield from spec_keys(definitions[name], definitions, path, (*within, name))
    elif isinstance(schema, dict) and "properties" in schema:
        for key, field in schema["properties"].items():
            yield f"{path}{key}"
            yield from spec_keys(field, definitions, f"{path}{key}.", within)
    elif isinstance(schema, dict | list):
        for inner in schema.values() if isinstance(schema, dict) else schema:
            yield from spec_keys(inner, definitions, path, within)


def test_a_spec_takes_its_keys():
    schema = json.loads(CliRunner().invoke(app, ["schema"]).stdout)
    assert set(pinned("spec.")) - set(spec_keys(schema, schema["$defs"], "")) == set()


def test_the_extras_exist():
    assert set(pinned("extra ")) - set(metadata("shopgym").get_all("Provides-Extra")) == set()


def test_every_line_is_of_a_kind_that_is_checked():
    kinds = ("shopgym.", "command ", "action ", "setting ", "route ", "control ", "spec.", "extra ")
    assert [line for line in LINES if not line.startswith(kinds)] == []


def test_only_what_the_docs_show_is_pinned():
    words = set(re.findall(r"\w+", DOCS))
    # What stands in braces in a route, or after `at` in a signature, is no name that a user writes.
    names = {line: re.findall(r"\w+", re.sub(r"\{\w+\}| at \d+", "", line))[1:] for line in LINES}
    assert [line for line in LINES if not words.issuperset(names[line])] == []


def test_every_name_that_the_docs_import_is_pinned():
    shown = set(re.findall(r"(?<![\w/])shopgym(?:\.[A-Za-z]\w+)+", DOCS))
    assert shown - {"shopgym.taskgen", "shopgym.clients.models"} - set(LINES) == set()
