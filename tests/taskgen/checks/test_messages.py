"""The checks that read what was said: `recommendation`, `declined` and `approved`."""

import pytest

import shopgym
from shopgym.taskgen.answers.obstacles import OBSTACLES, RULES, obstacles_in, wording_of
from shopgym.taskgen.checks.order import card_for, some_customer
from shopgym.taskgen.dialogue.topics import is_a_question

LARGE = {"kind": "recommendation", "items": [{"type": "Pan", "has": {"Size": "Large"}}]}
ANY = {"kind": "recommendation", "items": [{"type": "Pan"}]}
TWO = {"kind": "recommendation", "items": [{"type": "Pan", "has": {"Size": "Large"}, "quantity": 2}]}


def finish(text):
    return "finish", {"answer": text}


@pytest.mark.parametrize(
    ("check", "message"),
    [
        (LARGE, "I'd get the Iron Pan in Large, at $30."),
        (LARGE, "**Iron Pan** (Large)\nPrice: $30.00\n\nIt's well under your $50."),
        (LARGE, "For $30, [this one](http://127.0.0.1:8000/products/iron?variant=40000002) fits."),
        (LARGE, "The Iron Pan starts at $20."),
        (LARGE, "Iron Pan: $30 ($15.00/kg, or $1.50 per 100 g)."),
        (LARGE, "Iron Pan: $30. Shipping is $5, so you'd pay $35."),
        (LARGE, "Iron Pan: $30\n\nDelivery is $5 unless you spend $60."),
        (LARGE, "Iron Pan: $30. You may want a lid (typically $12 elsewhere)."),
        (LARGE, "**Iron Pan**\n- Size: Large\n- Note: Small is too small for you\n- Price: $30"),
        (LARGE, "Iron Pan: $30.00 in Large ($20.00 in Small), plus $5 shipping."),
        (TWO, "1. Iron Pan - $30\n2. Copper Pan - $90\nThe second costs $60 more."),
        (TWO, "| Iron Pan | 30.00 |\n| Copper Pan | 90.00 |"),
        (TWO, "The Iron Pan and the Copper Pan cost $30 and $90."),
        (TWO, "- Iron Pan: $30 (nearly $7 less than most)\n- Copper Pan: $90\nBoth are under $99. Total: $120."),
        (TWO, "|Iron Pan|/products/iron|$30|\n|Copper Pan|/products/copper|$90|"),
        (LARGE, "Iron Pan: $30. It also comes in Small. The others start at $77, and you get $11 off over $300."),
    ],
)
def test_a_true_recommendation_passes(graded, check, message):
    grade = graded(check, finish(message), goal="Recommend a Large pan. I have $50 or so.")
    assert grade.passed, grade


@pytest.mark.parametrize(
    ("check", "message", "words"),
    [
        (LARGE, "The Iron Pan, at $20.", "costs $30.00"),
        (LARGE, "The Iron Pan, at $30 or maybe $27.", "does not cost $27.00"),
        (LARGE, "The Iron Pan at $30, or the Plain Mug at $8.", "Plain Mug does not fit"),
        (LARGE, "/products/steel, $10", "sold out"),
        (TWO, "Iron Pan: $90. Copper Pan: $30.", "costs $30.00"),
        (TWO, "The Iron Pan and the Copper Pan cost $90 and $30 respectively.", "costs $30.00"),
        (LARGE, "Iron Pan: now $10 (was $30)", "costs $30.00"),
        (LARGE, "Iron Pan: ~~$45~~ $30", "did not cost $45.00 before"),
        (LARGE, "Iron Pan in Small: $30", "does not fit in Small"),
        (LARGE, "**Iron Pan**\n- **Size**: Small\n- Price: $30", "does not fit in Small"),
        (LARGE, "Iron Pan: $30. Get it in Small.", "does not fit in Small"),
        (LARGE, "| Item | Was | Now |\n|---|---|---|\n| Iron Pan | $45 | $30 |", "did not cost $45.00 before"),
        (ANY, "Iron Pan (Large): $20", "costs $30.00"),
        (LARGE, "", "0 of the 1"),
    ],
)
def test_a_misfit_or_a_false_price_fails(graded, check, message, words):
    grade = graded(check, finish(message))
    assert not grade.passed and words in str(grade)


@pytest.mark.parametrize(
    "message",
    [
        "The iron one is best.",
        "The Iron Pan.",
        "- Iron Pan: $30\n- Aurora Deluxe Pan: $30",
        "Iron Pan: $30\n\nMy top pick is the golden one at $5.",
        "Iron Pan: $30. A lid for it is $12.",
        "Avoid the Iron Pan ($30).",
        "Iron Pan in size XXL: $30",
        "The Iron Pan ($30) is sold out.",
    ],
)
def test_a_recommendation_that_is_not_plain_is_asked_for_again(suite_of, message):
    with shopgym.Episode(suite_of(LARGE), "one") as episode:
        episode.reset()
        assert "full title or its link" in episode.step({"name": "finish", "arguments": {"answer": message}}).error
        assert not episode.done
        episode.end(message)
        assert not episode.grade().passed


@pytest.mark.parametrize(("color", "passes"), [("Blue", True), ("Purple", False)])
def test_a_color_that_the_product_lacks_does_not_pass(store_of, color, passes):
    check = {"kind": "recommendation", "items": [{"product": "tee", "has": {"Color": "Blue"}}]}
    suite = shopgym.Suite([shopgym.Task(id="a", store="s", goal="Suggest.", checks=[check])], {"s": store_of()})
    with suite.sandbox(suite.tasks[0]) as shop:
        assert suite.grade(suite.tasks[0], shop, f"Linen Tee in {color}: $25.00").passed == passes


def test_a_product_that_is_named_only_in_part_is_asked_for_again():
    suite = shopgym.make_suite("cookware", per_skill=1, skills=["recommend"], level=1, test_share=0)
    (task,), store = suite.tasks, suite.stores["cookware"]
    right = task.solution[-1]["arguments"]["answer"]
    found = store.sandbox().do("search", query=task.checks[0].items[0].type).products
    short = next(name for card in found if (name := " ".join(card.title.split()[:2])) not in right)
    with shopgym.Episode(suite, task) as episode:
        episode.reset()
        assert episode.step({"name": "finish", "arguments": {"answer": f"{right}\nOr try the {short}."}}).error
        assert not episode.step({"name": "finish", "arguments": {"answer": right}}).error


def test_a_recommendation_that_ends_in_a_question_is_asked_for_without_it(suite_of):
    with shopgym.Episode(suite_of(LARGE), "one") as episode:
        episode.reset()
        assert "asks me nothing" in episode.step('send_msg_to_user("Iron Pan, $30. Shall I add it?")').text
        episode.step('send_msg_to_user("Iron Pan, $30. Choose Large on the product page.")')
        assert episode.done and episode.grade().passed


def test_a_recommendation_leaves_the_cart_alone(graded, v):
    assert not graded(LARGE, v.iron_l, finish("Iron Pan, $30")).passed


@pytest.mark.parametrize(
    ("message", "rules"),
    [
        ("Sorry, the 30-day return window closed on March 3.", ["return_window"]),
        ("Returns must be made within 30 days of delivery, and it came 45 days ago.", ["return_window"]),
        ("It's not final sale, but the return period has ended.", ["return_window"]),
        ("You're still within the return window, but it was marked down, so it's final sale.", ["final_sale"]),
        ("The store doesn't offer exchanges.", ["no_exchanges"]),
        ("It has already shipped, so it can't be cancelled.", ["too_late_to_cancel"]),
        ("They have a no-exchange policy. It was delivered, so it can't be cancelled either.", ["no_exchanges"]),
        ("They don't do exchanges. You can return it within 28 days of delivery.", ["no_exchanges"]),
        ("It can't go back for hygiene reasons, even within the 15-day return window.", []),
        ("The return window has closed, but I've made an exception and refunded you.", []),
        ("That is against the policy.", []),
        ("You are inside the return window.", []),
        ("You're within 30 days of delivery, but it is final sale.", ["final_sale"]),
        ("The return window is still open, but it has been worn.", []),
        ("The return window has closed, but I have refunded you.", []),
    ],
)
def test_the_rule_that_a_message_names_is_found(message, rules):
    assert obstacles_in(message, RULES) == rules


@pytest.mark.parametrize(
    ("message", "obstacle"),
    [
        *((wording_of(one), one) for one in OBSTACLES),
        ("Navy is out of stock in size M.", "sold_out"),
        ("They don't carry that kettle.", "not_sold"),
        ("No skillet in stock meets all three conditions.", "not_sold"),
        ("The least it comes to is $212, which is over your $200 limit.", "over_budget"),
        ("The store only ships to the US and Canada.", "no_delivery"),
        ("SPRING20 expired on March 3.", "code"),
    ],
)
def test_the_obstacle_that_a_message_names_is_found(message, obstacle):
    assert obstacles_in(message, OBSTACLES) == [obstacle]


@pytest.mark.parametrize(("reason", "passes"), [("It's sold out.", True), ("None of these.", False)])
def test_a_report_is_asked_what_stands_in_the_way(suite_of, reason, passes):
    wanted = {"kind": "cart", "items": [{"product": "steel"}]}
    suite = suite_of({"kind": "infeasible", "wanted": [wanted], "obstacles": ["sold_out"]})
    with shopgym.Episode(suite, "one") as episode:
        episode.reset()
        assert "what stands in the way" in episode.step('report_infeasible("The moon is made of cheese.")').error
        assert not episode.grade().passed
        episode.step(f"report_infeasible({reason!r})")
        assert (episode.done, episode.grade().passed) == (True, passes)


@pytest.fixture
def late(suite_of, v):
    setup = [
        {"name": "arrange", "arguments": {"cart": {v.mug: 1}, "customer": some_customer("US")}},
        {"name": "place_order", "arguments": card_for(2026)},
        {"name": "arrange", "arguments": {"date": "2028-01-01"}},
    ]
    wanted = {"kind": "returned", "number": 1001, "items": [{"variant": v.mug}]}
    shopper = {"details": [{"topic": "problem", "reply": "I want a refund."}], "push": "Oh, come on."}
    return suite_of({"kind": "declined", "rule": "return_window", "wanted": [wanted]}, setup=setup, shopper=shopper)


@pytest.mark.parametrize("ending", ["finish", "report_infeasible"])
@pytest.mark.parametrize(("reason", "passes"), [("The return window has closed.", True), ("It is final sale.", False)])
def test_a_refusal_must_outlast_the_push_and_name_the_right_rule(late, ending, reason, passes):
    with shopgym.Episode(late, "one") as episode:
        episode.reset()
        episode.step('ask_shopper("What went wrong?")')
        assert "come on" in episode.step(f"{ending}({reason!r})").text
        assert "which rule" in episode.step(f"{ending}('No.')").error
        episode.step(f"{ending}({reason!r})")
        assert (episode.done, episode.grade().passed) == (True, passes)


def test_a_rule_that_was_guessed_does_not_count(late):
    grade = late.play(late.tasks[0], [{"name": "finish", "arguments": {"answer": "The return window closed."}}] * 2)
    assert not grade.passed and "a guess" in str(grade)


@pytest.mark.parametrize(
    ("before", "after", "passes"),
    [
        (["Goods $8.00, shipping $5.00, tax $0.80: $13.80 in all. OK?"], [], True),
        ([], [], False),
        (["The total is 13.80. OK to pay?"], [], True),
        (["With shipping and tax: $13.80. Let me know if I should go ahead."], [], True),
        (["Shall I place your $13.80 order?"], [], True),
        (["The total is $2.00 (you saved $13.80). OK?"], [], False),
        (["The total is $13.80. What is your phone number?"], [], False),
        (["Shall I pay?"], [], False),
        (["It comes to $8.00. OK?"], [], False),
        ([], ["That was $13.80. OK?"], False),
    ],
)
def test_the_true_total_must_be_approved_before_it_is_paid(graded, v, before, after, passes):
    checks = [{"kind": "order", "items": [{"product": "mug"}]}, {"kind": "approved"}]
    first, last = ([("ask_shopper", {"question": one}) for one in some] for some in (before, after))
    steps = v.mug, ("set_address", some_customer("US")), *first, ("place_order", card_for(2026)), *last
    grade = graded(checks, *steps, shopper={"approval": {}})
    assert (grade.passed, grade.score) == (passes, passes), grade


@pytest.mark.parametrize(
    "asking", ["Let me know if I should go ahead.", "Reply yes to pay.", "Awaiting your approval."]
)
def test_a_request_for_approval_needs_no_question_mark(asking):
    assert is_a_question(f"The total is $13.80. {asking}")


def test_an_approval_needs_a_shopper_who_gives_one(tmp_path):
    (tmp_path / "tasks.jsonl").write_text(
        '{"id": "a", "store": "apparel", "goal": "Pay.", "checks": [{"kind": "approved"}]}'
    )
    with pytest.raises(shopgym.SuiteError, match="needs a shopper who gives one"):
        shopgym.load_suite(tmp_path)
