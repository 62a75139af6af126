"""The user's own pictures, fitted to the frames that pages have."""

import io
from collections.abc import Sequence

from PIL import Image, ImageOps

from shopgym.engine.pictures.backdrops import jpeg


def framed(file: bytes, size: int, backdrop: str) -> bytes:
    """A square that cuts nothing off."""
    return jpeg(ImageOps.pad(_flat(file, backdrop), (size, size), color=backdrop))


def side_by_side(files: Sequence[bytes], width: int, height: int, backdrop: str) -> bytes:
    """Each fills an equal part of the width."""
    picture, part = Image.new("RGB", (width, height)), -(-width // len(files))
    for place, file in enumerate(files):
        picture.paste(ImageOps.fit(_flat(file, backdrop), (part, height)), (place * part, 0))
    return jpeg(picture)


def _flat(file: bytes, backdrop: str) -> Image.Image:
    with Image.open(io.BytesIO(file), formats=["JPEG", "PNG"]) as picture:
        return Image.alpha_composite(Image.new("RGBA", picture.size, backdrop), picture.convert("RGBA")).convert("RGB")
