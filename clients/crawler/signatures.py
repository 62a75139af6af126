"""The Web Bot Auth headers by which a store's owner lets a crawler in. Each set goes to its own host alone."""

import os
import re
import time
from ipaddress import ip_address
from pathlib import Path
from urllib.parse import urlsplit

from shopgym.clients.crawler.errors import CrawlError
from shopgym.common.encoding import decoded

VARIABLE = "SHOPGYM_SIGNATURES"
REMEDY = (
    "Shopify limits unsigned bots. The store's owner can create a signature under Online Store > Preferences > "
    f"Crawler access, and name a file with its headers in {VARIABLE}."
)

Signatures = dict[str, dict[str, str]]

_REQUIRED = ("signature-input", "signature")
_DEFAULTS = {"signature-agent": '"https://shopify.com"'}
_LINE = re.compile(r"(host|signature(?:-input|-agent)?)\s*:\s*([ -~]+)", re.IGNORECASE | re.ASCII)
_MAX_BYTES = 1_000_000


def read_signatures() -> Signatures:
    """By host. The file has a `Host:` line for each store, and below it the headers as the admin shows them."""
    if not (name := os.environ.get(VARIABLE)):
        return {}
    try:
        with Path(name).expanduser().open("rb") as file:
            data = file.read(_MAX_BYTES + 1)
    except OSError as error:
        # The value is not repeated, since it may be the signature itself.
        raise CrawlError(f"The file that {VARIABLE} names cannot be read: {error.strerror}.") from None
    if len(data) > _MAX_BYTES:
        raise CrawlError(f"{name} is over {_MAX_BYTES:,} bytes, which is too long for a file of signatures.")
    signatures: Signatures = {}
    headers = None
    for number, line in enumerate(decoded(data, "replace").splitlines(), 1):
        if not (line := line.strip()) or line.startswith("#"):
            continue
        if not (found := _LINE.fullmatch(line)):
            expected = "Host, Signature-Input, Signature or Signature-Agent, then a colon and the value in plain ASCII"
            raise CrawlError(f"{name}, line {number}: expected {expected}.")
        if found[1].lower() == "host":
            headers = signatures[re.sub(r"^https?://|[:/].*", "", found[2].lower())] = dict(_DEFAULTS)
        elif headers is None:
            raise CrawlError(f"{name}, line {number}: first say whose signature this is, as in Host: shop.example")
        else:
            headers[found[1].lower()] = found[2]
    if not signatures:
        raise CrawlError(f"{name} holds no signature.")
    for host, own in signatures.items():
        if missing := [one.title() for one in _REQUIRED if one not in own]:
            raise CrawlError(f"{name} has no {' or '.join(missing)} for {host}.")
    return signatures


def signature_for(signatures: Signatures, origin: str, address: str) -> dict[str, str]:
    """Nothing where it would cross a network in the clear."""
    site = urlsplit(origin)
    is_private = site.scheme == "https" or ip_address(address.partition("%")[0]).is_loopback
    headers = signatures.get(site.hostname or "", {}) if is_private else {}
    expiry = re.search(r";\s*expires=(\d{1,12})", headers.get("signature-input", ""))
    if expiry and int(expiry[1]) < time.time():
        raise CrawlError(f"The signature for {site.hostname} has expired. Create a new one, or unset {VARIABLE}.")
    return headers
