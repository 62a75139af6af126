"""Learn synonyms, and how wishes are told from decoys, from the train suite."""

import json
import os
import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from keyword_catalog import KNOWN, catalog_of, find_rankings, find_values, lists
from keyword_choice import Chooser, Features, features
from keyword_text import Json, Mention, find, fold, has, words

KINDS = (
    "address",
    "email",
    "password",
    "quote",
    "date",
    "money",
    "order",
    "street",
    "days",
    "place",
    "method",
    "name",
    "code",
)
FILLER = (
    r"^(?:(?:be|have|come|as|in|with|which|that's|that|will|going|to|the|an?) )+(?=.{4})|(?<=.{5}) (?:one|size)$|\.$"
)


def parts_of(task: Json) -> list[Json]:
    facts = [fact for need in task.get("memory", {}).get("needs", []) for fact in need["facts"]]
    return task.get("parts", []) + [fact["part"] for fact in facts if "part" in fact]


def learn_noun(product: Json, text: str, name: list[str]) -> None:
    """What follows the words of a product's name is a noun for its kind."""
    noun = " ".join(text.split()[len(" ".join(name).split()) :])
    if noun and not has(r"\d|[(,]", noun) and not set(words(noun)) & set(words(" ".join(name))):
        KNOWN.nouns[product["product_type"]].add(noun)


def learn_words(task: Json) -> None:
    for need in task.get("memory", {}).get("needs", []):
        if need.get("called"):
            KNOWN.nouns[need["kind"]].add(fold(need["called"]))
    for part in parts_of(task):
        loose, text = part.get("loose", {}), fold(part["text"])
        if "attribute" in loose and len(text) < 130:
            stated = part.get("states", [""])[0]
            value = stated if stated in loose["values"] else loose["values"][0]
            short = re.sub(FILLER, "", text)
            KNOWN.phrases[loose["attribute"], value].add(text if short in KNOWN.everyday else short)
        elif loose.get("words") and (
            product := catalog_of(task["store"]).products.get(loose["meant"].get("product", [""])[0])
        ):
            learn_noun(product, text, loose["words"])
        elif (
            (kind := loose.get("meant", {}).get("type"))
            and isinstance(kind, str)
            and not loose.get("words")
            and len(text) < 30
        ):
            KNOWN.nouns[kind].add(re.sub(r"^(?:an?|some|the) |^(?:an? )?\w+ of (?!drawers)", "", text))


def learn_everyday(tasks: list[Json]) -> None:
    """Words that occur in many stores' goals, outside the names of things, belong to none of them."""
    seen = set()
    for task in tasks:
        text = task["goal"]
        for part in task.get("parts", []):
            if len(part["text"]) < 45 and part.get("topic") != "story":
                text = text.replace(part["text"], " ")
        seen |= {(word, task["store"]) for word in words(re.sub(r"(?<=\w )[A-Z]\w+", "", text))}
    KNOWN.everyday |= {word for word, count in Counter(word for word, _ in seen).items() if count >= 4}
    KNOWN.everyday -= {"black", "white", "blue", "green", "grey", "red", "pink", "yellow", "beige", "orange"}


@cache
def goal_kinds(store: str, goal: str) -> set[str]:
    return {m.key.kind for m in catalog_of(store).things(goal)}


def rival_groups(task: Json, text: str) -> Iterator[list[Mention]]:
    catalog = catalog_of(task["store"])
    yield from (find(kind, text) for kind in KINDS)
    yield find_rankings(text)
    if any(part.get("topic") == "quantity" and part["text"] in text for part in task.get("parts", [])):
        yield find("count", text)
    if has("stars", text):
        yield find("stars", text)
    yield lists(text, catalog.things(text))
    if task["skill"] in ("browse", "filter"):
        yield catalog.sections(text)
    topics = {part.get("topic") for part in parts_of(task)}
    kinds = goal_kinds(task["store"], task["goal"])
    scope = catalog.scope([product for kind in sorted(kinds) for product in catalog.kinds[kind]])
    values = find_values({name: scope[name] for name in scope if name in topics or name == "Brand"}, text, set(scope))
    yield from ([m for m in values if m.kind == name] for name in scope)


def is_wanted(mention: Mention, text: str, parts: list[Json]) -> bool:
    said = fold(text[mention.start : mention.end]).strip('"')
    key = fold(str(mention.key)).removesuffix(".0").replace("_", "-")
    for part in parts:
        plain = fold(part["text"])
        if key in [fold(str(state)) for state in part.get("states", [])] or plain == said:
            return True
        if (
            mention.kind in ("list", "method", "order", "date", "days", "place")
            and (part.get("states") or part.get("loose"))
            and len(plain) < 70
        ):
            start = fold(text).find(plain)
            if 0 <= start < mention.end and mention.start < start + len(plain):
                return True
    return False


def avoided_values(task: Json) -> set[str]:
    checks = [inner for check in task["checks"] for inner in check.get("wanted", [check])]
    items = [item for check in checks for item in check.get("items", [])]
    return {str(value) for item in items for value in [item.get("not_vendor", ""), *item.get("without", {}).values()]}


def pairs_of(task: Json) -> Iterator[tuple[bool, Features, Features]]:
    """Whether the shopper names something to avoid, with the features of that thing and of a decoy."""
    parts, avoided = parts_of(task), avoided_values(task)
    texts = [part["text"] for part in parts if len(part["text"]) > 35]
    for text in dict.fromkeys([*texts, *([task["goal"]] if task["skill"] in ("returns", "shipping") else [])]):
        for group in rival_groups(task, text):
            wanted = [m for m in group if len(group) > 1 and is_wanted(m, text, parts)]
            for good in wanted:
                is_avoided = str(good.key) in avoided
                yield from (
                    (is_avoided, features(text, good, group), features(text, bad, group))
                    for bad in group
                    if bad not in wanted
                )


@cache
def choosers() -> tuple[Chooser, Chooser]:
    """One ranker for what is wanted, and one for what is to be avoided."""
    wanting, avoiding = Chooser(), Chooser(mood=-1)
    if folder := os.environ.get("KEYWORD_AGENT_TRAIN"):
        tasks = [json.loads(line) for line in Path(folder, "tasks.jsonl").read_text(encoding="utf-8").splitlines()]
        learn_everyday(tasks)
        for task in tasks:
            learn_words(task)
        pairs = [pair for task in tasks for pair in pairs_of(task)]
        wanting.train([(good, bad) for is_avoided, good, bad in pairs if not is_avoided])
        avoiding.train([(good, bad) for is_avoided, good, bad in pairs if is_avoided])
    return wanting, avoiding


def trained_chooser() -> Chooser:
    return choosers()[0]
