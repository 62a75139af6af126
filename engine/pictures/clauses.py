"""A title or a type as clauses, and the noun that is the head of each: a "Lamp Shade" is no lamp."""

import re
from functools import lru_cache
from typing import NamedTuple

from shopgym.common.text import fold
from shopgym.engine.pictures.vocabulary import Found, is_plain, nouns_in
from shopgym.engine.pictures.words import MAX_TEXT, split, stems

_BREAK = re.compile(r"\s[-–—+/]+\s?|[-–—]\s|[–—;:|(\[]|,(?!\d)|\s(?=\d[\d.]* x \d)")
# What follows one of these only describes the product: "Case for Phone", "Skillet with Lid".
_DESCRIPTION = re.compile(
    r"\s(?:for|with|without|by|fits|compatible|(?<!built )(?<!\d )(?<!all )in(?! ear| 1| one)"
    r"|para|con|sin|pour|avec|sans|f[uü]r|mit|voor|met|per|com|dla|для)\s|\sw/",
    re.IGNORECASE,
)
_BADGE = re.compile(r"^\s*\[[^\]]*\]")
_LEVEL = re.compile(r">|&gt;|\s/\s")
_OTHER_LANGUAGE = re.compile(r"[\u0100-\u0151\u0154-\u024f\u1e00-\u1eff]\w*")
# Spanish and French say "cover of sofa", but a "set of towels" is towels.
_OF = frozenset({"de", "del", "du", "d", "a", "au", "en"})
_AMOUNTS = frozenset({"set", "pack", "lot", "duo", "trio", "juego", "kit", "par", "paire", "ensemble"})
_MAX_CLAUSES = 3
_MAX_WORDS = 10


class Clause(NamedTuple):
    words: list[str]
    nouns: list[Found]
    head: Found | None

    @property
    def is_stuffed(self) -> bool:
        """With search words, any of which may come last."""
        return len(self.words) > _MAX_WORDS

    def is_only(self, found: Found) -> bool:
        return all(map(is_plain, self.words[: found.start])) and not self.after(found)

    def after(self, found: Found) -> list[str]:
        """The words after a noun that could make it a mere modifier."""
        return [word for word in self.words[found.end :] if not is_plain(word)]


@lru_cache(maxsize=1024)
def clauses_of(text: str) -> tuple[Clause, ...]:
    parts = naming_parts(fold(text[:MAX_TEXT]))
    # Without its accents, a word of a language that has no nouns here may pass for one of them.
    if not text.isascii() and len(_OTHER_LANGUAGE.findall(text[:MAX_TEXT])) > 1:
        return tuple(Clause(stems(part), [], None) for part in parts)
    return tuple(map(_clause, parts))


def last_level(kind: str) -> str:
    """Of a type that is a path, as "Home > Kitchen > Mugs" is."""
    return _LEVEL.split(kind[:MAX_TEXT])[-1]


def naming_parts(text: str) -> list[str]:
    """The text's first few clauses, up to a description. The later ones of a long title list features and flavours."""
    parts: list[str] = []
    for piece in _BREAK.split(_BADGE.sub("", text))[:_MAX_CLAUSES]:
        part, *description = _DESCRIPTION.split(f" {piece}" if parts else piece, 1)
        parts.append(part.strip())
        if description and part:
            break
    return parts


def is_sure(found: Found) -> bool:
    return found.noun.section not in ("vague", "faint")


def _clause(text: str) -> Clause:
    words = stems(text)
    clause = Clause(words, nouns_in(words), None)
    return clause._replace(head=_head(clause, text)) if clause.nouns else clause


def _head(clause: Clause, text: str) -> Found | None:
    words, nouns = clause.words, clause.nouns
    first, last = nouns[0], nouns[-1]
    closing = [found for found in nouns if not clause.after(found)]
    final = next(filter(is_sure, reversed(closing)), closing[0] if closing else None)
    # Spanish and French put the head first.
    if first.noun.section == "romance":
        before = words[: first.start]
        if before and before[-1] in _OF and not _AMOUNTS.intersection(before):
            return None
        # In "Mesa Boot" the first word is only a name, and in "Funda iPhone" it is the head.
        rival = final and final.noun.section == "english" and final.noun.shape != first.noun.shape
        if rival and first.start > 1:
            return final
        return None if rival and len(words) < 4 and not _OF.intersection(words) else first
    if final:
        before = words[: final.start]
        is_foreign = before and (before[-1] in ("de", "del", "du", "d") or not before[-1].isascii())
        # "Shelves Nail Polish" are shelves.
        is_listed = any(
            found.end == final.start and found.noun.shape != final.noun.shape and _is_plural(found, words, text)
            for found in nouns
        )
        return None if is_foreign or is_listed else final
    # German joins a modifier to its head, so a noun that stands apart is none.
    return last if last.noun.section == "german" or _is_plural(last, words, text) else None


def _is_plural(found: Found, words: list[str], text: str) -> bool:
    """English seldom puts a modifier in the plural."""
    return is_sure(found) and split(text)[found.end - 1] != words[found.end - 1]
