"""Finds and starts Chromium."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from playwright.sync_api import Browser

CHROMIUM_SETTING = "SHOPGYM_CHROMIUM"

_PROGRAMS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


class NoBrowser(Exception):
    """Playwright or Chromium is missing. The message says how to get it."""


@contextmanager
def chromium() -> Iterator["Browser"]:
    """A headless Chromium: the one in the setting, else one on PATH, else Playwright's own."""
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        raise NoBrowser('Playwright is not installed. In the checkout, run: pip install ".[browser]"') from None
    named = os.environ.get(CHROMIUM_SETTING)
    if named and not shutil.which(named):
        raise NoBrowser(f"{CHROMIUM_SETTING} names {named}, which is not a program.")
    with sync_playwright() as playwright:
        program = next(filter(None, map(shutil.which, [named] if named else _PROGRAMS)), None)
        if not program and not Path(playwright.chromium.executable_path).exists():
            raise NoBrowser(
                "Chromium was not found. Install it with your package manager or with `playwright install chromium`, "
                f"or set {CHROMIUM_SETTING} to its path."
            )
        browser = playwright.chromium.launch(executable_path=program, args=_QUIET)
        try:
            yield browser
        finally:
            browser.close()
