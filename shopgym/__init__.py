"""Realistic, resettable online stores for testing and training shopping agents."""

__version__ = "0.1.0"
