"""Specs for twins: stores that sell a real catalog."""

from shopgym.generator.twins.making import Twin, write_twin
from shopgym.generator.twins.spec_text import NOT_ANONYMOUS

__all__ = ["NOT_ANONYMOUS", "Twin", "write_twin"]
