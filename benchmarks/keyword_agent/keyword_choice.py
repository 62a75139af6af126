"""Tell the thing that a shopper wants from the one that they only mention, by the words around each."""

import math
import random
import re
from collections import defaultdict
from itertools import pairwise
from typing import Any

from keyword_lexicon import BAD, GOOD, NEGATION
from keyword_text import Mention, find, fold, has

Features = dict[str, float]
CLAUSE = (
    r"[.,;!?]|\b(?=but|whereas|while|though|although|and|so|because|until|unlike|since|then|instead of|rather than|"
    r"not @)\b"
)
POINTERS = {r"the (?:first|former)\b(?! time)": 0, r"the (?:second|latter)\b(?! time)": 1}
TOKEN = r"[\w']+|[@#.,;:?]"


def masked(text: str, mention: Mention, rivals: list[Mention]) -> tuple[str, str]:
    """The nearby text before and after a mention, with its rivals written as #."""
    text = fold(text)
    for rival in sorted(rivals, key=lambda m: -m.start):
        text = text[: rival.start].replace("@", " ") + ("\0" if rival == mention else "#") + text[rival.end :]
    before, _, after = text.replace("'", "").partition("\0")
    pieces = re.split(r"(?<=[.?!]) ", before)
    start = -2 if len(pieces) > 1 and "#" in pieces[-2] else -1
    return " ".join(pieces[start:]), " ".join(re.split(r"(?<=[.?!]) ", after)[:2])


def tone(clause: str) -> float:
    """Whether a clause speaks well or ill of its subject, from -1 to 1."""
    good, bad = len(re.findall(GOOD.replace("'", ""), clause)), len(re.findall(BAD.replace("'", ""), clause))
    if has(NEGATION + r"|\b(?:is|was|has|have|had|does|could|would)nt\b", clause):
        return 0.5 if bad > good else -0.7
    return math.tanh((good - bad) * 0.7)


def features(text: str, mention: Mention, rivals: list[Mention]) -> Features:
    before, after = masked(text, mention, rivals)
    left, right = re.findall(TOKEN, before), re.findall(TOKEN, after)
    clause = re.split(CLAUSE, before)[-1].split("#")[-1] + " @ " + re.split(CLAUSE, after)[0].split("#")[0]
    place = "later" if "#" in before else "first"
    trailing = re.split("[#.]", after)[0]
    found = {"tone": 2 * tone(clause), "trailing tone": tone(trailing), place: 0.5}
    for size in (1, 2, 3):
        found["<" + " ".join(left[-size:])] = found[">" + " ".join(right[:size])] = 0.7
    near = re.findall(TOKEN, clause)
    found |= {"near " + word[:5]: 0.5 for word in near}
    found |= {f"near {a} {b}": 0.4 for a, b in pairwise(near)}
    found |= {"left " + word[:6]: 0.55 for word in re.findall(TOKEN, re.split("[#.]", before)[-1])}
    found |= {"right " + word[:6]: 0.55 for word in re.findall(TOKEN, trailing)}
    found |= {f"{place} {a} {b}": 0.15 for a, b in pairwise([*left, "#", *right])}
    for pattern, index in POINTERS.items():
        if (place == "later") == index and (pointer := re.search(pattern + "[^.,]*", after)):
            found["pointed at"] = -1 if tone(pointer[0]) < 0 else 1
    return found


class Chooser:
    """A linear ranker, trained on pairs of a wanted mention and a decoy."""

    def __init__(self, mood: int = 1) -> None:
        self.weights: Features = defaultdict(
            float, {"tone": 1.0 * mood, "trailing tone": 0.3 * mood, "pointed at": 1.0}
        )

    def train(self, pairs: list[tuple[Features, Features]]) -> None:
        shuffler = random.Random(0)
        for _ in range(8):
            shuffler.shuffle(pairs)
            for wanted, decoy in pairs:
                step = 0.15 / (1 + math.exp(min(30, self.weigh(wanted) - self.weigh(decoy))))
                for sign, found in ((step, wanted), (-step, decoy)):
                    for name, value in found.items():
                        self.weights[name] += sign * value * (0.1 if "tone" in name else 1)

    def weigh(self, found: Features) -> float:
        return sum(self.weights.get(name, 0) * value for name, value in found.items())

    def rank(self, text: str, mentions: list[Mention]) -> list[Mention]:
        """The mentions, the most wanted first."""
        if len(mentions) < 2:
            return mentions
        return sorted(mentions, key=lambda m: -self.weigh(features(text, m, mentions)))

    def best(self, text: str, mentions: list[Mention]) -> Any:
        return self.rank(text, mentions)[0].key if mentions else None

    def pick(self, kind: str, text: str) -> Any:
        return self.best(text, find(kind, text))
