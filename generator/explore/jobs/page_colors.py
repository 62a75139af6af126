"""The colours of a page as it is drawn, whatever style sheet, gradient or wrapper gives them."""

import base64
import io

import numpy as np
from PIL import Image

from shopgym.generator.explore.jobs.context import JobContext

_SCALE, _MAX_HEIGHT = 0.25, 16_000
_PICTURE = 1 << 24  # no colour
_SHADES = 0xC0C0C0  # what is left of a colour once its shades are taken together


class PageColors:
    def __init__(self, png: bytes, pictures: list[list[float]]) -> None:
        """`pictures` are boxes whose colours say nothing of the design."""
        channels = np.asarray(Image.open(io.BytesIO(png)).convert("RGB"), dtype=np.uint32)
        self._pixels = channels[..., 0] << 16 | channels[..., 1] << 8 | channels[..., 2]
        for left, top, right, bottom in pictures:
            self._rows(top, bottom)[:, max(round(left * _SCALE), 0) : max(round(right * _SCALE), 0)] = _PICTURE

    @classmethod
    def of(cls, context: JobContext) -> "PageColors | None":
        """Of the open page, without its pop-ups. None if it has no styles."""
        page, context.url = context.probe("prepare"), None
        if not page["isStyled"]:
            return None
        clip = {"x": 0, "y": 0, "width": context.tab.viewport[0], "height": min(page["height"], _MAX_HEIGHT)}
        taken = context.tab.send(
            "Page.captureScreenshot", {"clip": clip | {"scale": _SCALE}, "captureBeyondViewport": True}
        )
        return cls(base64.b64decode(taken["data"]), page["pictures"])

    def commonest(self, top: float, bottom: float) -> str | None:
        return _commonest(self._rows(top, bottom))

    def at_the_edges(self, top: float, bottom: float) -> str | None:
        """What lies beside a section's content, and not on its cards."""
        return _commonest(self._rows(top, bottom)[:, [0, 1, -6, -5]])

    def _rows(self, top: float, bottom: float) -> np.ndarray:
        return self._pixels[max(round(top * _SCALE), 0) : max(round(bottom * _SCALE), 0)]


def _commonest(pixels: np.ndarray) -> str | None:
    """None where pictures cover nearly all. A gradient's many shades count together."""
    drawn = pixels[pixels != _PICTURE]
    if drawn.size <= pixels.size / 10:
        return None
    return f"#{_mode(drawn[drawn & _SHADES == _mode(drawn & _SHADES)]):06x}"


def _mode(values: np.ndarray) -> int:
    distinct, counts = np.unique(values, return_counts=True)
    return int(distinct[counts.argmax()])


def rounded(color: str) -> str:
    """A brand's exact colour could be looked up."""
    return "#" + bytes(round(channel / 5) * 5 for channel in bytes.fromhex(color[1:])).hex()
