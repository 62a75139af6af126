import json
from functools import partial
from types import SimpleNamespace

import pytest

import shopgym
from shopgym.clients.models import Model
from shopgym.generator.authoring.autofix import fix
from shopgym.generator.authoring.autofix.acceptance import reason_to_undo
from shopgym.generator.verify import check, vision
from shopgym.generator.verify.report import CheckResult, Finding, Report

# One product with one variant cannot be both the cheapest and the dearest.
SPEC = """\
# Mine.
features: {customers: 0, pages: []}
catalog:
  category: {types: [Kite]}
  products: 1  # for now
  price: {min: 10, median: 50}
"""
CATALOG = partial(check, keys=["catalog"])


def changes(**values):
    return {"changes": [{"key": key.replace("__", "."), "value": value} for key, value in values.items()]}


@pytest.fixture
def spec(tmp_path):
    path = tmp_path / "shop.yaml"
    path.write_bytes(SPEC.replace("\n", "\r\n").encode())
    return path


def test_bad_patches_are_undone_and_a_good_one_is_written(scripted_model, spec):
    server = scripted_model(
        "I would change the price.",
        changes(catalog__products=-1),
        changes(catalog__price__max=900),
        changes(name="Kites"),
        changes(catalog__price__min=None),
    )
    original = spec.read_bytes()
    spec.with_name("shop.yaml.bak").write_text("older")
    repair = fix(str(spec), Model("openai/scripted", api_base=server.url), CATALOG, rounds=9)
    reasons = ["holds no JSON", "became invalid", "new finding: catalog.price.max", "left 1 finding"]
    assert all(reason in each.undone for reason, each in zip(reasons, repair.rounds[:4], strict=True))
    assert repair.report.passed and str(repair.rounds[4]) == "remove catalog.price.min. Kept."
    assert spec.read_bytes() == original.replace(b"min: 10, ", b"")
    assert repair.backup.name == "shop.yaml.bak2" and repair.backup.read_bytes() == original
    system, user = server.requests[3]["messages"]
    assert "header (centered|compact|wide|split)" in system["content"] and "catalog.price.min: it is" in user["content"]
    assert "-1" not in user["content"] and '"max"' not in user["content"]


def test_the_cap_ends_the_rounds_and_what_helped_is_kept(scripted_model, spec):
    spec.write_text(SPEC + "nmae: Kites\n")
    server = scripted_model(changes(nmae=None, name="Kites"))
    model = Model("openai/scripted", api_base=server.url, max_cost=0.1, input_price=1000, output_price=0)
    repair = fix(str(spec), model, CATALOG)
    assert "Did you mean 'name'" in server.requests[0]["messages"][1]["content"]
    assert "Raise --max-cost" in repair.stopped and not repair.report.passed
    assert spec.read_text() == SPEC + "name: Kites\n"


def test_a_file_that_was_edited_meanwhile_is_left_alone(scripted_model, spec):
    def edit_and_patch(request):
        spec.write_text("name: Edited\n")
        return changes(catalog__price__min=None)

    with pytest.raises(shopgym.ShopgymError, match="changed while"):
        fix(str(spec), Model("openai/scripted", api_base=scripted_model(edit_and_patch).url), CATALOG)
    assert spec.read_text() == "name: Edited\n"


def test_the_command_bounds_its_rounds_and_changes_nothing_in_vain(scripted_model, run_here, spec):
    server = scripted_model(then=changes(theme__folder="mine"))
    spec.write_text("nmae: Kites\n")
    model = ["--model", "openai/scripted", "--api-base", server.url]
    done = run_here("check", spec, "--fix", "--no-vision", "--rounds", 2, "--json", *model)
    outcome = json.loads(done.stdout)
    assert done.returncode == 1 and [each["kept"] for each in outcome["rounds"]] == [False, False]
    assert outcome["backup"] is None and [path.name for path in spec.parent.iterdir()] == ["shop.yaml"]


def test_what_cannot_be_fixed_is_said_before_any_call(scripted_model, run_here, corner_store, spec):
    server = scripted_model()
    model = ["--model", "openai/scripted", "--api-base", server.url]
    for arguments, said in (
        (["apparel", *model], "is a bundled store"),
        ([corner_store.path, *model], "is a built store"),
        ([spec], "needs a model"),
        ([spec, "--only", "catalog", *model], "Leave out --theme and --only"),
    ):
        failed = run_here("check", "--fix", *arguments)
        assert failed.returncode == 1 and said in failed.stderr
    assert not server.requests


def test_rules_outrank_opinions_and_an_unjudged_page_is_not_mended():
    rule = CheckResult("cart", "policies", (Finding("cart", "policies", "wrong"),))
    opinion = CheckResult(vision.STAGE, "theme.home", (Finding(vision.STAGE, "theme.home", "ugly", "/", "model"),))
    unjudged = CheckResult(vision.STAGE, "theme.home", skipped="no usable reply")
    assert reason_to_undo(Report("", (rule,)), Report("", (opinion, opinion))) is None
    assert "new finding" in reason_to_undo(Report("", (opinion, opinion)), Report("", (rule,)))
    assert "left 1 finding" in reason_to_undo(Report("", (opinion,)), Report("", (unjudged,)))


def test_a_model_s_look_is_asked_for_again_and_reported_as_its_own(scripted_model, require_browser, spec):
    server = scripted_model("Hmm.", {"defects": ["Cramped\x1b text."]})
    model = Model("openai/scripted", api_base=server.url)
    with require_browser():
        report = check(shopgym.load(spec), model=model, keys=["theme.slots.header"])
    parts = server.requests[0]["messages"][1]["content"]
    shown = [part.get("text") or part["image_url"]["url"][:15] for part in parts]
    assert shown == ["Page: policy, desktop", "data:image/jpeg", "Page: policy, phone", "data:image/jpeg"]
    assert "theme.slots.header: openai/scripted says: Cramped text. (at /policies/" in str(report)
    assert [finding["model"] for finding in report.as_dict()["findings"]] == ["openai/scripted"]


def test_a_review_that_fails_is_never_a_pass(scripted_model):
    scene, shots = SimpleNamespace(label="home", key="theme.home", url="/"), {"home, phone": b"pixels"}
    server = scripted_model("Hmm.", "Hmm.", then=scripted_model.status(400))
    model = Model("openai/scripted", api_base=server.url)
    assert "no usable reply" in vision.review(model, scene, shots).skipped
    with pytest.raises(shopgym.ModelError, match="takes pictures"):
        vision.review(model, scene, shots)
