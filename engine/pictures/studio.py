"""Products on a studio background."""

import io
from collections.abc import Sequence

from PIL import Image, ImageDraw, ImageFont

from shopgym.engine.drafts import Look

VIEWS = 3
PATTERNS = (
    *("plain", "stripes", "checks", "dots", "heather", "ribbed"),
    *("denim", "speckled", "brushed", "hammered", "wood", "mesh"),
)


def guess_shape(*texts: str) -> str:
    return "box"


def draw_product(look: Look, *, view: int, seed: int, size: int, backdrop: str) -> bytes:
    return draw_scene([(look, seed)], width=size, height=size, backdrop=backdrop)


def draw_scene(items: Sequence[tuple[Look, int]], *, width: int, height: int, backdrop: str) -> bytes:
    from fonticon_mdi7 import MDI7

    image = Image.new("RGB", (width, height), backdrop)
    for index, (look, _) in enumerate(items):
        font = ImageFont.truetype(MDI7.__font_file__, min(height, width // len(items)) * 0.7)
        middle = (width * (index + 0.5) / len(items), height / 2)
        ImageDraw.Draw(image).text(middle, "\U000f03d7", fill=look.color, font=font, anchor="mm")
    file = io.BytesIO()
    image.save(file, "JPEG")
    return file.getvalue()
