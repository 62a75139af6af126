"""Turns a spec into a built store: catalog synthesis, importers and the build cache."""
