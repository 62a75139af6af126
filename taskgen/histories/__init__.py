"""Writes a shopper's past without a model."""
