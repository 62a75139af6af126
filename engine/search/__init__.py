"""Full-text search, from scores that are worked out when the store is built."""
