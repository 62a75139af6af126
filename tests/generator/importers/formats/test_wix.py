import pytest

from shopgym.generator.importers import read_picture_links

OLDER = (
    "handleId,fieldType,name,productImageUrl,price,surcharge,visible,discountMode,discountValue,inventory,"
    "productOptionName1,productOptionDescription1,productOptionName2,productOptionDescription2\n"
)
NEWER = (
    "handle,fieldType,name,visible,categorySlugs,media,price,strikethroughPrice,inventory,"
    "productOptionName1,productOptionChoices1\n"
)


def test_choices_with_no_rows_give_every_combination(read, offers):
    (tee,) = read(
        OLDER + 'a,Product,Tee,,10,,true,AMOUNT,1.5,OutOfStock,Color,"rgb(0,0,0):Black;#fff:White",Size,S;M\n'
    )
    assert offers(tee) == [((color, size), 850, 1000, 0) for color in ("Black", "White") for size in "SM"]


def test_a_discount_is_taken_off_the_price_with_its_surcharge(read, report, offers):
    (tee,) = read(
        OLDER + "a,Variant,,,,-2,true,,,3,,S,,\nb,Variant,,,,,true,,,3,,S,,\n"
        "a,Product,Tee,,10,,true,PERCENT,50,InStock,Size,S;M;L,,\na,Variant,,,,4,,,,,,M,,\na,Variant,,,,,false,,,1,,L,,\n"
    )
    assert offers(tee) == [(("S",), 400, 800, 3), (("M",), 700, 1400, None)]
    assert sorted(one.reason for one in report.left_out) == ["hidden", "no parent product"]


def test_the_newer_export_has_a_price_for_each_variant_and_rows_for_pictures(read, offers, tmp_path):
    (bag,) = read(
        NEWER + "p,PRODUCT,Bag,TRUE,travel-bags,,,,,Color,#800080:Plum;#fff:White\n"
        "p,VARIANT,,TRUE,,,20,25,IN_STOCK,Color,Plum\np,VARIANT,,TRUE,,,22,,OUT_OF_STOCK,Color,White\n"
        "p,MEDIA,,,,ab12_cd34~mv2.png,,,,,\n"
    )
    assert offers(bag) == [(("Plum",), 2000, 2500, None), (("White",), 2200, None, 0)]
    assert [group.title for group in bag.groups] == ["Travel bags"]
    ((link,),) = read_picture_links(tmp_path / "export", "USD")
    assert link.url == "https://static.wixstatic.com/media/ab12_cd34~mv2.png"


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("a,Bundle,Tee,,10,,,,,,,,,\n", "column 'fieldType': 'Bundle' is not understood"),
        ("a,Product,Tee,,10,,,PERCENT,half,,,,,\n", "column 'discountValue'"),
        ("a,Product,Tee,,10,,,,5,,,,,\n", "Write PERCENT or AMOUNT"),
        ("a,Product,Tee,,10,,,,,,Size,S,,\na,Variant,,,,-11,,,,,,S,,\n", "below 0"),
    ],
)
def test_refusals(refusal, rows, cause):
    assert cause in refusal(OLDER + rows)
