"""`core`, the fixed benchmark. It ships as an archive of a suite's folder, which is unpacked into the cache."""

import hashlib
import zipfile
from pathlib import Path

from filelock import FileLock

from shopgym.common.cache import CACHE_SETTING, cache_folder
from shopgym.common.files import replacing_folder
from shopgym.taskgen.errors import SuiteError

CORE = "core"
ARCHIVE = Path(__file__).with_name("core.zip")


def core_folder(*, anew: bool = False) -> Path:
    folder = cache_folder("suites") / f"{CORE}-{hashlib.sha256(ARCHIVE.read_bytes()).hexdigest()[:16]}"
    if anew or not folder.is_dir():
        try:
            folder.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(folder.with_suffix(".lock")):
                if anew or not folder.is_dir():
                    with replacing_folder(folder) as partial, zipfile.ZipFile(ARCHIVE) as archive:
                        archive.extractall(partial)
        except OSError as error:
            remedy = f"Set {CACHE_SETTING} to a folder that can be written."
            raise SuiteError(f"{CORE} cannot be unpacked into {folder}: {error.strerror or error}. {remedy}") from None
    return folder
