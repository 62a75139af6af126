"""The columns of WooCommerce's product export, which are named in the language of the shop's admin pages."""

import re

from shopgym.common.errors import quoted
from shopgym.generator.importers.formats.plain_columns import column_named
from shopgym.generator.importers.formats.row_format import Head, name_key, places_of, require, spelled
from shopgym.generator.importers.formats.woocommerce_column_order import chosen_columns, is_kind, unit_in, whole_export
from shopgym.generator.importers.normalize.values import is_weight_unit
from shopgym.generator.importers.report import ImportReport

# English, German, French, Spanish, Italian, Portuguese, Dutch, Polish and Russian, with the wordings of older releases.
_SPELLINGS = {
    "id": "ID, Identyfikator",
    "kind": "Type, Typ, Tipo, Rodzaj, Тип",
    "sku": "SKU, Artikelnummer, UGS, REF, COD, Артикул",
    "title": "Name, Nom, Nombre, Nome, Naam, Nazwa, Имя, Название",
    "published": "Published, Veröffentlicht, Publié, Publicado, Pubblicato, Gepubliceerd, Opublikowano, Opublikowany, "
    "Опубликован",
    "visibility": "Visibility in catalog, Visibility in catalogue, Sichtbarkeit im Katalog, Katalogsichtbarkeit, "
    "Visibilité dans le catalogue, Visibilidad en el catálogo, Visibilità nel catalogo, Visibilidade no catálogo, "
    "Zichtbaarheid in catalogus, Widoczność w katalogu, Видимость в каталоге",
    "summary": "Short description, Kurzbeschreibung, Description courte, Descripción corta, Breve descrizione, "
    "Descrição curta, Korte beschrijving, Korte omschrijving, Krótki opis, Краткое описание, Короткое описание",
    "body": "Description, Beschreibung, Descripción, Descrizione, Descrição, Beschrijving, Opis, Описание",
    "sale_starts": "Date sale price starts, Datum an dem Angebotspreis beginnt, Date de début de promo, "
    "Día en que empieza el precio rebajado, Data di partenza del prezzo in saldo, Startdatum actieprijs, "
    "Data de preço promocional começa em, Data rozpoczęcia promocji, Дата начала действия скидки",
    "sale_ends": "Date sale price ends, Datum an dem Angebotspreis endet, Date de fin de promo, "
    "Día en que termina el precio rebajado, Data in cui termina l'offerta, Einddatum actieprijs, "
    "Data de preço promocional termina em, Data zakończenia promocji, Дата окончания действия скидки",
    "tax": "Tax status, Steuerstatus, État de la TVA, Estado del impuesto, Estado de impuestos, Stato delle imposte, "
    "Status do imposto, Btw status, Status podatku, Статус налога",
    "in_stock": "In stock, Vorrätig, Auf Lager, En stock, En inventario, Existencias, Hay existencias, Em estoque, "
    "Op voorraad, W magazynie, Na stanie, В наличии, Наличие",
    "stock": "Stock, Bestand, Lager, Lagerbestand, Inventario, Magazzino, Estoque, Voorraad, Stan magazynowy, Запасы",
    "backorders": "Backorders allowed, Lieferrückstände erlaubt, Autoriser les commandes de produits en rupture, "
    "Permitir reservas de productos agotados, Permitir pedidos pendientes, Se permiten reservas, "
    "Abilita gli ordini arretrati, São permitidas encomendas, Nabestellingen toestaan, Возможен ли предзаказ, "
    "Pozwalać na zamówienia oczekujące (na dostawę do magazynu), Задержанный заказ возможен",
    "grams": "Weight, Gewicht, Poids, Peso, Waga, Вес",
    "sale_price": "Sale price, Angebotspreis, Tarif promo, Precio rebajado, Precio de oferta, Prezzo in offerta, "
    "Preço promocional, Actieprijs, Cena promocyjna, Акционная цена, Цена распродажи",
    "price": "Regular price, Regulärer Preis, Normaler Preis, Tarif régulier, Prix de base, Precio normal, "
    "Precio regular, Prezzo di listino, Preço, Preço normal, Reguliere prijs, Normale prijs, Cena, Cena regularna, "
    "Базовая цена",
    "categories": "Categories, Kategorien, Categorías, Categorie, Categorieën, Kategorie, Категории",
    "tags": "Tags, Tag, Schlagwörter, Étiquettes, Etiquetas, Tagi, Метки",
    "picture": "Images, Bilder, Imágenes, Immagine, Immagini, Imagens, Afbeeldingen, Obrazki, Изображения",
    "parent": "Parent, Übergeordnetes Produkt, Superior, Genitore, Ascendente, Hoofd, Element nadrzędny, Nadrzędny, "
    "Родительский",
    "vendor": "Brands, Marken, Marques, Marcas, Marchi, Merken, Marki, Бренды",
}
_FIELD_OF = spelled(_SPELLINGS)
_ATTRIBUTE = re.compile("attribut|atribut|atrybut|eigenschap|атт?рибут")
_ATTRIBUTE_PARTS = {
    "value": re.compile("val[ueo]|wert|waarde|wartos|значени"),
    "name": re.compile("name|nom|naam|nazwa|имя|название"),
    "visible": re.compile("visib|sichtbar|zichtba|widoczn|видимость"),
}
_TOLD = (("title", "title"), ("price", "price"), ("sale_price", "sale price"), ("stock", "stock"))
# A plain table can have a Type, a Name and a Regular price too.
_DISTINCTIVE = {"visibility", "parent", "backorders", "name1", "tax"}
_LESS_DISTINCTIVE = {"kind", "published", "summary", "sale_price", "categories", "in_stock"}


def field_named(name: str) -> str | None:
    """An attribute's columns are the fields name1, value1 and visible1."""
    word = name_key(name)
    if (unit := unit_in(name)) and _FIELD_OF.get(word.removesuffix(name_key(unit))) == "grams":
        return "grams"
    if ":" not in name and _ATTRIBUTE.search(word) and (number := re.search(r"\d+", word)):
        return next((f"{part}{number[0]}" for part, words in _ATTRIBUTE_PARTS.items() if words.search(word)), None)
    return None if _FIELD_OF.get(word) == "grams" else _FIELD_OF.get(word)


def is_header(cells: list[str], below: list[str]) -> bool:
    """By its names or, in any language, by the words below them, which are always English."""
    if _is_named(set(map(field_named, cells))):
        return True
    if len(cells) < 3 or not any(map(is_kind, below[:2])) or any(map(is_kind, cells)):
        return False
    return "visible" in below or not {"title", "price"} <= {one.field for one in map(column_named, cells) if one}


def _is_named(fields: set[str | None]) -> bool:
    is_distinctive = fields & _DISTINCTIVE or ("kind" in fields and len(fields & _LESS_DISTINCTIVE) > 2)
    return bool(is_distinctive) and ({"title", "price"} <= fields or {"title", "kind", "visibility"} <= fields)


def places_in(head: Head, report: ImportReport) -> dict[str, int]:
    """Names decide where they are known. The columns' order and values decide the rest."""
    named = list(map(field_named, head.names))
    is_english = any(name_key(name) == "visibilityincatalog" for name in head.names)
    has_enough = _is_named(set(named)) and ("price" in named or is_english)
    fields = whole_export(head, named) or (named if has_enough else chosen_columns(head, named))
    if not has_enough:
        told = [f"the {word} is in {quoted(head.names[fields.index(one)])}" for one, word in _TOLD if one in fields]
        report.assume(f"from the order of the columns that {', '.join(told)}")
    # Plugins add columns of their own after WooCommerce's, under names such as Brands.
    places = places_of(head.names, fields, may_repeat={*filter(None, fields)} - {"title", "price", "sale_price"})
    require(places, price="Regular price")
    if "grams" in places and not is_weight_unit(unit_in(head.names[places["grams"]])):
        del places["grams"]
    return places
