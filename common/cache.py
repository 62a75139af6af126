"""Where built stores, the benchmark `core` and models' replies are cached."""

import os
from pathlib import Path
from typing import Literal

from platformdirs import user_cache_path

CACHE_SETTING = "SHOPGYM_CACHE"


def cache_folder(kind: Literal["stores", "models", "suites"] = "stores") -> Path:
    return Path(os.environ.get(CACHE_SETTING) or user_cache_path("shopgym")).expanduser() / kind
