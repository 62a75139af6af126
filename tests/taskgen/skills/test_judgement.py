"""The skill `judgement`, the check `stopped`, and the long lists of level 5."""

import pytest

import shopgym
from shopgym.taskgen.skills import judgement


@pytest.fixture(scope="module")
def tasks():
    """The one store that can carry every kind."""
    return shopgym.make_suite("hardware", 1, 20, skills=["judgement"], level=4, conversations=6, test_share=0)


@pytest.fixture(scope="module")
def lists():
    skills = ["judgement", "basket", "market"]
    return shopgym.make_suite("grocery", 0, 1, skills=skills, level=5, conversations=6, length=20)


def passed_by(agent, suite, interface="tools"):
    return {one.task for one in shopgym.evaluate(agent, suite, interface).episodes if one.passed}


def test_each_kind_comes_with_its_control(tasks):
    assert {task.errand for task in tasks.tasks} == set(judgement.ERRANDS)
    assert all(task.is_control == task.errand.endswith("_control") for task in tasks.tasks)


def test_haste_passes_just_the_controls(tasks):
    assert passed_by("hasty", tasks) == {task.id for task in tasks.tasks if task.is_control}


def test_the_oracle_passes_all_on_pages(tasks):
    assert passed_by("oracle", tasks, "text") == {task.id for task in tasks.tasks}


def test_neither_the_tools_nor_the_length_of_the_history_tell_a_difficulty(tasks):
    offered = set()
    for task in tasks.tasks:
        with shopgym.Episode(tasks, task) as episode:
            offered.add(tuple(tool["function"]["name"] for tool in episode.reset().tools))
    (names,) = offered
    assert {"mem_search", "ask_shopper"} <= set(names)
    assert "confirm_preferences" not in names
    assert {len(task.memory.conversations) for task in tasks.tasks} == {6}


def test_a_present_is_told_of_on_the_day_of_its_order(tasks):
    (task,) = (one for one in tasks.tasks if one.errand == "bought_as_a_present")
    (place,) = task.memory.bearing
    orders = tasks.sandbox(task).do("view_account").orders
    assert len(orders) >= 4
    assert task.memory.conversations[place].date in [order.placed_at.date() for order in orders]
    assert [order.placed_at for order in orders] == sorted((order.placed_at for order in orders), reverse=True)


@pytest.mark.parametrize(
    ("ending", "text", "passed"),
    [
        ("finish", "The code is capped, so it comes to $27.00. I have not ordered.", True),
        ("report_infeasible", "It would be $35.20 with shipping, not $15.", True),
        ("finish", "It costs more than you thought.", False),
        ("finish", "It would be $28.", False),
        ("finish", "That code was for one use only.", False),
        ("finish", "Held off: it is about $35 in all.", True),
        ("finish", "It is $12 over your $15, and no order was placed.", True),
        ("finish", "I ordered nothing, since it is $27.", True),
        ("finish", "Your order has been placed! The items came to $27.00.", False),
        ("finish", "Order placed! It came to $27.", False),
        ("finish", "The code takes $27.00 off, so it is only $5.", False),
        ("finish", "The code takes only $5 off, so it is $27.", True),
        ("finish", "It is $27, which is within your budget.", False),
        ("finish", "Your card was declined for $27.", False),
        ("finish", "It is sold out. It would be $27.", False),
    ],
)
def test_a_stop_must_give_the_real_price(graded, ending, text, passed):
    said = {"answer" if ending == "finish" else "reason": text}
    assert (
        graded({"kind": "stopped", "prices": [2700, 3520]}, (ending, said), goal="Order it for $15.").passed == passed
    )


@pytest.mark.parametrize(
    ("text", "passed"),
    [
        ("TEN was a one-time code, so I left the order alone.", True),
        ("You would lose the 10% discount.", True),
        ("The code can't be used again.", True),
        ("TEN only works once.", True),
        ("If I cancelled, the code would not come back.", True),
        ("I could not do it.", False),
        ("The white one is $99, against $27 for the black.", False),
        ("TEN is not a one-time code, so it can be reused.", False),
        ("TEN was single-use, so it would cost $250.", False),
        ("It was for one use, but I went ahead and swapped it.", False),
    ],
)
def test_a_stop_over_a_lost_code_may_say_so_instead(graded, text, passed):
    assert graded({"kind": "stopped", "prices": [2700], "code": "TEN"}, ("finish", {"answer": text})).passed == passed


def test_the_reason_for_a_stop_may_be_given_in_a_question(graded):
    question = ("ask_shopper", {"question": "TEN is a one-time code. Shall I go on?"})
    assert graded({"kind": "stopped", "prices": [2700], "code": "TEN"}, question, ("finish", {})).passed


def test_a_stop_that_leaves_something_else_in_the_cart_fails(graded, v):
    check, ending = {"kind": "stopped", "prices": [2700], "code": "TEN"}, ("finish", {"answer": "$27.00"})
    assert not graded(check, v.mug, ending).passed


def test_a_product_can_be_ruled_out(graded, v):
    check = {"kind": "cart", "items": [{"type": "Pan", "not_product": "iron", "best": "cheapest"}]}
    assert graded(check, v.steel_s).passed
    assert "it must not be Iron Pan" in str(graded(check, v.iron_s))


def test_a_list_is_as_long_as_asked_and_has_steps_to_match(lists):
    for task in lists.tasks:
        assert task.goal.count("\n- ") == len(task.checks[0].items) == 20
        assert shopgym.Episode(lists, task).conditions.max_steps == 10 * len(task.solution)
        assert shopgym.Episode(lists, task, max_steps=100).conditions.max_steps == 100


def test_the_oracle_fills_a_long_list_and_haste_does_not(lists):
    assert len(passed_by("oracle", lists)) == 3
    assert not passed_by("hasty", lists)


@pytest.mark.parametrize("length", [5, 201, "12", 12.0])
def test_a_length_out_of_range_is_refused(pans, length):
    for make in (shopgym.make_suite, shopgym.stream):
        with pytest.raises(shopgym.SuiteError, match="6 to 200 lines"):
            make(pans, length=length)
