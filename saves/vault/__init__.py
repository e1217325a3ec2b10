"""A novel's vault: a folder of Markdown that opens in Obsidian. docs/novels.md gives its format."""

from lanternkeeper.saves.vault.reading import is_vault, read_novel

__all__ = ["is_vault", "read_novel"]
