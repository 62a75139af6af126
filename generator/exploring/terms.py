"""Reads the facts of English policies from their sentences."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import Any

from shopgym.generator.exploring import lexicon
from shopgym.generator.exploring.amounts import AMOUNT, value_of
from shopgym.generator.exploring.facts import Fragment
from shopgym.specs.places import country_names, find_country

_WORDS = "one two three four five six seven eight nine ten eleven twelve".split()
_NUMBERS = {word: str(number) for number, word in enumerate(_WORDS, 1)} | {
    "fourteen": "14",
    "thirty": "30",
    "sixty": "60",
}
_SHORTHAND = {
    "<money>": f"(?P<money>(?-i:{AMOUNT}))",
    "<percent>": r"(?P<percent>\d{1,2}(?:[.,]\d{1,3})?) ?(?:%|per ?cent)",
    "<days>": r"(?:(?P<least>\d{1,3}) ?(?:-|–|to|and) ?)?(?P<days>\d{1,3})[ -](?:more |extra |additional )?"
    r"(?:business |working |calendar )?days?\b",
    "<not>": r"(?:\bnot\b|n['’]t\b|cannot|\bno\b|never|non-)",
}
_SALE = r"(?:sale|reduced|discounted|clearance|marked[- ]down) (?:items?|products?|goods|merchandise)"

Reading = Callable[[re.Match[str]], Any]


class Sentences:
    def __init__(self, lines: list[tuple[str, str]], found: Fragment) -> None:
        self.found = found
        split = re.compile(r"(?<!\bRs)(?<!\bkr)[.!?] +(?=[A-Z])")
        self.all = [(url, _in_digits(one[:600])) for url, line in lines for one in split.split(line)]

    def __add__(self, other: "Sentences") -> "Sentences":
        return Sentences(self.all + other.all, self.found)

    def matches(self, pattern: str, unless: str = "$^") -> Iterator[tuple[str, re.Match[str]]]:
        for url, sentence in self.all:
            if (match := _compiled(pattern).search(sentence)) and not _compiled(unless).search(sentence):
                yield url, match

    def read(self, key: str, pattern: str, value: Reading | Any, unless: str = "$^") -> None:
        for url, match in self.matches(pattern, unless):
            self.found.note(f"policies.{key}", value(match) if callable(value) else value, f"{url}: {match.string}")


def _money(match: re.Match[str]) -> float | None:
    return value_of(match["money"])


def _days(match: re.Match[str]) -> int:
    return int(match["days"])


def _percent(match: re.Match[str]) -> float:
    return float(match["percent"].replace(",", "."))


def shipping(policy: Sentences, elsewhere: Sentences, meta: Mapping[str, Any]) -> None:
    found, text = policy.found, policy + elsewhere
    abroad = "international|abroad|overseas|outside"
    threshold = r"(?:over|above|exceed\w*|more than|at least|from|spend|of|to|minimum)"
    for pattern in (rf"free\b.*?{threshold} <money>", rf"{threshold} <money>.*\bfree\b"):
        text.read("shipping.free_over", pattern, _money, unless=rf"{abroad}|return|\bcode\b|gift|\|")
    leaves = r"(?:leaves?|dispatch\w*|despatch\w*|process\w*|ship(?:s|ped)?|sent|handled)\b"
    text.read("shipping.handling_days", rf"{leaves}.*same (?:business |working )?day", 0, unless=r"\|")
    text.read("shipping.handling_days", rf"orders?\b.*?{leaves}[^\d|]{{0,40}}<days>", _days, unless=r"return|refund|\|")
    policy.read(
        "shipping.international_surcharge", rf"(?:{abroad}).*?(?:extra|additional|surcharge of) <money>", _money
    )
    policy.read("shipping.international_surcharge", rf"(?:{abroad}).*?<money> (?:more|extra|surcharge)", _money)
    policy.read("shipping.international_extra_days", r"(?=.*(?:more|extra|additional) (?:\w+ )?days?).*?<days>", _days)
    _methods(policy)
    listed = meta.get("ships_to_countries")
    stated = (
        [meta.get("country"), *listed]
        if isinstance(listed, list) and 0 < len(listed) < 60 and "*" not in listed
        else []
    )
    where = policy.matches(r"\b(?:ships?|deliver|shipping|rates)\b.*\b(?:to|within)\b", unless="<not>")
    named = [find_country(name) for _, match in where for name in _countries().findall(match.string)]
    found.note("policies.shipping.countries", list(dict.fromkeys(filter(None, stated or named))), "the countries named")
    # A policy that lists its rates would name a threshold too.
    if any("rate" in method for method in found.facts.get("policies.shipping.methods", ())):
        found.note("policies.shipping.free_over", "never", "the rates name no threshold")


def _methods(policy: Sentences) -> None:
    methods: dict[str, dict[str, Any]] = {}
    for _, match in policy.matches("<days>", unless="international|return|refund|orders? (?:are|leave)"):
        line = match.string
        names = lexicon.within("methods", line.partition("|")[0][: match.start()])
        rate = re.search(AMOUNT, line) or re.search(r"\bfree\b(?!.*\d)", line, re.IGNORECASE)
        if (names and (rate or re.match(r"\W*\w+( \w+)?( shipping| delivery|:| \()", line))) or ("|" in line and rate):
            name = next(one for one in (*names, "Standard", "Express", "Priority", "Courier", "") if one not in methods)
            days = int(match["least"] or match["days"]), int(match["days"])
            methods[name] = {"name": name, "rate": rate and (value_of(rate[0]) or 0), "days": sorted(days)}
    methods.pop("", None)
    policy.found.note("policies.shipping.methods", list(methods.values())[:6], f"{policy.all[0][0]}" if methods else "")


def returns(policy: Sentences, elsewhere: Sentences) -> None:
    text, found = policy + elsewhere, policy.found
    others = r"refund(?:ed)?\b.*business|cooling|European Union|damag|defect|fault|processed"
    text.read("returns.window_days", r"<days> (?:return|money[- ]back)", _days)
    text.read("returns.window_days", r"(?=.*\breturn).*?(?:within|up to|have|for) <days>", _days, unless=others)
    policy.read(
        "returns.window_days",
        r"all sales are final|<not> (?:accept|take|offer) (?:any )?returns(?:$|\W+(?:or|and)\b)",
        0,
    )
    if found.facts.get("policies.returns.window_days") != 0:
        _terms_of_returns(policy)
    policy.read(
        "cancel_hours", r"cancel.*?within (?P<n>\d{1,3}) (?P<unit>hour|day)", _hours, unless="cooling|or return"
    )
    policy.read("cancel_hours", r"(?:cannot|can['’]t|unable to) (?:be )?cancel", 0, unless=r"(?<!at )once|after|\bif\b")


def _hours(match: re.Match[str]) -> int:
    return int(match["n"]) * (24 if match["unit"].lower() == "day" else 1)


def _terms_of_returns(policy: Sentences) -> None:
    read = policy.read
    read("returns.fee", r"(?=.*return (?:shipping|label|postage|fee)).*?<money>", _money, unless="restocking")
    read(
        "returns.fee",
        r"return (?:shipping|postage) is free|free returns?\b|returns are free|prepaid",
        0,
        unless="<not>",
    )
    read("returns.restocking_percent", r"(?=.*restocking).*?<percent>", _percent)
    read("returns.restocking_percent", r"<not>.{0,30}restocking", 0)
    read(
        "returns.refund_days",
        r"refund.*?(?:within|takes?|allow|in) (?:up to )?<days>",
        _days,
        unless=r"return (?:it|an)",
    )
    read("returns.sale_items", rf"{_SALE}.*(?:final|<not>)|(?:final|<not>).*{_SALE}", False)
    read("returns.sale_items", rf"{_SALE}.*(?:can|may) be returned", True)
    read("returns.exchanges", r"<not>.{0,25}exchanges\b|separate purchase|place a new order", False)
    read(
        "returns.exchanges",
        r"(?:can|may) be exchanged|(?:offer|accept|free) exchanges|(?:can|may|happy to) exchange",
        True,
    )
    # Only a plain list, since many stores keep a template's examples of goods that they do not sell.
    read("returns.excluded_types", r"(?:cannot be returned|non-returnable|final sale): (?P<list>.+)", _types)


def _types(match: re.Match[str]) -> list[str] | None:
    return (
        list(filter(None, (lexicon.generic("types", one) for one in re.split(",| and | or ", match["list"])))) or None
    )


def taxes_and_warranty(terms: Sentences, banner: Sentences) -> None:
    tax = r"\b(?:tax(?:es)?|VAT|GST)\b"
    terms.read("tax.rate", rf"(?=.*{tax}).*?<percent>", _percent)
    terms.read("tax.rate", rf"charge no (?:sales )?{tax}", 0)
    for text in (terms, banner):
        text.read(
            "tax.included",
            rf"{tax}.*(?:added|calculated) at checkout|exclu\w+ (?:of )?{tax}|<not> include {tax}",
            False,
        )
        text.read("tax.included", rf"inclu\w+ (?:of )?{tax}|{tax} (?:is |are )?included", True)
    terms.read("tax.on_shipping", rf"{tax}.*not (?:\w+ )?(?:on|to) shipping", False)
    terms.read("tax.on_shipping", rf"{tax}.*(?:on|to) .{{0,30}}and shipping", True)
    for text in (terms, banner):
        length = r"(?P<n>\d{1,3})[ -](?P<unit>year|month)s?(?: \w+)? (?:warranty|guarantee)"
        text.read(
            "warranty_months", length, lambda match: int(match["n"]) * (12 if match["unit"].lower() == "year" else 1)
        )
    terms.read("warranty_months", r"(?:give|offer|provide) no warranty", 0)


def _in_digits(sentence: str) -> str:
    sentence = re.sub(r"\b[a-z]+ \((\d+)\)", r"\1", sentence)
    return re.sub(
        r"\b[A-Za-z]+(?=[ -](?:business|working|day|hour|month|year))",
        lambda one: _NUMBERS.get(one[0].lower(), one[0]),
        sentence,
    )


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    for short, full in _SHORTHAND.items():
        pattern = pattern.replace(short, full)
    return re.compile(pattern, re.IGNORECASE)


@cache
def _countries() -> re.Pattern[str]:
    names = sorted([*country_names().values(), "UK", "USA", "US"], key=len, reverse=True)
    return re.compile(rf"\b(?:{'|'.join(map(re.escape, names))})\b")
