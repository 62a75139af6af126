"""Turns the bytes of a user's file into text. chardet tells the encoding."""

import json
import re
from collections.abc import Iterable
from typing import NamedTuple

# Unicode, the code pages that spreadsheets save in, and those that feeds declare. Rarer ones only bring wrong guesses.
_CANDIDATES = """ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 utf-32-le utf-32-be cp1250 cp1251 cp1252 cp1253
    cp1254 cp1255 cp1256 cp1257 cp874 cp932 euc-jp gb18030 big5 cp949 koi8-r iso8859-1 iso8859-2 iso8859-5 iso8859-7
    iso8859-9 iso8859-15""".split()
# chardet weighs only this much. A catalog is mostly ASCII, so the sample leaves long stretches of that out.
_SAMPLE_BYTES = 2**14
# A stretch keeps its two ends, as the context of the other bytes. An XML declaration stays whole.
_ASCII_STRETCH = re.compile(rb"(^\s*<\?xml[^>]*>|[\x01-\x7f]{24})([\x01-\x7f]+)([\x01-\x7f]{24})")
_BEYOND_ASCII = re.compile(rb"[\x80-\xff]+")
# Most such files are Windows-1252, and chardet rates Spanish or Danish in it about as likely to be Polish or Czech.
_WESTERN, _WESTERN_ODDS = "Windows-1252", 1.6


class Encoding(NamedTuple):
    name: str
    is_guess: bool  # told from the frequencies of letters, and not from a mark, a declaration or the form of UTF-8


def encoding_of(blocks: Iterable[bytes]) -> Encoding:
    """The encoding of a file, which is given as blocks so that a large one need not be held in memory."""
    import chardet  # slow to import, and a bundled store needs none

    sample = b""
    for block in blocks:
        sample = _ASCII_STRETCH.sub(_shortened, sample + block)
        if len(sample) > _SAMPLE_BYTES:
            break
    rated = chardet.detect_all(
        sample, ignore_threshold=True, max_bytes=_SAMPLE_BYTES, include_encodings=_CANDIDATES, prefer_superset=True
    )
    found = max(rated, key=lambda one: one["confidence"] * (_WESTERN_ODDS if one["encoding"] == _WESTERN else 1))
    is_guess = bool(sample) and found["confidence"] < 0.8
    if is_guess and _is_partly_utf8(sample):
        return Encoding("utf-8", False)  # so that the first line in another encoding is refused
    return Encoding(found["encoding"] or "utf-8", is_guess)


def _is_partly_utf8(sample: bytes) -> bool:
    """East Asian encodings give a stretch of valid UTF-8 by chance, but then among many that are not."""
    stretches = _BEYOND_ASCII.findall(sample)
    valid = [one for one in stretches if "\ufffd" not in one.decode("utf-8", "replace")]
    is_alphabetic = sum(len(one) == 1 for one in stretches) * 2 > len(stretches) - len(valid)
    return bool(valid) and (is_alphabetic or any(len(one) >= 6 for one in valid) or len(valid) * 2 > len(stretches))


def _shortened(stretch: re.Match[bytes]) -> bytes:
    """An even number of bytes is cut, which keeps UTF-16 in step."""
    start, middle, end = stretch.groups()
    return start + middle[: len(middle) % 2] + end


def decoded(data: bytes, errors: str = "strict") -> str:
    """The text of a whole file. Raises UnicodeDecodeError if it is damaged or in two encodings."""
    return data.decode(encoding_of([data]).name, errors)


def decoded_json(data: bytes) -> str:
    """The text of a JSON file that shopgym wrote. That is always Unicode, which spares loading chardet's 30 MB."""
    return data.decode(json.detect_encoding(data), "replace")
