"""What `text` and `browser` must both do."""

import re
import socket
from contextlib import closing

import pytest

import shopgym
from shopgym import Episode
from shopgym.evaluator.action_parser import format_call


@pytest.fixture
def episode(suite, pages):
    with Episode(suite, "mug", pages, screenshots="none") as episode:
        episode.reset()
        yield episode


def test_a_task_is_done_by_hand(episode, number):
    search = number(episode.first, 'button "Submit search"')
    episode.step(f'fill("{int(search) - 1}", "mug")')
    seen = episode.step(f'click("{search}")')
    assert seen.url == "/search?q=mug"
    seen = episode.step({"name": "click", "arguments": {"bid": number(seen, 'link "Café Mug"')}})
    quantity = number(seen, 'spinbutton "Quantity"')
    assert "does not take" in episode.step(f'fill("{quantity}", "two")').error
    episode.step(f'fill("{quantity}", "0")')
    assert '"Quantity"' in episode.step(f'press("{quantity}", "Enter")').error
    for action in (f'fill("{quantity}", "1")', f"hover({quantity})", "scroll(0, 200)", "noop(1000)"):
        assert episode.step(action).error is None
    assert episode.step(f'press("{quantity}", "Enter")').url == "/cart"
    assert episode.step("go_back()").url == "/products/mug"
    assert "There is no control 999" in episode.step('click("999")').error
    assert episode.grade().passed


def test_the_agent_cannot_leave(episode):
    with closing(socket.create_server(("127.0.0.1", 0))) as other:
        other.setblocking(False)
        there = f"127.0.0.1:{other.getsockname()[1]}"
        assert "no earlier page" in episode.step("go_back()").error
        outside = ["file:///etc/hostname", "data:text/html,hi", "view-source:http://store.test/", "about:blank"]
        outside += [
            "javascript:alert(1)",
            f"http://{there}/",
            f"//{there}",
            f"/\\{there}",
            f"http://store.test@{there}",
        ]
        for url in outside:
            seen = episode.step({"name": "goto", "arguments": {"url": url}})
            assert "outside this site" in seen.error and seen.text == episode.first.text, url
        assert "no action" in episode.step("new_tab()").error
        assert episode.step('click("1", "middle")').error and episode.step('press("2", "Control+Enter")').error
        with pytest.raises(BlockingIOError):
            other.accept()


def test_shortcuts_are_closed(episode, ids):
    urls = ["/products.json", "/products.json/", "/products%2Ejson?x", "/products/mug.js", "/assets/../cart.js"]
    for url in [*urls, f"/cart/{ids.mug}:1", f"/cart/{ids.mug}%3A1", "http://store.test/meta.json"]:
        assert "is closed" in episode.step(f'goto("{url}")').error, url
    for url in ("/discount/X", "/sitemap.xml"):
        assert "is closed" in episode.step(f'goto("{url}")').error, url
    assert episode.shop.state()["cart"]["lines"] == []


def test_shortcuts_can_be_opened(suite, pages, ids):
    with Episode(suite, "mug", pages, open_routes=True, screenshots="none") as episode:
        episode.reset()
        assert "MUG-1" in episode.step('goto("/products.json")').text
        assert episode.step(f'goto("/cart/{ids.mug}:1")').url == "/checkout"
        assert episode.grade().passed


def test_equal_states_give_equal_observations(suite, pages, ids):
    def play():
        with Episode(suite, "mug", pages, open_routes=True, screenshots="none") as episode:
            return [episode.reset(), *(episode.step(f'goto("{url}")') for url in (f"/cart/{ids.mug}:1", "/nowhere"))]

    seen = play()
    assert seen == play()
    assert not re.search(r"127\.0\.0\.1|localhost|store\.test", repr(seen))


def test_a_modal_hides_the_page_until_it_is_answered(store_of, tasks_in, pages, number):
    suite = tasks_in(store_of(theme={"overlays": ["age-gate", "newsletter"]}))
    with Episode(suite, "mug", pages, screenshots="none") as episode:
        gate = episode.reset()
        assert re.findall(r'\[\d+\] \w+ "(.*?)"', gate.text) == ["Yes, I am", "No, I am not"]
        assert episode.step('keyboard_press("Escape")').text == gate.text
        assert "News from" in episode.step('click("1")').text
        seen = episode.step('keyboard_press("Escape")')
        if pages == "text":  # which must not be left with an inert page and no dialog
            seen = episode.step(format_call("click", number(seen, 'button "No, thanks"')))
        assert "News from" not in seen.text and "Skip to content" in seen.text


def test_a_broken_template_is_a_fault_of_the_environment(tmp_path, store_of, tasks_in, pages):
    (tmp_path / "templates/pages").mkdir(parents=True)
    (tmp_path / "templates/pages/cart.html").write_text("{{ nothing.here }}")
    with Episode(tasks_in(store_of(theme={"folder": str(tmp_path)})), "mug", pages, screenshots="none") as episode:
        episode.reset()
        with pytest.raises(shopgym.EnvironmentFault, match="nothing"):
            episode.step('goto("/cart")')
