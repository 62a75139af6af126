import pytest

ENGLISH = (
    "ID,Type,SKU,Name,Published,Visibility in catalog,In stock?,Stock,Weight (kg),Sale price,Regular price,"
    "Categories,Parent,Attribute 1 name,Attribute 1 value(s),Attribute 2 name,Attribute 2 value(s)"
)
TRANSLATED = [
    "ID,Typ,Artikelnummer,Name,Veröffentlicht,Sichtbarkeit im Katalog,Vorrätig?,Bestand,Gewicht (kg),Angebotspreis,"
    "Regulärer Preis,Kategorien,Übergeordnetes Produkt,Attribut 1 Name,Attribut 1 Wert(e),Attribut 2 Name,"
    "Attribut 2 Wert(e)",
    "ID,Type,UGS,Nom,Publié,Visibilité dans le catalogue,En stock\xa0?,Stock,Poids (kg),Tarif promo,Tarif régulier,"
    "Catégories,Parent,Nom de l’attribut 1,Valeur(s) de l’attribut 1 ,Nom de l’attribut 2,Valeur(s) de l’attribut 2",
    "ID,Tipo,SKU,Nombre,Publicado,Visibilidad en el catálogo,¿Existencias?,Inventario,Peso (kg),Precio rebajado,"
    "Precio normal,Categorías,Superior,Nombre del atributo 1,Valor(es) del atributo 1,Nombre del atributo 2,"
    "Valor(es) del atributo 2",
    "ID,Tipo,SKU,Nome,Pubblicato,Visibilità nel catalogo,In stock?,Magazzino,Peso (kg),Prezzo in offerta,"
    "Prezzo di listino,Categorie,Genitore,Nome dell'attributo 1,Valore dell'attributo 1,Nome dell'attributo 2,"
    "Valore dell'attributo 2",
    "ID,Tipo,SKU,Nome,Publicado,Visibilidade no catálogo,Em estoque?,Estoque,Peso (kg),Preço promocional,Preço,"
    "Categorias,Ascendente,Nome do atributo 1,Valores do atributo 1,Nome do atributo 2,Valores do atributo 2",
    "ID,Type,SKU,Naam,Gepubliceerd,Zichtbaarheid in catalogus,Op voorraad?,Voorraad,Gewicht (kg),Actieprijs,"
    "Reguliere prijs,Categorieën,Hoofd,Naam eigenschap 1,Waarde eigenschap 1,Naam eigenschap 2,Waarde eigenschap 2",
    "ID,Rodzaj,SKU,Nazwa,Opublikowano,Widoczność w katalogu,W magazynie?,Stan magazynowy,Waga (kg),Cena promocyjna,"
    "Cena,Kategorie,Element nadrzędny,Nazwa atrybutu 1,Wartości atrybutu 1,Nazwa atrybutu 2,Wartości atrybutu 2",
    "ID,Тип,Артикул,Имя,Опубликован,Видимость в каталоге,Наличие,Запасы,Вес (кг),Акционная цена,Базовая цена,"
    "Категории,Родительский,Название атрибута 1,Значения атрибутов 1,Название атрибута 2,Значения атрибутов 2",
]
ROWS = """
2,variation,,Apron - Red,1,visible,1,4,,18,20,,id:1,Color,Red,Size,
1,variable,apron,Apron,1,visible,1,9,0.25,,,Kitchen > Aprons,,Color,"Red, Blue",Size,"S, M"
3,variation,,Apron - Red M,1,visible,0,,,,22,,apron,Size,M,Color,Red
4,variation,,Apron - Blue S,1,visible,1,parent,0.3,,21,,apron,Color,Blue,Size,S
5,"simple, virtual",,Salt &amp; Smoke,1,visible,1,,,,9,Books,,Format,"EPUB, PDF",,
"""
SHORT = "Type,SKU,Name,Published,Visibility in catalog,Regular price,Parent\nsimple,mug,Mug,1,visible,5,\n"


@pytest.mark.parametrize("header", [ENGLISH, *TRANSLATED], ids=lambda header: header.split(",")[4])
def test_variations_join_their_parent_in_any_language(read, header):
    apron, book = read(header + ROWS)
    assert (apron.handle, apron.option_names, apron.groups[0].title) == ("apron", ("Color", "Size"), "Aprons")
    assert [(v.options, v.price, v.compare_at, v.stock, v.grams) for v in apron.variants] == [
        (("Red", "S"), 1800, 2000, 4, 250),
        (("Red", "M"), 2200, None, 0, 250),
        (("Blue", "S"), 2100, None, 9, 300),
    ]
    assert (book.title, book.attributes) == ("Salt & Smoke", {"Format": "EPUB, PDF"})
    assert not book.variants[0].requires_shipping


@pytest.mark.parametrize(
    ("row", "reason"),
    [
        ("simple,,Hat,'-1,visible,5,", "draft"),
        ("simple,,Hat,-1.0,visible,5,", "draft"),
        ("simple,,Hat,0,visible,5,", "private"),
        ("simple,,Hat,1,hidden,5,", "hidden"),
        ("grouped,,Hat,1,visible,,", "grouped"),
        ("external,,Hat,1,visible,5,", "external"),
        ("variable,,Hat,1,visible,,", "no variant"),
        ("variation,,Hat,1,visible,5,mug", "no parent product"),
    ],
)
def test_what_is_left_out(read, report, row, reason):
    assert [draft.title for draft in read(f"{SHORT}{row}\n")] == ["Mug"]
    assert report.left_out == [("Hat", "row 3", reason)]


def test_a_variation_with_no_stock_of_its_own_has_its_parent_s(read):
    apron, _ = read(ENGLISH + ROWS.replace(",parent,", ",,"))
    assert [variant.stock for variant in apron.variants] == [4, 0, 9]


def test_an_unknown_value_names_its_row(refusal):
    assert "row 3, column 'Visibility in catalog': 'secret'" in refusal(f"{SHORT}simple,,Hat,1,secret,5,\n")


def test_descriptions_and_lists_lose_their_escapes(read):
    (mug,) = read(
        "Type,Name,Regular price,Parent,Short description,Description,Tags\n"
        'simple,Mug,5,,Stout.,"[vc_row]One\\nTwo [new][/vc_row]","tea\\, hot, gift"\n'
    )
    assert (mug.body_html, mug.tags) == ("<p>Stout.</p><p>One<br>Two [new]</p>", ["tea, hot", "gift"])


def test_a_fourth_option_joins_the_third(read, summary):
    names = "".join(f",Attribute {n} name,Attribute {n} value(s)" for n in range(1, 5))
    (coat,) = read(
        f"Type,SKU,Name,Regular price,Parent{names}\nvariable,c,Coat,,,A,a,B,b,Fit,Slim,Length,Long\n"
        "variation,,,5,c,A,a,B,b,Fit,Slim,Length,Long\n"
    )
    assert (coat.option_names[2], coat.variants[0].options[2]) == ("Fit / Length", "Slim / Long")
    assert "merged" in summary()


DATED = "Type,Name,Published,Date sale price starts,Date sale price ends,In stock?,Sale price,Regular price\n"


@pytest.mark.parametrize(
    ("starts", "ends", "prices"),
    [
        ("2019-01-01", "2019-01-31", (2000, None)),
        ("2026-03-03 0:00:00", "", (2000, None)),
        ("2026-03-02", "2026-03-02 23:59:59", (500, 2000)),
        ("", "2030-01-01", (500, 2000)),
        ("1/2/2019 0:00", "3/4/2019", (2000, None)),
        ("31.01.2026", "31-Mar-26", (500, 2000)),
        ("43466", "43496", (2000, None)),
    ],
)
def test_a_sale_holds_only_on_its_dates(read, starts, ends, prices):
    (variant,) = read(f"{DATED}simple,Mug,1,{starts},{ends},1,5,20\n")[0].variants
    assert (variant.price, variant.compare_at) == prices


@pytest.mark.parametrize(("ends", "cause"), [("01/04/2026", "may be before or after"), ("soon", "is not a date")])
def test_a_date_that_cannot_settle_a_sale_is_refused(refusal, ends, cause):
    assert f"column 'Date sale price ends': '{ends}' {cause}" in refusal(f"{DATED}simple,Mug,1,,{ends},1,5,20\n")


def test_the_specs_date_decides_whether_a_sale_runs(store_of):
    for date, price in (("2019-01-15", 500), ("2019-02-01", 2000)):
        store = store_of(f"{DATED}simple,Mug,1,2019-01-01,2019-01-31,1,5,20\n", date=date)
        assert store.sandbox().do("view_product", handle="mug").variants[0].price == price


def test_an_export_without_its_variations_is_refused(refusal):
    content = "Type,Name,Parent,Regular price\nvariable,Tee,,\nvariable,Hat,,\nsimple,Mug,,5\n"
    assert "2 of 3 products are variable, and the file has no variations" in refusal(content)
