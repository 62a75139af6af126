import pytest

WHOLE = (
    "ID,タイプ,SKU,名前,公開済み,注目に設定済みですか ?,カタログでの表示,簡単な説明,説明,"
    "セール開始日,セール終了日,課税ステータス,税区分,在庫あり ?,在庫,在庫僅少の量,お取り寄せ可 ?,個別販売 ?,"
    "重量 (kg),長さ (cm),幅 (cm),高さ (cm),レビューを許可 ?,注意事項,セール価格,標準価格,カテゴリー,タグ,"
    "配送クラス,画像,ダウンロード制限,ダウンロード有効日数,親,グループ商品,アップセル,"
    "クロスセル,外部URL,ボタンのテキスト,位置,属性 1 の名前,属性 1 の値,属性 1 を表示,属性 1 のグローバル\n"
    '1,variable,,帽子,1,0,visible,,,,,taxable,,1,,,0,0,0.2,,,,1,,,,服,,,,,,,,,,,,0,色,"赤, 青",1,1\n'
    "2,variation,,帽子 - 赤,1,0,visible,,,,,taxable,parent,1,4,,0,0,,,,,0,,8,10,,,,,,,id:1,,,,,,1,色,赤,,1\n"
    "3,variation,,帽子 - 青,1,0,visible,,,,2019-01-31,taxable,parent,0,,,0,0,,,,,0,,8,12,,,,,,,id:1,,,,,,2,色,青,,1\n"
    "4,simple,,下書き,-1,0,visible,,,,,taxable,,1,,,0,0,,,,,1,,,5,服,,,,,,,,,,,,0,,,,\n"
)


@pytest.mark.parametrize("gone", [(), (15,), (23,), (5, 12, 19, 20, 21, 28, 30, 31)])
def test_a_header_in_any_language_is_read_by_its_order(read, offers, gone):
    rows = [line.replace("赤, 青", "赤、 青").split(",") for line in WHOLE.splitlines()]
    kept = ([cell for place, cell in enumerate(row) if place not in gone] for row in rows)
    (hat,) = read("".join(",".join(row).replace("、", ",") + "\n" for row in kept))
    assert (hat.title, hat.option_names, hat.variants[0].grams) == ("帽子", ("色",), 200)
    assert offers(hat) == [(("赤",), 800, 1000, 4), (("青",), 1200, None, 0)]


def test_an_unknown_name_among_known_ones_is_read_too(read):
    (hat,) = read(WHOLE.replace("名前,公開", "Nombre,公開").replace("標準価格", "Precio normal"))
    assert hat.variants[0].price == 800


@pytest.mark.parametrize(
    "content",
    [
        "Τύπος,Όνομα,Κανονική τιμή,Τιμή προσφοράς\nsimple,Κούπα,10,8\nsimple,Πιάτο,12,9\n",
        "Τύπος,Όνομα,Απόθεμα,Κανονική τιμή\nsimple,Κούπα,6,10\nsimple,Πιάτο,9,12\n",
        "Τύπος,Όνομα,Κανονική τιμή\nvariable,Κούπα,\nvariation,Κούπα - μπλε,10\n",
        "Τύπος,Όνομα,Ορατότητα,Σε απόθεμα;,Κανονική τιμή\nsimple,Κούπα,visible,0,10\n",
    ],
)
def test_columns_that_could_be_read_in_two_ways_are_refused(refusal, content):
    assert "Export all columns" in refusal(content)


def test_an_odd_id_does_not_shift_the_columns(read):
    (mug,) = read("Κωδικός,Τύπος,Όνομα,Δημοσιευμένο,Ορατότητα,Κανονική τιμή\n#REF!,simple,Κούπα,1.0,visible,10\n")
    assert (mug.title, mug.variants[0].price) == ("Κούπα", 1000)
