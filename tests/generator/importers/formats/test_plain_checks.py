import pytest


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (
            'TITLE,PRICE,VARIATION 1 NAME,VARIATION 1 VALUES\nMug,5,,\nTee,9,Size,"S,M"\n',
            "row 3, column 'VARIATION 1 NAME'",
        ),
        ("Token,Item Name,Variation Name,Price\na,Tea,Regular,3\nb,Coffee,Large,4\n", "'Large' describes variants"),
        ("Item number,Title,Variation details,Current price\n1,Tee,Size=S;M,9\n", "describes variants"),
        ("Name,Price,Parent SKU\nTee,9,\nTee S,9,T1\n", "describes variants"),
        ("Row type,Name,Price\nProduct,Tee,9\nVariant,Tee S,9\n", "'Variant' marks a row"),
        ("Name,Price,discountPercent\nMug,5,0\nTee,9,20\n", "'20' may change the price"),
        ("Name,Price,Current Quantity Main St\nMug,5,0\n", "may mean that the product is sold out"),
        ("Name,Price,Online Visibility\nMug,5,hidden\n", "may mean that the product is not for sale"),
        ("Name,Price\nMug,0\nCup,0.00\nJug,5\n", "2 of 3 prices are 0"),
        ("Name,Size,Price\nTee,S,9\n,M,9\n", "rows with no title"),
        ("Name,Roast,Price\nBeans,Light,9\nBeans,Dark,11\n", "column 'Roast': 'Dark' tells apart"),
        ("Item Type,Product Name,Product Code/SKU,Price\nProduct,Tee,T,9\n", "a BigCommerce export"),
        ("type,product_internal_id,product_name,product_price\nproduct,1,Tee,9\n", "an Ecwid export"),
        ("product_id,name,model,price,stock_status_id\n1,Tee,T,9,7\n", "an OpenCart export"),
    ],
)
def test_a_table_that_only_looks_plain_is_refused(refusal, content, cause):
    assert cause in refusal(content)


@pytest.mark.parametrize(
    "content",
    [
        "TITLE,PRICE,VARIATION 1 NAME\nMug,5,\nTee,9,\n",
        "Name,Price,MRP,Discount %\nMug,5,10,50\nTee,9,9,0\n",
        "Name,Price,Min order qty,Discount\nMug,5,0,0%\nTee,9,2,\n",
        "Name,Price,Link\nMug,5,https://shop.example/1\nMug,9,https://shop.example/2\n",
        "Name,Price,Archived\nMug,5,N\nHat,7,Y\nTee,9,\n",
        "Name,Price,SKU\nMug,5,a\nTee,9,b\n,14,\n",
    ],
)
def test_columns_that_change_nothing_are_no_cause(read, content):
    assert [draft.variants[0].price for draft in read(content)] == [500, 900]
