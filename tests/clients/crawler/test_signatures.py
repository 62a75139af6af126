"""An owner's signature goes to the owner's store, and nowhere else."""

import pytest
from starlette.responses import Response

from shopgym.clients.crawler import Crawler, CrawlError, CrawlPolicy
from shopgym.clients.crawler.signatures import read_signatures, signature_for

INPUT = 'sig1=("@authority" "signature-agent");keyid="k";expires=99999999999'
FILE = f"Host: 127.0.0.1\nSignature-Input: {INPUT}\nSignature: sig1=:c2VjcmV0:\n"


@pytest.fixture
def signed(tmp_path, monkeypatch):
    def write(text, encoding="utf-8"):
        (tmp_path / "signatures.txt").write_text(text, encoding=encoding)
        monkeypatch.setenv("SHOPGYM_SIGNATURES", str(tmp_path / "signatures.txt"))

    return write


def visited(server):
    crawler = Crawler(server.url, CrawlPolicy(delay=0))
    crawler.open_home()
    return crawler


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_every_request_to_the_store_is_signed(site, signed, encoding):
    signed(FILE.replace("\n", " \r\n"), encoding)
    server = site({"/": "<h1>Shop</h1>"})
    visited(server)
    names = ("signature-input", "signature", "signature-agent")
    sent = [tuple(map(request.headers.get, names)) for request in server.requests]
    assert sent == [(INPUT, "sig1=:c2VjcmV0:", '"https://shopify.com"')] * 2


def test_another_store_gets_none(site, signed):
    signed(FILE.replace("127.0.0.1", "https://shop.example/"))
    server = site({"/": "<h1>Shop</h1>"})
    visited(server)
    assert [request.headers.get("signature") for request in server.requests] == [None, None]


def test_none_crosses_a_network_in_the_clear(signed):
    signed(FILE.replace("127.0.0.1", "shop.example"))
    assert signature_for(read_signatures(), "http://shop.example", "192.0.2.1") == {}
    assert "signature" in signature_for(read_signatures(), "https://shop.example", "192.0.2.1")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (FILE.partition("\n")[2], "line 1: first say whose"),
        (FILE.replace("Signature:", "Cookie:"), "line 3: expected Host"),
        (FILE.rpartition("Signature:")[0], "has no Signature for 127.0.0.1"),
        (FILE.replace('"k"', "“k”"), "line 2: .* plain ASCII"),
        (FILE.replace("99999999999", "1000"), "has expired"),
        ("", "holds no signature"),
    ],
)
def test_a_bad_file_is_named_without_its_secret(site, signed, text, message):
    signed(text)
    with pytest.raises(CrawlError, match=message) as raised:
        visited(site({"/": "<h1>Shop</h1>"}))
    assert "c2VjcmV0" not in str(raised.value)


def test_a_rate_limit_names_the_remedy(site):
    with pytest.raises(CrawlError, match=r"fewer requests.*Crawler access.*SHOPGYM_SIGNATURES"):
        visited(site({"/": Response(status_code=429, headers={"Retry-After": "0"})}))
