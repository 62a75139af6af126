"""The files of a run's folder: their names, and how they are read and checked for damage."""

import gzip
import json
import math
import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from pydantic import ConfigDict, TypeAdapter, ValidationError

from shopgym.clients.pointer import Spot
from shopgym.common.encoding import decoded_json
from shopgym.evaluator.errors import EvaluationError
from shopgym.evaluator.observation import digest_of
from shopgym.evaluator.results.records import RUN_FORMAT, Key, Manifest, Result

MANIFEST, EPISODES, SUMMARY = "run.json", "episodes.jsonl", "summary.json"
LEDGER, INPUTS = "spent.txt", "agent.jsonl"
REPORT, COMPARISON, SUITE, OBSERVATIONS = "report.html", "comparison.html", "suite", "observations"

# Pixels depend on the machine's fonts, so clicks are kept beside the screenshots and not in an episode's line.
CLICKS = TypeAdapter(list[Spot | None], config=ConfigDict(allow_inf_nan=False))


def read_manifest(folder: Path) -> Manifest:
    path = folder / MANIFEST
    try:
        data = json.loads(decoded_json(path.read_bytes()))
        if data["format"] > RUN_FORMAT:
            raise EvaluationError(
                f"{path} has format {data['format']}, from a newer shopgym; this one reads up to {RUN_FORMAT}. "
                "Upgrade it."
            )
        manifest = Manifest.model_validate(data)
        _check_sum(data, str(path))
        return manifest
    except (FileNotFoundError, NotADirectoryError):
        raise EvaluationError(f"There is no {path}. A run is a folder that `shopgym eval` wrote.") from None
    except (OSError, ValueError, KeyError, TypeError, RecursionError) as error:
        raise EvaluationError(f"{path} is damaged ({_brief(error)}). Copy it again.") from None


def read_results(folder: Path, manifest: Manifest) -> dict[Key, Result]:
    """A fault's line gives way to that of the episode that was played in its place."""
    results: dict[Key, Result] = {}
    path, planned = folder / EPISODES, set(manifest.planned())
    for number, result in _lines_of(path):
        earlier = results.get(result.key)
        if result.key not in planned:
            raise EvaluationError(f"{path}, line {number}: this episode is not one of the run's. Take the line out.")
        if earlier and not earlier.fault:
            raise EvaluationError(f"{path}, line {number}: this episode is there twice. Take one line out.")
        results[result.key] = result
    return results


def _lines_of(path: Path) -> Iterator[tuple[int, Result]]:
    try:
        data = path.read_bytes() if path.exists() else b""
    except OSError as error:
        raise EvaluationError(f"{path} cannot be read: {error.strerror}.") from None
    lines = decoded_json(data).split("\n" if b"\n" in data else "\r")
    for number, line in enumerate(lines, 1):
        try:
            if line.strip():
                result = Result.model_validate_json(line)
                _check_sum(json.loads(line), f"{path}, line {number},")
                yield number, result
        except ValidationError as error:
            was_cut_off = number == len(lines) and error.errors()[0]["type"] == "json_invalid"  # by a kill
            if not was_cut_off:
                raise EvaluationError(
                    f"{path}, line {number}, is damaged ({_brief(error)}). "
                    "Take the line out, and run `shopgym eval` as before to play that episode again."
                ) from None


def ledger_total(ledger: Path | None) -> float:
    """Without a line that is no payment, such as one that a kill cut off."""
    total = 0.0
    for line in ledger.read_bytes().split() if ledger and ledger.is_file() else ():
        with suppress(ValueError):
            if 0 < (amount := float(line)) < math.inf:
                total += amount
    return total


def with_checksum(record: Manifest | Result) -> dict[str, Any]:
    data = record.model_dump(mode="json")
    return data | {"checksum": digest_of(data)}


def _check_sum(data: dict[str, Any], place: str) -> None:
    """A record of shopgym 0.1.0 has none."""
    if "checksum" in data and data.pop("checksum") != digest_of(data):
        raise EvaluationError(
            f"{place} is damaged: it does not match its checksum. Copy it again. "
            "If you changed it on purpose, delete its `checksum`."
        )


def observations_path(folder: Path, key: Key) -> Path:
    return folder / OBSERVATIONS / f"{_stem(key)}.json.gz"


def screenshot_path(folder: Path, key: Key, number: int) -> Path:
    return folder / OBSERVATIONS / f"{_stem(key)}-{number}.png"


def clicks_path(folder: Path, key: Key) -> Path:
    return folder / OBSERVATIONS / f"{_stem(key)}-clicks.json"


def _stem(key: Key) -> str:
    task, repeat, arm = key
    return f"{digest_of([task, arm] if arm else task)}-{repeat}"


def read_texts(folder: Path, key: Key) -> list[str]:
    """Empty if they were deleted or damaged. A run is whole without them."""
    try:
        return [str(text) for text in json.loads(gzip.decompress(observations_path(folder, key).read_bytes()))]
    except (OSError, EOFError, ValueError, TypeError, zlib.error):
        return []


def read_clicks(folder: Path, key: Key) -> list[Spot | None]:
    """One for each step. Empty if the episode has no screenshots, or if they were deleted or damaged."""
    try:
        return CLICKS.validate_json(clicks_path(folder, key).read_bytes())
    except (OSError, ValidationError):
        return []


def _brief(error: Exception) -> str:
    if isinstance(error, ValidationError):
        first = error.errors()[0]
        return ": ".join(filter(None, [".".join(map(str, first["loc"])), first["msg"].removeprefix("Value error, ")]))
    return str(error)
