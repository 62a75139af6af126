"""Runs: playing a suite, keeping what happened, and playing it again."""
