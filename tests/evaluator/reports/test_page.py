import html

import pytest
from axe_playwright_python.sync_playwright import Axe

import shopgym

HOSTILE = '</script></pre><img src=x onerror="document.title=1">\x1b[2J'


@pytest.fixture(scope="module")
def runs(every_skill, tmp_path_factory):
    folder = tmp_path_factory.mktemp("runs")
    return [shopgym.evaluate(agent, every_skill, output=folder / agent) for agent in ("oracle", "noop")]


def test_two_runs_are_paired_by_task(runs, every_skill):
    oracle, noop = runs
    worse = shopgym.compare(oracle.folder, noop.folder)
    assert (worse.difference, worse.is_regression, len(worse.lost), worse.gained) == (-1, True, worse.tasks, ())
    assert worse.settings == {"agent": ("oracle", "noop")} and shopgym.compare(noop, oracle).is_improvement
    few = shopgym.compare(oracle, shopgym.evaluate("noop", every_skill.only(skill="cart")))
    assert (few.tasks, few.unpaired, few.is_regression) == (2, len(every_skill.tasks) - 2, False)


def test_a_task_that_changed_is_not_paired(suite):
    changed = shopgym.Suite([task.model_copy(update={"goal": "Other."}) for task in suite.tasks], suite.stores)
    with pytest.raises(shopgym.EvaluationError, match="no graded task in common"):
        shopgym.compare(shopgym.evaluate("noop", suite), shopgym.evaluate("noop", changed))


def test_the_command_fails_on_a_regression_only_when_asked(runs, run_here):
    oracle, noop = (run.folder for run in runs)
    assert run_here("report", oracle, noop).returncode == 0
    assert run_here("report", noop, oracle, "--fail-on-regression").returncode == 0
    failed = run_here("report", oracle, noop, "--fail-on-regression")
    assert failed.returncode == 1 and "significantly worse" in failed.stdout
    assert runs[0].episodes[0].task in (noop / "comparison.html").read_text()


def test_the_page_shows_each_step_and_keeps_text_as_text(suite, browser, tmp_path):
    class Hostile:
        reasoning, steps = HOSTILE, 0

        def act(self, observation):
            self.steps += 1
            if self.steps == 4 and "Mug" in observation.goal:
                raise ValueError(HOSTILE)
            search, finish = (
                {"name": one, "arguments": {key: HOSTILE}} for one, key in (("search", "query"), ("finish", "answer"))
            )
            return [HOSTILE, search, "view_cart()", finish][self.steps - 1]

    shopgym.evaluate(Hostile, suite, output=tmp_path)
    with browser.new_context() as context:
        page, asked = context.new_page(), []
        page.on("request", lambda request: asked.append(request.url))
        page.on("pageerror", asked.append)
        page.goto((tmp_path / "report.html").as_uri())
        assert page.get_by_role("group", name="By skill").locator("tbody tr").count() == 3
        page.get_by_label("Search the episodes").fill("express")
        (episode,) = page.locator(".episode:visible").all()
        episode.locator("summary").click()
        episode.get_by_role("button").nth(2).click()
        episode.locator(".seen pre", has_text="onerror").wait_for()
        assert "nothing_else" in episode.inner_text() and episode.locator(".said").text_content().endswith(HOSTILE)
        assert page.locator("img").count() == 0 and asked == [(tmp_path / "report.html").as_uri()]
        assert [one["id"] for one in Axe().run(page).response["violations"]] == []


def test_a_browser_run_shows_its_screenshots(suite, chromium_runs, browser, tmp_path):
    shopgym.evaluate("noop", suite.only(task="mug"), "browser", output=tmp_path)
    with browser.new_context() as context:
        page = context.new_page()
        page.goto((tmp_path / "report.html").as_uri())
        page.locator("summary").click()
        assert page.locator(".seen img").evaluate("async (one) => (await one.decode(), one.naturalWidth)") == 960


def test_an_unfinished_run_does_not_pass_for_no_regression(runs, every_skill, run_here, tmp_path):
    def act(observation):
        if observation.goal != every_skill.tasks[0].goal:
            raise shopgym.ModelError("Down.")
        return "finish()"

    shopgym.evaluate(act, every_skill, output=tmp_path / "broken")
    done = run_here("report", runs[0].folder, "broken", "--fail-on-regression")
    assert done.returncode == 1 and "Second run: The run is unfinished" in done.stdout


def test_the_page_shows_the_evidence_that_was_given(every_skill, tmp_path):
    goals = []

    def act(observation):
        goals.append(observation.goal)
        return "finish()"

    shopgym.evaluate(act, every_skill.only(skill="memory-single"), give_evidence=True, output=tmp_path)
    page = html.unescape((tmp_path / "report.html").read_text(encoding="utf-8"))
    assert all(paragraph in page for goal in goals for paragraph in goal.split("\n\n"))


def test_failed_actions_are_called_actions(suite, tmp_path):
    shopgym.evaluate(lambda observation: "dance()", suite, max_steps=2, output=tmp_path)
    assert "6 actions failed." in (tmp_path / "report.html").read_text(encoding="utf-8")


def test_a_narrow_screen_loses_no_figure_and_no_word_of_a_reason(every_skill, browser, run_here, tmp_path):
    some = every_skill.only(skill=["memory-single", "infeasible"])
    for agent in ("oracle", "noop"):
        shopgym.evaluate(agent, some, vary="faults", output=tmp_path / agent)
    run_here("report", "oracle", "noop")
    with browser.new_context(viewport={"width": 375, "height": 700}) as context:
        page = context.new_page()
        for name in ("report.html", "comparison.html"):
            page.goto((tmp_path / "noop" / name).as_uri())
            cells = ".chart :is(td, th):not(.axis, .track)"
            assert page.locator(f"{cells}:visible").count() == page.locator(cells).count() > 0
            assert page.evaluate("document.documentElement.scrollWidth") == 375
            assert page.locator(".why").evaluate_all("all => all.every(one => one.scrollHeight <= one.clientHeight)")
            assert [one["id"] for one in Axe().run(page).response["violations"]] == []
