"""The audit holds a goal's parts against its checks, and a loose description against the catalog."""

import pytest

import shopgym
from shopgym.taskgen.goals.measures import converted, extreme

CHECK = {"kind": "cart", "items": [{"product": "iron", "has": {"Size": "Large"}}]}
NAME = {"text": "the iron one", "states": ["Iron Pan"], "loose": {"meant": {"product": "iron"}, "words": ["iron"]}}
SIZE = {"text": "not the small", "states": ["Large"]}
OTHERS = {"meant": {"has": {"Size": "Large"}}, "among": {"product": "iron"}, "attribute": "Size"}


@pytest.fixture
def faults(suite_of):
    def audit(*parts, **fields):
        goals = {"goal": "Get the iron one, not the small.", "literal_goal": "Add the Iron Pan in size Large."}
        return " ".join(shopgym.audit(suite_of(CHECK, parts=parts, **goals | fields)).faults.get("one", ()))

    return audit


def test_a_goal_whose_parts_state_just_its_checks_is_sound(faults):
    assert faults(NAME, SIZE | {"loose": OTHERS | {"not_values": ["Small"]}}) == ""


@pytest.mark.parametrize(
    ("parts", "words"),
    [
        ([NAME], "the checks ask for 'large', and no part"),
        ([NAME, SIZE, {"text": "Get", "states": ["Acme"]}], "asks for 'acme', and no check does"),
        ([NAME, SIZE | {"text": "the big one"}], "never says the part 'the big one'"),
        ([NAME | {"loose": {"meant": {"product": "iron"}, "words": ["pan"]}}, SIZE], "does not tell Steel Pan"),
        ([NAME, SIZE | {"loose": OTHERS | {"values": ["Large", "Small"]}}], "does not tell Iron Pan (Small)"),
    ],
)
def test_a_part_too_few_or_too_many_or_too_loose_is_found(faults, parts, words):
    assert words in faults(*parts)


def test_a_detail_that_the_solution_never_hears_is_found(faults, v):
    shopper = {"details": [{"topic": "budget", "reply": "Not much."}]}
    solution = [{"name": "add_to_cart", "arguments": {"variant_id": v.iron_l}}, {"name": "finish"}]
    assert "never gets the shopper to tell the budget" in faults(NAME, SIZE, shopper=shopper, solution=solution)


def test_a_measure_is_converted_only_with_the_values_that_it_could_mean():
    assert converted("12 inch", ["8 inch", "10 inch"]) == ("30 cm", ["12 inch"])
    assert converted("12 inch", ["11.5 inch"]) == ("30 cm", ["12 inch", "11.5 inch"])
    assert converted("12 inch", ["30 cm"]) is None
    assert converted("12 oz", []) is None
    assert [extreme(one, ["2 qt", "12 qt", "4 qt"]) for one in ("2 qt", "4 qt", "12 qt")] == [
        "smallest",
        None,
        "largest",
    ]
