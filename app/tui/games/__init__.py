"""The screens that keep games, and the settings."""
