"""The names that people give to the columns of a product list."""

import re
from typing import NamedTuple

from shopgym.common.currencies import currencies_of
from shopgym.generator.importers.formats.row_format import name_key
from shopgym.generator.importers.normalize.option_names import COLOR, MATERIAL, SIZE
from shopgym.generator.importers.normalize.values import is_weight_unit

# Where a table has two names for one field, the earlier wins.
_SPELLINGS = {
    "title": "title, product title, product name, item name, item title, article name, product, name, titel, "
    "produktname, artikelname, artikelbezeichnung, bezeichnung, produkt, titre, nom du produit, désignation, libellé, "
    "produit, nom, título, nombre del producto, producto, nombre, titolo, nome prodotto, prodotto, nome do produto, "
    "produto, nome, productnaam, naam, nazwa produktu, nazwa, название, наименование, товар, 商品名, 商品名称, "
    "item, article, artikel, artículo, articolo",
    "price": "price, selling price, retail price, unit price, product price, item price, regular price, sales price, "
    "current price, final price, price each, preis, verkaufspreis, vk, vk preis, bruttopreis, einzelpreis, "
    "regulärer preis, prix, prix de vente, prix unitaire, tarif, precio, precio de venta, precio unitario, "
    "precio normal, pvp, prezzo, preço, preço de venda, prijs, verkoopprijs, pris, cena, цена, 価格, 价格",
    "sale_price": "sale price, discounted price, discount price, special price, offer price, angebotspreis, "
    "sonderpreis, prix promo, prix soldé, precio rebajado, precio oferta, prezzo scontato, preço promocional",
    "sale_starts": "sale start date, sale start, sale starts, sale from, special price from date, special from date",
    "sale_ends": "sale end date, sale end, sale ends, sale until, sale to, special price to date, special to date",
    "compare_at": "compare at price, compare at, original price, was price, old price, list price, msrp, rrp, mrp, "
    "actual price, uvp, streichpreis, prix barré, prezzo di listino, adviesprijs",
    "currency": "currency, currency code, price currency, währung, devise, moneda, valuta, moeda",
    "body": "description, product description, item description, long description, short description, details, "
    "beschreibung, descripción, descrizione, descrição, beschrijving, omschrijving, opis, описание",
    "vendor": "brand, brand name, vendor, manufacturer, maker, marke, hersteller, marque, marca, merk, marka, бренд",
    "type": "product type, type, subcategory, produkttyp, typ, tipo",
    "category": "category, product category, categories, category name, department, kategorie, warengruppe, "
    "catégorie, categoría, kategoria, категория",
    "tags": "tags, keywords, schlagwörter, étiquettes, etiquetas",
    "sku": "sku, item no, item number, item code, product code, article number, part number, code, ref, reference, "
    "artikelnummer, art nr, referencia, código, codice, артикул, product id, id",
    "stock": "stock, stock quantity, inventory, quantity, qty, on hand, qty on hand, quantity on hand, stock on hand, "
    "stock qty, stock level, units in stock, qty in stock, quantity in stock, quantity available, qty available, "
    "inventory quantity, inventory qty, available quantity, available stock, current stock, stock count, "
    "inventory count, bestand, lagerbestand, menge, quantité, "
    "existencias, inventario, cantidad, quantità, estoque, voorraad, остаток",
    "availability": "availability, in stock, available, stock status, verfügbarkeit, disponibilité, disponibilidad",
    "status": "status, published, active, visible, aktiv, statut, estado, is active, is published, is visible, "
    "enabled, visibility",
    "withheld": "archived, is archived, hidden, is hidden, deleted, is deleted, disabled, inactive, discontinued",
    "grams": "weight, shipping weight, gewicht, poids, peso, waga, вес",
    "picture": "image, image url, image link, image src, images, picture, photo, bild, imagen, immagine, imagem, foto",
    "color": COLOR,
    "size": f"{SIZE}, pack size, package size, unit size, bottle size, packing, gebinde, contenance, presentación",
    "variant": "variant, variante, variation, option, style, flavor, flavour, ausführung",
    "material": MATERIAL,
    "pattern": "pattern, muster, motif",
    "gender": "gender, geschlecht",
    "condition": "condition, zustand",
}
_RANKED = {
    name_key(spelling): (field, rank)
    for field, spellings in _SPELLINGS.items()
    for rank, spelling in enumerate(spellings.split(", "))
}
PRICES = ("price", "sale_price", "compare_at")
_WORD = re.compile(r"[^\W_]*[$€£¥₹₩₽₺]|[^\W_]+")
_PRICE_FILLERS = {"in", "en", "incl", "inc", "inkl", "excl", "ex", "vat", "tax", "mwst", "ttc", "ht", "iva", "brutto"}


class Column(NamedTuple):
    field: str
    rank: int
    unit: str  # as in "Price (EUR)" or "weight_kg"


def column_named(name: str) -> Column | None:
    words = _WORD.findall(name[:100].replace("#", " no "))
    for end in range(len(words), 0, -1):
        if known := _RANKED.get(name_key("".join(words[:end]))):
            rest = [word for word in words[end:] if word.lower() not in _PRICE_FILLERS]
            unit = " ".join([*(word for word in words[:end] if not word.isalnum()), *rest])
            is_unit = currencies_of(unit) if known[0] in PRICES else known[0] == "grams" and is_weight_unit(unit)
            # "Price per kg" and "Price (cents)" are not the price.
            if is_unit or not unit:
                return Column(*known, unit)
    return None
