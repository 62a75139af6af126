"""Reads the user's spec file, and replaces it once the fixing is done, with a backup."""

import os
import shutil
from itertools import count
from pathlib import Path

from shopgym.common.encoding import decoded
from shopgym.common.errors import ShopgymError, SpecError
from shopgym.common.files import atomically
from shopgym.generator.build.loader import find_store, is_built
from shopgym.specs.bundled import STORES
from shopgym.specs.yaml_reader import read_yaml


class SpecFile:
    def __init__(self, store: str) -> None:
        self.path = find_store(store)
        self._target = self.path.resolve()  # a link stays a link
        if self._target.parent == STORES.resolve():
            raise ShopgymError(
                f"{store} is a bundled store, which --fix does not change. Copy {self.path} and fix the copy."
            )
        if is_built(self.path):
            raise ShopgymError(f"{store} is a built store. Run --fix on the spec that it came from, then build again.")
        document = read_yaml(self.path)
        if document.problems:
            raise SpecError(document.problems, str(self.path))
        if not isinstance(document.data, dict):
            raise ShopgymError(f"{self.path} holds no keys, so it is no spec. `shopgym new` writes one.")
        if not (os.access(self._target, os.W_OK) and os.access(self._target.parent, os.W_OK)):
            raise ShopgymError(f"{self.path} or its folder is read-only. Copy the spec and fix the copy.")
        self._original = self.path.read_bytes()
        text = decoded(self._original, "replace")  # one that does not decode is refused as a spec, before any change
        self._newline = "\r\n" if "\r\n" in text else "\n"
        self.text = text.replace("\r\n", "\n")

    def replace(self, text: str) -> Path:
        """Returns where the old file is kept."""
        if not self._target.is_file() or self._target.read_bytes() != self._original:
            raise ShopgymError(f"{self.path} changed while it was being fixed, so it was left alone. Run this again.")
        names = (self.path.with_name(f"{self.path.name}.bak{number if number > 1 else ''}") for number in count(1))
        backup = next(name for name in names if not os.path.lexists(name))
        for path, data in ((backup, self._original), (self._target, text.replace("\n", self._newline).encode())):
            with atomically(path) as partial:
                partial.write_bytes(data)
                shutil.copymode(self._target, partial)
        return backup
