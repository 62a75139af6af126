"""The read-only store file: how it is written, read, filtered and sorted."""
