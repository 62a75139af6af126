"""Stories keep to their slots, and neither a slot's place nor the words beside it tell whether it is wanted."""

import re
from collections import Counter
from random import Random

import pytest

from shopgym.specs.bundled import bundled_data, names_in
from shopgym.taskgen.goals.phrase_bank import PHRASES, literal_phrases
from shopgym.taskgen.phrases import with_choices_made

STORIES = PHRASES / "stories"
EACH_FILE = pytest.mark.parametrize("file", names_in(STORIES / "slots"))
EACH_SPLIT = pytest.mark.parametrize("split", ["train", "test"])
DECOY = re.compile(r"(?:other|another|more|less|gap)_(\w+)")
REFUSAL = re.compile(r"\b(not|no|never|\w+n't|instead of|rather than|but)\b", re.I)
WISH = re.compile(r"\b(want|need|like|love|prefer|get|go with|go for|please|use|so)\b", re.I)


def of_every_form(entry):
    return [one for form in ("full", "short", "lasting") for one in entry.get(form, ())]


def texts(split, file):
    random = Random(0)
    for key, entry in bundled_data(STORIES / split, file).items():
        for template in (*of_every_form(entry), *of_every_form(entry.get("roundabout", {}))):
            yield key, with_choices_made(template, random)


def slots(text):
    return re.findall(r"\{(\w*)\}", text)


def fault_in(key, text, decoys):
    own, found = set(slots(literal_phrases()["choose" if key.startswith("choose") else key])), set(slots(text))
    own |= {"label"} & {*decoys}
    left_out = own - found - {"it"}
    if {"more_value", "less_value"} & found:
        left_out -= {"value"}
    left_out -= {name for name in left_out if {f"more_{name}", f"gap_{name}"} <= found}
    if left_out or found - own - {*decoys}:
        return "slots"
    if len(slots(text)) > len(found):
        return "a slot twice"
    return "brackets" if re.search(r"[\[\]|]", text) else None


def pairs(split, file):
    """The words before a wanted slot and before its one rival, and whether the wanted one comes first."""
    for _, text in texts(split, file):
        rivals = [(one, found[1]) for one in slots(text) if (found := DECOY.fullmatch(one))]
        rivals += [("extra", "what")] * ("{extra}" in text)
        if len(rivals) == 1 and f"{{{rivals[0][1]}}}" in text:
            rival, wanted = (text.partition(f"{{{name}}}")[0] for name in rivals[0])
            yield *(" ".join(re.split(r"[.?!}]", one)[-1].split()[-5:]) for one in (wanted, rival)), wanted < rival


@EACH_FILE
@EACH_SPLIT
def test_every_key_has_several_stories(split, file):
    own = bundled_data(STORIES / split, file)
    assert own.keys() == bundled_data(STORIES / "slots", file).keys()
    assert [key for key, count in Counter(key for key, _ in texts(split, file)).items() if count < 8] == []
    assert [key for key, entry in own.items() if not entry.get("full")] == []


@EACH_FILE
@EACH_SPLIT
def test_a_story_has_its_own_slots_and_only_the_listed_decoys(split, file):
    decoys = bundled_data(STORIES / "slots", file)
    assert [(fault, text) for key, text in texts(split, file) if (fault := fault_in(key, text, decoys[key]))] == []


@EACH_FILE
@EACH_SPLIT
def test_what_is_wanted_comes_first_about_half_of_the_time(split, file):
    firsts = [is_first for _, _, is_first in pairs(split, file)]
    assert 0.4 <= sum(firsts) / len(firsts) <= 0.6


@EACH_FILE
@EACH_SPLIT
def test_words_for_wanting_and_refusing_do_little_better_than_a_coin(split, file):
    def score(before):
        return len(WISH.findall(before)) - len(REFUSAL.findall(before))

    margins = [score(wanted) - score(rival) for wanted, rival, _ in pairs(split, file)]
    assert sum(1 if one > 0 else 0.5 if one == 0 else 0 for one in margins) / len(margins) <= 0.6


@EACH_FILE
def test_no_story_is_in_both_splits(file):
    train, test = ({text.casefold() for _, text in texts(split, file)} for split in ("train", "test"))
    assert train & test == set()
