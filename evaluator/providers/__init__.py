"""Providers of actions. An episode offers those of its store, of its shopper, of their memory, and the two endings."""
