"""Notices edits to a store's files."""

from contextlib import suppress
from pathlib import Path

from shopgym.generator.loading import find, inputs_of
from shopgym.specs.errors import ShopgymError

Stamp = tuple[int, int] | None


class Watcher:
    """Watches a spec with its `catalog.source`, or a built store."""

    def __init__(self, store: str) -> None:
        self.path = find(store)
        self.source: Path | None = None
        self._note_source()
        self.seen = self.last = self._stamps()

    def has_changed(self) -> bool:
        """True once for each edit, when the files have stood still since the call before: editors save in steps."""
        previous, self.last = self.last, self._stamps()
        if self.last == self.seen or self.last != previous:
            return False
        self._note_source()
        self.seen = self.last = (self.last[0], _stamp(self.source))
        return True

    def _note_source(self) -> None:
        with suppress(ShopgymError):  # whoever loads the store reports what is wrong
            self.source = next(iter(inputs_of(str(self.path))[1:]), None)

    def _stamps(self) -> tuple[Stamp, Stamp]:
        return _stamp(self.path), _stamp(self.source)


def _stamp(path: Path | None) -> Stamp:
    try:
        status = path.stat() if path else None
    except OSError:
        return None
    return (status.st_mtime_ns, status.st_size) if status else None
