import pytest

HEADERS = [
    "Product ID;Active (0/1);Name *;Categories (x,y,z...);Price tax excluded;Discount amount;Discount percent;"
    "Discount to (yyyy-mm-dd);Quantity;Feature(Name:Value:Position)",
    "ID;Actif (0/1);Nom*;Catégories (x,y,z...);Prix HT;Montant de la remise;Pourcentage de réduction;"
    "Réduction à (AAAA-MM-JJ);Quantité;Caractéristique (Nom:Valeur:Position:Personnalisé)",
    "ID;Aktywny (0 lub 1);Nazwa*;Kategorie (x,y,z...);Cena bez podatku. (netto);Wartość rabatu;Procent rabatu;"
    "Rabat do dnia (rrrr-mm-dd);Ilość;Cecha(Nazwa:Wartość:Pozycja:Indywidualne)",
]
LIST = '"Product ID";Bild;Name;Artikel-Nr.;Kategorie;Grundpreis;Endpreis;Menge;Status;Position\n'


@pytest.mark.parametrize("header", HEADERS)
def test_discounts_categories_and_features(read, offers, header):
    mug, cup, jug = read(
        f"{header}\n1;1;Mug;Home,12,Kitchen;10;2.5;;;3;Size:0,3 l:1,Use:Tea:2:0,Use:Soup:3\n"
        "2;1;Cup;;10;;20;2030-01-01;0;\n3;1;Jug;;10;;20;2019-01-01;;\n4;0;Pot;;10;;;;1;\n"
    )
    assert offers(mug) + offers(cup) + offers(jug) == [((), 750, 1000, 3), ((), 800, 1000, 0), ((), 1000, None, None)]
    assert [group.title for group in mug.groups] == ["Kitchen"]
    assert mug.attributes == {"Size": "0,3 l", "Use": "Tea, Soup"}


@pytest.mark.parametrize(("statuses", "titles"), [("101", ["Mug", "Jug"]), ("010", ["Mug", "Cup", "Jug"])])
def test_the_lists_status_counts_unless_it_only_says_what_is_sold_out(read, statuses, titles):
    rows = zip(("Mug", "Cup", "Jug"), (5, 0, 2), statuses, strict=True)
    drafts = read(LIST + "".join(f"7;;{name};;Kitchen;10.000000;11.9;{count};{on};\n" for name, count, on in rows))
    assert [draft.title for draft in drafts] == titles
    assert drafts[0].variants[0].price == 1190


def test_the_file_of_combinations_is_refused(refusal):
    content = (
        "Product ID*;Attribute (Name:Type:Position)*;Value (Value:Position)*;Impact on price\n1;Size:select:0;S:0;2\n"
    )
    assert "file of combinations" in refusal(content)
