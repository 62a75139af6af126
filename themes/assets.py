"""A theme's style sheet and script."""

from functools import cache
from pathlib import Path

from shopgym.specs.theme import Theme, contrast
from shopgym.themes.fonts import FONTS

_STATIC = Path(__file__).parent / "static"
_SHEETS = ("base", "frame", "home", "listing", "product", "cart", "checkout")
_SPACING = {"compact": 0.78, "regular": 1, "airy": 1.3}
_CARD_WIDTH = {"compact": "12.5rem", "regular": "15rem", "airy": "19rem"}
_RADII = {"square": ("0", "0"), "soft": ("6px", "8px"), "round": ("1.5rem", "14px")}


@cache
def _static(name: str) -> str:
    return (_STATIC / name).read_text(encoding="utf-8")


def script() -> str:
    return _static("shop.js")


def style_sheet(theme: Theme) -> str:
    fonts = theme.fonts
    tokens = {
        **dict(theme.colors),
        "on-accent": readable_on(theme.colors.accent),
        "on-sale": readable_on(theme.colors.sale),
        "scheme": "dark" if readable_on(theme.colors.background) == "#ffffff" else "light",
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
    return "\n".join([*faces, root, *(_static(f"{name}.css") for name in _SHEETS)])


def readable_on(color: str) -> str:
    return max("#ffffff", "#000000", key=lambda ink: contrast(ink, color))
