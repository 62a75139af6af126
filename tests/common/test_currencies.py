import datetime as dt

import pytest

from shopgym.common.currencies import currencies_of, currency_signs
from shopgym.generator.explore.amounts import amounts_in, currencies_meant
from shopgym.taskgen.answers import Question, read


def answered(text, currency):
    return read(
        Question("money", "What does the 6 ft cable cost?", currency, "en_US", today=dt.date(2026, 3, 2)), text
    ).value


@pytest.mark.parametrize(
    ("sign", "code"), [("€", "EUR"), ("NZ$", "NZD"), ("R$", "BRL"), ("zł", "PLN"), ("грн", "UAH"), ("₪", "ILS")]
)
def test_importers_explorer_and_answers_agree_on_a_sign(sign, code):
    price = f"{sign}12"
    assert currencies_of(sign) == (code,)
    assert [currencies_meant(found) for found in amounts_in(f"Now {price}")] == [(code,)]
    assert answered(price, code) == 1200
    assert answered(price, "USD") is None


@pytest.mark.parametrize("unit", ["ALL", "TOP", "TRY", "R", "Fr"])
def test_a_unit_that_is_also_a_word_counts_only_where_a_price_is_expected(unit):
    assert currencies_of(unit)
    assert unit not in currency_signs()


def test_feet_in_an_answer_are_not_forints():
    assert answered("The 6 ft cable costs $12.", "USD") == 1200
