"""A theme's style sheet and script. A file of the user's replaces ours of that name, or else comes after them."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from shopgym.common.encoding import decoded
from shopgym.specs.colors import legible, mixed, readable_on
from shopgym.specs.theme import Theme
from shopgym.themes.fonts import FONTS

_STATIC = Path(__file__).parent / "static"
_SHEETS = "base header navigation overlays footer home listing product reviews cart checkout account pages".split()
_SCRIPTS = "requests dialogs menus search listing product cart".split()
_SPACING = {"compact": 0.78, "regular": 1, "airy": 1.3}
_CARD_WIDTH = {"compact": "12.5rem", "regular": "15rem", "airy": "21rem"}
_RADII = {"square": ("0px", "0px"), "soft": ("6px", "8px"), "round": ("1.5rem", "14px")}


def script(own: Mapping[str, bytes]) -> str:
    return _joined([f"{name}.js" for name in _SCRIPTS], ".js", own)


def style_sheet(theme: Theme, own: Mapping[str, bytes]) -> str:
    fonts = theme.fonts
    tokens = {
        **_palette(theme),
        "heading-font": f'"{fonts.heading}-face", {FONTS[fonts.heading][1]}',
        "body-font": f'"{fonts.body}-face", {FONTS[fonts.body][1]}',
        "space": f"{_SPACING[theme.density]}rem",
        "card-width": _CARD_WIDTH[theme.density],
        "control-radius": _RADII[theme.corners][0],
        "radius": _RADII[theme.corners][1],
    }
    faces = [
        f'@font-face {{ font-family: "{kind}-face"; src: url("/assets/fonts/{kind}.ttf"); font-weight: 100 900; }}'
        for kind in dict.fromkeys((fonts.heading, fonts.body))
    ]
    root = ":root {\n" + "".join(f"  --{name}: {value};\n" for name, value in tokens.items()) + "}"
    sheets = [*(f"{name}.css" for name in _SHEETS), f"styles/{theme.style}.css"]
    return "\n".join([*faces, root, _joined(sheets, ".css", own)])


def _palette(theme: Theme) -> dict[str, str]:
    """Colours for text are moved until they can be read, so that any palette stays accessible."""
    colors = theme.colors
    is_dark = readable_on(colors.background) == "#ffffff"
    tint = mixed(colors.background, colors.accent, 0.09)
    grounds = (colors.background, colors.surface, tint)
    deep = colors.surface if is_dark else mixed(colors.text, colors.accent, 0.12)
    return {
        **dict(colors),
        "scheme": "dark" if is_dark else "light",
        "tint": tint,
        "deep": deep,
        "muted": legible(mixed(colors.text, colors.background, 0.36), colors.text, *grounds),
        "accent-ink": legible(colors.accent, colors.text, *grounds),
        "sale-ink": legible(colors.sale, colors.text, *grounds),
        "on-accent": readable_on(colors.accent),
        "on-sale": readable_on(colors.sale),
        "on-deep": readable_on(deep),
    }


def _joined(ours: list[str], suffix: str, own: Mapping[str, bytes]) -> str:
    theirs = {name.removeprefix("static/"): data for name, data in own.items() if name.startswith("static/")}
    extra = [name for name in sorted(theirs) if name.endswith(suffix) and not name.startswith("styles/")]
    names = dict.fromkeys(ours + extra)
    return "\n".join(decoded(theirs[name], "replace") if name in theirs else _static(name) for name in names)


@cache
def _static(name: str) -> str:
    return (_STATIC / name).read_text(encoding="utf-8")
