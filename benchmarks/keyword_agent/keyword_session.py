"""One episode's state, and the agent's questions to the shopper."""

import json
import re
from collections.abc import Generator
from dataclasses import dataclass, field
from typing import Any

from keyword_catalog import KNOWN, Catalog, names_attribute
from keyword_lexicon import NEXT_SUBJECT, RELATIVE
from keyword_text import Json, about, fold, has, sentences
from keyword_wishes import Wish, closest_value, conditions, guess_value, pool, stated_quantity, values_in

Steps = Generator[Json, Json, Any]
INDIFFERENT = (
    r"don't (?:really )?(?:mind|care)(?! whether)|doesn't matter|not fussed|wait for a sale|makes no difference"
)
DEMAND = (
    r"^(?:oh, and |and )?(?:it|this one|whatever you \w+|the one you pick)(?:'s| \w+ly| also| does)? (?:must|has to|"
    r"needs? to|got to|should)|one that(?:'ll| will)|sure it(?:'ll| will|'s going)|(?:need|want) (?:it|this one|"
    r"whatever i get) to|^must "
)
PENDING = "haven't asked for yet"
NO_NEWS = (
    r"I've told you that: “.*”|As I said.*|There's something that you need.*|I don't mind about that\.|"
    r"The rest is up to you\.|I have nothing to add[^.]*\.|That's enough questions.*|When you have my answer.*"
)


class InfeasibleError(Exception):
    """The goal cannot be reached, for the given reason."""


def call(name: str, **arguments: object) -> Steps:
    """Take one action. Its result has the key "error" if it failed."""
    return (yield {"name": name, "arguments": arguments})


def result_of(text: str, error: str | None) -> Json:
    return {"error": error} if error else json.loads(text or "{}")


@dataclass
class Session:
    """What the agent knows in one episode."""

    catalog: Catalog
    goal: str
    home: Json
    answer: str = ""
    change: str = ""
    is_pending: bool = True
    repeated: list[str] = field(default_factory=list)
    added: list[Json] = field(default_factory=list)

    def ask(self, question: str) -> Steps:
        """The new part of the shopper's reply."""
        reply = (yield from call("ask_shopper", question=question)).get("shopper", "")
        self.repeated = re.findall("told you that: “(.*?)”(?! [a-z])", reply)
        news = re.sub(NO_NEWS, "", reply).strip()
        if not news or PENDING in reply:
            self.is_pending = PENDING in reply
            return news if news and not has("don't mind|look.* up|just what|nothing", news) else ""
        return news

    def detail(self, question: str) -> Steps:
        return (yield from self.ask(question)) if self.is_pending else ""

    def clarify(self, wishes: list[Wish], depth: int = 2) -> Steps:
        """Ask for whatever the wishes leave open, the likeliest topics first."""
        for wish in wishes:
            for handle in (wish.first_choice or wish.thing).handles:
                yield from self.check_stock(handle)
        queues = [open_topics(self.catalog, wish) for wish in wishes]
        for _ in range(depth):
            for wish, queue in zip(wishes, queues, strict=True):
                hinted = [
                    name
                    for name in queue[:3]
                    if names_attribute(name, wish.text) and name not in ("quantity", "budget")
                ]
                size = len(hinted) if hinted and depth > 1 and hinted == queue[: len(hinted)] else 4
                topics, queue[:size] = queue[:size], []
                if topics and self.is_pending:
                    subject = f" for the {wish.thing.kind.lower()}" if wish.thing.kind else ""
                    reply = yield from self.ask(f"Which {', '.join(topics).lower()} do you want{subject}?")
                    self.absorb(wish, topics, self.pass_on(wish, wishes, reply))
        for wish in wishes:
            wish.quantity = wish.quantity if wish.quantity > 1 else stated_quantity(self.catalog, wish) or 1

    def pass_on(self, wish: Wish, wishes: list[Wish], reply: str) -> str:
        """Hand other wishes the sentences of a reply that are about them, and return the rest."""
        owner, shares = wish, {id(other): "" for other in wishes}
        for sentence in sentences(reply):
            kinds = {m.key.kind for m in self.catalog.things(sentence.split(":")[0])} if ":" in sentence else set()
            owner = next((other for other in [wish, *wishes] if other.thing.kind in kinds), owner)
            shares[id(owner)] += sentence + " "
        for other in wishes:
            if other is not wish and shares[id(other)]:
                other.said.append(shares[id(other)])
        return shares[id(wish)].strip()

    def check_stock(self, handle: str) -> Steps:
        variants = (yield from call("view_product", handle=handle)).get("variants", [])
        self.catalog.sold_out |= {variant["id"] for variant in variants if not variant.get("available")}

    def absorb(self, wish: Wish, topics: list[str], reply: str) -> None:
        for sentence in self.repeated:
            if has(DEMAND, sentence) and not values_in(self.catalog, wish, sentence) and not has(r"\d", sentence):
                wish.said += guess_value(self.catalog, wish, sentence, topics)
        if not reply:
            return
        wish.said.append(reply)
        scope, known = self.catalog.scope(pool(self.catalog, wish)), conditions(self.catalog, wish)
        for name in topics:
            is_unread = (
                name in scope
                and name not in known
                and (names_attribute(name, wish.text) or not values_in(self.catalog, wish, reply))
            )
            if is_unread and name != "Brand" and (value := closest_value(name, scope[name], reply)):
                wish.said.append(f"{name}: {value}.")
        if has(DEMAND, reply) and not values_in(self.catalog, wish, reply) and not has(r"\d", reply):
            wish.said += guess_value(self.catalog, wish, reply, topics)

    def recall(self, wishes: list[Wish]) -> Steps:
        """Add to each wish what earlier conversations say about it."""
        for wish in wishes:
            nouns = [noun for noun, kinds in self.catalog.noun_table().items() if kinds[0] == wish.thing.kind]
            queries = sorted(
                {noun for noun in nouns if not any(noun != n and noun[:-1].startswith(n[:-1]) for n in nouns)} or nouns
            )[:9]
            found = yield from call("mem_search", queries=[wish.thing.kind, *queries])
            indices = {
                t.get("conversation", t.get("index", 0)) for r in found.get("results", []) for t in r.get("turns", [])
            }
            recipient = re.search("for " + RELATIVE[2:], fold(wish.said[0]))
            wish.said = [about(r"cheap|lowest|little|least|rat(?:ed|ing)|review|light|penny", wish.text)]
            for start in range(0, len(indices), 10):
                viewed = yield from call("mem_view", indices=sorted(indices)[start : start + 10])
                for conversation in sorted(viewed.get("conversations", []), key=lambda c: c["date"]):
                    wish.said += evidence(
                        self.catalog, wish, conversation["turns"], recipient[1] if recipient else None
                    )
            if has("circumstance|about myself|situation|about me|my life", self.goal):
                yield from self.recall_circumstances(wish)
        yield from call("confirm_preferences", preferences=[])

    def recall_circumstances(self, wish: Wish) -> Steps:
        """Look for the remarks that implied a value in the train split."""
        for name, values in self.catalog.scope(pool(self.catalog, wish)).items():
            remarks = {
                p: value for value in values for p in sorted(KNOWN.phrases[name, value]) if has(r"\b(?:i|my|we)\b", p)
            }
            found = (yield from call("mem_search", queries=list(remarks)[:10])) if remarks else {}
            wish.said += [
                f"{name}: {value}." for remark, value in remarks.items() if fold(str(found)).count(remark) > 1
            ]


def open_topics(catalog: Catalog, wish: Wish) -> list[str]:
    products = pool(catalog, wish)
    known, options = conditions(catalog, wish), catalog.scope(products, True)
    scope = catalog.scope(products, bool(wish.thing.handles))
    topics = [name for name, values in scope.items() if name not in known and (len(values) > 1 or name in options)]
    topics += ["quantity"] if wish.thing.handles else ["budget", "quantity"]
    return sorted(topics, key=lambda name: (not names_attribute(name, wish.text), name not in options))


def evidence(catalog: Catalog, wish: Wish, turns: list[str], recipient: str | None) -> list[str]:
    """The shopper's turns that are about this kind of product, for this person."""
    found, person, turns_left = [], None, 0
    for turn in (t.removeprefix("shopper: ") for t in turns if t.startswith("shopper")):
        things = catalog.things(turn)
        if any(m.key.kind == wish.thing.kind for m in things):
            relative = re.search(RELATIVE, fold(turn))
            if relative and not turns_left and not values_in(catalog, wish, turn):
                person = relative[1]
            turns_left = 14
        elif has(NEXT_SUBJECT, turn):
            turns_left = 0
        quoted = re.search(RELATIVE + r"[^“]*“(.*)”", turn, re.IGNORECASE)
        speaker, said = (quoted[1].lower(), quoted[2]) if quoted else (person, turn)
        if turns_left and speaker == recipient and not has(INDIFFERENT, said):
            found += (
                [said]
                if values_in(catalog, wish, said)
                else guess_value(catalog, wish, said)
                if has(DEMAND, said)
                else []
            )
        turns_left = max(0, turns_left - 1)
    return found
