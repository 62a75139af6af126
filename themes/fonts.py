"""The font behind each kind. The files come from installed packages, so no page needs another host."""

from importlib.util import find_spec
from pathlib import Path

from shopgym.specs.theme import Font

_SANS, _SERIF = "system-ui, sans-serif", "Georgia, serif"

# The package, and what to fall back on for scripts that its font lacks.
FONTS: dict[Font, tuple[str, str]] = {
    "sans": ("fontpkg_inter", _SANS),
    "geometric": ("fontpkg_jost", _SANS),
    "grotesque": ("fontpkg_space_grotesk", _SANS),
    "rounded": ("fontpkg_nunito", _SANS),
    "industrial": ("fontpkg_archivo", _SANS),
    "mono": ("fontpkg_jetbrains_mono", "ui-monospace, monospace"),
    "condensed": ("fontpkg_oswald", _SANS),
    "serif": ("fontpkg_lora", _SERIF),
    "display-serif": ("fontpkg_fraunces", _SERIF),
    "didone": ("fontpkg_playfair_display", _SERIF),
    "slab": ("fontpkg_bitter", _SERIF),
}


def font_file(kind: Font) -> Path | None:
    package = find_spec(FONTS[kind][0])
    files = sorted(Path(package.origin).parent.rglob("*.ttf")) if package and package.origin else []
    return next((file for file in files if "Italic" not in file.name), None)
