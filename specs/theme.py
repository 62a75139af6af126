"""The design part of a spec. Nothing here changes the catalog, the rules or the store's fingerprint."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from shopgym.specs.bundled import PRESETS, bundled_data, names_in, overlaid
from shopgym.specs.errors import quoted, suggest
from shopgym.specs.fields import Color, Name, Part, Text, invalid

DEFAULT_PRESET = "atelier"

Font = Literal["sans", "geometric", "grotesque", "rounded", "condensed", "serif", "display-serif"]
SectionKind = Literal["hero", "benefits", "collections", "products", "story"]


class Colors(Part):
    """Hex colours, in quotes. Lines and muted text are mixed from these."""

    background: Color
    """The page."""
    text: Color
    """Text."""
    accent: Color
    """Buttons, the announcement bar and the footer."""
    surface: Color
    """Panels, and the backdrop of product pictures."""
    sale: Color
    """Reduced prices and errors."""


class Fonts(Part):
    """Kinds of font. The store serves their files itself."""

    heading: Font
    """For headings and the store's name."""
    body: Font
    """For all other text."""


class Slots(Part):
    """The partial template that fills each slot."""

    navigation: Literal["dropdowns"]
    """The main menu."""
    search: Literal["inline"]
    """The search box."""
    filters: Literal["sidebar"]
    """The filters of collections and search results."""
    listing: Literal["cards"]
    """Products in a list."""
    paging: Literal["numbers"]
    """The way to further products."""
    gallery: Literal["thumbnails"]
    """A product's pictures."""
    variants: Literal["buttons"]
    """The variant picker."""
    details: Literal["accordions"]
    """A product's details."""
    cart: Literal["page"]
    """The cart."""


class Section(Part):
    """One section of the home page. A bare kind will do."""

    kind: SectionKind
    """What it shows."""
    title: Name | None = None
    """Its heading. Made from the store if left out."""
    text: Text | None = None
    """The paragraph of a `hero` or `story`. Made from the store if left out."""
    collection: Name | None = None
    """The handle of the collection that `hero`, `products` or `story` shows."""


def _section(value: Any) -> Any:
    return {"kind": value} if isinstance(value, str) else value


class Theme(Part):
    """A preset, with any changes. What is left out comes from the preset."""

    preset: Name = DEFAULT_PRESET
    """The preset to start from."""
    colors: Colors
    """The palette."""
    fonts: Fonts
    """The type faces."""
    density: Literal["compact", "regular", "airy"]
    """Spacing, and how many products stand in a row."""
    corners: Literal["square", "soft", "round"]
    """The corners of buttons, fields and pictures."""
    slots: Slots
    """The structure of the pages."""
    home: tuple[Annotated[Section, BeforeValidator(_section, json_schema_input_type=SectionKind | Section)], ...] = (
        Field(max_length=30)
    )
    """The home page's sections, from the top."""

    @model_validator(mode="after")
    def _is_legible(self) -> Self:
        if self.colors.text == self.colors.background:
            raise invalid("the text has the colour of the background", "colors", "text")
        return self


def from_preset(value: Any) -> Any:
    """Puts the preset beneath a spec's `theme`, which is a preset's name or a mapping."""
    changes = {"preset": value} if isinstance(value, str) else value
    if not isinstance(changes, dict):
        return value
    name = changes.get("preset", DEFAULT_PRESET)
    if name not in names_in(PRESETS):
        raise invalid(f"unknown theme {quoted(name)}. {suggest(str(name), names_in(PRESETS))}", "preset")
    return overlaid(bundled_data(PRESETS, name), changes)
