import pytest

from shopgym.common.errors import SpecError
from shopgym.specs.bundled import CATEGORIES, PRESETS, STORES, bundled_data, names_in
from shopgym.specs.safety import OUTSIDE_KEYS, reference_in, refuse_outside_references


@pytest.mark.parametrize(("part", "key"), OUTSIDE_KEYS)
def test_a_key_that_reaches_outside_is_refused_unless_blank(part, key):
    refuse_outside_references({part: {key: None}})
    with pytest.raises(SpecError, match=rf"{part}\.{key}: names a"):
        refuse_outside_references({part: {key: "anything"}})


@pytest.mark.parametrize(
    "text",
    [
        "See HTTPS://shop.example/sale",
        "www.brand",
        "Order at Brand.com today",
        "BRAND.CO.UK",
        "ｂｒａｎｄ．ｃｏｍ",
        "brand.c\u200bom",
        "write to ada@mail.test",
        "192.0.2.7",
        "//host/picture",
        "read /srv/notes",
        "../notes",
        r"C:\notes",
        "data:text/html,hi",
    ],
)
def test_a_reference_is_found_in_values_and_keys(text):
    for category in ({"taglines": ["Fine", text]}, {"departments": {text: "Fine"}}):
        with pytest.raises(SpecError, match=r"catalog\.category\.\w+.*is a URL"):
            refuse_outside_references({"catalog": {"category": category}})


@pytest.mark.parametrize(
    "text", ["Fennick & Co.", "S/M/L", "1/2 in", "Node.js", "2.4 GHz", "Light.Store it dry", "a / b"]
)
def test_plain_words_are_no_reference(text):
    assert reference_in(text) is None


@pytest.mark.parametrize("folder", [STORES, CATEGORIES, PRESETS], ids=lambda folder: folder.name)
def test_all_that_is_bundled_passes(folder):
    assert len(names := names_in(folder)) >= 10
    assert [refuse_outside_references(bundled_data(folder, name)) for name in names] == [None] * len(names)
