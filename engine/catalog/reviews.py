"""Reviews in a store file: 28 bytes each, whose words are numbers in the phrase table."""

import struct
from collections.abc import Iterable
from typing import NamedTuple

from shopgym.engine.drafts import ReviewDraft

_LAYOUT = struct.Struct("<B?HHH5I")


class StoredReview(NamedTuple):
    rating: int
    verified: bool
    age_days: int
    variant: int
    helpful: int
    phrases: tuple[int, ...]  # the author, the title and three sentences


class Phrases(dict[str, int]):
    def __missing__(self, text: str) -> int:
        self[text] = len(self)
        return self[text]


def pack(reviews: Iterable[ReviewDraft], phrases: Phrases) -> bytes:
    number = phrases.__getitem__
    return b"".join(
        [
            _LAYOUT.pack(*review[:5], *map(number, (review.author, review.title, *review.sentences, "", "", "")[:5]))
            for review in reviews
        ]
    )


def unpack(data: bytes) -> list[StoredReview]:
    return [StoredReview._make((*fields[:5], fields[5:])) for fields in _LAYOUT.iter_unpack(data)]
