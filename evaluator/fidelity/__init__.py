"""How like a real store a store is in structure, by the method of the ShopGym paper."""

from shopgym.evaluator.fidelity.figures import Measurement, Survey
from shopgym.evaluator.fidelity.measuring import inputs_among, measure, survey

__all__ = ["Measurement", "Survey", "inputs_among", "measure", "survey"]
