"""An episode as the bytes of a run's files. Its worker encodes it, since one process writes for all of them."""

import gzip
import json
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from shopgym.clients.pointer import Spot
from shopgym.evaluator.agents.inputs import Input
from shopgym.evaluator.observation import Observation
from shopgym.evaluator.results.folder import CLICKS, with_checksum
from shopgym.evaluator.results.records import Result


class EpisodeRecord(NamedTuple):
    """A run with no folder needs only the result."""

    result: Result
    line: bytes = b""
    texts: bytes = b""
    screenshots: tuple[bytes | None, ...] = ()
    clicks: bytes = b""
    inputs: frozenset[Input] = frozenset()
    """All that a custom agent has read in the worker's process so far."""


def record_of(
    result: Result,
    observations: Sequence[Observation],
    clicks: Sequence[Spot | None] = (),
    inputs: Iterable[Input] = (),
) -> EpisodeRecord:
    texts = gzip.compress(json.dumps([one.text for one in observations]).encode(), 3, mtime=0)
    screenshots = tuple(one.screenshot for one in observations)
    spots = CLICKS.dump_json(list(clicks)) if any(screenshots) else b""
    return EpisodeRecord(result, line_of(result), texts, screenshots, spots, frozenset(inputs))


def line_of(result: Result) -> bytes:
    # In ASCII, so that no reader takes a character of an agent's for the end of a line.
    return json.dumps(with_checksum(result), separators=(",", ":")).encode() + b"\n"
