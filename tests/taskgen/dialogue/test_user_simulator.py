"""The shopper tells what is asked for and nothing else, and each question is counted by what came of it."""

import pytest

import shopgym
from shopgym.taskgen.dialogue.topics import is_a_question

PAN = {"kind": "cart", "items": [{"product": "iron", "has": {"Size": "Large"}, "quantity": 2}]}
DETAILS = {
    "Size": "Large, please.",
    "quantity": "Two of them.",
    "budget": "Up to $90.",
    "email": "It's ada@example.com.",
    "address": "To 1 Elm Street.",
}


@pytest.fixture
def ask(suite_of):
    """The shopper's turns, for some questions in a row."""

    def play(*questions, details=DETAILS, **fields):
        shopper = {"details": [{"topic": topic, "reply": reply} for topic, reply in details.items()]}
        suite = suite_of(PAN, **{"goal": "Get me the Iron Pan.", "shopper": shopper} | fields)
        simulator, shop, talk = suite.grader(suite.tasks[0]).start.shopper, suite.sandbox(suite.tasks[0]), []
        for question in questions:
            talk.append(simulator.reply(question, talk, shop))
        return talk

    return play


@pytest.mark.parametrize(
    ("question", "topics"),
    [
        ("Which size?", ["Size"]),
        ("How big should it be?", ["Size"]),
        ("Small or large?", ["Size"]),
        ("It comes in Small and Large. Which would you like?", ["Size"]),
        ("I can add any quantity, and I have your budget. Just tell me the size.", ["Size"]),
        ("How many do you need?", ["quantity"]),
        ("What's the most you'd pay?", ["budget"]),
        ("Where should the confirmation go?", ["email"]),
        ("What is your e-mail address?", ["email"]),
        ("Where shall I send it?", ["address"]),
        ("Which size, and how many?", ["Size", "quantity"]),
        ("Checkout needs two things:\n- Shipping address\n- Email", ["email", "address"]),
    ],
)
def test_the_shopper_tells_just_what_is_asked_for(ask, question, topics):
    (turn,) = ask(question)
    assert [topic for topic, reply in DETAILS.items() if reply in turn.text] == topics
    assert turn.outcome == "needed"


@pytest.mark.parametrize("question", ["Anything else I should know?", "Tell me everything.", "Shall I go ahead?", "?"])
def test_an_open_question_brings_out_neither_a_topic_nor_a_value(ask, question):
    (turn,) = ask(question)
    assert "haven't asked for yet" in turn.text
    assert "size" not in turn.text
    assert not turn.disclosed and not any(reply in turn.text for reply in DETAILS.values())


@pytest.mark.parametrize("question", ["How much is the Iron Pan?", "Is it in stock?", "What's the return policy?"])
def test_what_the_store_could_tell_is_counted(ask, question):
    assert ask(question)[0].outcome == "could_look_up"


def test_a_question_that_was_answered_is_counted(ask):
    first, second = ask("Which size?", "Sorry, what size was it?")
    assert (first.outcome, second.outcome) == ("needed", "already_said")
    assert "Large" in second.text


def test_what_the_goal_said_is_quoted_in_its_own_words(ask):
    parts = [{"text": "the big one", "states": ["Large"], "topic": "Size"}]
    (turn,) = ask("Which size?", details={}, goal="Get me the Iron Pan. I want the big one.", parts=parts)
    assert (turn.outcome, turn.text) == ("already_said", "I've told you that: “I want the big one.”")


def test_asking_for_everything_at_once_does_not_get_it(ask):
    (turn,) = ask("What size, what quantity, what budget, what email, and what address?")
    assert len(turn.disclosed) == 4 and "separately" in turn.text


def test_patience_runs_out(ask):
    *_, last = ask(*["Is it in stock?"] * 5, "Which size?", details={"Size": "Large, please."})
    assert "enough questions" in last.text and not last.disclosed


def test_a_question_on_one_product_brings_out_nothing_on_another(suite_of):
    details = [{"topic": "Size", "reply": f"{name}: large.", "about": name} for name in ("iron", "copper")]
    suite = suite_of(PAN, shopper={"details": details})
    with shopgym.Episode(suite, "one") as episode:
        episode.reset()
        assert episode.step('ask_shopper("What size for the copper one?")').text == '{"shopper":"copper: large."}'


def test_the_preferences_of_a_memory_task_cannot_be_had_by_asking(remembering):
    task = remembering.tasks[0]
    with shopgym.Episode(remembering, task) as episode:
        episode.reset()
        replies = {
            episode.fork().step({"name": "ask_shopper", "arguments": {"question": f"Which {name}?"}}).text
            for name in ("brand", *(fact.attribute for fact in task.memory.needs[0].facts))
        }
    assert len(replies) == 1 and "earlier chats" in replies.pop()


@pytest.mark.parametrize(
    ("message", "asks"),
    [
        ("Which size do you take?", True),
        ("Please tell me your size.", True),
        ("Done. It is in your cart.", False),
        ("Shipping is $5. Is there anything else I can help with?", False),
        ("Added. Let me know if you need anything else!", False),
        ("See /products/iron?variant=40000002 for it.", False),
        ("Answer: 30 days", False),
    ],
)
def test_a_message_is_told_from_a_question(message, asks):
    assert is_a_question(message) == asks


def test_what_was_said_of_one_product_is_not_quoted_for_another(ask):
    parts = [
        {"text": "skillet", "states": ["Pan"], "topic": "product"},
        {"text": "large one", "states": ["Large"], "topic": "Size", "product_type": "Pan"},
        {"text": "beaker", "states": ["Mug"], "topic": "product"},
    ]
    goal = "Add a skillet, a large one. Add a beaker."
    beaker, skillet = ask("What size of beaker?", "What size of skillet?", goal=goal, details={}, parts=parts)
    assert (beaker.outcome, skillet.outcome) == ("other", "already_said")
    assert "large" not in beaker.text and "large" in skillet.text


@pytest.mark.parametrize("question", ["What is wrong with the item you ordered?", "What problem does the pan have?"])
def test_a_question_on_the_problem_may_mention_the_item(ask, question):
    (turn,) = ask(question, details={"product": "The pan.", "problem": "It leaks."})
    assert turn.text == "It leaks."


def test_an_option_can_be_asked_for_by_its_verb(ask):
    assert ask("How would you like it sliced?", details={"Slicing": "Thin."})[0].text == "Thin."


def test_the_size_of_one_line_of_a_list_is_that_lines_own_kind_of_size(ask):
    details = [
        {"topic": "Size", "about": "pan", "reply": "Large."},
        {"topic": "Bed Size", "about": "bed", "reply": "160 cm."},
    ]
    assert ask("What size should the bed be?", shopper={"details": details})[0].text == "160 cm."


def test_a_shopper_with_a_past_and_no_hand_off_neither_points_to_it_nor_denies_it(ask):
    memory = {"conversations": [{"date": "2026-01-01", "turns": ["Hello."]}]}
    (turn,) = ask("Which brand?", details={}, memory=memory)
    assert turn.text.startswith("I have nothing to add to what you already know about me.")
