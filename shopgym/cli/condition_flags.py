"""The flags that set an episode's conditions."""

import re
from typing import Annotated

import typer

from shopgym.common.errors import ShopgymError, quoted
from shopgym.evaluator import defaults

DEFAULT_VIEWPORT = "x".join(map(str, defaults.VIEWPORT))

Interface = Annotated[
    str | None, typer.Option(metavar="tools|text|browser", help="How the agent meets the store. tools if left out.")
]
Theme = Annotated[str | None, typer.Option(help="A preset to use in place of each store's theme.")]
MaxSteps = Annotated[int | None, typer.Option(help="The most actions in one episode. 100, or more for a long task.")]
OpenRoutes = Annotated[
    bool, typer.Option("--open-routes", help="Let pages' agents use the JSON routes and cart permalinks.")
]
Screenshots = Annotated[str, typer.Option(metavar="none|plain|marked", help="What `browser` gives besides text.")]
Viewport = Annotated[str, typer.Option(metavar="WxH", help="The browser's window, in pixels.")]


def viewport_in(text: str) -> tuple[int, int]:
    if not (size := re.fullmatch(r"([0-9]{1,9})[xX×,]([0-9]{1,9})", text.strip())):
        raise ShopgymError(f"--viewport takes a width and a height, such as 1280x800, and not {quoted(text)}.")
    return int(size[1]), int(size[2])
