"""Taking the wrappers off an answer: JSON, Markdown, case, accents and typography."""

import json
import re
import unicodedata
from typing import NamedTuple

_TYPOGRAPHY = {
    **dict.fromkeys("‘’ʼ´", "'"),
    **dict.fromkeys("‐‑‒–−〜", "-"),
    **dict.fromkeys('"“”„«»「」`™®\u200b\u200e\u200f\u061c\ufeff\ufe0f\r', ""),
    **dict.fromkeys("\t_", " "),
} | {"—": " - ", "。": ". ", "、": ", ", "٫": ".", "٬": ","}
_TYPOGRAPHIC = re.compile(f"[{''.join(_TYPOGRAPHY)}]")
_GROUPING_SPACE = re.compile(r"(?<=\d)[\u00a0\u202f\u2009](?=\d{3}(?!\d))")
_ACCENTS = re.compile("[\u0300-\u036f]")
_SPACES = re.compile(r" {2,}")
_LINK = re.compile(r"\[([^\[\]\n]{1,200})\]\([^()\s]{1,300}\)")
_MARKUP = re.compile(r"https?://\S+|</?[a-z][a-z ]{0,20}/?>|^ ?(?:#{1,6}|>|[-*•]) |\\(?:text|boxed)|[\\{}]", re.M)
_STEP_NUMBER = re.compile(r"^ ?\d{1,2}[.)] (?=\**[^\W\d])", re.M)
_EMPHASIS = re.compile(r"(?<![\d ])\*|\*(?![\d ])|(?<= )\*(?=\d)|(?<=\d)\*(?= )")
_FENCE = re.compile(r"```[a-z]*")
_ANSWER_KEYS = ("final_answer", "answer", "result", "response", "value")

SENTENCE_END = re.compile(r"(?<!\bvs)(?<!\bu\.s)(?<!approx)(?<!incl)[.!?](?= |$)|\n")
DOUBT = re.compile(
    r"(?:n't|not|unable to|failed to|no way to) (?:able to |really |be )?"
    r"(?:know|sure|certain|clear|find|found|tell|determined?|confirm|verify|locate|say|specif(?:y|ied)"
    r"|stated?|mention)\b"
    r"|\b(?:unsure|unclear|uncertain|unknown|no idea|no information)\b"
)


class Text(NamedTuple):
    words: str
    bold: tuple[tuple[int, int], ...] = ()


def fold(text: str) -> str:
    """The form in which texts and names are compared."""
    text = _TYPOGRAPHIC.sub(lambda sign: _TYPOGRAPHY[sign[0]], text)
    if not text.isascii():
        text = unicodedata.normalize("NFKD", _GROUPING_SPACE.sub("", text).casefold())
        text = unicodedata.normalize("NFC", _ACCENTS.sub("", text))
    return _SPACES.sub(" ", text.lower()).strip()


def clean(answer: str) -> Text:
    text = _MARKUP.sub("", _LINK.sub(r"\1", fold(_unwrap(_FENCE.sub("", answer).strip()))))
    if len(_STEP_NUMBER.findall(text)) > 1:  # one alone may be a date: "5. März"
        text = _STEP_NUMBER.sub("", text)
    words, bold = "", []
    for index, part in enumerate(text.strip().split("**")):
        part = _EMPHASIS.sub("", part)
        if index % 2:
            bold.append((len(words), len(words) + len(part)))
        words += part
    return Text(words, tuple(bold))


def _unwrap(text: str) -> str:
    if not text.startswith(("{", "[")):
        return text
    try:
        return _flatten(json.loads(text, parse_int=str, parse_float=str))
    except (ValueError, RecursionError):
        return text


def _flatten(data: object) -> str:
    if isinstance(data, list):
        return " or ".join(map(_flatten, data))
    if not isinstance(data, dict):
        return "" if data is None else str(data)
    fields = {key.lower(): value for key, value in data.items()}
    unit = _flatten(fields.pop("currency", None) or fields.pop("unit", None))
    for key in _ANSWER_KEYS:
        if key in fields:
            return f"{_flatten(fields[key])} {unit}"
    if len(fields) == 1:
        return f"{_flatten(*fields.values())} {unit}"
    return "\n".join(f"{key}: {_flatten(value)} {unit}" for key, value in fields.items())
