import pytest

from shopgym.common.nouns import article, is_plural, plural, singular

NUMBERS = (
    "Dog Bed/Dog Beds,Leash/Leashes,Battery/Batteries,Hoodie/Hoodies,Blouse/Blouses,Dress/Dresses,Sofa/Sofas,TV/TVs,"
    "Chef's Knife/Chef's Knives,Mouse/Mice,Cactus/Cacti,Trellis/Trellises,Lens/Lenses,Bikini/Bikinis,Toy/Toys"
)


@pytest.mark.parametrize(("one", "many"), [pair.split("/") for pair in NUMBERS.split(",")])
def test_a_name_goes_into_either_number(one, many):
    assert plural(one) == plural(many) == many
    assert singular(one) == singular(many) == one
    assert is_plural(many)
    assert not is_plural(one)


@pytest.mark.parametrize(
    "said",
    "a one-piece,an onion,a utensil,an umbrella,an unlined coat,a unicycle,a UV lamp,a U-lock,an SSD,a LUT pack,"
    "an 18 in chain,a 180 ml jar,an heirloom tomato,a eucalyptus wreath,an E-book,a T-shirt".split(","),
)
def test_the_article_goes_by_the_sound(said):
    wanted, _, words = said.partition(" ")
    assert article(words) == wanted
