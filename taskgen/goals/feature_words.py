"""An option's or attribute's value in a shopper's words."""

import re

from shopgym.common.nouns import is_plural
from shopgym.taskgen.goals.english import a, is_adjective, lower
from shopgym.taskgen.scene import Scene

# Single words that do not read well as "a linen lining" does.
_NOT_AFTER_AN_ARTICLE = set(
    "activity artwork blossom cast classification cleanup concentration configuration connection contents coverage "
    "exposure "
    "farming footage fruit fuel gender genre grape graphics hardware instrument insulation interface kit level loaf "
    "medium mix nut olive operation placement preparation preserve purpose recipe ripeness seasoning setting slicing "
    "species stabilization storage subject topic upholstery variety".split()
)
_PACKING = re.compile(r"(pack|set|case|box|bag) size|pack|container|quantity")


def feature_words(scene: Scene, name: str, value: str) -> tuple[str, str]:
    """To follow "it must", and for a list."""
    if value in ("Yes", "No"):
        return whether(name, value == "Yes")
    return _verb(scene, name, value), f"{lower(name)}: {value}"


def whether(name: str, is_so: bool) -> tuple[str, str]:
    label = lower(name)
    if label.endswith(" included"):
        return (f"have the {label}", label) if is_so else (f"have no {label}", f"no {label}")
    if is_adjective(name):
        return (f"be {label}", label) if is_so else (f"not be {label}", f"not {label}")
    thing = label if is_plural(name) or label.endswith(("storage", "mesh")) else a(label)
    return (f"have {thing}", f"with {thing}") if is_so else (f"have no {label}", f"no {label}")


def _verb(scene: Scene, name: str, value: str) -> str:
    label, plain = lower(name), lower(value)
    if label in ("color", "colour"):
        return scene.say("be [the {label} {value}|{value} in {label}]", label=label, value=value)
    if label in ("size", "shoe size"):
        return f"be size {value}"
    if label == "material":
        return scene.say("be made [of|from] {value}", value=plain)
    if label == "origin":
        return f"come {origin_phrase(value)}"
    if label == "style":
        return f"be in the “{value}” style"
    if label.endswith(" safe"):
        return f"be listed as “{name}: {value}”"
    if is_packing(name) and not re.search("mm|inch", value):
        return f"be sold as “{value}”"
    if value[0].isdigit():
        if is_plural(name):
            return f"have exactly {plain if label.split()[-1][:4] in plain else f'{value} {label}'}"
        return f"have {a(label)} of {value if re.search(' to |–', value) else f'exactly {value}'}"
    if " " in label or len(value.split()) > 2 or scene.is_imported:
        return f"have “{value}” as its {label}"
    if label in _NOT_AFTER_AN_ARTICLE:
        return f"have {value if label == 'grape' else plain} as its {label}"
    thing = plain if label[:4] in plain else f"{plain} {label}"
    return f"have {thing if is_plural(name) else a(thing)}"


def origin_phrase(place: str) -> str:
    return f"from the {place}" if place.startswith(("United", "Netherlands")) else f"from {place}"


def is_packing(name: str) -> bool:
    return bool(_PACKING.fullmatch(name.casefold()))


def is_a_look(name: str) -> bool:
    """Whether its values need no label after "in": in navy, in linen, in a medium."""
    return name.casefold() in ("color", "colour", "material", "upholstery", "wood", "size", "shoe size")


def value_phrase(name: str, value: str, is_telling: bool) -> str:
    """A value as a noun phrase. `is_telling` is for one that no other attribute could have."""
    label, plain = lower(name), lower(value)
    if label in ("size", "shoe size"):
        return f"size {value}" if len(value) <= 7 and not re.search(r"\d \w", value) else f"the {plain} size"
    if is_a_look(name):
        return plain
    if label == "origin":
        return f"one {origin_phrase(value)}"
    if is_packing(name) and not value.isdigit():
        return "a single" if plain == "single" else f"the {plain}"
    if label[:4] in plain or (is_telling and value[0].isdigit() and not value.replace(".", "").isdigit()):
        return f"the {plain} {'one' if value[0].isdigit() else 'version'}"
    return f"{plain} {label}" if value[0].isdigit() else f"the {plain} {label}"
