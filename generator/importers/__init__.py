"""Readers of real catalogs. A format's reader yields records, and one shared step makes drafts of them."""

from shopgym.generator.importers.catalog import read_catalog
from shopgym.generator.importers.report import ImportReport, LeftOut

__all__ = ["ImportReport", "LeftOut", "read_catalog"]
