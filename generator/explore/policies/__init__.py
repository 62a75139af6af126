"""Reads the facts of a store's policies. A fact that is in doubt is left unread.

`vocabulary.py` turns a sentence of any known language into tags, so that each rule is written once.
"""
