import json

import pytest

from shopgym.common.errors import CatalogError
from shopgym.generator.importers import ImportReport, read_catalog


@pytest.fixture
def report():
    return ImportReport()


@pytest.fixture
def read(tmp_path, report):
    """Reads bytes, text, or a value to be written as JSON."""

    def read(content, currency="USD"):
        if not isinstance(content, str | bytes):
            content = json.dumps(content)
        path = tmp_path / "export"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return list(read_catalog(path, currency, report))

    return read


@pytest.fixture
def refusal(read, tmp_path):
    """The message that the content is refused with, which always names the file."""

    def refusal(content, currency="USD"):
        with pytest.raises(CatalogError) as caught:
            read(content, currency)
        assert str(caught.value).startswith(f"{tmp_path / 'export'}: ")
        return str(caught.value)

    return refusal


@pytest.fixture
def read_one(read):
    """The draft of one JSON product that has the given fields."""
    return lambda **fields: read([{"title": "Mug", "handle": "mug", "variants": [{"price": "5.00"}], **fields}])[0]


@pytest.fixture
def summary(report):
    return lambda: "\n".join(report.lines())


@pytest.fixture
def offers():
    """A draft's variants, each as its options, price, compare-at price and stock."""
    return lambda draft: [(one.options, one.price, one.compare_at, one.stock) for one in draft.variants]
