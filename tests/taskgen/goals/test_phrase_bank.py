"""Each split words every phrase, with its slots, and in words of its own."""

import re
from random import Random

import pytest

from shopgym.specs.bundled import bundled_data, names_in
from shopgym.taskgen.goals.phrase_bank import PHRASES, literal_phrases, voices
from shopgym.taskgen.phrases import with_choices_made

SPLITS = ("train", "test")
FILES = names_in(PHRASES / "literal")


def readings(template):
    random = Random(0)
    return {with_choices_made(template, random) for _ in range(40 if "[" in template else 1)}


def slots(text):
    return sorted(set(re.findall(r"\{(\w*)\}", text)) - {"it"})


def texts(split, file):
    """Each key with each way in which it can come out."""
    for key, entry in bundled_data(PHRASES / split, file).items():
        for template in (*entry["full"], *entry.get("short", ())):
            yield from ((key, text) for text in readings(template))


@pytest.mark.parametrize("file", FILES)
@pytest.mark.parametrize("split", SPLITS)
def test_every_phrase_is_worded_in_several_ways(split, file):
    own = bundled_data(PHRASES / split, file)
    assert own.keys() == bundled_data(PHRASES / "literal", file).keys()
    assert [key for key, entry in own.items() if len(entry["full"]) < 3 or entry.keys() - {"full", "short"}] == []


@pytest.mark.parametrize("file", FILES)
@pytest.mark.parametrize("split", SPLITS)
def test_every_wording_has_the_slots_of_the_literal_one(split, file):
    wrong = [
        (key, text)
        for key, text in texts(split, file)
        if slots(text) != slots(literal := literal_phrases()[key])
        or ("{it}" in text and "{it}" not in literal)
        or ("{next}" in text and not text.endswith("{next}"))
        or re.search(r"[\[\]|]", text)
        or any(text.count(f"{{{slot}}}") > 1 for slot in slots(text))
    ]
    assert wrong == []


def test_no_key_is_in_two_files():
    keys = [key for file in FILES for key in bundled_data(PHRASES / "literal", file)]
    assert sorted(keys) == sorted(literal_phrases())


@pytest.mark.parametrize("file", FILES)
def test_the_held_out_wording_is_used_nowhere_else(file):
    def plain(text):
        return " ".join(re.findall(r"[\w{}']+", text.casefold()))

    seen = {plain(text) for _, text in texts("train", file)}
    seen |= {plain(text) for template in literal_phrases().values() for text in readings(template)}
    assert sorted({text for _, text in texts("test", file) if plain(text) in seen}) == []


@pytest.mark.parametrize("split", SPLITS)
def test_a_verb_follows_only_what_be_can_follow(split):
    assert [text for _, text in texts(split, "traits") if re.search(r"\b(do|does|did)(n't| not)? \{verb", text)] == []


@pytest.mark.parametrize("split", SPLITS)
def test_there_are_several_voices(split):
    assert len(voices(split)) >= 5


def test_no_voice_is_in_both_splits():
    train, test = (
        {one for name, voice in voices(split).items() for one in (name, *voice.openings, *voice.closings)}
        for split in SPLITS
    )
    assert train & test == set()
