"""A novel and its wiki as plain values. docs/novels.md describes the vault that holds them."""

from lanternkeeper.engine.novel.pages import KINDS, Chapter, Name, Page, Passage
from lanternkeeper.engine.novel.wiki import Mention, Novel

__all__ = ["KINDS", "Chapter", "Mention", "Name", "Novel", "Page", "Passage"]
