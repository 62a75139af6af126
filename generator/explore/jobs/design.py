"""The jobs for the palette, fonts and corners, and for the home page's sections."""

import re
from collections import Counter
from typing import Any

from shopgym.generator.explore.facts import Fragment
from shopgym.generator.explore.jobs.context import JobContext
from shopgym.generator.explore.jobs.page_colors import PageColors, rounded
from shopgym.specs.colors import chroma, contrast, distance, legible, mixed, readable_on

# The first that a family's name holds.
_FONTS = {
    "mono": "mono|courier|code|typewriter",
    "slab": "slab|bitter|arvo|rockwell|clarendon",
    "condensed": "condensed|narrow|oswald|bebas|anton|league gothic",
    "didone": "playfair|didot|didone|bodoni|prata",
    "display-serif": "fraunces|cormorant|canela|recoleta|display.?serif|serif display",
    "rounded": "rounded|nunito|quicksand|varela|comfortaa",
    "grotesque": "grotes|karla|work sans",
    "geometric": "geometric|futura|jost|montserrat|poppins|avenir|gotham|century gothic|outfit|raleway",
    "industrial": r"industrial|archivo|barlow|\bdin\b",
    "serif": r"(?<!sans-)(?<!sans )serif|lora|georgia|times|garamond|baskerville|merriweather|caslon",
    "sans": ".",
}
_COLORFUL = 30


def design(context: JobContext, found: Fragment) -> None:
    """From a listing, since a home page's header often lies over a picture."""
    overview = context.overview
    context.open((overview.listing or context.site.home).url)
    if not (colors := PageColors.of(context)):
        return
    grounds = {name: span and colors.commonest(*span) for name, span in context.probe("bands").items()}
    ground = grounds["background"] = grounds["background"] or "#ffffff"
    for name, color in grounds.items():
        found.note(f"theme.colors.{name}", color and rounded(color), f"{context.tab.page.url}: {color}")
    _note_type(context.probe("type"), ground, found)
    buttons = context.probe("buttons")
    context.open(context.site.home.url)
    buttons += context.probe("buttons")
    for _ in context.open_products(
        sorted(overview.products, key=lambda one: (not one.available, not one.description)), 1
    ):
        buttons += context.probe("buttons")
    _note_buttons(buttons, ground, found)


def _note_type(seen: dict[str, Any], ground: str, found: Fragment) -> None:
    text = legible(rounded(seen["text"] or readable_on(ground)), readable_on(ground), rounded(ground))
    found.note("theme.colors.text", text, f"most text is in {seen['text']}")
    panels = [color for color in seen["panels"] if 5 < distance(color, ground) < 110 and contrast(text, color) > 4.5]
    found.note("theme.colors.surface", _commonest(panels), "the commonest of the panels")
    found.note("theme.colors.surface", mixed(ground, text, 0.05), "mixed from the page and its text", "probably")
    found.note("theme.colors.sale", _commonest([one for one in seen["sales"] if chroma(one) > 60]), "reduced prices")
    for use in ("heading", "body"):
        kind = next(kind for kind, words in _FONTS.items() if re.search(words, seen[use] or "sans", re.IGNORECASE))
        found.note(f"theme.fonts.{use}", kind, seen[use])


def _note_buttons(buttons: list[dict[str, Any]], ground: str, found: Fragment) -> None:
    """A store's own colour is that of its colourful buttons. Without any, it is black and white."""
    filled = [one for one in buttons if one["color"] and distance(one["color"], ground) > 60]
    colorful = [one for one in filled if chroma(one["color"]) > _COLORFUL]
    chosen = colorful or [one for one in filled if contrast(one["color"], ground) > 3]
    accent = _commonest([one["color"] for one in chosen for _ in range(5 if one["buys"] else 1)])
    found.note("theme.colors.accent", accent, "the commonest colour of the buttons")
    found.note("theme.colors.accent", found.facts["theme.colors.text"], "no button is filled", "probably")
    radii = Counter(
        "square" if one["radius"] < 2 else "soft" if one["radius"] < 14 else "round" for one in chosen or buttons
    )
    found.note("theme.corners", max(radii, key=radii.__getitem__, default=None), "the corners of the buttons")


def _commonest(colors: list[str]) -> str | None:
    return next((rounded(color) for color, _ in Counter(colors).most_common(1)), None)


def home(context: JobContext, found: Fragment) -> None:
    context.open(context.site.home.url)
    colors = PageColors.of(context)
    sections = context.probe("home", context.overview.paths, context.overview.collections)
    for section in sections:
        span = section.pop("span")
        section["background"] = colors and span and (color := colors.at_the_edges(*span)) and rounded(color)
    kept = [{key: value for key, value in section.items() if value} for section in sections]
    found.note("theme.home", kept, "the parts of the home page, from the top", "probably")
