"""English common nouns beyond our dictionary, from the lexicon of lemminflect."""

import re
from functools import lru_cache

from shopgym.generator.explore.goods.dictionary import usage
from shopgym.generator.explore.goods.language import ENGLISH, languages

_ABSTRACT = re.compile(r"(tion|sion|ment|ness|ity|ance|ence|ism|ist|ship|hood|ing|logy|ics|cy|ian|ware|wear)$")
_SHORTEST = 4


@lru_cache(maxsize=50_000)
def _lemmas(word: str) -> dict[str, tuple[str, ...]]:
    import lemminflect  # comes with the browser extra, which merging specs does not need

    return dict(lemminflect.getAllLemmas(word)) if word.isascii() and word.isalpha() else {}


def is_english(word: str) -> bool:
    return bool(_lemmas(word))


def noun_of(word: str) -> str | None:
    """The singular, if the word is a noun that could be a thing, and says neither how it looks nor how it is packed."""
    lemmas = _lemmas(word)
    noun = lemmas["NOUN"][0] if "NOUN" in lemmas and "ADJ" not in lemmas else None
    return None if noun in usage("describing") or noun in languages()[ENGLISH].packs else noun


def possible_type(word: str) -> str | None:
    """The lexicon does not tell things from ideas, so only a shop's use of the word can show that it names goods."""
    noun = noun_of(word)
    if noun is None or len(noun) < _SHORTEST or noun in usage("no_goods") or _ABSTRACT.search(noun):
        return None
    return None if noun in languages()[ENGLISH].extras else noun.capitalize()
