"""Makes a catalog from a category's vocabulary and a seed."""
