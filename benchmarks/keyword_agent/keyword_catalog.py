"""A store's catalog, and the mentions of its products and their attributes in a text."""

import os
import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cache

from keyword_lexicon import ATTRIBUTES, NEGATION, NOUNS, RANKINGS, UNITS, VALUES
from keyword_text import NUMBER, NUMBERS, Json, Mention, apart, blank, find, fold, has, number, sentences, words

import shopgym

STORES = "apparel beauty cookware digital electronics furniture grocery hardware marketplace outdoor"
BOUNDARY = (
    r"\b(?:the|a|an|my|some|other|any|your|their|that|this|i|to|or|but|is|was)\b|[,;:?!\"(]\s|(?<!\din)(?<! in)\.\s"
)
JOINT = (
    r"(?:[,;]? and |; |,? plus |,? or |, |,? as well as |,? along with )(?=(?:the|an?|some|\d+|two|three|four|five|"
    r"six|one|item)\b(?! (?:size|small|medium|large|extra large)\b[ \d.]*(?:[,.]|and|in\b|to\b)))"
)
NOT_A_LIST = (
    r"\b(?:i|i'm|i've|i'd|it|it's|that|but|so|though|not|is|was|are|were|since|because|then|if|cart|basket|they|can|"
    r"has|have|yesterday|while)\b|[.?!] [a-z]{4}"
)
REQUIREMENT = (
    r"\b(?:needs?|has to|have to|must|sure|should|got to|will|going to|only|want|like|with|in|please|go for|"
    r"after)\b|'ll|:"
)
SPELLED = {n: word for word, n in NUMBERS.items()}
FRACTIONS = {
    r"(?:a )?quarter of an?": "0.25",
    r"half an?": "0.5",
    r"\ban?(?= (?:lit|kilo|gallon|met|quart\b|terab))": "1",
}


@dataclass
class Knowledge:
    """The wording that was learned from the train split."""

    nouns: dict[str, set[str]]
    phrases: dict[tuple[str, str], set[str]]
    everyday: set[str]


KNOWN = Knowledge(defaultdict(set), defaultdict(set), set())


@dataclass(frozen=True)
class Thing:
    """A kind of product, with the handles that its name could mean. An unknown name has none."""

    kind: str
    handles: tuple[str, ...] = ()
    is_named: bool = False
    is_definite: bool = False


@cache
def phrase_pattern(phrase: str) -> re.Pattern[str]:
    body = re.sub(r"\\[ -]", "[ -]?", re.escape(phrase)).replace("gray", "gr[ae]y").replace("'", "'?")
    return re.compile(rf"(?<![\w'/])(?<!\d[.,]){body}(?![\w/]|[.,]\d|'[a-rt-z])")


def locate(kind: str, key: object, phrase: str, folded: str) -> list[Mention]:
    if phrase[:2].isalpha() and phrase[:2] not in folded:
        return []
    return [Mention(kind, key, *m.span()) for m in phrase_pattern(phrase).finditer(folded)]


def forms(noun: str) -> set[str]:
    return {noun, noun + "s", noun + "es", re.sub("y$", "ies", noun), re.sub("fe?$", "ves", noun)}


def is_typo(typed: str, word: str) -> bool:
    if len(word) < 4 or typed[0] != word[0] or typed in KNOWN.everyday:
        return False
    short, long = sorted((typed, word), key=len)
    return sorted(typed) == sorted(word) or (
        len(short) > 3 and any(long[:i] + long[i + 1 :] == short for i in range(len(long)))
    )


@cache
def measures(folded: str) -> list[Mention]:
    """Quantities with a unit, converted to one unit for each dimension."""
    for pattern, digits in FRACTIONS.items():
        folded = re.sub(pattern, lambda m, d=digits: d.rjust(len(m[0])), folded)
    found = []
    for unit, (dimension, scale) in UNITS.items():
        for m in re.finditer(rf"(?<![\w/.])({NUMBER})[ -]?(?:{unit})(?!\w)( and a half)?", folded):
            found.append(Mention(dimension, (number(m[1]) + 0.5 * bool(m[2])) * scale, *m.span()))
    for m in re.finditer(rf"(?:pack|set|case|box|team) of ({NUMBER})", folded):
        found.append(Mention("people" if "team" in m[0] else "count", number(m[1]), *m.span()))
    return found


def converted(name: str, values: list[str], folded: str) -> list[Mention]:
    """The values that a text gives in other units."""
    sizes = [(m, value) for value in values if len(re.findall(NUMBER, value)) == 1 for m in measures(fold(value))]
    found = []
    for said in measures(folded):
        errors = [(abs(m.key - said.key) / m.key, value) for m, value in sizes if m.kind == said.kind and m.key]
        if errors and min(errors)[0] < 0.065:
            found.append(Mention(name, min(errors)[1], said.start, said.end))
    return found


def names_attribute(name: str, text: str) -> bool:
    return has(r"\b(?:" + "|".join([re.escape(name.lower()), *ATTRIBUTES.get(name.lower(), [])]) + ")", text)


def value_phrases(name: str, value: str, folded: str) -> set[str]:
    plain = fold(value)
    phrases = KNOWN.phrases[name, value] | set(VALUES.get(fold(name) if plain == "yes" else plain, []))
    if plain in ("yes", "no"):
        is_denied = has(rf"(?:{NEGATION}|non)[\w -]{{0,14}}{re.escape(fold(name))}|{re.escape(fold(name))}: no", folded)
        return phrases | (
            {fold(name), *([fold(name) + "ally"] if plain == "yes" else [])} if (plain == "no") == is_denied else set()
        )
    if "size" in name.lower() or len(plain) == 1:
        phrases |= {"size " + plain.removeprefix("us "), "in " + plain} - {"in a"}
    if re.fullmatch(r"[\d.]+|\w", plain) and not names_attribute(name.split()[-1], folded):
        return phrases
    return phrases | {
        plain,
        plain.rstrip("."),
        plain.replace("color", "colour").replace("license", "licence"),
        re.sub(r"^\d+(?=[ -])", lambda m: SPELLED.get(int(m[0]), m[0]), plain),
    }


def sentence_values(scope: dict[str, list[str]], folded: str, options: set[str]) -> list[Mention]:
    found = []
    for name in sorted(
        scope, key=lambda n: (not has(rf"\b{re.escape(n)}\b", folded), not names_attribute(n, folded), n not in options)
    ):
        here = [
            m
            for value in scope[name]
            for p in sorted(value_phrases(name, value, folded))
            for m in locate(name, value, p, folded)
        ]
        here.sort(key=lambda m: fold(m.key) != folded[m.start : m.end])
        here = apart(here + converted(name, scope[name], folded))
        is_sure = name in options or len(here) > 1 or names_attribute(name, folded)
        for m in here:
            if (
                is_sure
                or folded[m.start : m.end] not in KNOWN.everyday
                or (has(REQUIREMENT, folded) and has(r"^(?:[.,?)]|$| ~)", folded[m.end :]))
            ):
                found.append(m)
    return apart(found)


class Catalog:
    """Everything that a bundled store sells."""

    def __init__(self, name: str) -> None:
        store = shopgym.load(name)
        self.currency: str = store.currency
        self.shop = store.sandbox()
        self.products = {product["handle"]: product for product in self.listing("list_products", limit=250)}
        self.collections = {c["handle"]: c["title"] for c in self.read("list_collections")["collections"]}
        self.kinds: dict[str, list[Json]] = defaultdict(list)
        self.variants: dict[int, Json] = {}
        self.members: dict[str, list[Json]] = {}
        self.reviews: dict[str, Json] = {}
        self.series: dict[str, list[Json]] = defaultdict(list)
        for product in self.products.values():
            self.index(product)
        for word in {
            w
            for v in self.variants.values()
            for k, value in v["facts"].items()
            if k != "Brand"
            for w in word_set(value)
        }:
            self.series.pop(word, None)
        self.skus = {fold(v["sku"]): v for v in self.variants.values()}
        self.skus |= {sku.rsplit("-", 1)[0]: v for sku, v in self.skus.items()}
        self.vendors = sorted({product["vendor"] for product in self.products.values()})
        self.nouns: dict[str, list[str]] = {}
        self.sold_out: set[int] = set()  # what has turned out to be sold out in the present episode

    def read(self, action: str, **arguments: object) -> Json:
        return self.shop.do(action, **arguments).model_dump(mode="json")

    def listing(self, action: str, limit: int, **arguments: object) -> list[Json]:
        products: list[Json] = []
        while len(products) % limit == 0:
            page = self.read(action, page=len(products) // limit + 1, limit=limit, **arguments)["products"]
            products += page
            if not page:
                break
        return products

    def index(self, product: Json) -> None:
        self.kinds[product["product_type"]].append(product)
        product["words"] = set(words(product["title"]))
        maker = word_set(product["vendor"] + " men's women's")
        for word in [word for word in words(product["title"]) if word not in maker and not word[0].isdigit()][:1]:
            self.series[word].append(product)
        names = [option["name"] for option in product["options"]]
        for variant in product["variants"]:
            variant["product"] = product
            variant["chosen"] = dict(zip(names, variant["options"], strict=False))
            variant["facts"] = dict(product["attributes"]) | variant["chosen"] | {"Brand": product["vendor"]}
            self.variants[variant["id"]] = variant

    def in_collection(self, handle: str) -> list[Json]:
        if handle not in self.members:
            self.members[handle] = [
                self.products[p["handle"]] for p in self.listing("list_products", 250, collection=handle)
            ]
        return self.members[handle]

    def rating(self, product: Json) -> Json:
        if product["handle"] not in self.reviews:
            self.reviews[product["handle"]] = self.read("view_product", handle=product["handle"])["reviews"] or {}
        return self.reviews[product["handle"]]

    def policy(self, handle: str) -> tuple[str, list[list[str]]]:
        sections = self.read("view_policy", handle=handle)["sections"]
        return " ".join(p for s in sections for p in s["paragraphs"]), [
            row for s in sections for row in (s["table"] or [])[1:]
        ]

    def is_stocked(self, variant: Json) -> bool:
        return variant["available"] and variant["id"] not in self.sold_out

    def money(self, amount: float) -> str:
        if self.currency == "JPY":
            return f"￥{amount:.0f}"
        return {"EUR": "€", "GBP": "£"}.get(self.currency, "$") + f"{amount / 100:.2f}"

    def noun_table(self) -> dict[str, list[str]]:
        """The kinds that each noun may mean, the likeliest first."""
        if not self.nouns:
            entries = [(fold(kind), kind) for kind in self.kinds]
            entries += [(n, k) for k in self.kinds for n in [*sorted(KNOWN.nouns[k]), *NOUNS.get(fold(k), [])]]
            entries += [
                (words(k)[-1], k) for k in self.kinds if words(k)[-1] not in ("set", "pack", "card", "up", "in")
            ]
            for product in self.products.values():
                head = words(re.split(r",| with | for | in ", product["title"])[0])[-1]
                if head.isalpha() and head not in KNOWN.everyday and head != "kit":
                    entries.append((head, product["product_type"]))
            for noun, kind in entries:
                for form in sorted(forms(noun)):
                    self.nouns[form] = list(dict.fromkeys([*self.nouns.get(form, []), kind]))
        return self.nouns

    def things(self, text: str) -> list[Mention]:
        """The products and kinds of product that a text mentions."""
        folded = fold(
            blank(text, find("quote", text) + find("address", text) + find("email", text) + find("password", text))
        )
        nouns = apart(
            [
                m
                for noun, kinds in self.noun_table().items()
                if noun[:2] in folded
                for m in locate("thing", kinds, noun, folded)
            ]
        )
        last = [m for m, after in zip(nouns, [*nouns[1:], None], strict=False) if not after or after.start - m.end > 1]
        found = [
            Mention("thing", Thing(p["product_type"], (h,), True), *m.span())
            for h, p in self.products.items()
            if p["words"] <= word_set(folded)
            for m in phrase_pattern(fold(p["title"])).finditer(folded)
        ]
        for m in re.finditer(r"\b\w{2,4}-\d{4}(?:-\d+)?", folded):
            if variant := self.skus.get(m[0]):
                found.append(
                    Mention(
                        "thing",
                        Thing(variant["product"]["product_type"], (variant["product"]["handle"],), True),
                        *m.span(),
                    )
                )
        found += [m for noun in last if (m := self.name_before(folded, noun))]
        named = [m for m in found if m.key.handles or " " in folded[m.start : m.end]]
        return apart(
            found + [m for m in self.names_alone(folded) if not any(m.start < o.end and o.start < m.end for o in named)]
        )

    def names_alone(self, folded: str) -> list[Mention]:
        """Products that are known by their name, though the noun after it is not one for their kind."""
        found = []
        for match in re.finditer(r"\bthe ((?:[\w'&./-]+ ?){1,8})", folded):
            phrase = re.split(
                r" (?:in|and|to|for|or|but|is|was|i|into|that|from|with|the|as|at|on|now|so|if)\b|\. ", match[1]
            )[0].rstrip(". ")
            typed = words(phrase)
            names = [word for word in typed[:-1] if word in self.series and word not in KNOWN.everyday]
            if not names or any(fold(vendor) == phrase for vendor in self.vendors):
                continue
            nouns = {kind for noun, kinds in self.noun_table().items() if typed[-1] in noun.split() for kind in kinds}
            fits = [
                (len(p["words"] & set(typed)) + 2 * (p["product_type"] in nouns), p["handle"])
                for p in self.series[names[0]]
            ]
            if max(fits)[0] > 1 or not nouns:
                product = self.products[max(fits)[1]]
                start = match.start(1) + phrase.find(names[0])
                found.append(
                    Mention(
                        "thing",
                        Thing(product["product_type"], (product["handle"],), True),
                        start,
                        match.start(1) + len(phrase),
                    )
                )
        return found

    def name_before(self, folded: str, noun: Mention) -> Mention | None:
        """Read the words between a noun and its article as the name of a product."""
        edge = [None, *re.finditer(BOUNDARY, folded[: noun.start])][-1]
        start, article = (edge.end(), edge[0]) if edge else (0, "")
        typed = words(folded[start : noun.start])[-9:]
        fits = (
            []
            if article in ("a", "an", "some", "other", "any")
            else [self.name_fit(p, typed, folded[noun.start : noun.end]) for k in noun.key for p in self.kinds[k]]
        )
        if fits and max(fits)[0] > 0:
            top = max(fits)
            handles = tuple(fit[2] for fit in sorted(fits, reverse=True) if fit[0] == top[0])
            begin = folded.rfind(top[3], start, noun.start)
            return Mention("thing", Thing(self.products[handles[0]]["product_type"], handles, True), begin, noun.end)
        kind, said = noun.key[0], folded[noun.start : noun.end]
        is_proper = any(said in forms(n) for n in [fold(kind), *KNOWN.nouns[kind], *NOUNS.get(fold(kind), [])])
        if not is_proper and (typed or article not in ("the", "a", "an") or said in KNOWN.everyday):
            return None
        is_unknown = article == "the" and any(w.isalpha() and w not in KNOWN.everyday for w in typed[:1])
        return Mention(
            "thing", Thing(kind, (), is_unknown, article in ("the", "my", "that", "this")), noun.start, noun.end
        )

    def name_fit(self, product: Json, typed: list[str], noun: str) -> tuple[float, int, str, str]:
        title = product["words"]
        spelled = title | word_set(product["vendor"])
        hits = [w for w in typed if w in spelled or any(is_typo(w, word) for word in title)]
        described = word_set(
            fold(
                " ".join(v for k, v in product["variants"][0]["facts"].items() if k != "Brand")
                + " "
                + product["product_type"]
                + " and with for of in"
            )
        )
        names = [
            w
            for w in hits
            if w not in described and not w.isdigit() and (w not in KNOWN.everyday or w in words(product["title"])[:3])
        ]
        if not names:
            return 0, 0, "", ""
        score = len(hits) + len(names) + 0.3 * len((described - title) & set(typed)) + 0.2 * (set(words(noun)) <= title)
        return score, -len(title), product["handle"], names[0]

    def sections(self, text: str) -> list[Mention]:
        folded = fold(text)
        found = apart(
            [m for handle, title in self.collections.items() for m in locate("section", handle, fold(title), folded)]
        )
        capital = [m for m in found if text[m.start].isupper() or text[m.start].isdigit()]
        return capital or [
            m
            for m in found
            if not has(r"\b(?:of|an?|some|on)(?: \w+)? $", folded[: m.start].replace(" in ", " in in "))
        ]

    def scope(self, products: list[Json], only_options: bool = False) -> dict[str, list[str]]:
        found: dict[str, dict[str, None]] = defaultdict(dict)
        for product in products:
            for variant in product["variants"]:
                for name, value in variant["chosen" if only_options else "facts"].items():
                    found[name][value] = None
        return {name: list(values) for name, values in found.items()} | (
            {} if only_options else {"Brand": self.vendors}
        )


@cache
def word_set(folded: str) -> frozenset[str]:
    return frozenset(words(folded))


def find_values(scope: dict[str, list[str]], text: str, options: set[str]) -> list[Mention]:
    folded = fold(blank(text, find("money", text) + find("address", text) + find("card", text)))
    found, start = [], 0
    for sentence in sentences(folded):
        start = folded.index(sentence, start)
        found += [
            Mention(m.kind, m.key, m.start + start, m.end + start) for m in sentence_values(scope, sentence, options)
        ]
        start += len(sentence)
    return found


def find_rankings(text: str) -> list[Mention]:
    return apart(
        [
            Mention("ranking", name, *m.span())
            for name, pattern in RANKINGS.items()
            for m in re.finditer(pattern, fold(text))
        ]
    )


def lists(text: str, things: list[Mention]) -> list[Mention]:
    """Join things that are listed together, as in "the hat and two of the scarf", into one mention."""
    found: list[Mention] = []
    for thing in things:
        gap = fold(text[found[-1].end : thing.start]) if found else ""
        if (
            has(JOINT, gap)
            and not has(NOT_A_LIST, gap)
            and not has(r"\b(?:look|glance|friend|saw|got)\b", gap.replace("my friend", ""))
            and len(gap) < 110
        ):
            found[-1] = Mention("list", (*found[-1].key, thing), found[-1].start, thing.end)
        else:
            found.append(Mention("list", (thing,), thing.start, thing.end))
    return found


@cache
def catalog_of(name: str) -> Catalog:
    return Catalog(name)


@cache
def store_names() -> dict[str, str]:
    """By the name that each shows. Those of the suite in KEYWORD_AGENT_SUITE are open to it too."""
    suite = os.environ.get("KEYWORD_AGENT_SUITE")
    others = shopgym.load_suite(suite).stores.values() if suite else ()
    return {shopgym.load(name).name: name for name in STORES.split()} | {one.name: str(one.file.path) for one in others}
