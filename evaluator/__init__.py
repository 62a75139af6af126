"""Runs agents on tasks and reports how they did."""
