"""Goals and replies that a model rewords, over HTTP."""

import json
import re

import pytest

import shopgym


@pytest.fixture
def made(pans, scripted_model):
    """The task as it is generated, and as it comes out with a model that rewords and reads as given."""
    settings = {"per_skill": 1, "skills": ["checkout"], "level": 3, "test_share": 0}
    (plain,) = shopgym.make_suite(pans, **settings).tasks

    def make(reword, read=lambda holds: {"holds": holds, "other_wishes": []}):
        def reply(request):
            system, asked = (message["content"] for message in request["messages"][:2])
            if "Rewrite each" in system:
                return {"messages": reword(json.loads(asked))}
            return read([text in plain.literal_goal for text in re.findall(r"^\d+\. (.*)", asked, re.MULTILINE)])

        model = shopgym.Model("openai/scripted", api_base=scripted_model(then=reply).url)
        return plain, shopgym.make_suite(pans, model=model, **settings)

    return make


def casually(texts):
    return [f"So. {text}" for text in texts]


def test_a_rewording_that_reads_the_same_is_kept(made):
    plain, suite = made(casually)
    (task,) = suite.tasks
    assert [task.goal, *task.shopper.texts] == casually([plain.goal, *plain.shopper.texts])
    assert (task.checks, suite.made["goals"]) == (plain.checks, {"rewritten": 1})
    assert shopgym.audit(suite).passed


@pytest.mark.parametrize(
    "read",
    [
        lambda holds: {"holds": [True] * len(holds), "other_wishes": []},
        lambda holds: {"holds": [False] * len(holds), "other_wishes": []},
        lambda holds: {"holds": holds, "other_wishes": ["It must be red."]},
        lambda holds: {"holds": [], "other_wishes": []},
    ],
)
def test_one_in_which_a_reader_finds_more_or_less_is_not(made, read):
    plain, suite = made(casually, read)
    assert (suite.tasks, suite.made["goals"]) == ((plain,), {"kept": 1})


@pytest.mark.parametrize(
    "reword",
    [
        lambda texts: [text.replace("4242", "4243") for text in texts],
        lambda texts: [" ".join(texts), *texts[1:]],
        lambda texts: texts[:1],
        lambda texts: ["" for _ in texts],
    ],
)
def test_one_that_changes_a_value_or_tells_it_early_is_not(made, reword):
    plain, suite = made(reword)
    assert suite.tasks == (plain,)
