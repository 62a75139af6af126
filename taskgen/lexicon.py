"""A category's lexicon: people's own words for its product types and for the values of their attributes."""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Generic, Literal, TypeVar

from shopgym.engine.sandbox import Store
from shopgym.engine.state.bulletin import Compatibility
from shopgym.specs.bundled import bundled_data, names_in
from shopgym.specs.fields import SpecModel

Split = Literal["train", "test"]
Entry = TypeVar("Entry")

LEXICONS = Path(__file__).parent / "lexicons"
# A built store knows its category by the name within the file.
_FILES = {
    "books and stationery": "books",
    "clothing": "apparel",
    "digital goods": "digital",
    "groceries": "grocery",
    "health products": "health",
    "home textiles": "textiles",
    "outdoor gear": "outdoor",
    "pet supplies": "pets",
    "plants and garden supplies": "garden",
    "sports gear": "sports",
    "toys and baby goods": "toys",
}
_NOT_LASTING = ("beauty", "digital", "grocery")


class BySplit(SpecModel, Generic[Entry]):
    """No wording is in both, so that what is learnt by heart from the train split is of no use in the test split."""

    train: Entry
    test: Entry

    def of(self, split: Split) -> Entry:
        return self.train if split == "train" else self.test


class TypeEntry(BySplit[tuple[str, ...]]):
    """Other nouns for one product of a type, in the singular and with no article."""

    also: tuple[str, ...] = ()
    """Other types that a reader could take these nouns to cover."""
    used_up: bool = False
    """Whether it is eaten or used up, in a category whose other goods last."""


class ValueWords(SpecModel):
    synonyms: tuple[str, ...] = ()
    """To stand in the value's place: "dark blue"."""
    purposes: tuple[str, ...] = ()
    """To follow "it has to": "work on my induction hob"."""
    circumstances: tuple[str, ...] = ()
    """Sentences about the shopper's life, from which the value follows: "We have an induction hob now."."""


class ValueEntry(BySplit[ValueWords]):
    value: str
    types: tuple[str, ...] = ()
    """Those of which the words can be said. All, if left out."""
    also: tuple[str, ...] = ()
    """Other values that a reader could take the words to cover. They are used only where none of these is on offer."""


class AttributeEntry(SpecModel):
    asked_as: tuple[str, ...] = ()
    """Words other than its name by which a question asks about it."""
    vague: BySplit[tuple[str, ...]] | None = None
    """To follow "it has to", and say that it matters but not what is wanted: "work on my hob"."""
    is_broad: bool = False
    """Whether a circumstance, such as a diet, would bear on products that do not have the attribute too."""
    values: tuple[ValueEntry, ...] = ()


class CategoryLexicon(SpecModel):
    occasion: str = "party"
    """A noun for an event that its goods are bought for, and that they must arrive before."""
    compatibility: tuple[Compatibility, ...] = ()
    types: dict[str, TypeEntry]
    attributes: dict[str, AttributeEntry]


@cache
def category_lexicon(name: str) -> CategoryLexicon:
    return CategoryLexicon.model_validate(bundled_data(LEXICONS, name))


class Lexicon:
    """That of one store. It is empty for an imported catalog, and for a category of the user's own."""

    def __init__(self, categories: Sequence[str]) -> None:
        self._categories = categories

    @classmethod
    def of(cls, store: Store) -> "Lexicon":
        catalog = json.loads(store.file.meta("spec")).get("catalog", {})
        category = {} if catalog.get("source") else catalog.get("category", {})
        own = _FILES.get(name := category.get("name", ""), name)
        return cls([name for name in (own, *category.get("includes", {}).values()) if name in names_in(LEXICONS)])

    def is_lasting(self, kind: str) -> bool:
        """Whether it is known to be a thing that people keep, lend and wear out."""
        name = next((one for one in self._categories if kind in category_lexicon(one).types), None)
        return name is not None and name not in _NOT_LASTING and not category_lexicon(name).types[kind].used_up

    def occasion(self, kind: str) -> str:
        return own.occasion if (own := self._category_of(kind)) else "party"

    @property
    def compatibility(self) -> list[Compatibility]:
        return [rule for name in self._categories for rule in category_lexicon(name).compatibility]

    def type_entry(self, kind: str) -> TypeEntry | None:
        return own.types[kind] if (own := self._category_of(kind)) else None

    def attribute(self, kind: str, name: str) -> AttributeEntry:
        own = self._category_of(kind)
        return (own and own.attributes.get(name)) or AttributeEntry()

    def value_entries(self, kind: str, name: str, value: str) -> list[ValueEntry]:
        entries = self.attribute(kind, name).values
        return [one for one in entries if one.value == value and (not one.types or kind in one.types)]

    def _category_of(self, kind: str) -> CategoryLexicon | None:
        """A marketplace takes a type from the first of its departments that has it."""
        return next((one for one in map(category_lexicon, self._categories) if kind in one.types), None)
