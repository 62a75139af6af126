"""Reads the facts of English policies from their sentences. A fact that is in doubt is left unread."""

from shopgym.generator.exploring.terms.returning import returns
from shopgym.generator.exploring.terms.sentences import Sentences
from shopgym.generator.exploring.terms.shipping import shipping
from shopgym.generator.exploring.terms.taxing import taxes_and_warranty

__all__ = ["Sentences", "returns", "shipping", "taxes_and_warranty"]
