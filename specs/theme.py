"""The design part of a spec. Nothing here changes the catalog, the rules or the store's fingerprint."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from shopgym.specs.bundled import PRESETS, bundled_data, names_in, overlaid
from shopgym.specs.errors import quoted, suggest
from shopgym.specs.fields import Color, Name, Part, Text, invalid

DEFAULT_PRESET = "atelier"
_LEAST_CONTRAST = 2

Font = Literal["sans", "geometric", "grotesque", "rounded", "condensed", "serif", "display-serif"]
SectionKind = Literal["hero", "benefits", "collections", "products", "story"]


def contrast(one: str, other: str) -> float:
    """WCAG's ratio between two colours, from 1 to 21."""
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(color: str) -> float:
    channels = [int(color[start : start + 2], 16) / 255 for start in (1, 3, 5)]
    red, green, blue = (value / 12.92 if value <= 0.04045 else ((value + 0.055) / 1.055) ** 2.4 for value in channels)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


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
        for key in ("background", "surface"):
            if (ratio := contrast(self.colors.text, getattr(self.colors, key))) < _LEAST_CONTRAST:
                remedy = "set `text`, `background` and `surface` together"
                raise invalid(
                    f"text in {self.colors.text} cannot be read on it (contrast {ratio:.1f}); {remedy}", "colors", key
                )
        return self


def from_preset(value: Any) -> Any:
    """Puts the preset beneath a spec's `theme`, which is a preset's name or a mapping."""
    changes = {"preset": value} if isinstance(value, str) else value
    if not isinstance(changes, dict):
        return value
    name = changes.get("preset") or DEFAULT_PRESET
    if name not in names_in(PRESETS):
        raise invalid(f"unknown theme {quoted(name)}. {suggest(str(name), names_in(PRESETS))}", "preset")
    return overlaid(bundled_data(PRESETS, name), changes)
