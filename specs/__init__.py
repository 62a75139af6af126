"""The spec schema and its reader, with the bundled stores, categories and theme presets."""
