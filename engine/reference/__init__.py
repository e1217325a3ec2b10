"""Answers from rulebooks and lore."""
