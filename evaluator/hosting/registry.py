"""The episodes and sandboxes that are open. They are capped in number, and closed when idle."""

import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Lock

from starlette.exceptions import HTTPException

from shopgym.common.errors import ShopgymError
from shopgym.engine.sandbox import Sandbox
from shopgym.evaluator.episode import Episode
from shopgym.evaluator.storefront import Storefronts
from shopgym.taskgen.stream import Stream
from shopgym.taskgen.suite import Suite


class Hosted:
    def __init__(self, store: str, shop: Sandbox, episode: Episode | None, registry: "Registry") -> None:
        self.store, self.shop, self.episode = store, shop, episode
        self.id = secrets.token_hex(8)
        self.mcp_key = secrets.token_urlsafe(24)
        """All that an agent needs for its own tools, and good for nothing else."""
        self.lock, self.is_closed = Lock(), False
        self._clock = registry.clock
        self.touch()
        try:
            shops = episode.shops.values() if episode else [shop]
            self.storefronts = Storefronts(shops, address=registry.address, on_request=self.touch)
        except ShopgymError as error:
            raise HTTPException(503, str(error)) from None

    def touch(self) -> None:
        self.used = self._clock()

    def close(self) -> None:
        with self.lock:
            self.is_closed = True
            self.storefronts.close()
            (self.episode or self.shop).close()


class Registry:
    def __init__(
        self, suite: Suite | Stream, address: str, most: int, idle_seconds: float, clock: Callable[[], float]
    ) -> None:
        self.suite, self.address, self.most, self.idle_seconds, self.clock = suite, address, most, idle_seconds, clock
        self._open: dict[str, Hosted] = {}
        self._lock = Lock()

    def add(self, store: str, shop: Sandbox, episode: Episode | None = None) -> Hosted:
        self.expire()
        with self._lock:
            if len(self._open) >= self.most:
                raise HTTPException(429, f"{self.most:,} are open, which is the limit. Close one, or raise --max-open.")
            hosted = Hosted(store, shop, episode, self)
            self._open[hosted.id] = hosted
        return hosted

    def all(self, *, episodes: bool) -> list[Hosted]:
        self.expire()
        return [one for one in list(self._open.values()) if (one.episode is not None) == episodes]

    @contextmanager
    def using(self, hosted_id: str, *, episode: bool) -> Iterator[Hosted]:
        """One caller at a time."""
        hosted = self._open.get(hosted_id)
        if hosted and self._is_idle(hosted):
            self.close(hosted_id)
        if hosted and (hosted.episode is not None) == episode:
            with hosted.lock:
                if not hosted.is_closed:
                    hosted.touch()
                    yield hosted
                    return
        kind = "episode" if episode else "sandbox"
        raise HTTPException(404, f"There is no such {kind}. One is closed after {self.idle_seconds:g} s without use.")

    def by_mcp_key(self, key: str) -> Hosted | None:
        given = key.encode(errors="replace")
        return next(
            (one for one in list(self._open.values()) if secrets.compare_digest(one.mcp_key.encode(), given)), None
        )

    def close(self, hosted_id: str) -> None:
        if hosted := self._open.pop(hosted_id, None):
            hosted.close()

    def expire(self) -> None:
        for hosted in filter(self._is_idle, list(self._open.values())):
            self.close(hosted.id)

    def close_all(self) -> None:
        for hosted_id in list(self._open):
            self.close(hosted_id)

    def _is_idle(self, hosted: Hosted) -> bool:
        return self.clock() - hosted.used > self.idle_seconds and not hosted.lock.locked()
