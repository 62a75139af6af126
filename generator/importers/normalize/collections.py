"""The collections that an imported product could stand in. Exports do not say which a shop has."""

import re
from functools import lru_cache

from shopgym.common.text import fold
from shopgym.engine.drafts import Group, ProductDraft
from shopgym.engine.pictures import guess_color
from shopgym.generator.importers.records import ProductRecord

_NO_CATEGORY = re.compile(
    r"uncategori[sz]ed|(sin|sem|senza) categoria|non classe|nicht kategorisiert|\d+|[a-z]{2}(-\d+)+|gid://.*"
)
_MAX_TAG_WORDS = 5
_MAX_TAG_CHARS = 40
# Digits, underscores, colons and currency signs mark codes, sizes, prices and filters.
_CODED = re.compile(r"[\d_:;=#$€£¥%@|<>\[\]{}\\*~^\"]")
_FLAG_WORD = re.compile(
    r"\b(badges?|tag|hide|hidden|excluded?|disabled?|eligible|noindex|no ?reviews?|no ?search|import(ed)?|test|"
    r"upsell|feed|sync(ed)?|google|facebook|ebay|amazon|klarna|clearpay|afterpay|affirm|sezzle|recharge|yotpo|"
    r"oberlo|dsers|printful|printify|x+[sl]|true|false|null|none)\b"
)
_SHADES = {"light", "dark", "pale", "deep", "bright", "matte", "gloss", "neon", "heather", "off", "and"}
_ACRONYMS = {"BMX", "CBD", "DIY", "LED", "SPF", "UK", "USA", "USB", "UV"}
_SMALL_WORDS = {"and", "de", "for", "in", "of", "the", "to", "with"}


def file_under(record: ProductRecord, paths: list[list[str]]) -> None:
    """The deepest of a product's categories becomes its category, and the others become collections."""
    paths = [levels for path in paths if (levels := [name.strip() for name in path if name.strip()])]
    deepest: list[str] = max(paths, key=len, default=[])
    record.category = " > ".join(deepest)
    record.collections = [path[-1] for path in paths if path[-1] not in deepest]


def groups_of(draft: ProductDraft, category: list[str], collections: list[str]) -> list[Group]:
    """`category` is the path in Shopify's taxonomy, from the top down."""
    levels = [level for level in category if not _NO_CATEGORY.fullmatch(fold(level))]
    kind = draft.product_type or (levels[-1] if levels else "")
    # The top level ("Apparel & Accessories") tends to hold a whole shop, so the second ("Clothing") is taken.
    department = levels[:2][-1] if levels else ""
    groups = [
        Group("department", department),
        # A type named like its department would put "Shoes" under "Shoes".
        Group("type", "" if fold(kind) == fold(department) else kind, department),
        *(Group("theme", title) for title in collections),
        Group("vendor", draft.vendor),
    ]
    taken = {fold(group.title) for group in groups}
    for title in map(_collection_name, draft.tags):
        if fold(title) not in taken:
            taken.add(fold(title))
            groups.append(Group("tag", title))
    return [group for group in groups if group.title]


@lru_cache(maxsize=8192)
def _collection_name(tag: str) -> str:
    """The tag as a collection's title, or nothing when it is meant for the shop's staff and apps."""
    words = re.findall(r"\w+", fold(tag))
    too_short = len(tag) < (3 if tag.isascii() else 2)
    if too_short or len(tag) > _MAX_TAG_CHARS or not tag[0].isalpha() or _CODED.search(tag):
        return ""
    if (tag.isascii() and len(words) > _MAX_TAG_WORDS) or _FLAG_WORD.search(" ".join(words)):
        return ""
    if all(word in _SHADES or guess_color(word) for word in words):
        return ""
    # "T-Shirts" is a word and "new-arrivals" a name, but "CURRENT-LIVE" and "not-for-sale-online" are switches.
    if " " not in tag and "-" in tag and min(map(len, words)) > 1:
        if tag.isupper() or len(words) > 2:
            return ""
        tag = tag.replace("-", " ") if tag.islower() else tag
    return _title_case(tag) if tag.isupper() or tag.islower() else tag


def _title_case(tag: str) -> str:
    def recase(word: re.Match[str]) -> str:
        if word[0].upper() in _ACRONYMS or re.fullmatch("[B-DF-HJ-NP-TV-XZ]+", word[0]):
            return word[0].upper()
        return word[0].lower() if word.start() and word[0].lower() in _SMALL_WORDS else word[0].capitalize()

    return re.sub(r"[^\s/-]+", recase, tag)
