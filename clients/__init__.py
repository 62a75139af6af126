"""The outside world, which knows nothing of stores."""
