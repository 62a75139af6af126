"""Measures shopgym beside its peers."""
