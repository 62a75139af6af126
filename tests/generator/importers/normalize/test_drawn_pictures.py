import pytest

from shopgym.common.errors import CatalogError
from shopgym.generator.importers.catalog import read_catalog
from shopgym.generator.importers.report import ImportReport


@pytest.fixture
def read(tmp_path):
    def read(*titles, last=""):
        path = tmp_path / "products.csv"
        rows = "".join(f"p{number},{title},5.00\n" for number, title in enumerate(titles))
        path.write_text(f"Handle,Title,Variant Price\n{rows}{last}")
        return read_catalog(path, "USD", ImportReport())

    return read


def test_the_products_before_and_after_settle_a_noun(read):
    drafts = list(read("Step-In Harness", *["Dog Food"] * 99, "Orthopedic Bed"))
    assert [draft.looks[0].shape for draft in drafts[::100]] == ["dog-harness", "dog-bed"]


def test_the_products_before_an_error_are_read(read):
    drafts = read("Mug", "Skillet", last="last,Kettle,much\n")
    assert next(drafts).looks[0].shape == "mug"
    with pytest.raises(CatalogError):
        list(drafts)


def test_some_things_have_a_colour_of_their_own(read):
    ball, gold_ball, fridge, black_fridge = (
        draft.looks[0].color for draft in read("Basketball", "Gold Cup Basketball", "Fridge", "Fridge Black")
    )
    assert ball == gold_ball == "#d9702c"
    assert (fridge, black_fridge) == ("#f4f3ef", "#232326")
