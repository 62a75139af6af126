"""What an agent saw and where it clicked, packed for the page's script to open when the episode is."""

import base64
import gzip
import io
import json
from pathlib import Path

from shopgym.evaluator.reports.run import Run
from shopgym.evaluator.results.folder import read_clicks, read_texts, screenshot_path
from shopgym.evaluator.results.records import Result

_PICTURE_WIDTH = 960


def packed_observations(run: Run, result: Result) -> str:
    """Empty if the run does not have them."""
    if not run.folder or not (texts := read_texts(run.folder, result.key)):
        return ""
    seen: dict[str, object] = {"texts": texts}
    if run.manifest.conditions.interface == "browser":
        seen |= {
            "pictures": [_picture(screenshot_path(run.folder, result.key, number)) for number in range(len(texts))],
            "clicks": [spot and spot._asdict() for spot in read_clicks(run.folder, result.key)],
            "viewport": run.manifest.conditions.viewport,
        }
    return base64.b64encode(gzip.compress(json.dumps(seen).encode(), 6, mtime=0)).decode()


def _picture(path: Path) -> str | None:
    from PIL import Image

    try:
        with Image.open(path) as image:
            small = image.convert("RGB")
    except (OSError, ValueError, Image.DecompressionBombError):
        return None
    small.thumbnail((_PICTURE_WIDTH, _PICTURE_WIDTH))
    output = io.BytesIO()
    small.save(output, "JPEG", quality=70)
    return base64.b64encode(output.getvalue()).decode()
