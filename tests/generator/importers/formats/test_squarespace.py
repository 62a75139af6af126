HEADER = (
    "Product ID [Non Editable],Product Type [Non Editable],Product URL,Title,Option Name 1,Option Value 1,"
    "Option Name 2,Option Value 2,Price,Sale Price,On Sale,Stock,Categories,Visible\n"
)


def test_a_hidden_product_takes_its_variants_with_it(read, report):
    (hat,) = read(
        HEADER + "1,PHYSICAL,tee,Tee,Size,S,,,9,,No,1,,No\n,,,,Size,M,,,9,,No,1,,\n2,,hat,Hat,,,,,5,,,,,Yes\n"
    )
    assert hat.handle == "hat"
    assert report.left_out == [("Tee", "row 2", "hidden")]


def test_options_go_by_their_names_and_a_variant_may_repeat_the_title(read, offers):
    (tee,) = read(
        HEADER + ",PHYSICAL,tee,Tee,Size,S,Color,Red,9,0.00,No,1,/tops/t-shirts,Yes\n"
        ",PHYSICAL,tee,Tee,Color,Blue,Size,M,9,7,Yes,Unlimited,,Yes\n"
    )
    assert offers(tee) == [(("S", "Red"), 900, None, 1), (("M", "Blue"), 700, 900, None)]
    assert [group.title for group in tee.groups] == ["T shirts"]


def test_a_service_is_not_shipped(read):
    (course,) = read(HEADER + "1,SERVICE,course,Course,,,,,90,,No,6,,Yes\n")
    assert not course.variants[0].requires_shipping
