"""Refuses a table that only looks plain: one whose store would be wrong if its other columns went unread."""

import re
from collections.abc import Callable
from typing import NamedTuple

from shopgym.common.errors import CatalogError, quoted
from shopgym.common.numbers import parse_number
from shopgym.common.text import fold
from shopgym.generator.importers.formats.row_format import name_key
from shopgym.generator.importers.normalize.values import FLAGS
from shopgym.generator.importers.parsers.delimited import Row

_ROW_KINDS = re.compile(r"(product)?(variants?|variations?|option|combination)|configurable(product)?|parent|child|sku")
_NO_CHOICE = {"", "regular", "standard", "default", "defaulttitle", "title", "none", "na", "null", "nan", "no", "false"}
_MIN_SHARE = 0.2


def _is_a_choice(value: str) -> bool:
    return name_key(value) not in _NO_CHOICE and value not in ("0", "1")


def _is_above_zero(value: str) -> bool:
    number = parse_number(value)
    return bool(number and number.value())


def _is_zero(value: str) -> bool:
    return parse_number(value) is not None and not _is_above_zero(value)


def _is_no(value: str) -> bool:
    return FLAGS.get(fold(value)) is False or name_key(value) in ("hidden", "unavailable", "draft", "private")


class _Sign(NamedTuple):
    """A kind of column that changes what is sold, unless the table has one of the fields `answered_by`."""

    name: str
    answered_by: tuple[str, ...]
    matters: Callable[[str], bool]
    problem: str


_SIGNS = (
    _Sign(
        r"\b(variation|variant|option|variante|variacion|combination|attribute)s? ?(\d|name|value|detail|title|type)"
        r"|^(product )?(variations|variants|options|combinations)$|\bsurcharge|\bprice (adjust|impact|diff)"
        r"|^parent( (sku|id|code|product|item)\b.*)?$",
        (),
        _is_a_choice,
        "describes variants in a way that is not read. Give each variant a row with its product's title and its own "
        "price, and its choices in columns named Size, Color or Variant",
    ),
    _Sign(
        r"^(?!.*\b(max|min|code|id|group|type|qty|quantity|start|end|date|from|to)\b)"
        r".*\b(discount(ed)?|rabatt?|descuento|remise|sconto|desconto|promo(tion(al)?)?|(sale|special|offer) price)\b",
        ("sale_price", "compare_at"),
        _is_above_zero,
        "may change the price. Put what the shopper pays in a column named Sale price",
    ),
    _Sign(
        r"^(?!.*\b(min|minimum|max|maximum|low|alert|new|sold|order|reorder|per|pack|id|track|manage|unit)\b)"
        r".*\b(stock|inventory|quantity|qty)\b(?! (code|tracking))(?<!out of stock)",
        ("stock", "availability"),
        _is_zero,
        "may mean that the product is sold out. Name the column Stock",
    ),
    _Sign(
        r"^(?!.*\b(price|stock|alert|tax|reviews?|home|featured)\b).*\b(visible|visibility|published|active|enabled)\b",
        ("status",),
        _is_no,
        "may mean that the product is not for sale. Name the column Status",
    ),
)


class PlainChecks:
    """Sees each row in turn, and then the whole."""

    def __init__(self, header: list[str], places: dict[str, int]) -> None:
        self._header, self._places = header, places
        self._unread = [place for place, name in enumerate(header) if name and place not in places.values()]
        self._watched = [
            (place, sign)
            for place in self._unread
            for sign in _SIGNS
            if re.search(sign.name, _words(header[place])) and not places.keys() & sign.answered_by
        ]
        self._kind_places = [place for place, name in enumerate(header) if re.search(r"\btype\b", _words(name))]
        self._traits = [places[field] for field in ("color", "size", "variant") if field in places]
        self._above = Row(0, [""] * len(header))
        self._priced = self._free = 0
        self._untitled, self._alike = _Tally(), _Tally()

    def checked(self, row: Row) -> Row:
        cells = row.cells
        for place, sign in self._watched:
            if sign.matters(cells[place]):
                raise self._error(row, place, f"{sign.problem}, or delete the column.")
        for place in self._kind_places:
            if _ROW_KINDS.fullmatch(name_key(cells[place])):
                raise self._error(row, place, f"marks a row that {_SIGNS[0].problem}.")
        title, price = self._places["title"], self._places["price"]
        if parse_number(cells[price]):
            self._priced += 1
            self._free += _is_zero(cells[price])
            has_trait, above = any(cells[place] for place in self._traits), self._above.cells
            if not cells[title] and above[price] and (has_trait or sum(map(bool, cells)) > 1):
                self._untitled.add(row, price, weight=2 if has_trait else 1)
            elif cells[title] == above[title] and cells[price] != above[price] and not has_trait:
                for place in [place for place in self._unread if _tells_apart(cells[place], above[place])][:1]:
                    self._alike.add(row, place, weight=2)
        self._above = row
        return row

    def finish(self) -> None:
        if self._free * 2 > self._priced > 1:
            name = quoted(self._header[self._places["price"]])
            raise CatalogError(
                f"the table only looks plain. In column {name}, {self._free:,} of {self._priced:,} prices are 0. "
                "Give the name Price to the column that has the real prices, or delete the rows that have none."
            )
        for tally, problem in (
            (
                self._untitled,
                "stands in one of many rows with no title. If they are variants, repeat the title in each.",
            ),
            (
                self._alike,
                "tells apart rows with one title and different prices. If they are variants, name the column Variant. "
                "If they are products, delete it.",
            ),
        ):
            if tally.first and tally.weight >= max(2, _MIN_SHARE * self._priced):
                raise self._error(*tally.first, problem)

    def _error(self, row: Row, place: int, problem: str) -> CatalogError:
        cell = f"row {row.number}, column {quoted(self._header[place])}: {quoted(row.cells[place])}"
        return CatalogError(f"the table only looks plain. In {cell} {problem}")


class _Tally:
    def __init__(self) -> None:
        self.weight = 0
        self.first: tuple[Row, int] | None = None

    def add(self, row: Row, place: int, weight: int) -> None:
        self.weight += weight
        self.first = self.first or (row, place)


def _words(name: str) -> str:
    """Of productOptionName1 or product_option_name_1."""
    return " ".join(re.findall(r"[^\W\d_]+|\d+", fold(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name[:100]))))


def _tells_apart(value: str, other: str) -> bool:
    """Ids, costs and links differ between any two rows."""
    return value != other and 0 < len(value) <= 40 and "://" not in value and bool(re.search(r"[^\W\d]", value))
