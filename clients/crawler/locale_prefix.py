"""The first part of a path that names a language or a market, as in /en-gb/products/mug."""

import re

_PREFIX = re.compile(r"/[a-z]{2}(-[a-z]{2}|-han[st])?(?=[/?]|$)", re.IGNORECASE)


def locale_prefix(path: str) -> str:
    found = _PREFIX.match(path)
    return found[0] if found else ""


def without_locale(path: str) -> str:
    return "/" + path.removeprefix(locale_prefix(path)).removeprefix("/")
