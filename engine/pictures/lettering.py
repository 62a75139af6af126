"""Text set in a real font, wrapped and fitted to a space."""

from functools import cache, lru_cache
from itertools import combinations, pairwise

from PIL import Image, ImageDraw, ImageFont

from shopgym.themes.fonts import font_file

_EM = 128  # pixels
_LEADING = 1.14
_MAX_LINES = 4
_WIDEST_EM = 0.3  # of the space's width, so that a short word does not shout


def drawable(text: str) -> str:
    """The text without the signs that the font lacks, and without the words that would lose a letter."""
    words = (word for word in text.split() if all(_has(char) for char in word if char.isalnum()))
    kept = " ".join(filter(None, ("".join(filter(_has, word)) for word in words)))
    return kept if any(map(str.isalnum, kept)) else ""


@lru_cache(maxsize=16)
def lettering(text: str, aspect: float) -> Image.Image:
    """White on black, as large as will fit in an image that is `aspect` times as wide as high."""
    font, words = _font(), text.split()
    lengths, space = [font.getlength(word) for word in words], font.getlength(" ")

    def width(breaks: tuple[int, ...]) -> float:
        longest = max(sum(lengths[a:b]) + space * (b - a - 1) for a, b in pairwise(breaks))
        return max(longest + _EM * 0.1, ((len(breaks) - 1) * _LEADING + 0.16) * _EM * aspect, _EM / _WIDEST_EM)

    ways = (inner for count in range(_MAX_LINES) for inner in combinations(range(1, len(words)), count))
    breaks = min(((0, *inner, len(words)) for inner in ways), key=width)
    image = Image.new("L", (round(width(breaks)), round(width(breaks) / aspect)))
    for index, (start, end) in enumerate(pairwise(breaks)):
        middle = (image.width / 2, image.height / 2 + (index + 1 - len(breaks) / 2) * _LEADING * _EM)
        ImageDraw.Draw(image).text(middle, " ".join(words[start:end]), fill=255, font=font, anchor="mm")
    return image


@lru_cache(maxsize=2048)
def _has(char: str) -> bool:
    return (char.isascii() and char.isprintable()) or _glyph(char) not in (_glyph("\U0010ffff"), b"")


def _glyph(char: str) -> bytes:
    image = Image.new("L", (_EM * 2, _EM * 2))
    ImageDraw.Draw(image).text((_EM / 2, _EM / 2), char, fill=255, font=_font())
    return image.tobytes() if image.getbbox() else b""


@cache
def _font() -> ImageFont.FreeTypeFont:
    """Of the installed fonts this has most scripts: Latin, Greek and Cyrillic."""
    file = font_file("sans")
    if file is None:
        raise FileNotFoundError("the font for labels is missing. Run `pip install fontpkg-inter`.")
    # The other engine depends on the system's libraries, and with it so would the bytes.
    font = ImageFont.truetype(file, _EM, layout_engine=ImageFont.Layout.BASIC)
    font.set_variation_by_axes([32, 640])  # optical size and weight
    return font
