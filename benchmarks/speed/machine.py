"""What the figures were measured on."""

import os
import platform
import re
import sqlite3
from importlib.metadata import version
from pathlib import Path

import psutil

_PACKAGES = ("shopgym", "numpy", "pyroaring", "pydantic", "jinja2", "starlette", "uvicorn")


def description() -> str:
    listing = Path("/proc/cpuinfo")
    named = re.search(r"model name\s*: (.*)", listing.read_text()) if listing.exists() else None
    return (
        f"{os.cpu_count()} cores of {named[1] if named else platform.machine()}, "
        f"{psutil.virtual_memory().total / 1e9:.0f} GB, {platform.system()}; "
        f"load {os.getloadavg()[0]:.1f} at the start. "
        f"Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}, "
        f"{', '.join(f'{name} {version(name)}' for name in _PACKAGES)}."
    )
