"""English grammar for goals: articles, plurals, lists, dates, and what to call one product of a type."""

import datetime as dt
import re
from collections.abc import Sequence

from babel.dates import format_date

from shopgym.taskgen import phrases

_PAIRS = "jeans joggers leggings pants shorts socks tongs pliers glasses gloves earbuds headphones poles".split()
_SOLD_IN_PAIRS = "boot loafer sandal shoe sneaker runner".split()
_SOLD_IN_PACKS = "apple banana berry bolt carrot cookie croissant egg nail potato screw tomato".split()
_UNITS = {"plywood": "sheet", "lumber": "piece", "wire": "roll", "tubing": "roll", "mix": "bag", "bread": "loaf"}
_SOLD_BY = (
    "bag bar block bottle box bunch can carton jar length loaf pack packet pair piece pot punnet roll set sheet "
    "tin tub tube"
).split()
_PLURALS = {"knife": "knives", "mouse": "mice", "scarf": "scarves", "shelf": "shelves", "loaf": "loaves"}
_PLURALS |= {"potato": "potatoes", "tomato": "tomatoes"}
_PROPER = ("Dutch", "French")
_SMALL = [*phrases.NUMBER_WORDS, *"thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split()]
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
_THIRD_PERSON = {"be": "is", "have": "has", "not be": "is not"}
_ADJECTIVE = re.compile(r"(able|ible|ed|safe|free|proof|ant|anic|etic|arian|vegan|ing|fog)$", re.IGNORECASE)


def lower(name: str) -> str:
    """But for abbreviations and proper names."""
    return re.sub(r"\b[A-Z][a-zà-ÿ]+\b", lambda word: word[0] if word[0] in _PROPER else word[0].lower(), name)


def a(noun: str) -> str:
    spelled_out = re.match(r"[AEFHILMNORSX](?![a-z])(?!UT)|8|1[18]\b", noun)
    return f"{'an' if spelled_out or re.match('(?i)[aeio]|u[^ns]|un[^i]', noun) else 'a'} {noun}"


def noun_for(product_type: str) -> str:
    noun = lower(product_type)
    last = noun.split()[-1]
    if last in _UNITS:
        return f"{_UNITS[last]} of {noun}"
    if last in _PAIRS:
        return f"pair of {noun}"
    if last in _SOLD_IN_PAIRS:
        return f"pair of {plural(noun)}"
    if last in _SOLD_IN_PACKS:
        return f"pack of {plural(noun)}"
    return f"pack of {noun}" if is_plural(last) else noun


def plural(noun: str) -> str:
    last = noun.split()[-1]
    return noun.removesuffix(last) + _PLURALS[last] if last in _PLURALS else phrases.plural(noun)


def is_plural(name: str) -> bool:
    return bool(re.search(r"[a-z][^sua]s$", name)) and not name.lower().endswith("lens")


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
