"""Tells WooCommerce's columns in any language: their order is fixed, and the words in their cells are English."""

import re
import unicodedata
from collections.abc import Callable
from functools import cache
from itertools import groupby
from typing import NamedTuple

from shopgym.common.errors import CatalogError
from shopgym.common.numbers import parse_number
from shopgym.generator.importers.formats.row_format import Head
from shopgym.generator.importers.normalize.values import FLAGS

Named = list[str | None]

_KIND = re.compile(r"(simple|variable|variation|grouped|external)([-_]subscription)?(, ?(downloadable|virtual))*")
_UNIT = re.compile(r"[^(]*\(([^()]*)\)")
_NUMBERED = re.compile(r"[^:\d]*(\d{1,2})[^:\d]*")
_QUESTION_MARKS = "?？;;؟"
_FLAG = "|".join(["'?-1", "2", *map(re.escape, FLAGS)])
_SURE_MARGIN = 1.0
_ENOUGH_SALES = 5
_LEAST_SALE_SHARE = 0.4  # of the regular price


class _Column(NamedTuple):
    name: str
    values: list[str]
    kinds: list[str]  # of the same rows
    named: str | None

    def filled_for(self, kind: str) -> list[bool]:
        return [bool(value) for value, own in zip(self.values, self.kinds, strict=True) if kind in own]


class _Slot(NamedTuple):
    """One of WooCommerce's columns. `worth` is how likely it is to be among those chosen for an export."""

    field: str | None
    worth: float
    fits: Callable[[_Column], bool]
    is_question: bool = False


def is_kind(cell: str) -> bool:
    return bool(_KIND.fullmatch(cell))


def unit_in(name: str) -> str:
    found = _UNIT.fullmatch(unicodedata.normalize("NFKC", name))
    return found[1].strip() if found else ""


def _all(pattern: str, *, may_be_empty: bool = True) -> Callable[[_Column], bool]:
    matches = re.compile(pattern, re.IGNORECASE | re.DOTALL).fullmatch
    return lambda column: all(map(matches, filter(None, set(column.values)))) and (may_be_empty or any(column.values))


def _is_numbers(column: _Column) -> bool:
    numbers = map(parse_number, filter(None, set(column.values)))
    return all(number and not re.search(r"\w{4}", number.unit) for number in numbers)


def _is_words(column: _Column) -> bool:
    return not any(column.values) or not _is_numbers(column)


def _is_names(column: _Column) -> bool:
    return _is_words(column) and not any("://" in value or "</" in value for value in column.values)


def _is_title(column: _Column) -> bool:
    titles = [value for value in column.values if value and "://" not in value and "</" not in value]
    return len(titles) * 2 > len(column.values) and _is_words(column)


def _is_price(column: _Column) -> bool:
    return any(column.values) and _is_numbers(column) and not unit_in(column.name)


def _is_measure(column: _Column) -> bool:
    return bool(unit_in(column.name)) and _is_numbers(column)


def _only_for(kind: str) -> Callable[[_Column], bool]:
    return lambda column: sum(column.filled_for(kind)) == sum(map(bool, column.values))


def _is_parent(column: _Column) -> bool:
    filled = column.filled_for("variation")
    return _only_for("variation")(column) and sum(filled) * 2 >= len(filled)


def _is_download_limit(column: _Column) -> bool:
    return _all(r"'?-1|0|n/a")(column) or _only_for("downloadable")(column)


def _is_mostly_on(column: _Column) -> bool:
    """Products are seldom drafts or sold out, and seldom featured or sold singly. No variation allows reviews."""
    of_variations = [value for value, kind in zip(column.values, column.kinds, strict=True) if "variation" in kind]
    is_on = all(
        sum(FLAGS.get(value.lower(), False) for value in some) * 5 >= len(some)
        for some in (column.values, of_variations)
    )
    return is_on and _all(f"{_FLAG}|backorder")(column)


_is_flag = _all(_FLAG)
_is_date = _all(r"\d{1,4}[-/.]\d\d?[-/.]\d.*")
_is_count = _all(r"'?-?\d+([.,]0+)?|parent")
_is_code = _all(r"[^<>\n]{1,100}")
_ORDER = (
    _Slot("id", 3, lambda column: True),
    _Slot("kind", 5, lambda column: any(map(is_kind, column.values))),
    _Slot("sku", 3, _is_code),
    _Slot(None, 1, _all(r"[\d\-.,+EX' ]+")),  # GTIN
    _Slot("title", 5, _is_title),
    _Slot("published", 3, _is_mostly_on),
    _Slot(None, 1, _is_flag, is_question=True),  # featured
    _Slot("visibility", 5, _all("visible|catalog|search|hidden", may_be_empty=False)),
    _Slot("summary", 2.5, _is_words),
    _Slot("body", 3, _is_words),
    _Slot("sale_starts", 1, _is_date),
    _Slot("sale_ends", 1, _is_date),
    _Slot("tax", 3, _all("taxable|shipping|none", may_be_empty=False)),
    _Slot(None, 1, _all(r"[^\W\d][\w-]*|%[%\w-]+")),  # tax class
    _Slot("in_stock", 4, _is_mostly_on, is_question=True),
    _Slot("stock", 3, _is_count),
    _Slot(None, 1, _is_count),  # low stock amount
    _Slot("backorders", 2, _all(f"{_FLAG}|notify"), is_question=True),
    _Slot(None, 1, _is_flag, is_question=True),  # sold individually
    _Slot("grams", 3, _is_measure),
    *[_Slot(None, 2, _is_measure)] * 3,  # length, width and height
    _Slot(None, 1, _is_flag, is_question=True),  # reviews allowed
    _Slot(None, 1, _is_words),  # purchase note
    _Slot("sale_price", 4, lambda column: _is_price(column) or not any(column.values)),
    _Slot("price", 6, _is_price),
    _Slot("categories", 3, _is_names),
    _Slot("tags", 2, _is_names),
    _Slot(None, 1, _is_names),  # shipping class
    _Slot("picture", 3, _all(r".*(//|\.\w{3,4}\b).*")),
    *[_Slot(None, 1, _is_download_limit)] * 2,
    _Slot("parent", 4, _is_parent),
    _Slot(None, 1, _only_for("grouped")),
    *[_Slot(None, 0.5, _is_words)] * 2,  # upsells and cross-sells
    *[_Slot(None, 1, _only_for("external"))] * 2,
    _Slot(None, 1, _all(r"'?-?\d{1,3}")),  # position
)
_PLACE_OF = {slot.field: place for place, slot in enumerate(_ORDER)}
_PURCHASE_NOTE = _PLACE_OF["sale_price"] - 1
# Later releases added the GTIN and the low stock amount.
_RELEASES = [[slot for place, slot in enumerate(_ORDER) if place not in gone] for gone in ((), (3,), (16,), (3, 16))]
_UP_TO_THE_PARENT = slice(-6)


def whole_export(head: Head, named: Named) -> Named | None:
    """Each column's field, if the export has all of WooCommerce's columns. Those of plugins follow them."""
    columns = _columns(head, named)
    for slots in _RELEASES:
        pairs = list(zip(columns, slots[_UP_TO_THE_PARENT], strict=False))
        if len(columns) >= len(slots[_UP_TO_THE_PARENT]) and all(_is_in_place(*pair) for pair in pairs):
            return [slot.field for _, slot in pairs] + _later_fields(columns[len(pairs) :])
    return None


def _is_in_place(column: _Column, slot: _Slot) -> bool:
    """A few columns fix all the others. A bad value elsewhere is for the reader to name."""
    if column.named:
        return column.named == slot.field
    if slot.field == "price":
        return sum(map(bool, map(parse_number, column.values))) * 2 > sum(map(bool, column.values))
    return slot.fits(column) if slot.field in ("kind", "visibility", "parent") or slot.fits is _is_measure else True


def chosen_columns(head: Head, named: Named) -> Named:
    """Each column's field, in an export of some columns only. Refuses one that can be read in two ways."""
    columns = _columns(head, named)
    count = next((place for place, one in enumerate(columns) if re.search(r"[\d:]", one.name)), len(columns))
    worth = [[_worth(column, slot) for slot in _ORDER] for column in columns[:count]]
    best, slots = _alignment(worth)
    fields = [_ORDER[slot].field if slot < len(_ORDER) else None for slot in slots]
    fields += _later_fields(columns[count:])
    is_sure = best > 0 and _needed(columns[0].kinds, slots) <= set(fields)
    for place, slot in enumerate(slots):
        if is_sure and fields[place] in ("title", "price", "sale_price", "stock") and any(columns[place].values):
            others = [row[:] for row in worth]
            others[place][slot] = -float("inf")
            is_sure = _alignment(others)[0] <= best - _SURE_MARGIN
    if not is_sure or not _is_a_sale(columns, fields, slots):
        raise CatalogError(
            "the file looks like a WooCommerce export, but its header is in a language that is not known, and the "
            "order and values of its columns do not settle what they mean. Export all columns, or export them with "
            "the admin pages in English."
        )
    return fields


def _needed(kinds: list[str], slots: tuple[int, ...]) -> set[str]:
    needed = {"kind", "title", "price", *(("parent", "name1") if any("variation" in kind for kind in kinds) else ())}
    # A column of 0 and 1 that is taken for a lesser flag could as well be the one that matters, if that is missing.
    flags = (slot for slot in slots if slot < len(_ORDER) and _ORDER[slot].is_question)
    return needed | {"published" if slot < _PLACE_OF["visibility"] else "in_stock" for slot in flags}


def _columns(head: Head, named: Named) -> list[_Column]:
    places = range(len(head.names))
    kinds = next((head.column(place) for place in places[:2] if any(map(is_kind, head.column(place)))), None)
    kinds = kinds or [""] * len(head.rows)
    return [_Column(head.names[place], head.column(place), kinds, named[place]) for place in places]


def _worth(column: _Column, slot: _Slot) -> float:
    if column.named:
        return 10 if column.named == slot.field else -float("inf")
    if any(column.kinds) and column.values == column.kinds:
        return slot.worth if slot.field == "kind" else -float("inf")
    is_question = column.name.endswith(tuple(_QUESTION_MARKS))
    if not slot.fits(column) or (is_question and not slot.is_question):
        return -float("inf")
    # Not every language ends a question with a mark.
    return slot.worth - 1.5 * (slot.is_question and not is_question)


def _alignment(worth: list[list[float]]) -> tuple[float, tuple[int, ...]]:
    """The slots, in rising order, that are worth most together. A slot past the last is for a plugin's column."""

    @cache
    def best(column: int, slot: int) -> tuple[float, tuple[int, ...]]:
        if column == len(worth):
            return 0, ()
        choices = [(-float("inf"), (len(_ORDER),) * (len(worth) - column))]
        if slot > _PLACE_OF["price"] + 1:
            choices.append((0, choices[0][1]))
        for own in range(slot, len(_ORDER)):
            if worth[column][own] > -float("inf"):
                rest, later = best(column + 1, own + 1)
                choices.append((worth[column][own] + rest, (own, *later)))
        return max(choices, key=lambda choice: choice[0])

    return best(0, 0)


def _is_a_sale(columns: list[_Column], fields: Named, slots: tuple[int, ...]) -> bool:
    """Whether the column that is taken for the sale price bears that out. A count of stock can stand there too."""
    if "sale_price" not in fields:
        return True
    own = columns[fields.index("sale_price")]
    pairs = zip(map(parse_number, own.values), map(parse_number, columns[fields.index("price")].values), strict=True)
    shares = [sale.value() / price.value() if price and price.value() else 2 for sale, price in pairs if sale]
    is_past_the_stock = any(_PLACE_OF["backorders"] <= slot < _PURCHASE_NOTE for slot in slots)
    is_doubtful = bool(shares) and _is_count(own) and not is_past_the_stock
    if is_doubtful and len(shares) < _ENOUGH_SALES and not {"in_stock", "stock"} <= set(fields):
        return False
    least = _LEAST_SALE_SHARE if is_doubtful else 0
    return sum(least <= share <= 1 for share in shares) >= 0.9 * len(shares)


def _later_fields(columns: list[_Column]) -> Named:
    """An attribute has columns with its number: a name, values, and two flags. A download's end in a link."""
    fields = [column.named for column in columns]
    numbers = [found and int(found[1]) for found in (_NUMBERED.fullmatch(column.name) for column in columns)]
    for number, run in groupby(range(len(columns)), numbers.__getitem__):
        places = list(run)
        own = [columns[place] for place in places]
        has_flags = len(own) >= 4 and _is_flag(own[2]) and _is_flag(own[3])
        is_download = not has_flags and any("/" in value and "." in value for value in own[-1].values)
        if number and len(own) > 1 and _is_names(own[0]) and not is_download and not all(one.named for one in own[:2]):
            for place, part in zip(places, ("name", "value", "visible")[: 2 + has_flags], strict=False):
                fields[place] = f"{part}{number}"
    return fields
