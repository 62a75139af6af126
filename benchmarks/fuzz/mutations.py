"""Seeded damage to bytes, text and JSON data."""

import copy
import json
import re
from collections.abc import Iterator
from random import Random
from typing import Any

NUMBERS = [0, -1, 1, 2, 13, 255, 256, 10**6, 10**9, 10**12, 2**31, 2**63 - 1, 2**63, 10**30, 10**400, 0.001, 0.5, 1e308]
WORDS = [
    *"NaN inf -0 1e999 1e-999 1e999999999 0x10 1_0 1,5 1.2.3 ٣ ² ½ Ⅷ 100% null true ~ *a &a << !!a .. / \\ %ff".split(),
    *"{ } [ ] ( ) {a} {0} {{7}} ${a} <a> </ <!-- ]]> &#0; &#xD800; \" ' ` , ; : = + | # ? & - . ß İ ǅ 戸 🙂".split(),
    *"0001-01-01 9999-12-31 2026-02-30 0001-01-01T00:00:00+23:59 9999-12-31T23:59:59-23:59 JPY KWD ar_EG all".split(),
    *["", " ", "\0", "\t", "\n", "\r", "\x85", "\u2028", "\u0301", "\u200b", "\ufeff", "\ud800", "\\ud800"],
    *["9" * 5000, "a" * 300, "[" * 3000, '{"a":' * 3000, *map(str, NUMBERS)],
]
SHAPES = [None, True, False, [], {}, [[]], [None], [{}], {"": ""}, {"a": {"b": []}}, float("nan"), float("inf")]


def raw(text: str) -> bytes:
    return text.encode(errors="surrogatepass")


def mutated(random: Random, data: bytes) -> bytes:
    for _ in range(random.choice([1, 1, 1, 2, 4])):
        start = random.randint(0, len(data))
        end = start + random.choice([0, 1, 3, 20])
        words = list(re.finditer(rb"[\w.]+", data[:20_000]))
        if words and random.random() < 0.6:  # a whole word, so that the syntax around it often stays sound
            start, end = random.choice(words).span()
        piece = random.choice(
            [
                *(raw(word) for word in random.choices(WORDS, k=5)),
                random.choice(words)[0] if words else b"",
                random.randbytes(2),
                data[start : end + 1][:30] * random.choice([2, 50, 3000]),  # for what takes more than linear time
                b"",
            ]
        )
        data = data[:start] + piece + (data[end:] if random.random() < 0.95 else b"")
    return data


def mutated_text(random: Random, text: str) -> str:
    return mutated(random, raw(text)).decode(errors="surrogateescape")


def reshaped(random: Random, tree: Any) -> Any:
    """A copy of JSON data, with a value or two replaced, moved or gone."""
    root = [copy.deepcopy(tree)]
    for _ in range(random.choice([1, 1, 2])):
        places = list(_places(root))
        (parent, key), (other, other_key) = random.choices(places, k=2)
        old, way = parent[key], random.random()
        if way < 0.1 and parent is not root:
            del parent[key]
        elif way < 0.15 and isinstance(parent, dict):
            parent[random.choice(WORDS)] = parent.pop(key)
        elif way < 0.3:
            parent[key] = copy.deepcopy(other[other_key])
        elif way < 0.5 and isinstance(old, str):
            parent[key] = mutated_text(random, old)
        elif way < 0.7 and isinstance(old, int | float):
            parent[key] = random.choice(NUMBERS)
        else:
            parent[key] = copy.deepcopy(random.choice(random.choice([WORDS, NUMBERS, SHAPES])))
    return root[0]


def _places(node: Any) -> Iterator[tuple[Any, Any]]:
    for key in node if isinstance(node, dict) else range(len(node)) if isinstance(node, list) else ():
        yield node, key
        yield from _places(node[key])


def mutated_json(random: Random, data: bytes) -> bytes:
    """Of one document, or of one on each line."""
    if random.random() < 0.25:
        return mutated(random, data)
    lines = data.splitlines() if data.startswith(b'{"') else [data]
    place = random.randrange(len(lines))
    lines[place] = json.dumps(reshaped(random, json.loads(lines[place]))).encode()
    return b"\n".join([*lines, b""])
