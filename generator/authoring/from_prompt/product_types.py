"""The two questions about each product type: its options and attributes, and then its wording."""

from collections import Counter
from typing import Annotated

from pydantic import Field

from shopgym.common.errors import quoted
from shopgym.common.text import handleize
from shopgym.generator.authoring.from_prompt.questions import Data, Pattern, Sentence, SpecAnswer, Word, distinct
from shopgym.generator.llm_content.text_rules import UnusableReply
from shopgym.specs.bundled import deep_merge
from shopgym.specs.product_type import placeholder_for

Opinions = Annotated[list[Sentence], Field(min_length=1, max_length=5)]

_KINDS_OF_AXIS = ("options", "attributes")
# The shop's own filters, which an option or attribute of the same name would be mistaken for.
_TAKEN_NAMES = ("availability", "price", "vendor", "brand", "tag")


class AxisAnswer(SpecAnswer):
    name: Word
    values: list[Word] = Field(min_length=1, max_length=8)


class Axes(SpecAnswer):
    """Say how the products of one type vary. `options` are what a shopper chooses on a product's page, such as Size
    with Small and Large, or Color. `attributes` are fixed for a product and differ between products, such as Material.
    `synonyms` are other words that people search the type by."""

    options: list[AxisAnswer] = Field(max_length=2)
    attributes: list[AxisAnswer] = Field(min_length=1, max_length=3)
    synonyms: list[Word] = Field(max_length=4)


class TypeWording(SpecAnswer):
    """Write the words for one product type. `titles` are patterns for product titles, each with {line}. `text` holds
    opening sentences for descriptions. These two may use the placeholders listed below, which are filled in for each
    product. `details` are bullet points that hold for every product of the type, and `summary` describes its
    collection. `praise`, `quibbles` and `complaints` are sentences from buyers' reviews, with no placeholders."""

    titles: list[Pattern] = Field(min_length=1, max_length=3)
    text: list[Sentence] = Field(min_length=1, max_length=3)
    details: list[Sentence] = Field(max_length=5)
    summary: Sentence
    praise: Opinions
    quibbles: Opinions
    complaints: Opinions


def in_category(data: Data, changes: Data) -> Data:
    return deep_merge(data, {"catalog": {"category": changes}})


def refuse_repeats(key: str, names: list[str]) -> None:
    counts = Counter(map(handleize, names))
    if repeated := [name for name in names if counts[handleize(name)] > 1]:
        raise UnusableReply(f"{key}: {quoted(repeated[0])} is listed more than once.")


def axes_context(data: Data, index: int) -> str:
    """Types that share an axis share its filter."""
    types = data["catalog"]["category"]["types"]
    lines = [f"The type: {types[index]['name']}."]
    for key in _KINDS_OF_AXIS:
        if used := dict.fromkeys(name for recipe in types for name in recipe.get(key, ())):
            lines.append(f"Other types have these {key}; use the same names where they fit: {', '.join(used)}.")
    return "\n".join(lines)


def with_axes(data: Data, index: int, answer: Axes) -> Data:
    names = [axis.name for axis in (*answer.options, *answer.attributes)]
    refuse_repeats("options and attributes", names)
    if taken := [name for name in names if name.casefold() in _TAKEN_NAMES]:
        raise UnusableReply(f"The shop sets {quoted(taken[0])} itself; leave it out of options and attributes.")
    axes = {key: {axis.name: distinct(axis.values) for axis in getattr(answer, key)} for key in _KINDS_OF_AXIS}
    return _with(data, index, axes, "synonyms", distinct(answer.synonyms))


def wording_context(data: Data, index: int) -> str:
    recipe = data["catalog"]["category"]["types"][index]
    slots = {f"{{{placeholder_for(name)}}}": values for name, values in recipe["attributes"].items()}
    first = next(iter(slots))
    return "\n".join(
        [
            f"The type: {recipe['name']}. Its placeholders:",
            "{line}: the name of the product's family",
            "{vendor}: its brand",
            *(f"{slot}: one of {', '.join(values)}" for slot, values in slots.items()),
            f'A title could be "{{line}} {first} {recipe["name"]}".',
        ]
    )


def with_wording(data: Data, index: int, answer: TypeWording) -> Data:
    texts = {key: distinct(getattr(answer, key)) for key in ("titles", "text", "details")}
    opinions = {key: distinct(getattr(answer, key)) for key in ("praise", "quibbles", "complaints")}
    return _with(data, index, {**texts, "summary": answer.summary}, "reviews", opinions)


def _with(data: Data, index: int, own: Data, table: str, entry: object) -> Data:
    """With more keys in one recipe, and with its entry in one of the category's tables by type."""
    types = list(data["catalog"]["category"]["types"])
    types[index] = types[index] | {key: value for key, value in own.items() if value}
    return in_category(data, {"types": types, **({table: {types[index]["name"]: entry}} if entry else {})})
