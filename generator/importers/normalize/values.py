"""Prices, counts and yes-or-no values, read from a cell or a JSON field."""

from collections import defaultdict
from collections.abc import Mapping
from decimal import ROUND_HALF_UP, Decimal
from typing import TypeVar

from shopgym.common.currencies import currencies_of, is_currency
from shopgym.common.money import MAX_PRICE, digits_of, to_major
from shopgym.common.numbers import WrittenNumber, parse_number
from shopgym.common.text import fold, one_line
from shopgym.generator.importers.records import Cell
from shopgym.generator.importers.report import ImportReport

T = TypeVar("T")

# Spreadsheets write TRUE and FALSE in the language of their menus.
_YES = "true t yes y 1 1.0 on verdadero vrai wahr vero verdadeiro waar sant sand sann tosi prawda истина si oui ja sim"
_NO = "false f no n 0 0.0 off falso faux falsch onwaar falskt falsk usann epatosi falsz ложь non nein nee nej nao"
FLAGS = dict.fromkeys(_YES.split(), True) | dict.fromkeys(_NO.split(), False)
_STATUSES = {"active": "", "draft": "draft", "archived": "archived", "unlisted": "unlisted"}
_POLICIES = {"deny": False, "continue": True} | FLAGS
_GRAMS_IN = {"": "1", "g": "1", "grams": "1", "kg": "1000", "oz": "28.3495", "lb": "453.592", "lbs": "453.592"}
_GRAMS_IN |= {"г": "1", "кг": "1000", "kgs": "1000", "ounces": "28.3495", "pounds": "453.592"}
_COUNT_UNITS = {"", "pc", "pcs", "pieces", "units"}
_MAX_GRAMS = 10**9


def flag(cell: Cell, default: bool) -> bool:
    return choice(cell, FLAGS, default, "TRUE or FALSE")


def withheld_by(status: Cell) -> str:
    """The reason that a status gives for not showing a product. Empty for an active one."""
    return choice(status, _STATUSES, "", "active, draft, archived or unlisted")


def sells_past_zero(policy: Cell) -> bool:
    return choice(policy, _POLICIES, False, "deny or continue")


def choice(cell: Cell, meanings: Mapping[str, T], default: T, valid: str) -> T:
    word = cell.text if cell.text in meanings else fold(one_line(cell.text))
    if word and word not in meanings:
        raise cell.error(f"is not understood. Write {valid}.")
    return meanings.get(word, default)


def is_weight_unit(unit: str) -> bool:
    return unit.lower() in _GRAMS_IN


class NumberParser:
    """Reads the numbers of one file. Their kinds are "price", "stock" and "grams"."""

    def __init__(self, currency: str, report: ImportReport) -> None:
        self._currency = currency
        self._report = report
        self._highest_price = to_major(MAX_PRICE, currency)
        self._decimal_marks: defaultdict[str, set[str]] = defaultdict(set)

    def observe(self, kind: str, text: str) -> None:
        """Learns a column's decimal mark from those of its numbers that can be read in one way only."""
        if (written := parse_number(text)) and len(written.readings) == 1:
            self._decimal_marks[kind].update(written.readings)

    def priced_in(self, unit: str, cell: Cell) -> None:
        """Takes note of a currency's sign or code. Nothing is converted, so a file must keep to one."""
        if not is_currency(unit):
            raise cell.error("is not a currency. Write a code such as USD.")
        meant, earlier = currencies_of(unit), self._report.currencies
        if meant and meant != earlier:
            self._report.currencies = tuple(code for code in earlier or meant if code in meant)
            if not self._report.currencies:
                raise cell.error(f"is in {unit}, and earlier prices in {earlier[0]}. Convert them to one currency.")
        if self._currency not in meant:
            what = f"price marked {unit} read as {self._currency}, the spec's currency"
            self._report.change(what, cell.text, cell.where)

    def price(self, cell: Cell) -> Decimal | None:
        if cell.text.casefold() in ("", "n/a", "#n/a", "-", "–", "—"):
            return None
        written = parse_number(cell.text)
        if not written or (written.unit and not is_currency(written.unit)):
            raise cell.error("is not a price. Write a number such as 19.99.")
        if written.unit:
            self.priced_in(written.unit, cell)
        amount = self._choose_reading(cell, written, self._mark_of("price") or self._mark_by_currency(written))
        if not 0 <= amount <= self._highest_price:
            raise cell.error(f"is out of range. Write a price from 0 to {self._highest_price:f}.")
        return amount

    def difference(self, cell: Cell, price: Decimal) -> Decimal:
        """An amount that may be negative, or a percentage of the price."""
        if not (written := parse_number(cell.text)):
            raise cell.error("is not a number. Write one such as 2.50.")
        if written.unit == "%":
            return price * min(written.readings.values(), key=abs) / 100
        size = self.price(cell._replace(text=cell.text.replace("-", "", 1))) or Decimal(0)
        return size.copy_sign(written.value())

    def stock(self, cell: Cell, *, whole_units: bool = False) -> int:
        """`whole_units` is for a format that can count fractions, which are then dropped."""
        written = parse_number(cell.text)
        if written and written.unit.lower() in _COUNT_UNITS:
            count = self._choose_reading(cell, written, self._mark_of("stock"))
            if whole_units or count == int(count):
                return int(count)
        raise cell.error("is not a quantity. Write a whole number such as 12.")

    def grams(self, cell: Cell, unit: str = "") -> int:
        """`unit` is the column's, for a weight that names none."""
        if not cell.text:
            return 0
        written = parse_number(cell.text)
        if written and (factor := _GRAMS_IN.get((written.unit or unit).lower())):
            weight = self._choose_reading(cell, written, self._mark_of("grams")) * Decimal(factor)
            if 0 <= weight <= _MAX_GRAMS:
                return int(weight.to_integral_value(ROUND_HALF_UP))
        raise cell.error(f"is not a weight. Write a number of {unit or 'grams'}, up to {_MAX_GRAMS:,} g in all.")

    def _mark_of(self, kind: str) -> str | None:
        for marks in (self._decimal_marks[kind], self._decimal_marks["price"]):
            if len(marks) == 1:
                return next(iter(marks))
        return None

    def _mark_by_currency(self, written: WrittenNumber) -> str | None:
        """1,200 yen cannot have decimals, and 1.200 dinars is written with three."""
        if len(set(written.readings.values())) == 1:
            return None
        thousands = max(written.readings, key=written.readings.__getitem__)
        if digits_of(self._currency) == 0:
            self._report.assume(f"that prices such as 1.200 or 1,200 are thousands: {self._currency} has no decimals")
            return thousands
        return "." if digits_of(self._currency) == 3 and thousands == "," else None

    def _choose_reading(self, cell: Cell, written: WrittenNumber, mark: str | None) -> Decimal:
        low, high = min(written.readings.values(), key=abs), max(written.readings.values(), key=abs)
        if low == high:
            return low
        if mark is None:
            raise cell.error(
                f"may mean {high:.0f} or {low.normalize():f}, and the other numbers do not settle which. "
                f"Write {high:.0f} or {low:.2f}."
            )
        return written.readings[mark]
