"""A shopper's past: its records, the tools that read it, and the hand-off from recalling to shopping."""
