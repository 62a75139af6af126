"""Begins or resumes a run's folder, and writes each episode as it ends, so that a kill at any moment loses none."""

import json
import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from shopgym.common.errors import quoted
from shopgym.common.files import atomically
from shopgym.evaluator.errors import EvaluationError
from shopgym.evaluator.results import folder as files
from shopgym.evaluator.results.records import Key, Manifest, Result
from shopgym.evaluator.runs.episode_record import EpisodeRecord, line_of
from shopgym.evaluator.runs.provenance import Provenance
from shopgym.taskgen.suite import Suite

_LOCK = ".lock"
_RUN_FILES = (
    files.EPISODES,
    files.SUMMARY,
    files.REPORT,
    files.COMPARISON,
    files.SUITE,
    files.OBSERVATIONS,
    files.INPUTS,
)


class Journal:
    """A run's folder that is open for writing."""

    def __init__(self, folder: Path, manifest: Manifest, results: dict[Key, Result]) -> None:
        self.folder, self.manifest, self.results = folder, manifest, results
        self.provenance: Provenance | None = None

    def add(self, record: EpisodeRecord) -> None:
        key = record.result.key
        with _writing(self.folder):
            if self.provenance:
                self.provenance.add(record.inputs)
            files.observations_path(self.folder, key).write_bytes(record.texts)
            for number, screenshot in enumerate(record.screenshots):
                if screenshot:
                    files.screenshot_path(self.folder, key, number).write_bytes(screenshot)
            if record.clicks:
                files.clicks_path(self.folder, key).write_bytes(record.clicks)
            with (self.folder / files.EPISODES).open("ab") as file:
                file.write(record.line)

    def rewrite(self, results: Iterable[Result]) -> None:
        with atomically(self.folder / files.EPISODES) as draft, draft.open("wb") as file:
            file.writelines(map(line_of, results))


@contextmanager
def open_journal(
    folder: Path, manifest: Manifest, suite: Suite, provenance: Provenance | None, *, force: bool, resume: bool
) -> Iterator[Journal]:
    """Begins a run, or resumes the one that is there. Nobody else can write to it meanwhile.

    `provenance` is that of a custom agent, and `resume` is the user's word that it has not changed.
    """
    with _writing(folder):
        if not folder.absolute().parent.is_dir():
            folder.parent.mkdir(parents=True)
        is_new = not _is_a_run(folder)
        if folder.exists() and is_new and not (folder.is_dir() and all(map(_is_leftover, folder.iterdir()))):
            raise EvaluationError(f"{folder} exists, and is not a run that shopgym wrote. Name a new folder.")
        folder.mkdir(exist_ok=True)
        try:
            lock = FileLock(folder / _LOCK).acquire(blocking=False)
        except Timeout:
            raise EvaluationError(f"Another process is writing {folder}. Wait for it, or name a new folder.") from None
    with lock:
        with _writing(folder):
            journal = (
                Journal(folder, manifest, {}) if is_new or force else _resumed(folder, manifest, provenance, resume)
            )
            if all(result.fault for result in journal.results.values()):
                _clear(folder, suite)
            if force:
                (folder / files.LEDGER).unlink(missing_ok=True)
            (folder / files.SUMMARY).unlink(missing_ok=True)  # or a kill would leave it stale
            if provenance:
                provenance.begin(is_resumed=bool(journal.results))
                journal.provenance = provenance
            with atomically(folder / files.MANIFEST) as draft:
                draft.write_text(json.dumps(files.with_checksum(journal.manifest), indent=2) + "\n", encoding="utf-8")
            journal.rewrite(journal.results.values())  # without a line that a kill cut off
            (folder / files.OBSERVATIONS).mkdir(exist_ok=True)
            if not (folder / files.SUITE).exists():
                suite.save(folder / files.SUITE)
        try:
            yield journal
        finally:
            if provenance:
                with _writing(folder):
                    provenance.end()


def was_killed(folder: Path) -> bool:
    """Whether the last process to write the run died. Ctrl-C, the cap and an error all leave a summary."""
    return (folder / files.MANIFEST).exists() and not (folder / files.SUMMARY).exists()


def _resumed(folder: Path, manifest: Manifest, provenance: Provenance | None, resume: bool) -> Journal:
    earlier = files.read_manifest(folder)
    results = files.read_results(folder, earlier)
    before, now = earlier.identity(), manifest.identity()
    changes = {
        key: _change(key, before.get(key), now.get(key)) for key in {**now, **before} if before.get(key) != now.get(key)
    }
    is_scored = not all(result.fault for result in results.values())
    if changes and not is_scored:  # nothing is lost
        (folder / files.LEDGER).unlink(missing_ok=True)  # or the other run's cost would be reported as this one's
        return Journal(folder, manifest, {})
    doubt = (changes.pop("agent's source", None) or provenance.doubt()) if provenance and is_scored else None
    if changes:
        change = next(iter(changes.values()))
        raise EvaluationError(
            f"{folder} holds another run: {change}. Name a new folder, or pass --force to replace it."
        )
    if doubt and not resume:
        raise EvaluationError(
            f"Nothing was played, since the episodes in {folder} may be another agent's: {doubt}. If it is the same "
            "agent, pass --resume. If not, name a new folder, or pass --force to replace the run."
        )
    if any(repeat >= manifest.repeats for _, repeat, _ in results):
        raise EvaluationError(f"{folder} has {earlier.repeats} repeats. Ask for as many or more, or name a new folder.")
    vouched = tuple(dict.fromkeys([*earlier.vouched, doubt])) if doubt else earlier.vouched
    return Journal(folder, manifest.model_copy(update={"started": earlier.started, "vouched": vouched}), results)


def _change(key: str, was: object, now: object) -> str:
    if isinstance(was, dict | list):
        return f"the {key} has changed"
    return f"the {key} was {quoted(was)}, and is now {quoted(now)}"


def _clear(folder: Path, suite: Suite) -> None:
    """Only what a run writes. The episodes go first, so that a kill leaves none under another run's settings."""
    if any(store.path.is_relative_to((folder / files.SUITE).resolve()) for store in suite.stores.values()):
        raise EvaluationError(f"The suite's stores lie in {folder}, which would be replaced. Name a new folder.")
    for name in _RUN_FILES:
        if (path := folder / name).is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)


def _is_a_run(folder: Path) -> bool:
    """Other tools write a run.json too."""
    path = folder / files.MANIFEST
    start = path.read_bytes()[:5000] if path.is_file() else b""
    return all(key in start for key in (b'"format"', b'"agent_details"', b'"conditions"'))


def _is_leftover(path: Path) -> bool:
    return path.name in (_LOCK, ".DS_Store") or (
        path.name.startswith(f".{files.MANIFEST}.") and path.suffix == ".partial"
    )


@contextmanager
def _writing(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno else error
        raise EvaluationError(f"{folder} could not be written: {cause}. What it holds can be resumed.") from None
