"""`load_suite`: opens a suite's folder, and finds its stores."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from shopgym.common.encoding import decoded, decoded_json
from shopgym.common.errors import quoted, suggest
from shopgym.engine.errors import StoreError
from shopgym.engine.sandbox import Store
from shopgym.generator.build.loader import load
from shopgym.generator.build.rivals import rival_of
from shopgym.specs.bundled import STORES, names_in
from shopgym.taskgen.core import CORE, core_folder
from shopgym.taskgen.errors import SuiteError
from shopgym.taskgen.migrations import from_format_1
from shopgym.taskgen.plugins import Plugin, PluginRegistry
from shopgym.taskgen.rivals import rival_in
from shopgym.taskgen.suite import Suite
from shopgym.taskgen.suite_folder import CONVERSATIONS, FILE_NAME, MANIFEST, TASKS, check_files, read_manifest
from shopgym.taskgen.task_file import read_tasks


def load_suite(path: str | os.PathLike[str], *, plugins: Iterable[Plugin] = ()) -> Suite:
    """Opens a suite. Raises SuiteError if it is missing, damaged or wrongly written.

    Args:
        path: A suite's folder, a file of tasks, or "core" for the fixed benchmark.
        plugins: The kinds of check of your own that its tasks use: the classes, or modules or files that hold them.
    """
    return _core() if path == CORE else _opened(Path(path), plugins)


def _core() -> Suite:
    if Path(CORE, TASKS).is_file():
        raise SuiteError(
            f"{CORE} names the fixed benchmark, and a suite in this folder too. "
            f"Write ./{CORE} for that suite, or rename it to use the benchmark."
        )
    with suppress(SuiteError, StoreError):
        if not (suite := _opened(core_folder(), ())).notes:
            return suite
    return _opened(core_folder(anew=True), ())  # the copy in the cache was damaged or edited


def _opened(given: Path, plugins: Iterable[Plugin]) -> Suite:
    folder, file = (given, given / TASKS) if os.path.isdir(given) else (given.parent, given)  # noqa: PTH112
    if not os.path.isfile(file):  # noqa: PTH113 (Path.is_file raises for a name that is too long)
        raise SuiteError(f"There is no {file}. A suite is a folder with a {TASKS}, such as `shopgym tasks` writes.")
    manifest = read_manifest(folder / MANIFEST)
    is_unedited = file.name == TASKS and check_files(folder, manifest)
    tasks = read_tasks(
        file, PluginRegistry(plugins).kinds, folder / CONVERSATIONS, decoded_json if is_unedited else decoded
    )
    stores = {}
    for task in tasks:
        for name in task.stores:
            if name not in stores:
                stores[name] = _store(folder, name, task.id, manifest["stores"].get(name))
    suite = as_written = Suite(tasks, stores, manifest["made"])
    if manifest["format"] == 1:
        suite = Suite(list(map(from_format_1, tasks)), stores, manifest["made"])
    if file.name == TASKS and manifest["fingerprint"] not in (None, as_written.fingerprint_under(manifest["grading"])):
        edited = f"{file} or {CONVERSATIONS}" if any(task.memory for task in tasks) else file
        suite.notes = (
            f"{edited} is not as it was written. It had {manifest['tasks']} tasks and has {len(tasks)}, "
            "and scores on the two cannot be compared.",
        )
    return suite


def _store(folder: Path, name: str, task_id: str, fingerprint: str | None) -> Store:
    files = [folder / "stores" / f"{name}.store", folder / "stores" / f"{name}.yaml", folder / f"{name}.yaml"]
    found = next(filter(os.path.isfile, files), None) if FILE_NAME.fullmatch(name) else None
    if not found and fingerprint:
        raise SuiteError(f"{files[0]} is missing. Copy the whole suite again.")
    if not found and (rival := rival_in(name)):
        return rival_of(_store(folder, rival[0], task_id, None), rival[1])
    if not found and name not in names_in(STORES):
        known = [*(file.stem for file in sorted(folder.glob("stores/*"))), *names_in(STORES)]
        remedy = "Put NAME.store or NAME.yaml in the suite's stores/ folder, or name a bundled store."
        raise SuiteError(f"Task {task_id} is for an unknown store, {quoted(name)}. {suggest(name, known)} {remedy}")
    store = load(found or name)
    if fingerprint not in (None, store.fingerprint):
        raise SuiteError(f"{found} is not the store that the tasks were made for. Put the original back.")
    return store
