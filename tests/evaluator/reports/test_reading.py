"""What a reader does in a report, in Chromium: follow links, search, and look at clicks, carts and curves."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

import shopgym
from shopgym.evaluator.results.folder import clicks_path, read_clicks

ODD = 'é "<b>" 50%, x=1#'


def scripted(*moves):
    """An agent whose moves are actions, or functions from an observation to one."""

    class Agent:
        def __init__(self):
            self.moves = iter([*moves, "finish()"])

        def act(self, observation):
            move = next(self.moves)
            return move(observation) if callable(move) else move

    return Agent


@pytest.fixture(scope="module")
def click(number):
    """The move that clicks the control with a caption."""
    return lambda caption: lambda seen: f'click("{number(seen, caption)}")'


@pytest.fixture(scope="module")
def mugs(suite):
    return shopgym.Suite(
        [suite.task("mug").model_copy(update={"id": id}) for id in ("a", "a/2", "b/7", ODD)], suite.stores
    )


@pytest.fixture(scope="module")
def wrong(mugs, ids, tmp_path_factory):
    add = {"name": "add_to_cart", "arguments": {"variant_id": ids.blue_m, "properties": {"Note": "<img src=x>"}}}
    agent = scripted("view_cart()", 'search(query="zebra")', add)
    return shopgym.evaluate(agent, mugs, repeats=2, output=tmp_path_factory.mktemp("wrong"))


def address(run, name=""):
    return (run.folder / "report.html").as_uri() + name


def expect_step(page, label, step):
    expect(page.locator(".episode[open] > summary code")).to_have_text(label)
    expect(page.locator(".episode[open] .about")).to_contain_text(f"before step {step}")
    expect(page.locator(".episode[open] [aria-current]")).to_be_in_viewport()


@pytest.mark.parametrize(
    ("name", "label", "step"),
    [
        ("#a/2", "a · repeat 0", 2),
        ("#a,repeat=1/3", "a · repeat 1", 3),
        ("#b/7/1", "b/7 · repeat 0", 1),
        ("#b/7", "b/7 · repeat 0", 4),
    ],
)
def test_a_link_opens_its_episode_and_step(wrong, page, name, label, step):
    page.goto(address(wrong, name))
    expect_step(page, label, step)


@pytest.mark.parametrize("task", ["a/2", ODD])
def test_the_step_that_was_opened_survives_a_reload(wrong, page, task):
    page.goto(address(wrong))
    page.get_by_text(f"{task} · repeat 0", exact=True).click()
    page.locator(".episode[open]").get_by_role("button").nth(1).click()
    page.reload()
    expect_step(page, f"{task} · repeat 0", 2)


@pytest.mark.parametrize("name", ["#nothing/1", "#a/99", "#%E0%"])
def test_a_link_to_what_is_not_there_says_so(wrong, page, name):
    page.goto(address(wrong, name))
    expect(page.get_by_text("is not on this page")).to_be_in_viewport()


def test_a_link_leads_to_an_episode_that_a_search_had_hidden(wrong, page):
    page.goto(address(wrong))
    page.get_by_label("Search the episodes").fill("unheard-of")
    page.goto(address(wrong, "#a/1"))
    expect_step(page, "a · repeat 0", 1)


def test_the_search_finds_an_episode_by_a_step_and_opens_it_there(suite, page, tmp_path):
    agent = scripted("view_cart()", lambda seen: 'search(query="Zebra")' if "Express" in seen.goal else "view_cart()")
    page.goto(address(shopgym.evaluate(agent, suite, output=tmp_path)))
    for _ in ("open", "shut"):
        page.get_by_text("What does Express cost?").click()
        expect(page.locator("#cost [aria-current]")).to_have_count(1)
    page.get_by_label("Search the episodes").fill("add_to_cart")  # which only a reference solution has
    expect(page.locator(".episode:visible")).to_have_count(0)
    page.get_by_label("Search the episodes").fill("zEBRA express")
    expect(page.locator(".episode:visible")).to_have_count(1)
    page.get_by_text("Found in step 2").click()
    expect_step(page, "cost", 2)


def test_the_reference_and_its_cart_stand_beside_the_agents(wrong, page):
    page.goto(address(wrong, "#a"))
    story = page.locator(".episode[open]")
    expect(story.locator(".solution")).to_contain_text("add_to_cart(variant_id=40000004)")
    expect(story.locator(".wanted mark")).to_have_text("1 × Café Mug")
    expect(story.locator(".bought mark")).to_have_text("1 × Linen Tee")
    expect(story.locator(".bought")).to_contain_text("Note: <img src=x>")
    assert page.locator("img").count() == 0
    assert [one["id"] for one in Axe().run(page).response["violations"]] == []


def test_a_comparison_links_to_either_run_and_marks_only_what_differs(wrong, mugs, page, run_here, tmp_path):
    shopgym.evaluate("oracle", mugs, output=tmp_path / "oracle")
    run_here("report", "oracle", wrong.folder, "-o", "both.html")
    page.goto((tmp_path / "both.html").as_uri() + "#b/7,run=first/1")
    first, second = page.locator(".episode[open] .story").all()
    expect(first.locator(".about")).to_contain_text("before step 1")
    expect(first.locator(".bought")).to_contain_text("Café Mug")
    assert first.locator("mark").count() == 0
    page.goto((tmp_path / "both.html").as_uri() + "#b/7/2")
    expect(second.locator("[aria-current]")).to_contain_text("zebra")


def test_the_control_of_a_text_step_is_highlighted(suite, click, page, tmp_path):
    agent = scripted(click('link "Cart'))
    page.goto(address(shopgym.evaluate(agent, suite.only(task="mug"), "text", output=tmp_path), "#mug/1"))
    expect(page.locator(".seen mark")).to_contain_text('] link "Cart')


@pytest.fixture(scope="module")
def clicked(suite, click, chromium_runs, tmp_path_factory):
    agent = scripted("mouse_click(8, 300)", click('link "Cart'), "noop()", click('link "Refund'))
    folder = tmp_path_factory.mktemp("clicked")
    return shopgym.evaluate(agent, suite.only(task="mug"), "browser", viewport=(1200, 400), output=folder)


def middle_on_screenshot(page, selector):
    page.locator(".seen img").evaluate("one => one.decode()")
    shot, mark = page.locator(".seen img").bounding_box(), page.locator(selector).bounding_box()
    x, y = mark["x"] + mark["width"] / 2 - shot["x"], mark["y"] + mark["height"] / 2 - shot["y"]
    return x / shot["width"] * 1200, y / shot["height"] * 400


def test_a_click_at_a_point_is_marked_there(clicked, page):
    page.goto(address(clicked, "#mug/1"))
    assert middle_on_screenshot(page, ".click") == pytest.approx((8, 300), abs=3)


def test_a_click_on_a_control_is_marked_where_a_click_reaches_it(clicked, suite, page):
    page.goto(address(clicked, "#mug/2"))
    x, y = middle_on_screenshot(page, ".click")
    assert middle_on_screenshot(page, ".aimed") == pytest.approx((x, y), abs=3)
    again = shopgym.evaluate(
        scripted(f"mouse_click({x}, {y})"), suite.only(task="mug"), "browser", viewport=(1200, 400)
    )
    assert again.episodes[0].steps[0].url == "/cart"


@pytest.mark.parametrize(("step", "words"), [(3, "before step 3"), (4, "the browser scrolled to it first")])
def test_no_mark_is_drawn_for_another_action_or_a_control_out_of_view(clicked, page, step, words):
    page.goto(address(clicked, f"#mug/{step}"))
    expect(page.locator(".about")).to_contain_text(words)
    assert page.locator(".click").count() == 0


def test_damaged_clicks_are_left_out(tmp_path):
    (path := clicks_path(tmp_path, ("mug", 0, ""))).parent.mkdir()
    path.write_text('[["1;color:red", 2]]')
    assert read_clicks(tmp_path, ("mug", 0, "")) == []


def test_the_curve_is_drawn_and_described_without_a_script(suite, mug_buyer, browser, tmp_path):
    run = shopgym.evaluate(mug_buyer, suite, output=tmp_path)
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(address(run))
        chart = page.get_by_role("img", name="Success against steps. Passed: the share rises to 33.3% at 2 steps.")
        assert chart.locator("path").get_attribute("d") == "M0 100H100.00V66.67H100"
        assert chart.locator("path").bounding_box()["width"] >= chart.bounding_box()["width"]
        table = page.get_by_role("group", name="Success within a budget of steps")
        assert table.locator("td").all_inner_texts() == ["0.0%", "33.3%"]
