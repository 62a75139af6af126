import json
import os
import subprocess
import sys

import pytest

KEY = "sk-planted-0123456789abcdef"


@pytest.fixture(autouse=True)
def _spec(tmp_path):
    (tmp_path / "shop.yaml").write_text("catalog: {category: cookware, products: 60}\n")


@pytest.fixture
def run(tmp_path):
    def command(*arguments, **environment):
        line = [sys.executable, "-m", "shopgym", *arguments]
        return subprocess.run(line, cwd=tmp_path, env=os.environ | environment, capture_output=True, text=True)

    return command


def files_in(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.slow
def test_one_seed_gives_the_same_bytes_in_another_process_and_cache(run, run_here, tmp_path):
    making = ("tasks", "shop.yaml", "--per-skill", "2", "-o")
    first = run(*making, "one", PYTHONHASHSEED="1")
    run(*making, "two", PYTHONHASHSEED="2", SHOPGYM_CACHE=str(tmp_path / "cache"), TZ="Asia/Tokyo")
    assert first.stdout.startswith("Wrote one: 44 tasks"), first.stderr
    assert files_in(tmp_path / "one") == files_in(tmp_path / "two")
    assert "--force" in run_here(*making, "one").stderr


def test_audit_prints_counts_by_skill_and_fails_for_an_edited_task(run, run_here, tmp_path):
    run_here("tasks", "shop.yaml", "--skills", "exact", "--skills", "returns, cart", "--per-skill", "3", "-o", "suite")
    sound = run_here("audit", "suite")
    assert (sound.returncode, sound.stdout.splitlines()[1].split()[:3]) == (0, ["exact", "3", "3"])
    first, *rest = map(json.loads, (tmp_path / "suite/tasks.jsonl").read_text(encoding="utf-8").splitlines())
    first["solution"] = [{"name": "finish"}]
    (tmp_path / "suite/tasks.jsonl").write_text("\n".join(map(json.dumps, [first, *rest])))
    edited = run("audit", "suite", "--json")
    assert (edited.returncode, list(json.loads(edited.stdout)["faults"])) == (1, [first["id"]])


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("tasks", "digital", "--skills", "shipping", "-o", "suite"), "ships nothing"),
        (("tasks", "shop.yaml", "--max-cost", "1", "-o", "suite"), "Add --model"),
        (("tasks", "shop.yaml", "--model", "openai/x", "--price", "1", "-o", "suite"), "two numbers"),
        (("tasks", "shop.yaml", "-o", "."), "working directory"),
        (("tasks", "shop.yaml", "-o", "x" * 300), "too long"),
        (("audit", "suite"), "There is no"),
    ],
)
def test_a_mistake_gets_a_message_and_writes_nothing(run_here, tmp_path, arguments, message):
    done = run_here(*arguments)
    assert (done.returncode, message in done.stderr, "Traceback" in done.stderr) == (1, True, False)
    assert not (tmp_path / "suite").exists()


@pytest.mark.slow
def test_a_models_drops_and_usage_are_reported_and_its_key_is_in_no_file(run, tmp_path, scripted_model):
    server = scripted_model(then={"goal": f"Add the wok. My key is {KEY}.", "items": [{"product": "wok"}] * 2})
    flags = ("--model", "openai/scripted", "--api-base", server.url, "--skills", "journey,exact", "--per-skill", "1")
    done = run("tasks", "shop.yaml", *flags, "-o", "suite", SHOPGYM_API_KEY=KEY, SHOPGYM_CACHE=str(tmp_path / "cache"))
    assert (done.returncode, done.stderr.count("unknown product 'wok'") >= 2, "8 model calls" in done.stderr) == (
        0,
        True,
        True,
    ), done.stderr
    assert not any(
        KEY.encode() in data for data in [*files_in(tmp_path).values(), (done.stdout + done.stderr).encode()]
    )
