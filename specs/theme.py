"""The design part of a spec. Nothing here changes the catalog, the rules or the store's fingerprint."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from shopgym.common.errors import Problem, quoted, suggest
from shopgym.specs.bundled import PRESETS, bundled_data, deep_merge, names_in
from shopgym.specs.colors import contrast
from shopgym.specs.fields import CheckedModel, Color, Name, RelativePath, SpecModel, invalid, repeats
from shopgym.specs.structure import Controls, OverlayName, Section, SectionKind, Slots, Wording

DEFAULT_PRESET = "atelier"
_MIN_CONTRAST = 2

Font = Literal[
    "sans",
    "geometric",
    "grotesque",
    "rounded",
    "industrial",
    "condensed",
    "mono",
    "serif",
    "display-serif",
    "didone",
    "slab",
]
Style = Literal["atelier", "bazaar", "blush", "circuit", "depot", "gallery", "hearth", "market", "pixel", "summit"]


class Colors(SpecModel):
    """Hex colours, in quotes. Lines and muted text are mixed from these."""

    background: Color
    """The page."""
    text: Color
    """Text."""
    accent: Color
    """Buttons, and the bands that the style colours."""
    surface: Color
    """Panels, and the backdrop of product pictures."""
    sale: Color
    """Reduced prices and errors."""
    announcement: Color | None = None
    """The announcement bar. The style's choice if left out, as for the next two."""
    header: Color | None = None
    """The header, with its menu."""
    footer: Color | None = None
    """The footer."""


class Fonts(SpecModel):
    """Kinds of font. The store serves their files itself."""

    heading: Font
    """For headings and the store's name."""
    body: Font
    """For all other text."""


class Layout(SpecModel):
    """Sizes on a wide screen. What is left out follows from the style and the density."""

    width: Annotated[int, Field(ge=800, le=2400)] | None = None
    """The greatest width of a page's content, in pixels."""
    columns: Annotated[int, Field(ge=2, le=8)] | None = None
    """How many cards stand in a row of a listing."""
    pictures: Literal["square", "portrait", "landscape"] = "square"
    """The shape of the pictures on cards."""
    outlines: bool = False
    """Whether each card has a line around it, whatever the style."""
    card_buttons: Literal["filled", "outlined"] = "filled"
    """With `outlined`, the buttons on cards have no colour, whatever the style."""


def _section(value: Any) -> Any:
    return {"kind": value} if isinstance(value, str) else value


class Theme(CheckedModel):
    """A preset, with any changes. What is left out comes from the preset."""

    preset: Name = DEFAULT_PRESET
    """The preset to start from."""
    style: Style
    """Whose style sheet shapes type, buttons, cards and bands. It works with any colours, fonts and slots."""
    colors: Colors
    """The palette."""
    fonts: Fonts
    """The type faces."""
    density: Literal["compact", "regular", "airy"]
    """Spacing, and how many products stand in a row."""
    corners: Literal["square", "soft", "round"]
    """The corners of buttons, fields and pictures."""
    layout: Layout = Layout()
    """Widths and columns."""
    slots: Slots
    """The structure of the pages."""
    controls: Controls
    """Smaller choices of structure."""
    overlays: tuple[OverlayName, ...]
    """What lies over the pages: a cookie banner, a newsletter pop-up on the home page, an age gate, a chat bubble."""
    wording: Wording = Wording()
    """The words on controls."""
    home: tuple[Annotated[Section, BeforeValidator(_section, json_schema_input_type=SectionKind | Section)], ...] = (
        Field(max_length=30)
    )
    """The home page's sections, from the top."""
    folder: RelativePath | None = None
    """A folder, relative to the spec, whose `templates/` and `static/` override shopgym's."""

    def _problems(self) -> Iterator[Problem]:
        yield from repeats(self.overlays, ("overlays",))
        text, remedy = self.colors.text, "set `text`, `background` and `surface` together"
        for key in ("background", "surface"):
            if (ratio := contrast(text, getattr(self.colors, key))) < _MIN_CONTRAST:
                yield Problem(("colors", key), f"text in {text} cannot be read on it (contrast {ratio:.1f}); {remedy}")
                break


def from_preset(value: Any) -> Any:
    """Puts the preset beneath a spec's `theme`, which is a preset's name or a mapping."""
    changes = {"preset": value} if isinstance(value, str) else value
    if not isinstance(changes, dict):
        return value
    name = changes.get("preset") or DEFAULT_PRESET
    if name not in names_in(PRESETS):
        raise invalid(f"unknown theme {quoted(name)}. {suggest(str(name), names_in(PRESETS))}", "preset")
    return deep_merge(bundled_data(PRESETS, name), changes)
