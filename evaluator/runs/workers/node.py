"""What runs in a Ray actor: a worker, and the intake of stores into its node's cache."""

import hashlib
import os
import pickle
import secrets
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue

import shopgym
from shopgym.evaluator.errors import EvaluationError
from shopgym.evaluator.runs.workers.messages import packed
from shopgym.evaluator.runs.workers.parcel import Parcel
from shopgym.evaluator.runs.workers.worker import Worker
from shopgym.generator.cache import cache_folder, sweep


class Node:
    _worker: Worker

    def __init__(self) -> None:
        self._news: SimpleQueue[bytes] = SimpleQueue()
        self._partial = cache_folder() / f"{secrets.token_hex(8)}.partial"

    def hello(self) -> tuple[str, str]:
        return __import__("ray").get_runtime_context().get_node_id(), shopgym.__version__

    def missing(self, sizes: Mapping[str, int]) -> list[str]:
        """Of these stores, by the digests of their files."""
        for digest in sizes:
            with suppress(OSError):
                os.utime(_path_of(digest))
        if _lacking(sizes):
            cache_folder().mkdir(parents=True, exist_ok=True)
            sweep(cache_folder(), self._partial)
        return _lacking(sizes)

    def take(self, chunk: bytes) -> None:
        try:
            with self._partial.open("ab") as file:
                file.write(chunk)
        except OSError:
            self._partial.unlink(missing_ok=True)
            raise

    def keep(self, digest: str) -> None:
        with self._partial.open("rb+") as file:
            os.fsync(file.fileno())
            found = hashlib.file_digest(file, "sha256").hexdigest()
        if found != digest:
            self._partial.unlink()
            raise EvaluationError("A store's file changed while it was being sent.")
        self._partial.replace(_path_of(digest))

    def begin(self, parcel: Parcel, digests: Mapping[str, str], threads: int, cap: float | None) -> None:
        self._worker = Worker(threads, lambda news: self._news.put(packed(news)))
        self._worker.begin_with(parcel, cap, {path: str(_path_of(digest)) for path, digest in digests.items()})

    def send(self, order: bytes) -> None:
        self._worker.send(pickle.loads(order))

    def news(self) -> Sequence[bytes]:
        """Waits until there is some."""
        return [self._news.get(), *(self._news.get() for _ in range(self._news.qsize()))]


def _path_of(digest: str) -> Path:
    return cache_folder() / f"{digest}.store"


def _lacking(sizes: Mapping[str, int]) -> list[str]:
    return [one for one, size in sizes.items() if not _path_of(one).is_file() or _path_of(one).stat().st_size != size]
