import asyncio
import gzip
import json
import threading
from functools import partial

import pytest

import shopgym
from shopgym.clients.models import OverBudget
from shopgym.engine.rules.registry import RULES
from shopgym.evaluator.runs.evaluation import MAX_FAULTS_IN_A_ROW
from tests.sampling import sampled


def test_a_run_is_written_and_opens_again(suite, mug_buyer, tmp_path):
    run = shopgym.evaluate(mug_buyer, suite, output=tmp_path / "runs/one", repeats=2)
    summary = json.loads((tmp_path / "runs/one/summary.json").read_text())
    assert [summary[key] for key in ("episodes", "passed", "errors", "success_rate")] == [6, 2, 0, 1 / 3]
    assert {skill: one["passed"] for skill, one in summary["by_skill"].items()} == {
        "account": 0,
        "exact": 2,
        "shipping": 0,
    }
    opened = shopgym.load_run(tmp_path / "runs/one")
    assert (opened.episodes, opened.summary) == (run.episodes, summary)
    assert opened.manifest.suite == suite.fingerprint and opened.manifest.versions["shopgym"] == shopgym.__version__


def test_a_class_is_made_anew_for_each_episode_and_may_be_async(suite):
    loops = set()

    class Counting:
        steps = 0

        async def act(self, observation):
            loops.add(asyncio.get_running_loop())
            await asyncio.sleep(0)
            self.steps += 1
            self.reasoning = f"Step {self.steps}."
            return "view_cart()" if self.steps < 3 else "finish('$15')"

    run = shopgym.evaluate(Counting, suite, workers=3, repeats=2)
    assert {tuple(step.reasoning for step in one.steps) for one in run.episodes} == {("Step 1.", "Step 2.", "Step 3.")}
    assert run.summary["passed"] == 2 and len(loops) == 1


def test_workers_do_play_at_once(suite):
    together = threading.Barrier(3, timeout=60)
    run = shopgym.evaluate(lambda observation: f"finish({together.wait()})", suite, workers=3)
    assert run.summary["endings"] == {"finished": 3}


@pytest.mark.parametrize("interface", sampled(["tools", "text"], "tools"))
def test_one_worker_or_eight_in_any_order_give_the_same_episodes(every_skill, tmp_path, interface):
    backwards = shopgym.Suite(every_skill.tasks[::-1], every_skill.stores)
    lines = []
    for suite, workers in ((every_skill, 1), (backwards, 8)):
        shopgym.evaluate("random", suite, interface, workers=workers, max_steps=6, output=tmp_path / str(workers))
        lines.append((tmp_path / str(workers) / "episodes.jsonl").read_text().splitlines())
    assert lines[0] == lines[1][::-1]
    assert len({json.dumps(json.loads(line)["steps"]) for line in lines[0]}) > 20
    assert shopgym.replay(tmp_path / "8", workers=2).differences == ()


@pytest.mark.parametrize("error", [ValueError("no idea \ud83d"), SystemExit(3)])
def test_an_exception_is_the_agent_s_failure_even_with_the_task_done(suite, mug_buyer, error, tmp_path):
    async def act(observation):
        if (action := mug_buyer(observation)) == "finish()":
            raise error
        return action

    run = shopgym.evaluate(act, suite, output=tmp_path)
    assert (run.summary["passed"], run.summary["errors"], run.summary["endings"]) == (0, 0, {"agent_error": 3})
    assert (
        run.episodes[0].detail.startswith(type(error).__name__) and "test_evaluate.py, line" in run.episodes[0].detail
    )
    assert shopgym.replay(tmp_path).differences == ()


def test_an_agent_that_hangs_is_left_behind(suite):
    spinning = []

    def act(observation):
        if "Mug" in observation.goal:
            spinning.append(threading.current_thread())
            while True:
                pass
        return asyncio.Event().wait()

    run = shopgym.evaluate(act, suite, time_limit=0.3)
    assert run.summary["endings"] == {"time_limit": 3}
    spinning[0].join(60)
    assert not spinning[0].is_alive()


def test_a_run_of_faults_stops_the_run(suite):
    def act(observation):
        raise shopgym.ModelError("The key is wrong.")

    run = shopgym.evaluate(act, suite, repeats=20)
    assert run.summary["errors"] == run.summary["episodes"] == MAX_FAULTS_IN_A_ROW
    assert "The key is wrong." in run.stopped and "unfinished" in str(run)


def test_an_interrupted_run_resumes_with_nothing_lost_or_doubled(suite, tmp_path):
    goals = []

    def act(observation):
        goals.append(observation.goal)
        if len(goals) == 3:
            raise KeyboardInterrupt
        return "finish('$15')"

    with pytest.raises(KeyboardInterrupt):
        shopgym.evaluate(act, suite, output=tmp_path)
    assert json.loads((tmp_path / "summary.json").read_text())["episodes"] == 2
    with (tmp_path / "episodes.jsonl").open("a") as file:
        file.write('{"task":"news","rep')
    assert len(shopgym.evaluate(act, suite, output=tmp_path).episodes) == 3 and len(goals) == 4
    assert len(shopgym.evaluate(act, suite, output=tmp_path, repeats=2, workers=2).episodes) == 6 and len(goals) == 7
    assert len((tmp_path / "episodes.jsonl").read_text().splitlines()) == 6


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"agent": "random"}, "agent was 'noop', and is now 'random'"),
        ({"interface": "text"}, "interface was 'tools'"),
        ({"max_steps": 5}, "max_steps was nothing, and is now 5"),
        ({"repeats": 1}, "has 2 repeats"),
    ],
)
def test_another_run_is_never_mixed_in(suite, tmp_path, change, cause):
    given = {"agent": "noop", "suite": suite, "repeats": 2, "output": tmp_path}
    shopgym.evaluate(**given)
    (tmp_path / "notes.txt").write_text("mine")
    before = (tmp_path / "episodes.jsonl").read_bytes()
    with pytest.raises(shopgym.EvaluationError, match=cause):
        shopgym.evaluate(**given | change)
    assert (tmp_path / "episodes.jsonl").read_bytes() == before
    assert shopgym.evaluate(**given | change, force=True).episodes == shopgym.load_run(tmp_path).episodes
    assert (tmp_path / "notes.txt").read_text() == "mine"


def test_a_folder_that_is_not_free_is_refused(suite, tmp_path):
    def act(observation):
        with pytest.raises(shopgym.EvaluationError, match="Another process is writing"):
            shopgym.evaluate("noop", suite, output=tmp_path / "run", force=True)
        return "finish()"

    assert shopgym.evaluate(act, suite, output=tmp_path / "run").summary["endings"] == {"finished": 3}
    with pytest.raises(shopgym.EvaluationError, match="is not a run"):
        shopgym.evaluate("noop", suite, output=tmp_path, force=True)


@pytest.mark.parametrize(
    ("name", "change", "cause"),
    [
        ("run.json", lambda text: text.replace('"format": 1', '"format": 2'), "from a newer shopgym"),
        ("run.json", lambda text: text.replace('"repeats": 1', '"repeats": 1001'), r"damaged \(repeats"),
        ("run.json", lambda text: text[:50], "run.json is damaged"),
        ("episodes.jsonl", lambda text: text[9:], "line 1, is damaged"),
        ("episodes.jsonl", lambda text: text * 2, "line 4: this episode is there twice"),
        (
            "episodes.jsonl",
            lambda text: text.replace('"mug"', '"jug"').replace("checksum", "was"),
            "not one of the run's",
        ),
    ],
)
def test_a_damaged_run_gets_a_message(suite, tmp_path, name, change, cause):
    shopgym.evaluate("noop", suite, output=tmp_path)
    (tmp_path / name).write_text(change((tmp_path / name).read_text()))
    with pytest.raises(shopgym.EvaluationError, match=cause):
        shopgym.load_run(tmp_path)


@pytest.mark.parametrize(
    ("agent", "settings", "cause"),
    [
        ("orcale", {}, "Did you mean 'oracle'"),
        ("no_such_module:act", {}, "There is no module"),
        ("json:lods", {}, "Did you mean 'loads'"),
        (dict, {}, "has no `act` method"),
        (lambda: None, {}, "must take one argument"),
        (3, {}, "cannot be called"),
        ("noop", {"vision": True}, "only an agent named llm"),
        ("noop", {"worker": 2}, "Did you mean 'workers'"),
        ("noop", {"repeats": 0}, "repeats"),
    ],
)
def test_a_wrong_agent_or_setting_is_named_before_anything_is_written(suite, tmp_path, agent, settings, cause):
    with pytest.raises(shopgym.EvaluationError, match=cause):
        shopgym.evaluate(agent, suite, output=tmp_path / "run", **settings)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("old", "new", "found"),
    [
        (
            '"variant_id":40000004',
            '"variant_id":40000005',
            ["observation after step 1", "final state", "now it failed"],
        ),
        ('"passed":false,"score":0.0', '"passed":false,"score":0.5', ["it failed with a score of 0.5, and now it"]),
    ],
)
def test_replay_tells_each_kind_of_difference(suite, mug_buyer, tmp_path, old, new, found):
    shopgym.evaluate(mug_buyer, suite, output=tmp_path / "run")
    folder = (tmp_path / "run").rename(tmp_path / "moved")
    assert str(shopgym.replay(folder)) == "Replayed 3 episodes: 1 passed. No difference was found."
    edited = (folder / "episodes.jsonl").read_text().replace(old, new, 1).replace("checksum", "was")
    (folder / "episodes.jsonl").write_text(edited)
    differences = shopgym.replay(folder).differences
    assert all(words in one.message for words, one in zip(found, differences, strict=True))


def test_replay_prints_no_control_character_of_a_runs(suite, mug_buyer, tmp_path):
    shopgym.evaluate(mug_buyer, suite.only(task="mug"), output=tmp_path)
    result = json.loads((tmp_path / "episodes.jsonl").read_text())
    del result["checksum"]
    (tmp_path / "episodes.jsonl").write_text(json.dumps(result | {"first_digest": "another"}) + "\n")
    next(tmp_path.glob("observations/*")).write_bytes(gzip.compress(json.dumps(["\x1b[2Jgone"]).encode()))
    assert "-?[2Jgone" in str(shopgym.replay(tmp_path))


def test_force_spares_a_folder_with_another_tool_s_run_json(suite, tmp_path):
    (tmp_path / "suite").mkdir()
    (tmp_path / "run.json").write_text("{}")
    with pytest.raises(shopgym.EvaluationError, match="is not a run"):
        shopgym.evaluate("noop", suite, output=tmp_path, force=True)
    assert (tmp_path / "suite").exists()


def test_agents_of_one_file_are_told_apart(suite, tmp_path):
    def say(answer, observation):
        return f"finish({answer})"

    shopgym.evaluate(partial(say, 1), suite, output=tmp_path)
    assert len(shopgym.evaluate(partial(say, 1), suite, output=tmp_path, repeats=2).episodes) == 6
    with pytest.raises(shopgym.EvaluationError, match="arguments or attributes"):
        shopgym.evaluate(partial(say, 2), suite, output=tmp_path, repeats=2)


def test_what_an_interrupted_episode_spent_counts_toward_the_cap(suite, tmp_path):
    calls = []

    class Paying:
        usage = shopgym.Usage()

        def act(self, observation):
            calls.append(observation)
            self.usage += shopgym.Usage(calls=1, cost=1)
            if len(calls) == 3:
                raise KeyboardInterrupt
            return "view_cart()"

    with pytest.raises(KeyboardInterrupt):
        shopgym.evaluate(Paying, suite, output=tmp_path, max_cost=5)
    assert shopgym.evaluate(Paying, suite, output=tmp_path, max_cost=5).stopped and len(calls) == 5
    with pytest.raises(shopgym.EvaluationError, match="Give its class"):
        shopgym.evaluate(Paying(), suite)
    with pytest.raises(shopgym.EvaluationError, match="no graded episode"):
        shopgym.replay(tmp_path)


def test_a_payment_that_cannot_be_written_stops_the_run(suite, tmp_path):
    class Paying:
        usage = shopgym.Usage()

        def act(self, observation):
            (tmp_path / "spent.txt").mkdir(exist_ok=True)  # it fails to be written, as on a full disk
            self.usage += shopgym.Usage(calls=1, cost=1)
            return "finish()"

    with pytest.raises(shopgym.EvaluationError, match=r"spent\.txt could not be written"):
        shopgym.evaluate(Paying, suite, output=tmp_path)


def test_whatever_the_agent_s_own_code_raises_is_its_failure(suite):
    class Careless:
        reasoning = property(lambda self: [][0])

        def act(self, observation):
            return "finish('$15')"

    assert shopgym.evaluate(Careless, suite).summary["endings"] == {"agent_error": 3}


def test_an_agent_that_blocks_the_loop_fails_alone(suite):
    released = threading.Event()

    async def act(observation):
        if "Mug" in observation.goal:
            released.wait()
        return "finish()"

    run = shopgym.evaluate(act, suite, time_limit=3)
    released.set()
    assert [one.ending for one in run.episodes] == ["time_limit", "finished", "finished"]


def test_a_rule_that_fails_is_the_environment_s_fault(suite, monkeypatch, caplog):
    monkeypatch.setitem(RULES, "view_cart", lambda context, action: 1 / 0)
    run = shopgym.evaluate(lambda observation: "view_cart()", suite)
    assert run.summary["faults"] == {"environment": 3} and "ZeroDivisionError" in run.episodes[0].detail
    assert "Attempt 2 at mug failed, and it begins again" in caplog.text


def test_a_cap_that_the_agent_sets_for_itself_is_its_failure(suite):
    def act(observation):
        if "Express" in observation.goal:
            return "finish('$15')"
        raise OverBudget("This episode has cost too much.")

    run = shopgym.evaluate(act, suite)
    assert (run.success_rate, run.summary["errors"]) == (1 / 3, 0)


@pytest.mark.parametrize(
    ("name", "old", "new"), [("episodes.jsonl", "my cart", "my carp"), ("run.json", '"seed": 0', '"seed": 1')]
)
def test_damage_that_leaves_a_record_valid_is_refused(suite, tmp_path, name, old, new):
    shopgym.evaluate("noop", suite, output=tmp_path)
    text = (tmp_path / name).read_text()
    (tmp_path / name).write_text(text.replace(old, new))
    with pytest.raises(shopgym.EvaluationError, match="does not match its checksum"):
        shopgym.load_run(tmp_path)
