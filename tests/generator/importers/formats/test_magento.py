import csv
import io

import pytest

COLUMNS = (
    "sku store_view_code attribute_set_code product_type categories name product_online visibility price special_price "
    "special_price_to_date additional_attributes qty is_in_stock manage_stock use_config_manage_stock allow_backorders "
    "configurable_variations configurable_variation_labels"
).split()
HIDDEN = "Not Visible Individually"


def export(*rows):
    text = io.StringIO()
    writer = csv.DictWriter(text, COLUMNS)
    writer.writeheader()
    usual = {"product_type": "simple", "product_online": 1, "visibility": "Catalog, Search", "price": "10.0000"}
    writer.writerows(usual | {"name": row["sku"]} | row for row in rows)
    return text.getvalue()


def parent(variations, **more):
    return {"sku": "Tee", "product_type": "configurable", "price": "", "configurable_variations": variations} | more


def test_a_child_that_is_missing_or_disabled_is_reported(read, report, offers):
    (tee,) = read(
        export(
            parent("sku=a,fit=Slim, tall|sku=b,fit=Wide|sku=c,fit=Loose", configurable_variation_labels="fit=Cut"),
            {"sku": "A", "visibility": "Nicht einzeln sichtbar", "special_price": 8},
            {"sku": "b", "visibility": HIDDEN, "product_online": 2},
            {"sku": "stray", "visibility": HIDDEN},
            {"sku": "kit", "product_type": "bundle"},
        )
    )
    assert (tee.option_names, offers(tee)) == (("Cut",), [(("Slim, tall",), 800, 1000, None)])
    assert [one.reason for one in report.left_out] == ["disabled", "not in the file", "hidden", "bundle"]


def test_a_child_can_be_listed_by_itself_and_have_two_parents(read):
    drafts = read(export({"sku": "a"}, parent("sku=a,size=S"), parent("sku=a,size=S", sku="Top")))
    assert [(draft.title, len(draft.variants)) for draft in drafts] == [("a", 1), ("Tee", 1), ("Top", 1)]


def test_children_that_the_named_options_leave_alike_are_told_apart(read):
    children = [{"sku": one, "visibility": HIDDEN, "additional_attributes": f"color={one}"} for one in ("Red", "Blue")]
    (tee,) = read(export(*children, parent("sku=Red,size=S|sku=Blue,size=S")))
    assert tee.option_names == ("Size", "Color")
    assert [variant.options for variant in tee.variants] == [("S", "Red"), ("S", "Blue")]


def test_a_store_view_is_no_second_product(read):
    (mug,) = read(
        export({"sku": "m", "store_view_code": "fr", "name": "Tasse", "price": 7}, {"sku": "m", "name": "Mug"})
    )
    assert (mug.title, mug.variants[0].price) == ("Mug", 1000)


def test_a_special_price_that_has_ended_is_no_sale(read, offers):
    (mug,) = read(export({"sku": "Mug", "special_price": 4, "special_price_to_date": "1/31/19, 12:00 AM"}))
    assert offers(mug) == [((), 1000, None, None)]


@pytest.mark.parametrize(
    ("cells", "stock"),
    [
        ({"qty": "2.5000"}, 2),
        ({"qty": 9, "is_in_stock": 0}, 0),
        ({"qty": 0, "allow_backorders": 1}, None),
        ({"qty": 0, "is_in_stock": 0, "manage_stock": 0, "use_config_manage_stock": 0}, None),
        ({"qty": 3, "manage_stock": 0, "use_config_manage_stock": 1}, 3),
    ],
)
def test_stock(read, cells, stock):
    assert read(export({"sku": "Mug"} | cells))[0].variants[0].stock == stock


def test_attributes_that_a_shopper_sees_are_kept(read):
    attributes = 'cost=3,trade=6.5000,has_options=0,manufacturer=Lumo,care=Wash, dry,kind="Tea"|"Soup"'
    categories = "Default Category,Default Category/Home/Cups, Mugs,Default Category/Gifts"
    (mug,) = read(export({"sku": "Mug", "additional_attributes": attributes, "categories": categories}))
    assert mug.attributes == {"Care": "Wash, dry", "Kind": "Tea, Soup"}
    assert mug.lists == {"Kind": ("Tea", "Soup")}
    assert [group.title for group in mug.groups] == ["Cups, Mugs", "Gifts", "Lumo"]


def test_magento_1_adds_surcharges_to_the_parents_price(read, offers):
    (tee,) = read(
        "sku,_store,_attribute_set,_type,name,price,status,visibility,qty,"
        "_super_products_sku,_super_attribute_code,_super_attribute_option,_super_attribute_price_corr\n"
        "s,,Default,simple,Tee S,1,1,1,4,,,,\nl,,Default,simple,Tee L,1,1,1,0,,,,\n"
        "tee,,Default,configurable,Tee,20,1,4,0,s,size,S,\n,,,,,,,,,l,size,L,10%\n,fr,,,Maillot,,,,,,,,\n"
    )
    assert (tee.title, offers(tee)) == ("Tee", [(("S",), 2000, None, 4), (("L",), 2200, None, 0)])


def test_a_file_that_does_not_tie_variants_to_their_product_is_refused(refusal):
    assert "no column says which they are" in refusal(
        "sku,attribute_set,type,name,price\nt,Default,configurable,Tee,5\n"
    )
