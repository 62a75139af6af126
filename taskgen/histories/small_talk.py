"""Talk that has nothing to do with shopping."""

from collections.abc import Collection
from functools import cache
from pathlib import Path

from shopgym.specs.yaml_reader import read_yaml
from shopgym.taskgen.histories.product_talk import Exchange
from shopgym.taskgen.scene import Scene
from shopgym.taskgen.stems import mentions


@cache
def _threads() -> list[list[str]]:
    files = sorted((Path(__file__).parent / "talk").glob("*.yaml"))
    return [thread for file in files for thread in read_yaml(file).data["threads"]]


class SmallTalk:
    """Deals the threads of one history: none twice, until all have been used."""

    def __init__(self, scene: Scene, used: Collection[int] = (), shunned: Collection[str] = ()) -> None:
        self._scene, self._shunned = scene, shunned
        self._deck = [number for number in self._shuffled() if number not in used]

    def deal(self, most_exchanges: int) -> tuple[int, list[Exchange]]:
        """A thread's number, and as much of it as there is room for. It is not cut off at a question."""
        while True:
            self._deck = self._deck or self._shuffled()
            number = self._deck.pop()
            turns = [self._scene.say(turn) for turn in _threads()[number][: most_exchanges * 2]]
            while len(turns) < len(_threads()[number]) and turns and "?" in turns[-1]:
                del turns[-2:]
            if turns and not any(mentions(turn, words) for turn in turns for words in self._shunned):
                return number, list(map(Exchange, turns[::2], turns[1::2]))

    def _shuffled(self) -> list[int]:
        return self._scene.random.sample(range(len(_threads())), len(_threads()))
