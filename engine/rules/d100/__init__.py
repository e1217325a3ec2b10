"""Percentile investigation: roll at or under your skill."""
