"""The store itself: its file, its sandboxes, its rules and its web front."""
