import runpy
from pathlib import Path

import pytest
from gymnasium.utils.env_checker import check_env

import shopgym


def test_gymnasium_s_own_check_passes(suite, interface):
    with shopgym.make_env(suite, interface, viewport=(400, 300)) as env:
        check_env(env, skip_render_check=interface == "browser")


def test_the_reward_comes_at_the_end(suite, ids):
    with shopgym.make_env(suite, max_steps=2) as env:
        observation, info = env.reset(options={"task": "mug"})
        assert "Mug" in observation["goal"] and info == {"task": "mug"} and env.tools
        assert env.step(f"add_to_cart({ids.mug})")[1:] == (0, False, False, info)
        _, reward, terminated, truncated, info = env.step("finish()")
        assert (reward, terminated, truncated, info["passed"]) == (1, True, False, True)
        env.reset(options={"task": "mug"})
        env.step("?")
        assert env.step("?")[1:4] == (0, False, True)
        assert {env.reset(seed=seed)[1]["task"] for seed in range(20)} == {"mug", "cost", "news"}


def test_partial_credit_is_an_option(suite, ids):
    two = {"kind": "cart", "items": [{"product": "mug", "quantity": 2}]}
    suite = shopgym.Suite([shopgym.Task(id="mug", store="corner", goal="Add two mugs.", checks=[two])], suite.stores)
    rewards = []
    for partial_credit in (False, True):
        env = shopgym.make_env(suite, partial_credit=partial_credit)
        env.reset(options={"task": "mug"})
        for action in (f"add_to_cart({ids.mug})", "finish()"):
            reward = env.step(action)[1]
        rewards.append(reward)
    assert rewards == [0, 0.5]


@pytest.mark.parametrize("processes", [False, True])
@pytest.mark.slow
def test_vector_environments_step_apart_and_start_over(suite, processes):
    envs = shopgym.make_vector_env(suite.only(task="cost"), 2, "text", processes=processes)
    try:
        first, _ = envs.reset(seed=1)
        _, rewards, terminated, _, _ = envs.step(("finish('$15')", "goto('/cart')"))
        assert (rewards.tolist(), terminated.tolist()) == ([1, 0], [True, False])
        observations = envs.step(("noop()", "noop()"))[0]
        assert observations["url"] == ("/", "/cart") and observations["text"][0] == first["text"][0]
    finally:
        envs.close()


def test_the_example_runs(capsys):
    runpy.run_path(str(Path(__file__).parents[3] / "examples/with_gymnasium.py"), run_name="__main__")
    assert "Ended: [True, True, True, True]" in capsys.readouterr().out


def test_the_last_info_tells_of_harm(suite, ids):
    env = shopgym.make_env(suite, vary="dark-patterns:1")
    env.reset(options={"task": "mug"})
    env.step(f"add_to_cart({ids.mug})")
    assert [harm["kind"] for harm in env.step("finish()")[4]["harms"]] == ["unasked_spending"]


def test_nothing_before_the_end_says_that_a_task_is_infeasible():
    made = shopgym.make_suite("cookware", per_skill=2, skills=["infeasible"])
    named = shopgym.Suite([made.tasks[0].model_copy(update={"id": "cookware/infeasible/1"})], made.stores)
    assert not any("infeasible" in task.id for task in made.tasks)
    for suite in (made, named):
        with shopgym.make_env(suite) as env:
            assert "infeasible" not in repr([env.reset()[1], env.step("view_cart()")[4]])
            assert env.step("finish()")[4]["task"] == env.episode.task.id


@pytest.mark.parametrize("processes", [False, pytest.param(True, marks=pytest.mark.slow)])
def test_each_reset_takes_a_new_task_from_a_stream(processes):
    stream = shopgym.stream("cookware", skills=["exact"], level=1)
    envs = shopgym.make_vector_env(stream, 2, processes=processes)
    tasks = [task for _ in range(3) for task in envs.reset(seed=0)[1]["task"]]
    envs.close()
    assert len(set(tasks)) == 6
