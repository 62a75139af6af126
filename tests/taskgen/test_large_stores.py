"""A bundled store stands in for a large one, by a lower idea of what is few."""

import pytest

import shopgym
from shopgym.taskgen import matching
from shopgym.taskgen.catalog_view import CatalogView
from shopgym.taskgen.checks import Item
from shopgym.taskgen.goals import product_requests


def test_indexes_rule_out_only_what_does_not_fit(apparel, monkeypatch):
    every = list(CatalogView(apparel).of_rows(range(apparel.profile.products)))
    items = [Item(vendor=variant.product.vendor.upper()) for variant in every[::300]]
    items += [Item(has={label: value}) for variant in every[::200] for label, value in variant.features.values()]
    plain = [list(item.fitting(CatalogView(apparel))) for item in items]
    monkeypatch.setattr(matching, "FEW_PRODUCTS", 0)
    assert [list(item.fitting(CatalogView(apparel))) for item in items] == plain
    assert sum(len(item.rows(CatalogView(apparel))) < 100 for item in items) > 10


@pytest.mark.parametrize("skill", ["compare", "filter"])
def test_tasks_over_a_part_of_a_large_kind_are_sound(apparel, monkeypatch, skill):
    for module in (matching, product_requests):
        monkeypatch.setattr(module, "FEW_PRODUCTS", 4)
    suite = shopgym.make_suite(apparel, per_skill=4, skills=[skill])
    monkeypatch.undo()
    assert len(suite.tasks) == 4 and shopgym.audit(suite).passed
