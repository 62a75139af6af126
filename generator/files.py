"""Writes files whole or not at all."""

import os
import secrets
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from shopgym.specs.errors import ShopgymError


def check_output(path: Path, force: bool, inputs: Iterable[Path] = ()) -> None:
    if path.exists() and any(source.exists() and path.samefile(source) for source in inputs):
        raise ShopgymError(f"{path} is what the store is built from. Name another file to write.")
    if path.is_dir():
        raise ShopgymError(f"{path} is a folder. Name a file to write.")
    if path.exists() and not force:
        raise ShopgymError(f"{path} already exists. Pass --force to replace it.")
    if not path.parent.is_dir():
        raise ShopgymError(f"There is no folder {path.parent}. Create it first.")


@contextmanager
def atomically(path: Path) -> Iterator[Path]:
    """Gives a path to write to, which takes the place of `path` if the block ends well."""
    # A name may have 255 bytes, and a character may take four.
    partial = path.with_name(f".{path.name[:50]}.{secrets.token_hex(4)}.partial")
    try:
        yield partial
        with partial.open("rb+") as written:
            os.fsync(written.fileno())
        partial.replace(path)
    except OSError as error:
        raise ShopgymError(f"{path} could not be written: {error.strerror or error}.") from None
    finally:
        if partial.exists():
            partial.unlink()
