"""Finds amounts of money in the text of a page, in any currency."""

import re
from collections.abc import Iterator

from babel.core import get_global

from shopgym.common.currencies import currencies_of, currency_signs
from shopgym.common.numbers import parse_number

# What shops write, beyond the signs that are safe in any running text. The likeliest currency comes first.
_SHOP_SIGNS = {
    "¢": "CRC GHS",
    "₡": "CRC",
    "₲ Gs.": "PYG",
    "₵ GH₵": "GHS",
    "₸ тг": "KZT",
    "₾": "GEL",
    "₼": "AZN",
    "֏": "AMD",
    "₮": "MNT",
    "₭": "LAK",
    "៛": "KHR",
    "৳ Tk": "BDT",
    "₨": "PKR INR LKR NPR",
    "đ VNĐ": "VND",
    "บาท": "THB",
    "р.": "RUB BYN",
    "сум": "UZS",
    "дин. din.": "RSD",
    "ден": "MKD",
    "lei Lei": "RON MDL",
    "TL": "TRY",
    "Fr. fr.": "CHF",
    "Kr Kr.": "NOK SEK DKK ISK",
    "kn": "HRK",
    "S/ S/.": "PEN",
    "Bs. Bs": "BOB VES",
    "RD$": "DOP",
    "KSh Ksh": "KES",
    "Dhs. Dhs د.إ": "AED",
    "DH د.م.": "MAD",
    "DT د.ت": "TND",
    "LE ج.م": "EGP",
    "SR ر.س ريال": "SAR",
    "د.ك": "KWD",
    "د.ج": "DZD",
    "FCFA": "XOF XAF",
    "تومان": "IRR",
}
# Codes that are words or units too.
_WORDS = set("ALL TOP TRY CUP MOP BOB GEL MAD SOS BAM PEN RUB AMD SSP SVC LAK XXX".split())
_TENDER = {
    code
    for listed in get_global("territory_currencies").values()
    for code, _, until, tender in listed
    if tender and not until
}
_SIGNS = (
    {code: (code,) for code in _TENDER - _WORDS}
    | {sign: tuple(codes.split()) for signs, codes in _SHOP_SIGNS.items() for sign in signs.split()}
    | currency_signs()
)
# The rand's is a letter, so it counts only before a number with cents.
_RAND = r"R(?=\s?\d[\d, \xa0]{0,9}[.,]\d\d(?!\d))"
_SIGN = "|".join([*map(re.escape, sorted(_SIGNS, key=len, reverse=True)), _RAND])
_NUMBER = r"\d{1,3}(?:[ \xa0\u202f'’]\d{3}){1,3}(?:[.,]\d{1,2})?|\d{1,9}(?:[.,]\d{2,3}){0,4}(?:[.,]\d)?"
_LETTER = r"[^\W\d_\u3000-\ud7ff]"  # Chinese, Japanese and Korean have no spaces around an amount
# These signs never follow their number, and no sign does that touches the next one: "Size 90 $249".
_AFTER = rf"(?:[.,]-{{1,2}})?\s?(?![£¥￥₹]|\$\s?\d)(?:{_SIGN})(?!{_LETTER}|\d)"
AMOUNT = rf"(?:(?<!{_LETTER})(?:{_SIGN})\s?(?:{_NUMBER})|(?<!{_LETTER})(?<![\d.,])(?:{_NUMBER}){_AFTER})"
_AMOUNT = re.compile(AMOUNT)


def amounts_in(text: str) -> Iterator[re.Match[str]]:
    return _AMOUNT.finditer(text)


def value_of(text: str) -> float | None:
    """The value of the first number in the text."""
    digits = re.search(r"\d+(?:[.,]\d+|[ \xa0\u202f'’]\d{3}(?!\d))*", text)
    number = parse_number(digits[0]) if digits else None
    # A dinar has a thousand fils, so 12.500 is not twelve thousand.
    has_thousandths = number and len(number.readings) > 1 and _is_in_dinars(text)
    return float(min(number.readings.values()) if has_thousandths else number.value()) if number else None


def currencies_meant(amount: re.Match[str]) -> tuple[str, ...]:
    """Those that its sign can stand for, the likeliest first. A code after it decides, as in "$20.00 CAD"."""
    if (code := re.match(r"\s?([A-Z]{3})\b", amount.string[amount.end() :])) and code[1] in _TENDER:
        return (code[1],)
    sign = re.search(_SIGN, amount[0])
    return (_SIGNS.get(sign[0]) or currencies_of(sign[0])) if sign else ()


def has_decimal_comma(amount: str) -> bool:
    return re.search(r",\d{2}(?!\d)", amount) is not None


def _is_in_dinars(text: str) -> bool:
    return any({"KWD", "BHD", "OMR", "JOD", "TND", "LYD"} & {*currencies_meant(one)} for one in amounts_in(text))
