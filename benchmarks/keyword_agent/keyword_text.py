"""Plain text tools: sentences, numbers, amounts and other things that a pattern can find."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Any

Json = dict[str, Any]

SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
)
TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
NUMBERS = {word: n for n, word in enumerate(SMALL.split())} | {w: 20 + 10 * n for n, w in enumerate(TENS.split())}
NUMBER_WORD = "(?:" + "|".join(sorted([*NUMBERS, "hundred", "thousand"], key=len, reverse=True)) + r")\b"
NUMBER = rf"(?:\d+(?:[.,]\d+)*|\b{NUMBER_WORD}(?:(?:[ -]|(?<=hundred) and ){NUMBER_WORD})*(?: and a half)?)"
MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec"
MONTH = "(?:" + "|".join(MONTHS.split()) + ")[a-z]*"
COUNTRIES = {
    "US": "united states|usa|the us|the states|america|chicago|new york|seattle|boston",
    "CA": "canada|toronto|vancouver|montreal|ottawa|calgary",
    "GB": "united kingdom|uk|britain|england|scotland|edinburgh|london|manchester|leeds",
    "DE": "germany|berlin|munich|hamburg",
    "FR": "france|paris|lyon",
    "JP": "japan|tokyo|osaka|kyoto",
    "NZ": "new zealand|auckland|wellington",
    "AU": "australia|sydney|melbourne",
    "MX": "mexico city|mexico|guadalajara",
    "NL": "netherlands|holland|amsterdam|rotterdam",
    "AT": "austria|vienna|salzburg",
    "IE": "ireland|dublin",
    "ES": "spain|madrid|barcelona",
    "IT": "italy|rome|milan",
    "BR": "brazil|sao paulo",
}
PLACE = r"\b(?:" + "|".join(COUNTRIES.values()) + r")\b"
STREET = (
    r"(?:\d[\d-]* (?:(?:rue|avenue|calle|boulevard|place|chemin|allee) [^,.]{3,25}|[a-z]+ (?:street|road|lane|"
    r"avenue|drive|way|court|place)|[a-z]+(?:cho|machi|dori))\b|[a-z-]+(?:stra.e|weg|gasse|platz|allee|straat|laan|"
    r"gracht|ring) \d+)"
)
PATTERNS = {
    "address": rf"(?:{STREET}|\d[\d-]* [a-z ]{{3,22}}|"
    rf"[a-z]+ \d+), [^,\d]{{2,25}}, [a-z\d -]*\d[a-z\d -]*, (?:the )?{PLACE}",
    "email": r"[\w.+-]+@[\w-]+(?:\.\w+)+",
    "password": r"\b[a-z]+-[a-z]+-\d\d\b",
    "quote": r'"[^"]+"',
    "card": r"\b\d{4} \d{4} \d{4} \d{4}\b",
    "date": rf"\b(?:\d\d?(?:st|nd|rd|th)? (?:of )?{MONTH}|{MONTH} \d\d?(?:st|nd|rd|th)?),? \d{{4}}",
    "money": rf"(?:ca)?[$£￥¥€] ?\d+(?:[.,]\d+)*|{NUMBER} ?(?:€|(?:canadian )?dollars?|euros?|pounds|yen|bucks|quid)",
    "order": r"(?:order (?:number |no\. )?#?|#)\d{3,4}\b",
    "street": STREET,
    "days": rf"(?:{NUMBER}|\ba) (?:business |working )?(?:days?|weeks?(?: and (?:{NUMBER}|a) days?)?|fortnight)\b",
    "stars": r"(?<![\d$.])(?:[34](?:\.\d)?|(?:three|four)(?: and a half| point \w+)?)\b(?![.,]\d)",
    "count": r"\b(?:one|two|three|four|five|six|seven|eight|nine|ten|\d\d?)\b(?![-.]\w)",
    "place": PLACE,
    "method": r"\b(?:standard|express|overnight|ground|priority|curbside|room of choice|van delivery|"
    r"next morning|job-site|cheapest|quickest|fastest|slowest)\b",
}
NOT_A_NAME = (
    r"^(?:I|My|The|Use|Ship|Send|Hi|Hello|Dear|Please|If|As|For|To|And|But|So|It|Its|Put|Ask|Since|While|With|Not|"
    r"Only|Last|Both)\b"
)
PLAIN_MARKS = str.maketrans("\u2019\u201c\u201d\xa0\u202f\u2013", '\'""  -')


@dataclass(frozen=True)
class Mention:
    """A stretch of text that names one thing."""

    kind: str
    key: Any
    start: int
    end: int


def fold(text: str) -> str:
    """Lower the case and drop accents, keeping every character's position."""
    return "".join(unicodedata.normalize("NFD", char)[0].lower()[0] for char in text.translate(PLAIN_MARKS))


def has(pattern: str, text: str) -> bool:
    return re.search(pattern, text, re.IGNORECASE) is not None


def words(text: str) -> list[str]:
    return re.findall(r"[a-z\d]+(?:'[a-z]+)?", fold(text))


def sentences(text: str) -> list[str]:
    return [
        part
        for part in re.split(r'(?<=[.?!])(?<!\d in\.)(?<!/\d in\.)\s+|(?<=[.?!]["”])\s+|(?<=\d in\.)\s+(?=[A-Z])', text)
        if part
    ]


def number(text: str) -> float:
    """Read the first number, in digits or words. Without one, as in "a week", it is 1."""
    found = re.search(NUMBER, text)
    if not found:
        return 1
    if found[0][0].isdigit():
        return float(re.sub(r"[.,](?=\d{3}(?!\d))", "", found[0]).replace(",", "."))
    total = 0.0
    for word in words(found[0]):
        scale = {"hundred": 100, "thousand": 1000}.get(word)
        total = (
            total - total % scale + (total % scale or 1) * scale
            if scale
            else total + NUMBERS.get(word, 0.5 * (word == "half"))
        )
    return total


def read_key(kind: str, original: str) -> Any:
    """Turn the text of a mention into the value that it stands for."""
    text = fold(original)
    if kind == "money":
        return round(number(text) * (1 if has("[￥¥]|yen", text) else 100))
    if kind == "stars":
        return number(text)
    if kind in ("order", "count"):
        return int(number(text))
    if kind == "days":
        return sum(
            int(number(part)) * (7 if "week" in part else 14 if "fortnight" in part else 1)
            for part in text.split(" and ")
        )
    if kind == "place":
        return next(code for code, names in COUNTRIES.items() if re.fullmatch(names, text))
    return text if kind == "method" else original.strip('"“”')


def apart(mentions: list[Mention]) -> list[Mention]:
    """Keep the longest of any mentions that overlap."""
    kept: list[Mention] = []
    for mention in sorted(mentions, key=lambda m: m.start - m.end):
        if not any(mention.start < other.end and other.start < mention.end for other in kept):
            kept.append(mention)
    return sorted(kept, key=lambda m: m.start)


def find(kind: str, text: str) -> list[Mention]:
    """Find the mentions of one of the kinds that need no catalog."""
    if kind == "name":
        rest = blank(text, find("address", text) + find("place", text))
        pairs = re.finditer(r"\b(?=((?:[A-ZÀ-Ý][a-zà-ÿ]+[-']?)+ (?:[A-ZÀ-Ý][a-zà-ÿ]+[-']?)+)\b)", rest)
        return apart([Mention(kind, m[1], *m.span(1)) for m in pairs if not re.match(NOT_A_NAME, m[1])])
    if kind == "code":
        return [Mention(kind, m[0], *m.span()) for m in re.finditer(r"\b[A-Z]{3}[A-Z\d]{2,}\b", text)]
    found = re.finditer(PATTERNS[kind], fold(text))
    return [Mention(kind, read_key(kind, text[m.start() : m.end()]), *m.span()) for m in found]


def blank(text: str, mentions: list[Mention]) -> str:
    for mention in mentions:
        text = text[: mention.start] + "~" * (mention.end - mention.start) + text[mention.end :]
    return text


def about(pattern: str, text: str) -> str:
    """The sentences that match a pattern."""
    return " ".join(sentence for sentence in sentences(text) if has(pattern, fold(sentence)))


def read_address(text: str) -> Json:
    street, city, region, country = (part.strip() for part in text.rsplit(",", 3))
    address = {"address1": street, "city": city, "zip": region, "country": find("place", country)[0].key}
    if state := re.fullmatch(r"([A-Za-z]{2,4}) (.{4,})", region):
        address |= {"province": state[1], "zip": state[2]}
    return address
