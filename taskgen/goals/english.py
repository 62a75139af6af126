"""English grammar for goals: articles, plurals, lists, dates, and what to call one product of a type."""

import datetime as dt
import re
from collections.abc import Sequence

from babel.dates import format_date

from shopgym.common.nouns import article, is_plural, plural, singular, unit_of
from shopgym.taskgen import phrases

# All in the singular. Some are pairs or packs only after another word: trekking poles, but not curtain poles.
_PAIRS = (
    "binocular,boot,boxer,brief,chino,clog,cufflink,earbud,earphone,earring,eyeglass,flip-flop,goggle,headphone,"
    "insole,jean,jogger,legging,loafer,overall,pajama,pant,plier,pyjama,sandal,scissor,secateur,shear,shoe,short,"
    "ski,skate,slack,slipper,sneaker,sock,sunglass,sweatpant,tight,tong,trouser,tweezer,cuff link,hiking pole,"
    "reading glass,safety glass,ski pole,swim trunk,trail runner,trekking pole,walking pole,"
    "boxing glove,gardening glove,work glove"
).split(",")
_PAIRS_IF_PLURAL = "glove heel mitten pedal trainer".split()
_PACKS = (
    "apple,banana,berry,bolt,carrot,cookie,croissant,diaper,earplug,egg,nail,nappy,potato,screw,tomato,treat,wipe,"
    "adhesive bandage,building block,ear plug,flower bulb,flower seed,magnetic tile,poo bag,poop bag,potato chip,"
    "sticky note,tea bag,tennis ball,toothbrush head,vegetable seed,waste bag"
).split(",")
_PACKS_IF_PLURAL = "bead bean biscuit chip crisp flake noodle nut oat pellet plaster seed sweet".split()
# Plurals with no singular.
_ITEMS = ("clothes", "cosmetics", "electronics", "goods", "groceries", "supplies")
_COUNTED = ("bottled ink", "measuring tape")  # despite their last word
_SOLD_BY = (
    "bag bar block bottle box bunch can carton jar length loaf pack packet pair piece pot pouch punnet reel roll set "
    "sheet spool tin tub tube"
).split()
_PROPER = ("Dutch", "French", "Roman")
_SMALL = [*phrases.NUMBER_WORDS, *"thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split()]
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
_THIRD_PERSON = {"be": "is", "have": "has", "not be": "is not"}
_ADJECTIVE = re.compile(r"(able|ible|ed|safe|free|proof|ant|anic|etic|arian|vegan|ing|fog)$", re.IGNORECASE)


def lower(name: str) -> str:
    """But for abbreviations and proper names."""
    return re.sub(r"\b[A-Z][a-zà-ÿ]+\b", lambda word: word[0] if word[0] in _PROPER else word[0].lower(), name)


def a(noun: str) -> str:
    return f"{article(noun)} {noun}"


def noun_for(product_type: str) -> str:
    """One product of the type, whose name may be in either number."""
    name = lower(product_type)
    one = singular(name)
    if name == "glasses":
        return "pair of glasses"
    if one in _COUNTED or " of " in one:
        return one
    if _ends_in(name, _ITEMS):
        return f"{name} item"
    if unit := unit_of(one):
        return f"{unit} of {one}"
    for unit, always, if_plural in (("pair", _PAIRS, _PAIRS_IF_PLURAL), ("pack", _PACKS, _PACKS_IF_PLURAL)):
        if _ends_in(one, always) or (is_plural(name) and _ends_in(one, if_plural)):
            return f"{unit} of {plural(name)}"
    # "Pots & Pans" would lose only half of its plural.
    return f"{name} item" if is_plural(name) and re.search(" (&|and) ", name) else one


def _ends_in(name: str, endings: Sequence[str]) -> bool:
    return any(f" {name}".endswith(f" {ending}") for ending in endings)


def is_adjective(name: str) -> bool:
    return bool(_ADJECTIVE.search(name))


def third_person(phrase: str) -> str:
    for verb, changed in _THIRD_PERSON.items():
        if phrase.startswith(f"{verb} "):
            return changed + phrase.removeprefix(verb)
    return phrase.replace(" ", "s ", 1)


def joined(parts: Sequence[str], word: str = "and") -> str:
    return f" {word} ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))


def continued(sentence: str) -> str:
    """To follow a word such as "Then"."""
    return sentence[0].lower() + sentence[1:] if re.match(r"(?!I\b)[A-Z](?:[a-z']| )", sentence) else sentence


def capitalized(sentence: str) -> str:
    """An email address stays as it is."""
    return sentence if re.match(r"\S+@", sentence) else sentence[:1].upper() + sentence[1:]


def spelled(number: int) -> str:
    """In words, if it is below 1,000."""
    if number < len(_SMALL):
        return _SMALL[number]
    if number < 100:
        return "-".join([_TENS[number // 10 - 2], *([_SMALL[number % 10]] if number % 10 else ())])
    if number < 1000:
        return " and ".join([f"{_SMALL[number // 100]} hundred", *([spelled(number % 100)] if number % 100 else ())])
    return f"{number:,}"


def ordinal(number: int) -> str:
    return f"{number}{'th' if 10 < number % 100 < 14 else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"


def day(date: dt.date, *, weekday: bool = False) -> str:
    """In English under any locale of the process or the store."""
    return format_date(date, "EEEE, MMMM d, y" if weekday else "MMMM d, y", locale="en")


def plain_noun(noun: str) -> str:
    """As it stands after "the": the boots, for a pair of boots."""
    unit, _, rest = noun.partition(" of ")
    return rest if rest and unit in _SOLD_BY else noun
