"""The columns of PrestaShop's two product files: the one that it imports, and the export of its list of products."""

import re

from shopgym.common.errors import CatalogError
from shopgym.common.numbers import parse_number
from shopgym.common.text import fold
from shopgym.generator.importers.formats.row_format import name_key, require

# A merchant maps the columns by hand, so their names vary. These match a `name_key` in English, French, Spanish,
# Italian, Portuguese, German or Polish. The first field that matches takes a column.
_PRICE = "(price|prix|precio|prezzo|preco|preis|cena)"
_OFF = "(discount|reduction|remise|descuento|sconto|desconto|rabat+)"
_PATTERNS = {
    "id": "(product)?id|id(du|del|do)?produ[a-z]+",
    "status": "(active|actif|activo|attivo|ativo|aktiv|aktywny)(0[a-z]*1)?",
    "title": "(product)?name|nom|nombre|nome|nazwa",
    "categories": "[ck]ategor[a-z]{1,3}(xyz)?",
    "gross": f"{_PRICE}.*(incl|inkl|ttc|brutto|con(iva|imp)|comiva|zawiera|zpodat).*|brutto{_PRICE}|finalprice",
    "net": f"{_PRICE}(.*(excl|escl|exkl|zzgl|netto|sin(iva|imp)|semiva|bezpodat).*|ht)?|(netto|base){_PRICE}",
    "amount_off": f"{_OFF}(amount|betrag)|(montant|importe|valor|importo|wartosc|kwota)[a-z]*{_OFF}u?",
    "percent_off": f"{_OFF}(percent|prozent|procent)[a-z]*|(po?u?r[co]+ent|percent)[a-z]*{_OFF}u?",
    "sale_starts": f"{_OFF}(from|de|du|desde|dal?|von|ab|od)(dnia)?([ayrj]{{4}}mm[djgt]{{2}})?",
    "sale_ends": f"{_OFF}(to|a|au|hasta|al|ate|bis|do)(dnia)?([ayrj]{{4}}mm[djgt]{{2}})?",
    "sku": "reference|referencian?|riferimento|artikelnr|indeks|kod",
    "vendor": "manufacturer|brand|marque|fabricante?|marca|hersteller|marke|marka|producent",
    "stock": "quantity|quantite|cantidad|quantita|quantidade|menge|anzahl|ilosc",
    "visibility": "visibilit[yea]|visibilidade?|sichtbarkeit|widocznosc",
    "summary": "summary|shortdescription|resume|recapitulatif|resumen|riepilogo|resumo|kurzbeschreibung|podsumowanie",
    "body": "description|descripcion|descrizione|descricao|beschreibung|opis",
    "tags": "(tags?|motscles|etiquetas|tagi|etykiety)(xyz)?",
    "handle": "urlrewritten|rewrittenurl|urlreecrite|urlreescrita|friendlyurl|przepisanyurl",
    "orderable": "(availablefororder|disponiblealacommande|disponibleparapedidos|dostepnedozamowienia).*",
    "pictures": "(images?|bild)urls?(xyz)?|(adresy)?urls?[a-z]*(imag|immag|zdjec)[a-z]*",
    "features": "(features?|caracteristi[a-z]+|caratteristic[a-z]+|eigenschaft|cech[ay])(na[mz]|nom).*|features?",
    "condition": "condition|etat|estado|condizione|zustand|stan",
    "backorders": "outofstock(action)?|actionwhenoutofstock",
    "virtual": "virtualproduct.*",
}
# The notes in the names of PrestaShop's own sample file, such as (0/1) and (x,y,z...), outlive translation.
_NOTE = re.compile(r"\(\s*(0\s*(/|[a-z]+)\s*1\s*\)|x\s*,\s*y\s*,\s*z)|^price tax (ex|in)cluded$|^tax rules? id$")
_COMBINATIONS = re.compile(r"^\w+ ?\(\w+:\w+:\w+\) ?\*$")
_LIST = ("id", "pictures", "title", "sku", "categories", "net", "gross", "stock", "status")


def is_header(cells: list[str]) -> bool:
    is_combinations = any(map(_COMBINATIONS.search, cells))
    has_notes = any(_NOTE.search(fold(cell)) for cell in cells)
    return is_combinations or (has_notes and len(set(map(_field_named, cells)) - {None}) > 1)


def is_list_header(cells: list[str], below: list[str]) -> bool:
    """The list's names are translated, but for the first. Its order is fixed, and a price has six decimals."""
    if not 8 <= len(cells) <= 11 or len(below) < 8 or name_key(cells[0]) not in ("productid", "id"):
        return False
    has_values = below[0].isdigit() and all(map(parse_number, below[5:7])) and not parse_number(below[1])
    is_named = [_field_named(cell) for cell in cells[5:7]] == ["net", "gross"]
    return is_named or (has_values and bool(re.fullmatch(r"\d+\.\d{6}", below[5]) or "/img/p/" in below[1]))


def is_list(header: list[str]) -> bool:
    return not is_header(header)


def places_in(header: list[str]) -> dict[str, int]:
    """The price with tax is taken where there are both, as it is what the shop shows."""
    if any(map(_COMBINATIONS.search, header)):
        raise CatalogError(
            "this is PrestaShop's file of combinations, which has no titles or prices. Import the file of products."
        )
    places: dict[str, int] = {}
    for place, field in enumerate(_LIST[: len(header)] if is_list(header) else map(_field_named, header)):
        if field:
            places.setdefault(field, place)
    if prices := [field for field in ("gross", "net") if field in places]:
        places["price"] = places.pop(prices[0])
    require(places, title="Name", price="Price tax excluded")
    return places


def _field_named(name: str) -> str | None:
    key = name_key(name[:100])
    return next((field for field, pattern in _PATTERNS.items() if re.fullmatch(pattern, key)), None)
