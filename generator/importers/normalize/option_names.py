"""Gives one name to an option that a catalog names in several ways, so that it has one filter."""

from shopgym.common.errors import quoted
from shopgym.common.text import fold
from shopgym.generator.importers.report import ImportReport

SIZE = "size, größe, taille, talla, taglia, tamanho, maat, rozmiar, размер, sizes, groesse, tailles, tallas, beden"
COLOR = "color, colour, farbe, couleur, colore, cor, kleur, kolor, цвет, colors, colours, couleurs, colores, renk, färg"
MATERIAL = "material, matière, materiale, materiaal, materials, matériau, materiał, материал"
_MEANINGS = {fold(name): names for names in (SIZE, COLOR, MATERIAL) for name in names.split(", ")}


class OptionNames:
    """The name that comes first in the file is kept."""

    def __init__(self, report: ImportReport) -> None:
        self._first: dict[str, str] = {}
        self._report = report

    def unified(self, names: tuple[str, ...], title: str, where: str) -> tuple[str, ...]:
        meanings = [_MEANINGS.get(fold(name).rstrip(": ")) for name in names]
        unified = []
        for name, meaning in zip(names, meanings, strict=True):
            # A product with both Size and Taille means two things by them.
            first = self._first.setdefault(meaning, name) if meaning and meanings.count(meaning) == 1 else name
            if is_renamed := first.casefold() != name.casefold():
                self._report.change(f"option {quoted(name)} named {quoted(first)}, as it is earlier", title, where)
            unified.append(first if is_renamed else name)
        return tuple(unified)
