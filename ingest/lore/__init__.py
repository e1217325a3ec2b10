"""Lore, from a folder of Markdown pages or a SillyTavern lorebook."""
