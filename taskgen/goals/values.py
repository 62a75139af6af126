"""The plain values in a goal: amounts, counts, dates, places, and text that must be given letter for letter."""

import datetime as dt
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from babel.dates import format_date
from babel.numbers import get_currency_name

from shopgym.common.money import digits_of
from shopgym.engine.formats import counted
from shopgym.engine.rules.policy_summary import country_phrase, method_phrase
from shopgym.taskgen.goals import english
from shopgym.taskgen.goals.speaker import Speaker, Words

# Well known, and in no other country. The first is for the train split, and the others for the test split.
_CITIES = {
    "US": ("Chicago", "Seattle", "New Orleans"),
    "CA": ("Toronto", "Winnipeg", "Calgary"),
    "GB": ("Edinburgh", "Cardiff", "Leeds"),
    "AU": ("Sydney", "Brisbane", "Adelaide"),
    "NZ": ("Auckland", "Dunedin", "Christchurch"),
    "IE": ("Dublin", "Galway", "Limerick"),
    "DE": ("Berlin", "Stuttgart", "Leipzig"),
    "FR": ("Paris", "Toulouse", "Bordeaux"),
    "NL": ("Amsterdam", "Utrecht", "Eindhoven"),
    "BE": ("Brussels", "Ghent", "Antwerp"),
    "ES": ("Madrid", "Seville", "Bilbao"),
    "IT": ("Rome", "Turin", "Bologna"),
    "AT": ("Vienna", "Salzburg", "Innsbruck"),
    "SE": ("Stockholm", "Gothenburg", "Malmö"),
    "JP": ("Tokyo", "Sapporo", "Kyoto"),
    "MX": ("Mexico City", "Oaxaca", "Monterrey"),
}


@dataclass(eq=False)
class Exact(Words):
    """Such as a code or a password. `states` has the fields of the checks that it joins, if it is not one itself."""

    text: str
    topic: str = ""
    is_graded: bool = True
    is_quoted: bool = False
    states: tuple[str, ...] = ()

    def spoken(self, speaker: Speaker) -> str:
        speaker.part(
            self.text, *(self.states or [self.text]), topic=self.topic, is_graded=self.is_graded, is_verbatim=True
        )
        marks = '""' if not speaker.is_literal and '"' not in self.text else "“”"
        return f"{marks[0]}{self.text}{marks[1]}" if self.is_quoted else self.text


@dataclass(eq=False)
class Joined(Words):
    lead: str
    words: Words
    tail: str = ""

    def children(self) -> Iterable[Words]:
        return (self.words,)

    def spoken(self, speaker: Speaker) -> str:
        return self.lead + self.words.spoken(speaker) + self.tail


@dataclass(eq=False)
class PastOrder(Words):
    """By its number, or by a product that it holds."""

    number: int
    content: Words | None = None
    can_be_withheld: bool = False

    def children(self) -> Iterable[Words]:
        return [self.content] if self.content else []

    def spoken(self, speaker: Speaker) -> str:
        if self.content:
            text = speaker.part(speaker.fragment("order_with", what=self.content), topic="order")
        else:
            text = speaker.fragment("order_number", number=str(self.number))
            speaker.part(text, str(self.number), topic="order", is_graded=False)
        if speaker.holds_back(self):
            speaker.hold_ready("order", speaker.sentence("reply", value=text))
            return speaker.fragment("vague_order")
        return text


@dataclass(eq=False)
class Decoyed(Words):
    """A value, and now and then a remark that names a rival which is not meant."""

    words: Words
    key: str
    rival: Words | str | None

    def children(self) -> Iterable[Words]:
        return (self.words,)

    def spoken(self, speaker: Speaker) -> str:
        if self.rival and speaker.chance(0.25):
            kept = len(speaker.parts)
            speaker.remark(self.key, rival=self.rival)
            del speaker.parts[kept:]
        return self.words.spoken(speaker)


@dataclass(eq=False)
class Listed(Words):
    entries: Sequence[Words]

    def children(self) -> Iterable[Words]:
        return self.entries

    def spoken(self, speaker: Speaker) -> str:
        words = [one.spoken(speaker) for one in self.entries]
        has_commas = len(words) > 2 and any("," in one for one in words)
        return f"{'; '.join(words[:-1])}; and {words[-1]}" if has_commas else english.joined(words)


@dataclass(eq=False)
class Amount(Words):
    amount: int
    is_graded: bool = True

    def spoken(self, speaker: Speaker) -> str:
        return speaker.part(amount_words(speaker, self.amount), self.amount, is_graded=self.is_graded)


def amount_words(speaker: Speaker, amount: int) -> str:
    """People spell out only what is short to say."""
    currency = speaker.scene.profile.currency
    whole, rest = divmod(amount, 10 ** digits_of(currency))
    if rest or not speaker.chance(0.35):
        return speaker.scene.money(amount)
    is_spelled = whole <= 100 and speaker.voice.length == "full" and speaker.chance(0.6)
    return f"{english.spelled(whole) if is_spelled else whole} {get_currency_name(currency, whole, 'en').split()[-1]}"


@dataclass(eq=False)
class Count(Words):
    count: int

    def spoken(self, speaker: Speaker) -> str:
        text = str(self.count) if speaker.chance(0.3) else english.spelled(self.count)
        return speaker.part(text, str(self.count), topic="quantity", is_graded=False)


@dataclass(eq=False)
class Days(Words):
    days: int
    unit: str = "day"

    def spoken(self, speaker: Speaker) -> str:
        weeks, rest = divmod(self.days, 7)
        if self.unit == "day" and 0 < weeks < 9 and speaker.chance(0.5 if rest else 0.9):
            whole = "a week" if weeks == 1 else f"{english.spelled(weeks)} weeks"
            return f"{whole} and {_spelled(rest, 'day')}" if rest else whole
        return _spelled(self.days, self.unit) if speaker.chance(0.6) else counted(self.days, self.unit)


def _spelled(count: int, unit: str) -> str:
    return f"{english.spelled(count)} {unit}{'s' * (count != 1)}"


@dataclass(eq=False)
class Day(Words):
    date: dt.date
    has_weekday: bool = False

    def spoken(self, speaker: Speaker) -> str:
        if speaker.is_literal:
            return english.day(self.date, weekday=self.has_weekday)
        nth = f"'{english.ordinal(self.date.day)}'"
        own = {"train": ("d MMMM y", f"MMMM {nth}, y"), "test": (f"'the' {nth} 'of' MMMM y", "EEE d MMM y")}
        return format_date(self.date, speaker.random.choice(own[speaker.split]), locale="en")


def city_in(speaker: Speaker, country: str) -> str:
    train, *test = _CITIES[country]
    return train if speaker.split == "train" else speaker.random.choice(test)


@dataclass(eq=False)
class Country(Words):
    """Where an order would go."""

    code: str
    can_be_withheld: bool = False

    def spoken(self, speaker: Speaker) -> str:
        is_a_city = self.code in _CITIES and speaker.chance(0.7)
        text = speaker.part(city_in(speaker, self.code) if is_a_city else country_phrase(self.code), topic="country")
        if speaker.holds_back(self):
            speaker.hold_ready("country", speaker.sentence("reply", value=text))
            return speaker.fragment("vague_country")
        return text


@dataclass(eq=False)
class Method(Words):
    """A way of shipping. `rank` is "fastest" or "slowest", if that alone would say which it is."""

    name: str
    rank: str = ""
    is_graded: bool = False

    def spoken(self, speaker: Speaker) -> str:
        if self.rank and speaker.chance(0.6):
            text = speaker.fragment(f"{self.rank}_way")
        else:
            text = method_phrase(self.name) if speaker.is_literal else english.lower(method_phrase(self.name))
        return speaker.part(text, self.name, topic="method", is_graded=self.is_graded)


@dataclass(eq=False)
class Section(Words):
    """A collection's title."""

    title: str

    def spoken(self, speaker: Speaker) -> str:
        is_bare = speaker.chance(0.7) and len(self.title.split()) <= 3
        return speaker.part(speaker.voice.written(self.title) if is_bare else f"“{self.title}”", self.title)
