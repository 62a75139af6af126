"""Which language a store is written in."""

import re
from functools import cache
from typing import Any

from babel.core import get_global

from shopgym.generator.explore.overview import SiteOverview
from shopgym.generator.explore.site import FetchedPage, text_of

_ENOUGH_LETTERS, _SURE = 300, 0.9
# The classifier also knows dialects and small languages, which a list of product names is often mistaken for.
_LANGUAGES = """ar az bg bn ca cs da de el en es et fa fi fr he hi hr hu hy id is it ja ka kk ko lt lv mk mn ms
    nl no pl pt ro ru sk sl sq sr sv th tr uk ur vi zh""".split()
_ALIKE = ({"no", "nb", "nn", "da"}, {"hr", "bs", "sr"}, {"id", "ms"}, {"es", "gl"})


def declared_locale(page: FetchedPage) -> tuple[str | None, str | None]:
    """The language and the country."""
    nodes = page.tree.css("html[lang]") + page.tree.css("meta[property='og:locale']")
    said = (node.attributes.get("lang") or node.attributes.get("content") or "" for node in nodes)
    found = next(
        filter(
            None,
            (
                re.match(r"([a-z]{2,3})\b(?:-[a-z]{4})?(?:-([a-z]{2})\b)?", one.lower().replace("_", "-"))
                for one in said
            ),
        ),
        None,
    )
    is_known = found and found[1] in get_global("likely_subtags")
    return (found[1], found[2]) if found and is_known else (None, None)


def language_of(overview: SiteOverview) -> tuple[str | None, bool]:
    """And whether that is sure. Many stores keep their theme's `lang`, so plain evidence of the text overrules it."""
    home = overview.site.home
    declared = declared_locale(home)[0]
    texts = [text_of(home.tree.body)[:6000], *(one.description[:300] for one in overview.products if one.description)]
    words = " ".join(dict.fromkeys(re.findall(r"[^\W\d_]+", " ".join(texts[:20]).lower())))
    if len(words) < _ENOUGH_LETTERS:
        return declared, True
    written, confidence = _classifier().classify(words)
    if written == declared or any({written, declared} <= alike for alike in _ALIKE):
        return declared, True
    return (written.replace("no", "nb"), declared is None) if confidence > _SURE else (declared, False)


@cache
def _classifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier  # of the browser extra

    classifier = LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
    classifier.set_languages(_LANGUAGES)
    return classifier
