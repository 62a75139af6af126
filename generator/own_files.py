"""The user's own folders: pictures that replace drawn ones, and templates and styles that override ours."""

import hashlib
import io
import os
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from shopgym.engine.drafts import Look, ProductDraft
from shopgym.specs.errors import KeyPath, Problem, quoted
from shopgym.specs.loading import LoadedSpec
from shopgym.specs.text import handleize

MAX_FILE_BYTES = 30_000_000
MAX_PIXELS = 60_000_000
MAX_THEME_FILES = 500
MOST_PICTURES_A_LOOK = 9

PICTURES: KeyPath = ("catalog", "pictures")
THEME_FOLDER: KeyPath = ("theme", "folder")

_FORMATS = {".jpg": "JPEG", ".jpeg": "JPEG", ".png": "PNG", ".webp": "WEBP", ".gif": "GIF", ".avif": "AVIF"}
_LITTER = ("thumbs.db", "desktop.ini", "__macosx")
_LONGEST_SIDE = 1600


def files_in(loaded: LoadedSpec, folder: Path | None, key: KeyPath) -> dict[str, Path]:
    """By their names within the folder, in order."""
    if folder is None:
        return {}
    if not os.path.isdir(folder):  # noqa: PTH112 (Path.is_dir raises for a name that is too long)
        raise loaded.error([Problem(key, f"there is no folder {folder}. The path is relative to the spec.")])
    found = {path.relative_to(folder).as_posix(): path for path in sorted(folder.rglob("*")) if path.is_file()}
    return {
        name: path
        for name, path in found.items()
        if not any(part.startswith(".") or part.endswith("~") or part.lower() in _LITTER for part in name.split("/"))
    }


def read(loaded: LoadedSpec, path: Path, key: KeyPath) -> bytes:
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise OSError(0, f"it is over the limit of {MAX_FILE_BYTES:,} bytes")
        return path.read_bytes()
    except OSError as error:
        raise loaded.error([Problem(key, f"{path} cannot be read: {error.strerror}.")]) from None


def theme_files(loaded: LoadedSpec) -> dict[str, bytes]:
    from shopgym.themes.overrides import faults_in

    paths = files_in(loaded, loaded.theme_folder, THEME_FOLDER)
    used = {name: path for name, path in paths.items() if name.startswith(("templates/", "static/"))}
    if loaded.theme_folder and not 0 < len(used) <= MAX_THEME_FILES:
        message = f"{loaded.theme_folder} must hold 1 to {MAX_THEME_FILES} files under templates/ and static/."
        raise loaded.error([Problem(THEME_FOLDER, message)])
    files = {name: read(loaded, path, THEME_FOLDER) for name, path in used.items()}
    if problems := [Problem(THEME_FOLDER, f"{loaded.theme_folder}/{fault}") for fault in faults_in(files)]:
        raise loaded.error(problems)
    return files


class OwnPictures:
    """Matches files named HANDLE, HANDLE_2, HANDLE_COLOUR or HANDLE_COLOUR_2 to products as they pass."""

    def __init__(self, loaded: LoadedSpec) -> None:
        self.loaded = loaded
        self.digest = hashlib.sha256()
        self.unused = files_in(loaded, loaded.pictures, PICTURES)
        self.named: dict[str, list[tuple[int, str]]] = defaultdict(list)
        for name, path in self.unused.items():
            if path.suffix.lower() in _FORMATS:
                stem, number, *_ = *re.split(r"_([0-9]{1,3})$", name.rpartition(".")[0]), "1"
                self.named["/".join(map(handleize, stem.split("/")))].append((int(number), name))

    def of_product(self, draft: ProductDraft) -> Iterator[tuple[str, bytes]]:
        """The rows of the file table. Sets the number of files in the draft's looks."""
        handle = handleize(draft.handle)
        for number, look in enumerate(draft.looks if self.named else ()):
            values = [set(variant.options) for variant in draft.variants if variant.look == number]
            shared = sorted(set.intersection(*values)) if values else []
            stems = [*(handleize(f"{handle} {value}") for value in shared), handle]
            names = next((sorted(self.named[stem]) for stem in stems if stem in self.named), [])[:MOST_PICTURES_A_LOOK]
            draft.looks[number] = Look(*look[:3], files=len(names))
            for view, (_, name) in enumerate(names):
                yield f"pictures/products/{draft.handle}/{number}/{view}", self._picture(name)

    def of_collections(self, handles: list[str]) -> Iterator[tuple[str, bytes]]:
        for handle in handles:
            if names := self.named.get(f"collections/{handleize(handle)}"):
                yield f"pictures/collections/{handle}", self._picture(min(names)[1])

    def notes(self) -> Iterator[str]:
        if self.unused:
            some = ", ".join(map(quoted, list(self.unused)[:5]))
            yield (
                f"{len(self.unused):,} of the files in catalog.pictures went unused, such as {some}. "
                "Each must be a JPEG, PNG, WebP, GIF or AVIF named after a product's or a collection's handle."
            )

    def _picture(self, name: str) -> bytes:
        """Upright, of moderate size, and with no camera data."""
        from PIL import Image, ImageOps, UnidentifiedImageError

        self.unused.pop(name, None)
        path = (self.loaded.pictures or Path()) / name
        try:
            with Image.open(
                io.BytesIO(read(self.loaded, path, PICTURES)), formats=sorted({*_FORMATS.values()})
            ) as opened:
                if opened.width * opened.height > MAX_PIXELS:
                    raise ValueError(f"it has over {MAX_PIXELS:,} pixels")
                picture = ImageOps.exif_transpose(opened)
                if picture.mode.startswith("I"):  # 16 bits of grey
                    picture = picture.point(lambda value: value / 257)
                picture = picture.convert("RGBA" if picture.has_transparency_data else "RGB")
        except (
            OSError,
            ValueError,
            SyntaxError,
            KeyError,
            Image.DecompressionBombError,
            Image.DecompressionBombWarning,
        ) as error:
            cause = "it is not a picture" if isinstance(error, UnidentifiedImageError) else error
            raise self.loaded.error([Problem(PICTURES, f"{path} cannot be used: {cause}.")]) from None
        picture.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
        file = io.BytesIO()
        picture.save(file, "PNG" if picture.mode == "RGBA" else "JPEG", quality=92)
        self.digest.update(ascii(name).encode() + file.getvalue())
        return file.getvalue()
