"""Model-written answers, right, wrong and hedged, with what each must be read as."""

from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Any

import pytest
import yaml

from shopgym.engine.actions import ViewPolicy
from shopgym.engine.store import Store
from shopgym.taskgen.answers import AnswerType, Question, Value, mentioned, read

TODAY = date(2026, 3, 1)


def cases() -> list[Any]:
    found = []
    for path in sorted(Path(__file__).parent.glob("*.yaml")):
        for group in yaml.safe_load(path.read_text(encoding="utf-8")):
            answers = group.pop("answers")
            question = Question(**{**group, "choices": tuple(group.get("choices", ()))}, today=TODAY)
            found += [pytest.param(question, text, value, id=f"{path.stem}: {text[:60]}") for value, text in answers]
    return found


@pytest.mark.parametrize(("question", "text", "value"), cases())
def test_an_answer_is_read_as_it_was_meant(question: Question, text: str, value: Value | None) -> None:
    reading = read(question, text)
    assert (reading.value, type(reading.value)) == (value, type(value)), reading.reason
    assert bool(reading.reason) == (value is None)


MONEY = Question("money", "How much is shipping?", today=TODAY)
QUESTIONS = [
    MONEY,
    replace(MONEY, type="days"),
    replace(MONEY, type="count", unit="review"),
    replace(MONEY, type="yes-no"),
    replace(MONEY, type="date"),
    replace(MONEY, type="name", choices=("Standard", "Express")),
]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("$5.00 or $7.00", "it names several amounts: $5.00, $7.00"),
        ("Done.", "it names no amount"),
        ("€7", "€7 is no amount in USD"),
        ("Not $5.", "it denies or doubts every amount that it names"),
        ("  ", "it is empty"),
        ("$1 " * 41, "it names more than 40 amounts"),
        ("$7 " + "x" * 4000, "it is longer than the 4,000 characters that are read"),
    ],
    ids=range(7),
)
def test_a_refusal_says_why(text: str, reason: str) -> None:
    assert read(MONEY, text) == (None, reason)


@pytest.mark.parametrize("question", QUESTIONS, ids=lambda question: question.type)
@pytest.mark.parametrize(
    "text",
    [
        "",
        "7 " * 500_000,
        "\ud800",
        "9" * 5000,
        "$" + "9" * 3000,
        "1," * 1900,
        "[" * 3000,
        "[" * 400 + "]" * 400,
        "ﷺ" * 3000,
    ],
    ids=range(9),
)
def test_rubbish_is_no_answer(question: Question, text: str) -> None:
    reading = read(question, text)
    assert reading.value is None
    assert reading.reason.encode()


@pytest.mark.parametrize(
    ("question", "values"),
    list(zip(QUESTIONS, [[4000, 700], [14], [12], [], [date(2026, 3, 5)], ["Express"]], strict=True)),
)
def test_mentioned_lists_what_is_named_with_its_sign_or_unit(question: Question, values: list[Value]) -> None:
    text = "Yes: order #1001 of $40, not 7 dollars, has 12 reviews. Send 3, by Express, in two weeks, on March 5. $40!"
    assert mentioned(question, text) == values


@pytest.mark.parametrize("handle", ["shipping-policy", "refund-policy"])
@pytest.mark.parametrize("kind", ["money", "days", "yes-no"])
@pytest.mark.parametrize("goal", ["How much is a return?", "How long does shipping take?", "Can I return it?"])
def test_a_pasted_policy_page_is_no_answer(apparel: Store, handle: str, kind: AnswerType, goal: str) -> None:
    with apparel.sandbox() as sandbox:
        policy = sandbox.do(ViewPolicy(handle=handle))
    lines = [line for part in policy.sections for line in (part.heading, *part.paragraphs, *map(" ".join, part.table))]
    assert read(Question(kind, goal, today=TODAY), "\n".join(lines)).value is None
