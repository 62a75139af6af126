"""What a shop deals in, which decides what a word with several senses means there."""

from collections import Counter
from collections.abc import Iterable, Sequence

from shopgym.generator.explore.goods.dictionary import PARTS, Sense, usage
from shopgym.generator.explore.goods.reading import Mention

_SHARE_OF_A_TRADE, _ALWAYS_ENOUGH = 0.04, 12
_SHARE_OF_THE_MAIN_TRADE = 0.4
_SHARED_WORD = 0.3


class Trades:
    """The trades of a shop or of one of its listings, by the words that leave no doubt."""

    def __init__(self, products: Iterable[Sequence[Mention]]) -> None:
        self._votes: dict[str, float] = Counter()
        self._size = 0
        for mentions in products:
            self._size += 1
            votes = {
                sense.trade: 1 if len(one.senses) == 1 else _SHARED_WORD
                for one in sorted(mentions, key=lambda one: -len(one.senses))
                for sense in one.senses
                if not sense.mark and sense.trade != PARTS
            }
            for trade, vote in votes.items():
                self._votes[trade] += vote
        self._most = max(self._votes.values(), default=0)
        self._enough = min(max(sum(self._votes.values()) * _SHARE_OF_A_TRADE, 1 + (self._size > 20)), _ALWAYS_ENOUGH)

    def votes(self, sense: Sense) -> float:
        return self._votes[sense.trade]

    def fits(self, sense: Sense) -> bool:
        return self.votes(sense) >= self._enough

    @property
    def has_main_trade(self) -> bool:
        return self._most >= max(self._size * _SHARE_OF_THE_MAIN_TRADE, 3)

    def fitting(self, mention: Mention) -> Sense | None:
        """The sense of the largest trade here. The usual sense gives way only to a much larger one."""
        senses = [one for one in mention.senses if self.fits(one)]
        return max(senses, key=lambda one: self.votes(one) * (1 if one.mark else 3), default=None)

    def is_stray(self, sense: Sense, mention: Mention) -> bool:
        """One word from another trade in a narrow shop is more likely a motif, such as a jeweller's Padlock."""
        is_telling = " " in mention.phrase or sense.name in usage("merchandise") or not mention.is_english
        return self.has_main_trade and self._size >= _ALWAYS_ENOUGH and not (is_telling or self.fits(sense))


def usual_sense(mention: Mention) -> Sense | None:
    return next((one for one in mention.senses if not one.mark), None)
