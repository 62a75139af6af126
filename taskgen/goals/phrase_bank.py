"""The phrases and voices from which goals are written: literal ones, and people's own for each split."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, Literal

from shopgym.specs.bundled import bundled_data, names_in
from shopgym.specs.fields import SpecModel
from shopgym.taskgen.lexicon import Split

PHRASES = Path(__file__).parent / "phrases"

_VOICES = "voices"


class Voice(SpecModel):
    """How one kind of shopper writes."""

    length: Literal["full", "short"] = "full"
    """Which wordings of a phrase it mostly takes."""
    lowercase: bool = False
    spelling: dict[str, str] = {}
    """What it writes in place of a word."""
    stories: int = 2
    """The most that it tells in one message."""
    chat: float = 0
    """The chance of each of an opening and a closing."""
    openings: tuple[str, ...] = ()
    closings: tuple[str, ...] = ()

    def written(self, text: str) -> str:
        """The text in this voice's case and spelling. Slots are left as they are."""
        if self.spelling:
            text = re.sub(
                r"(?<![{\w'-])[\w']+(?![}\w'-])", lambda word: self.spelling.get(word[0].lower(), word[0]), text
            )
        return text.lower() if self.lowercase else text


def _merged(folder: Path) -> dict[str, Any]:
    return {key: entry for name in names_in(folder) for key, entry in bundled_data(folder, name).items()}


@cache
def literal_phrases() -> Mapping[str, str]:
    return _merged(PHRASES / "literal")


@cache
def natural_phrases(split: Split) -> Mapping[str, Mapping[str, Sequence[str]]]:
    """Each key's `full` and `short` wordings."""
    return {key: entry for key, entry in _merged(PHRASES / split).items() if key != _VOICES}


@cache
def stories(split: Split, level: int) -> Mapping[str, Mapping[str, Sequence[str]]]:
    """Each key's stories, by their form. The folder stories/slots says what they may mention."""
    entries = _merged(PHRASES / "stories" / split) if level > 1 else {}
    return {
        key: {form: [*entry.get(form, ()), *roundabout.get(form, ())] for form in ("full", "short", "lasting")}
        for key, entry in entries.items()
        for roundabout in [entry.get("roundabout", {}) if level > 2 else {}]
    }


@cache
def voices(split: Split) -> Mapping[str, Voice]:
    return {name: Voice.model_validate(one) for name, one in bundled_data(PHRASES / split, _VOICES)[_VOICES].items()}
