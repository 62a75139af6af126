"""Gives a stretch of a goal its decoys: what a story may mention beside it, and does not ask for."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from shopgym.taskgen.goals.speaker import Slots, Speaker, Words
from shopgym.taskgen.scene import Scene


@dataclass(eq=False)
class Decoyed(Words):
    """Words with decoys that they do not know of themselves, which are made only for a story."""

    words: Words | str
    make: Callable[[], Slots]

    def children(self) -> Iterable[Words]:
        return [self.words] if isinstance(self.words, Words) else []

    def spoken(self, speaker: Speaker) -> str:
        return self.words if isinstance(self.words, str) else self.words.spoken(speaker)

    def decoys(self, speaker: Speaker) -> Slots:
        return {} if isinstance(self.words, Words) and speaker.holds_back(self.words) else self.make()


@dataclass(eq=False)
class Deferred(Words):
    """Worded only when its place is reached, and so not at all if it is a decoy that the story leaves out."""

    wording: Callable[[], str]

    def spoken(self, speaker: Speaker) -> str:
        return self.wording()


def beside(scene: Scene, words: Words | str, rivals: Iterable[Words | str]) -> Words:
    """With one of the rivals as its decoy, if there is any."""
    listed = list(rivals)
    return Decoyed(words, lambda: {"other": scene.random.choice(listed)} if listed else {})


def one_rival(speaker: Speaker, rivals: Sequence[Words]) -> Slots:
    return {"other": speaker.random.choice(rivals)} if rivals else {}


def reply_with(speaker: Speaker, text: str, decoys: Slots) -> str:
    """The answer to a question that asks which."""
    return speaker.reply(lambda: speaker.sentence("reply", value=Decoyed(text, lambda: decoys)))
