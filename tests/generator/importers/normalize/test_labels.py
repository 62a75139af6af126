import pytest

HEADER = "Handle,Title,Variant Price,Use (product.metafields.custom.use)\n"


@pytest.mark.parametrize("cell", ["Tea\nSoup", "Tea; Soup", "Tea, Soup", "Tea|Soup|tea", '[""Tea"",""Soup""]'])
def test_a_list_in_a_metafield_is_a_list(read, cell):
    (mug,) = read(f'{HEADER}mug,Mug,5,"{cell}"\n')
    assert (mug.attributes, mug.lists) == ({"Use": "Tea, Soup"}, {"Use": ("Tea", "Soup")})


@pytest.mark.parametrize("cell", ["1,5 l", "March 3, 2024", "Wash by hand, and dry at once.", "Glaze (lead, free)"])
def test_a_number_a_date_or_a_sentence_is_not(read, cell):
    (mug,) = read(f'{HEADER}mug,Mug,5,"{cell}"\n')
    assert (mug.attributes, mug.lists) == ({"Use": cell}, {})
