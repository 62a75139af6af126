"""A folder's episodes count as an agent's only if they are known to be its own."""

import os
import re
import socket
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing

import pytest

import shopgym
from shopgym.evaluator.runs.workers import plan

RIGHT, WRONG = "finish('$15')", "finish('$150')"
AGENTS = {
    "an imported module": ("from helper import ACTION\nact = lambda seen: ACTION", "helper.py has changed"),
    "a module imported late": ("act = lambda seen: __import__('helper').ACTION", "helper.py has changed"),
    "a file read on import": (
        "from pathlib import Path\nACTION = Path('prompt.txt').read_text()\nact = lambda seen: ACTION",
        "prompt.txt has changed",
    ),
    "a file read in another thread": (
        "import asyncio, pathlib\nact = lambda seen: asyncio.to_thread(pathlib.Path('prompt.txt').read_text)",
        "prompt.txt has changed",
    ),
    "a folder": (
        "import os\nact = lambda seen: 'finish(\"$15\")' if len(os.listdir('notes')) == 0 else ''",
        "notes holds other files",
    ),
    "a variable": ("import os\nact = lambda seen: os.getenv('ACTION')", "variable ACTION has changed"),
}


@pytest.fixture
def cost(suite):
    return suite.only(task="cost")


@pytest.fixture
def project(tmp_path, monkeypatch):
    """Gives a function that sets the action in each place where an agent may keep it, as if for a new process."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    (tmp_path / "notes").mkdir()

    def forget():
        for name in ("mine", "helper"):
            sys.modules.pop(name, None)

    def put(action):
        forget()
        (tmp_path / "helper.py").write_text(f"ACTION = {action!r}")
        (tmp_path / "prompt.txt").write_text(action)
        monkeypatch.setenv("ACTION", action)
        if action == WRONG:
            (tmp_path / "notes/new.txt").touch()

    yield put
    forget()


@pytest.mark.parametrize(("source", "cause"), AGENTS.values(), ids=AGENTS)
def test_a_change_to_what_the_agent_depends_on_is_refused(cost, project, tmp_path, monkeypatch, source, cause):
    (tmp_path / "mine.py").write_text(source)
    project(RIGHT)
    shopgym.evaluate("mine:act", cost, output="run")
    project(RIGHT)
    monkeypatch.setenv("ANOTHER_TERMINAL", "yes")
    assert shopgym.evaluate("mine:act", cost, output="run", repeats=2).summary["passed"] == 2
    project(WRONG)
    with pytest.raises(shopgym.EvaluationError, match=f"Nothing was played.*{cause}"):
        shopgym.evaluate("mine:act", cost, output="run", repeats=2)
    assert shopgym.load_run("run").summary["passed"] == 2


@pytest.mark.slow
def test_what_a_child_reads_is_known_too(cost, project, tmp_path, monkeypatch):
    monkeypatch.setattr(plan, "usable_cores", lambda: 2)
    (tmp_path / "mine.py").write_text(AGENTS["a module imported late"][0])
    project(RIGHT)
    shopgym.evaluate("mine:act", cost, output="run", workers=2)
    assert shopgym.evaluate("mine:act", cost, output="run", workers=2).played == 0
    project(WRONG)
    with pytest.raises(shopgym.EvaluationError, match=r"helper\.py has changed"):
        shopgym.evaluate("mine:act", cost, output="run", workers=2)


class Saying:
    def __init__(self, action):
        self.settings = {"actions": {action}, "pattern": re.compile("a"), "lock": threading.Lock()}

    def act(self, observation):
        return min(self.settings["actions"])


def closing_over(action):
    return lambda observation: action


def with_a_global(action):
    return eval("lambda observation: ACTION", {"ACTION": action})


def as_in_a_notebook(action):
    return eval(f"lambda observation: {action!r}", {})


def with_a_class_attribute(action):
    class Agent:
        said = action

        def act(self, observation):
            return self.said

    return Agent


@pytest.mark.parametrize("make", [Saying, closing_over, with_a_global, as_in_a_notebook, with_a_class_attribute])
def test_another_argument_makes_another_agent(cost, tmp_path, make):
    shopgym.evaluate(make(RIGHT), cost, output=tmp_path)
    assert shopgym.evaluate(make(RIGHT), cost, output=tmp_path, repeats=2).summary["passed"] == 2
    with pytest.raises(shopgym.EvaluationError, match="arguments or attributes are not what they were"):
        shopgym.evaluate(make(WRONG), cost, output=tmp_path, repeats=2)


def test_an_upgraded_package_is_noticed(cost, tmp_path, monkeypatch):
    record = tmp_path / "site/helper-1.0.dist-info/RECORD"
    record.parent.mkdir(parents=True)
    record.write_text("helper.py,sha256=one,1")
    monkeypatch.setattr("site.getusersitepackages", lambda: str(tmp_path / "site"))
    shopgym.evaluate(Saying(RIGHT), cost, output=tmp_path / "run")
    record.write_text("helper.py,sha256=two,1")
    with pytest.raises(shopgym.EvaluationError, match="the package helper has changed"):
        shopgym.evaluate(Saying(RIGHT), cost, output=tmp_path / "run")


def test_what_cannot_be_seen_resumes_only_on_the_user_s_word(cost, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as server, closing(sqlite3.connect(":memory:")) as database:
        address = server.getsockname()
        agents = {
            "calls a server": lambda seen: socket.create_connection(address).close() or RIGHT,
            "starts a program": lambda seen: subprocess.run([sys.executable, "-S", "-c", ""]) and RIGHT,
            "holds something that cannot be read": lambda seen: database and RIGHT,
        }
        for cause, agent in agents.items():
            shopgym.evaluate(agent, cost, output=tmp_path, force=True)
            with pytest.raises(shopgym.EvaluationError, match=f"{cause}.*--resume"):
                shopgym.evaluate(agent, cost, output=tmp_path, repeats=2)
            run = shopgym.evaluate(agent, cost, output=tmp_path, repeats=2, resume=True)
            assert (run.played, run.summary["passed"]) == (1, 2)
            assert cause in (tmp_path / "report.html").read_text(encoding="utf-8")


def test_the_user_s_word_covers_an_edit_but_no_other_agent_or_setting(cost, project, tmp_path):
    for remark in ("", "  # a remark"):
        (tmp_path / "mine.py").write_text(AGENTS["an imported module"][0] + remark)
        project(RIGHT)
        shopgym.evaluate("mine:act", cost, output="run", resume=True)
    project(RIGHT)
    assert shopgym.evaluate("mine:act", cost, output="run", repeats=2).played == 1
    with pytest.raises(shopgym.EvaluationError, match="max_steps was nothing, and is now 5"):
        shopgym.evaluate("mine:act", cost, output="run", resume=True, max_steps=5)
    with pytest.raises(shopgym.EvaluationError, match="the agent was 'mine:act'"):
        shopgym.evaluate("noop", cost, output="run", resume=True)
    with pytest.raises(shopgym.EvaluationError, match="both replaced and resumed"):
        shopgym.evaluate("mine:act", cost, output="run", resume=True, force=True)


def test_a_run_with_no_record_of_its_agent_is_not_taken_on_trust(cost, tmp_path):
    shopgym.evaluate(Saying(RIGHT), cost, output=tmp_path)
    (tmp_path / "agent.jsonl").write_text("[3]\n")
    with pytest.raises(shopgym.EvaluationError, match="missing or damaged"):
        shopgym.evaluate(Saying(RIGHT), cost, output=tmp_path)


def test_a_new_key_makes_no_new_agent_and_no_value_is_written(cost, tmp_path, monkeypatch):
    def act(observation):
        return os.environ["MY_API_KEY"] and os.environ["MY_MODEL"] and RIGHT

    monkeypatch.setenv("MY_MODEL", "private-model")
    for repeats, key in enumerate(("old", "new"), 1):
        monkeypatch.setenv("MY_API_KEY", key)
        assert shopgym.evaluate(act, cost, output=tmp_path, repeats=repeats).played == 1
    written = (tmp_path / "agent.jsonl").read_text()
    assert "MY_MODEL" in written and "private-model" not in written and "MY_API_KEY" not in written


def test_the_command_says_when_nothing_was_played(cost, run_here, tmp_path):
    cost.save(tmp_path / "suite")
    command = "eval suite --agent oracle -o run".split()
    assert "played" not in run_here(*command).stdout
    again = run_here(*command)
    assert again.stdout.startswith("Nothing was played; 1 kept") and "1/1" not in again.stderr
    assert run_here(*command, "--repeats", "3").stdout.startswith("2 played now; 1 kept")
