"""Read what a shopper wants to buy, and find the variants that fit."""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from keyword_catalog import JOINT, KNOWN, Catalog, Thing, find_rankings, find_values, lists, names_attribute
from keyword_learning import choosers, trained_chooser
from keyword_lexicon import AVOID, RELATIVE, SIZE_DOWN, SIZE_UP, SUBSTITUTE
from keyword_text import NUMBER, Json, Mention, about, apart, blank, find, fold, has, number, sentences, words

SIZES = ["XXS", "XS", "S", "S/M", "M", "M/L", "L", "L/XL", "XL", "XXL", "3XL"]
ROUTE = r"filter|menus?\b|search|navigat|click through|brows"
TOTAL = (
    r"not counting|total|in all|the lot|whole (?:cart|basket)|everything|altogether|before (?:shipping|tax)|excluding"
)
SPENT = (
    r"\bowe|(?:since|already) spent|has gone|[\ds€] of (?:it|that|which|this)\b|keep \S+( \w+)? back|"
    r"what(?:ever)?(?:'s| is)? (?:left|remains)|the rest|remainder|minus|less the"
)
CORRECTION = (
    r"(?:^|(?<=[.?!] ))(?:hang on|oops|actually,|wait,|no,? wait|sorry,|scratch that|no, |i take that back|"
    r"change of plan|whoops|on second thoughts?|hold on|correction)"
)
COUNT = r"\b(?:one|two|three|four|five|six|seven|eight|nine|ten|\d\d?)\b"

NOT_A_COUNT = (
    r"\b(?:the|those|these|last|past) (?:two|three)\b|\w+ (?:of the|different|years?|months?|times|sizes|hours?|"
    r"minutes|friends|shops|people)\b|\d+[./]\d+|\w+-\w+"
)


@dataclass
class Wish:
    """One line of the cart to be, and all that the shopper has said about it."""

    thing: Thing
    said: list[str] = field(default_factory=list)
    section: str | None = None
    is_choice: bool = False
    first_choice: Thing | None = None
    quantity: int = 1
    is_shared_budget: bool = False

    @property
    def text(self) -> str:
        return " ".join(self.said)


def pool(catalog: Catalog, wish: Wish) -> list[Json]:
    if wish.thing.handles:
        return [catalog.products[handle] for handle in wish.thing.handles]
    products = catalog.in_collection(wish.section) if wish.section else catalog.kinds.get(wish.thing.kind, [])
    return [p for p in products if p["product_type"] == wish.thing.kind] or products


def values_in(catalog: Catalog, wish: Wish, text: str) -> list[Mention]:
    products = catalog.kinds[wish.thing.kind] if wish.thing.handles else pool(catalog, wish)
    scope = catalog.scope(products, bool(wish.thing.handles))
    options = {*catalog.scope(products, True), "Brand"}
    own = catalog.scope(pool(catalog, wish), True)
    scope = {name: sorted(values, key=lambda v: v not in own.get(name, [])) for name, values in scope.items()}
    nouns = [m for m in catalog.things(text) if m.key.handles or m.key.kind == wish.thing.kind]
    found = find_values(scope, blank(text, nouns), options)
    longer = (
        [
            m
            for m in find_values(scope, text, options)
            if any(m.start < n.start < m.end and not n.key.handles for n in nouns)
        ]
        if nouns
        else []
    )
    return apart(found + longer)


def neighbour(value: str, values: list[str], step: int) -> str:
    ordered = sorted(
        {*values, value},
        key=lambda v: SIZES.index(v) if v in SIZES else number(v) * (1000 if has(r"\d (?:kg|l|tb)$", v) else 1),
    )
    return ordered[max(0, min(len(ordered) - 1, ordered.index(value) + step))]


def conditions(catalog: Catalog, wish: Wish) -> dict[str, tuple[list[str], bool]]:
    """For each attribute, its mentioned values (likeliest first) and whether the first is to be avoided."""
    found = {}
    for passage in [part for text in wish.said for part in re.split(CORRECTION, text, flags=re.IGNORECASE)]:
        mentions = values_in(catalog, wish, passage)
        for name in dict.fromkeys(m.kind for m in mentions):
            rivals = [m for m in mentions if m.kind == name]
            found[name] = read_rivals(passage, rivals, catalog.scope(pool(catalog, wish)).get(name, []))
    return found


def read_rivals(passage: str, rivals: list[Mention], offered: list[str]) -> tuple[list[str], bool]:
    start = passage.rfind(". ", 0, rivals[0].start) + 1
    near = fold(" ".join(sentences(passage[start:])[:2]))
    own = near if len(rivals) > 1 else fold(passage[start : rivals[0].end + 40].split(". ")[0])
    is_avoided = (
        has(AVOID, own) or has(r"(?:anything|everything|something) else is (?:fine|fair|ok|up to)", near)
    ) and not has(r"(?:skip|ignore|avoid) (?:every|all|any)|nobody but|nothing but|or nothing", own)
    ranked = list(dict.fromkeys(m.key for m in choosers()[is_avoided].rank(passage, rivals)))
    if len(ranked) == 2 and has(r"\bchange (?:it )?(?:from |the )?$", passage[: rivals[0].start]):
        return [rivals[-1].key], False
    if not (ranked[0] in SIZES or has(r"\d", ranked[0])):
        return ranked, is_avoided
    step = has(SIZE_UP, near) - has(SIZE_DOWN, near)
    if len(ranked) == 2 and has(r"in between|between (?:the|those|them)|middle|halfway", near):
        above = neighbour(ranked[0], offered, 1)
        return [
            above
            if neighbour(above, [*offered, *ranked], 1) == ranked[1] != above
            else neighbour(ranked[1], offered, 1)
        ], False
    return ([neighbour(ranked[0], offered, step)], False) if step and len(ranked) == 1 else (ranked, is_avoided)


def total_budget(text: str) -> int | None:
    parts = sentences(text)
    near = [
        s
        for i, s in enumerate(parts)
        if has(TOTAL, " ".join(parts[max(0, i - 1) : i + 2])) and not has(r"%|minimum|capped", s)
    ]
    return price_range(" ".join(near))[1]


def price_range(text: str) -> tuple[int, int | None]:
    found = find("money", text)
    amounts = [m.key for m in found]
    if not found:
        return 0, None
    if len(found) == 2 and has(SPENT, text) and not has(r"left of|out of this", text):
        return 0, max(amounts) - min(amounts)
    for low, high in pairwise(found):
        gap = text[low.end : high.start]
        if (
            low.key < high.key
            and (
                has(r"^ ?(?:to|-|or above|or over) ?$", gap) or (gap == " and " and has("between $", text[: low.start]))
            )
            and not has("budget|limit|stretch", text[max(0, low.start - 20) : low.start])
        ):
            return low.key, high.key
    floor = (
        r"(?:at least|start(?:ing)? (?:at|from)|(?:anything|nothing|go) (?:under|below|cheaper than|less than)|"
        r"no less than|minimum(?: of| is)?|floor(?: of| is)?) $"
    )
    floors = [m for m in found if has(floor, text[: m.start]) and len(found) > 1]
    rest = [m for m in found if m not in floors and (not floors or m.key > floors[0].key)]
    return (floors[0].key if floors else 0), trained_chooser().best(text, rest)


def least_rating(text: str) -> float:
    said = fold(about(r"\bstars?\b|rating|review score|rated", text))
    return trained_chooser().pick("stars", said) or 0


def quantity_in(text: str, is_bare: bool = False) -> int | None:
    text = fold(text)
    people = re.findall(
        rf"({COUNT})(?:(?: \w+)? for (?:me|my|each|the|a|our|him|her)| to (?:give|keep|use)| as a (?:gift|spare|"
        r"present))",
        text,
    )
    if len(people) > 1:
        return sum(int(number(count)) for count in people)
    if (stock := re.search(rf"already (?:have|own|got) ({COUNT})", text)) and (
        group := re.search(rf"({COUNT}) of us|need ({COUNT})", text)
    ):
        return int(number(group[0]) - number(stock[1]))
    if has(r"one each|each of|apiece|one for (?:each|every)|each (?:need|want|get)", text) and has(
        r"\b(?:me|myself|us|and i)\b", text
    ):
        group = re.search(rf"(?:my|the|are|all) ({COUNT})", text)
        return int(number(group[1])) + (not has("of us", text)) if group else 1 + len(re.findall(RELATIVE, text))
    tail = "" if is_bare else r"(?= of (?:them|those|these|it)\b)"
    counts = [Mention("count", number(m[0]), *m.span()) for m in re.finditer(COUNT + tail, text)]
    count = trained_chooser().best(text, [m for m in counts if m.key > 1])
    return int(count) if count and count > 1 else None


def stated_quantity(catalog: Catalog, wish: Wish) -> int | None:
    """A count in the sentences after the request, once sizes, prices and names are left out."""
    for text in wish.said[::-1]:
        taken = (
            values_in(catalog, wish, text)
            + catalog.things(text)
            + find("money", text)
            + find("days", text)
            + find("quote", text)
        )
        rest = re.sub(NOT_A_COUNT, "", fold(blank(text, taken)))
        counted = " ".join(s for s in sentences(rest) if not has(r"~ \.$|star|rating|score|size|floors|%", s))
        if count := quantity_in(counted, is_bare=bool(wish.thing.handles) and not wish.is_choice):
            return count
    return None


def price_and_rank(catalog: Catalog, wish: Wish, variants: list[Json]) -> list[Json]:
    text = wish.text
    if not wish.thing.handles:
        low, high = (0, None) if wish.is_shared_budget else price_range(text)
        stars = least_rating(text)
        variants = [v for v in variants if low <= v["price"] <= (high or v["price"])]
        variants = [v for v in variants if not stars or (catalog.rating(v["product"]).get("average") or 0) >= stars]
        if has(
            r"on sale|marked down|discounted|reduced|on offer|markdown|price cut|in the sale|sale (?:item|price)", text
        ):
            variants = [v for v in variants if (v["compare_at_price"] or 0) > v["price"]]
    orders = {
        "dearest": lambda v: -v["price"],
        "lightest": lambda v: v["grams"],
        "best_rated": lambda v: -(catalog.rating(v["product"]).get("average") or 0),
        "most_reviewed": lambda v: -(catalog.rating(v["product"]).get("count") or 0),
    }
    if wish.thing.handles and not wish.is_choice:
        return sorted(variants, key=lambda v: (wish.thing.handles.index(v["product"]["handle"]), v["price"]))
    return sorted(variants, key=orders.get(trained_chooser().best(text, find_rankings(text)), lambda v: v["price"]))


def fitting(catalog: Catalog, wish: Wish, is_lenient: bool = True, in_stock: bool = True) -> list[Json]:
    """The variants that fit, best first. If none does, a lenient search doubts its own reading."""
    variants = [v for p in pool(catalog, wish) for v in p["variants"] if catalog.is_stocked(v) or not in_stock]
    wanted = conditions(catalog, wish)
    if wish.first_choice and wish.first_choice.handles:
        first = catalog.products[wish.first_choice.handles[0]]
        if stocked := [v for v in first["variants"] if catalog.is_stocked(v)]:
            return sorted(
                stocked, key=lambda v: sum(v["facts"].get(n) != ranked[0] for n, (ranked, _) in wanted.items())
            )
        same = about(r"\bsame\b|match|share|in common|identical", wish.text)
        wanted |= {
            name: ([value], False) for name, value in first["attributes"] if has(rf"\b{re.escape(name)}\b", same)
        }
    optional = about(
        r"flexible|worry about|give (?:up|way)|compromise|negotiable|if (?:nothing|there's no)|can go\b", wish.text
    )

    def misses(variant: Json) -> float:
        cost = 0.0
        for name, (ranked, is_avoided) in wanted.items():
            value = variant["facts"].get(name)
            if (value == ranked[0]) == is_avoided:
                cost += 0.1 if names_attribute(name, optional) else 0.7 if value in ranked else 1
        return cost

    variants = price_and_rank(catalog, wish, variants) or (variants if is_lenient else [])
    least = min(map(misses, variants), default=0)
    return [v for v in variants if misses(v) == least] if is_lenient or least < 0.5 else []


def wanted_things(text: str, things: list[Mention]) -> list[Mention]:
    """The listed things that are asked for, without later references to them."""
    fresh = [m for i, m in enumerate(things) if m.key.handles or not any(o.key.kind == m.key.kind for o in things[:i])]
    if not fresh:
        return []
    opening = sentences(text[fresh[0].start :])
    end = fresh[0].start + len(" ".join(opening[:3]))
    fresh = [
        m
        for m in fresh
        if m is fresh[0]
        or (
            m.start < end
            and (
                m.key.is_named
                or not m.key.is_definite
                or fresh[0].key.is_definite
                or has("stock", text[m.start - 25 : m.start])
            )
        )
    ]
    return list(trained_chooser().best(text, lists(text, fresh)))


def own_words(text: str, thing: Mention, things: list[Mention]) -> str:
    """The part of its sentence that describes one thing."""
    start = max(text.rfind(mark, 0, thing.start) for mark in (". ", "? ", "! ")) + 1
    end = thing.start + len(sentences(text[thing.start :])[0])
    cut = JOINT + r"|\b(?:the|an?)\b(?! (?:small|medium|large|extra|size|half))"
    if before := [
        m for m in things if start <= m.start < thing.start and (m.key.is_named or m.key.kind != thing.key.kind)
    ]:
        gap = text[before[-1].end : thing.start]
        joints = list(re.finditer(JOINT, gap)) or list(re.finditer(rf"(?:{COUNT} of )?(?:{cut})", gap))
        start = before[-1].end + (joints[-1].start() if joints else 0)
    if after := [m for m in things if thing.start < m.start < end and (m.key.is_named or m.key.kind != thing.key.kind)]:
        gap = text[thing.end : after[0].start]
        joints = list(re.finditer(JOINT, gap)) or list(re.finditer(cut, gap))
        end = thing.end + (joints[-1].start() if joints else len(gap))
    return text[start:end] + " ."


def share_sentences(catalog: Catalog, wishes: list[Wish], rest: list[str]) -> None:
    """Give each remaining sentence to the wish that it names, or that still lacks what it states."""
    owner, open_attributes = wishes[0], set()
    for sentence in rest:
        if len(wishes) > 1:
            kinds = {m.key.kind for m in catalog.things(sentence)}
            named = [w for w in wishes if w.thing.kind in kinds]
            stated = {id(w): values_in(catalog, w, sentence) for w in wishes}
            if named:
                owner = named[0]
            elif not open_attributes & {m.kind for m in stated[id(owner)]}:
                owner = max([owner, *wishes], key=lambda w: news(catalog, w, stated[id(w)]))
            found = values_in(catalog, owner, sentence)
            open_attributes = {found[0].kind} if len(found) == 1 else set()
        owner.said[-1] += " " + sentence


def news(catalog: Catalog, wish: Wish, mentions: list[Mention]) -> int:
    known, scope = conditions(catalog, wish), catalog.scope(pool(catalog, wish))
    return sum(m.kind not in known and m.key in scope.get(m.kind, []) for m in mentions)


def split_section(catalog: Catalog, text: str) -> tuple[str | None, str]:
    """The collection that is asked for, and the text without the names of collections."""
    for quote in find("quote", text):
        if found := [h for h, title in catalog.collections.items() if fold(title) == fold(quote.key)]:
            return found[0], blank(text, [quote])
    if has(ROUTE, text) and (found := catalog.sections(text)):
        found = [m for m in found if m.start < found[0].start + 190]
        return trained_chooser().best(text, found), blank(text, found)
    return None, text


def read_wishes(catalog: Catalog, text: str) -> list[Wish]:
    section, text = split_section(catalog, text)
    things = catalog.things(text)
    if section and has(ROUTE, text):
        kinds = {p["product_type"] for p in catalog.in_collection(section)}
        things = [
            Mention("thing", Thing(m.key.kind), m.start, m.end)
            for m in things
            if m.key.kind in kinds and not m.key.is_definite
        ]
        if not things or has(r"(?:add|put|for|find|to|pick|get|choose) (?:something|anything)", text):
            return [Wish(Thing(""), [text], section)]
    named = [m for m in things if m.key.is_named]
    if (
        named
        and has(SUBSTITUTE, text)
        and not has(r"(?:n't|no|not)[^.]{0,12} substitut", text)
        and not has(r"ignore any sold|versions?\b|variants", text)
    ):
        first = trained_chooser().best(text, named)
        return [Wish(Thing(first.kind), [blank(text, named)], section, first_choice=first)]
    corrected = re.split(CORRECTION, text, flags=re.IGNORECASE)
    if len(corrected) > 1 and named and named[-1].start > len(corrected[0]) and len(named) > 1:
        text = text[len(corrected[0]) :] if has(r"size|colou?r", text[named[-1].end :]) else blank(text, named[:-1])
        things = [m for m in catalog.things(text) if m.key.is_named]
    chosen = wanted_things(text, things)
    if len(named) > 1 and find_rankings(text) and not find("card", text) and not has("shipping|delivery|code", text):
        chosen = chosen if len(chosen) > 1 else named
        handles = tuple(m.key.handles[0] for m in chosen if m.key.handles)
        return [Wish(Thing(chosen[0].key.kind, handles, True), [text], is_choice=True)]
    wishes = [Wish(m.key, [own_words(text, m, things)]) for m in chosen]
    for wish in wishes:
        count = re.search(rf"({COUNT}) (?:of (?:the|item)|(?:pairs|packs|units|copies|bottles) of|x )", fold(wish.text))
        wish.quantity = int(number(count[1])) if count else 1
        if section and any(p["product_type"] == wish.thing.kind for p in catalog.in_collection(section)):
            wish.section = section
    heads = [text[m.start : m.end] for m in things if m in chosen or m.key.handles]
    firsts = {next((s for s in sentences(text) if head in s), "") for head in heads}
    if wishes:
        share_sentences(catalog, wishes, [s for s in sentences(text) if s not in firsts])
    return wishes


def guess_value(catalog: Catalog, wish: Wish, text: str, names: list[str] | None = None) -> list[str]:
    """Restate a requirement in which no value was recognised, if some attribute's value or name comes close."""
    known, scope = conditions(catalog, wish), catalog.scope(pool(catalog, wish), bool(wish.thing.handles))
    unread = [name for name in names or scope if name in scope and name not in known and name != "Brand"]
    for name in sorted(unread, key=lambda name: not names_attribute(name, text)):
        if value := closest_value(name, scope[name], text):
            return [f"{name}: {value}."]
    switches = [name for name in unread if "Yes" in scope[name]]
    switches = [name for name in switches if closest_value("", [name], text)] or switches
    return [f"{switches[0]}: Yes."] if len(switches) == 1 else []


def closest_value(name: str, values: list[str], reply: str) -> str | None:
    """Guess a value from a paraphrase, by the stems that it shares with the value and its known paraphrases."""
    stems = {word[:4] for word in words(reply) if word not in KNOWN.everyday} - {word[:4] for word in words(name)}
    stems |= {str(int(number(m[0]))) for m in re.finditer(NUMBER, fold(reply)) if m[0] != "one"}
    shared = {v: len(stems & {w[:4] for w in words(" ".join([v, *KNOWN.phrases[name, v]]))}) for v in values}
    best = max(values, key=lambda value: shared[value])
    return best if shared[best] else None
