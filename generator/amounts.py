"""Amounts as shops write them."""

from math import floor, log10

from shopgym.specs.money import digits_of

# Rough units to the US dollar. They only put drawn amounts at a believable size; nothing is converted with them.
_PER_DOLLAR = {
    "AED": 4, "ARS": 1000, "AUD": 1.5, "BDT": 120, "BHD": 0.4, "BRL": 5, "CAD": 1.3, "CLP": 900, "CNY": 7,
    "COP": 4000, "CZK": 22, "DKK": 7, "EGP": 50, "GBP": 0.8, "HKD": 8, "HUF": 350, "IDR": 16000, "ILS": 3.5,
    "INR": 80, "ISK": 130, "JOD": 0.7, "JPY": 150, "KES": 130, "KRW": 1400, "KWD": 0.3, "MAD": 10, "MXN": 18,
    "MYR": 4.5, "NGN": 1500, "NOK": 10, "NZD": 1.6, "OMR": 0.4, "PEN": 4, "PHP": 55, "PKR": 280, "PLN": 4,
    "RON": 4.5, "RUB": 90, "SAR": 4, "SEK": 10, "SGD": 1.3, "THB": 35, "TRY": 40, "TWD": 30, "UAH": 40,
    "VND": 25000, "ZAR": 18,
}  # fmt: skip


def dollar_in_minor_units(currency: str) -> float:
    return float(_PER_DOLLAR.get(currency, 1) * 10 ** digits_of(currency))


def retail_price(minor: float, currency: str, ending: int = 0) -> int:
    """The nearest price that a shop would ask: about two significant digits, less `ending` cents."""
    minor = max(minor, 1)
    decade = 10 ** floor(log10(minor))
    step = max(decade // (20 if minor < 2 * decade and decade != 1000 else 10), 1)
    if digits_of(currency) != 2 or not 50 <= minor < 1_000_000:
        return int(round(minor / step) * step)
    step = max(step, 10 if minor < 400 else 50)
    return int(round(minor / step) * step - ending)


def round_figure(minor: float) -> int:
    """The nearest figure fit for a banner, such as 75 or 150."""
    decade = 10 ** floor(log10(max(minor, 1)))
    return int(min((decade * lead for lead in (1, 1.5, 2, 2.5, 3, 4, 5, 6, 7.5, 10)), key=lambda v: abs(v - minor)))
