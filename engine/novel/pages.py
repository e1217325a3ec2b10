"""Chapters, and the pages of a novel's wiki."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from lanternkeeper.engine.novel.markup import chapter_number, targets

KINDS = ("character", "location", "item", "event")


@dataclass(frozen=True)
class Chapter:
    number: int
    """From 1. A sequel's chapters follow on."""
    title: str
    """Its whole heading, such as "Chapter 3. The Problem"."""
    paragraphs: tuple[str, ...]
    """Plain text, unwrapped."""
    book: str = ""


@dataclass(frozen=True)
class Name:
    text: str
    printed: int
    """The chapter in which it is first printed."""
    known: int
    """The chapter from which a reader knows that it means this page's subject."""


@dataclass(frozen=True)
class Passage:
    """A paragraph, or one item of a list."""

    heading: str
    """That of its section, in Markdown. It is empty above the first section."""
    text: str
    """Markdown, with [[id|label]] links."""
    chapter: int
    """The latest chapter that it or its heading links to. With none it is 0, and is the reader's own."""


@dataclass(frozen=True)
class Page:
    id: str
    type: str
    """One of KINDS."""
    names: tuple[Name, ...]
    """Its own name, then its aliases, the most fitting first."""
    first_chapter: int
    summary: str = ""
    summary_chapter: int = 0
    passages: tuple[Passage, ...] = ()
    """With those of its sub-pages."""
    mentions: int = 0
    """How often the whole text names it."""
    gender: str = ""
    """"male", "female" or empty."""
    death_chapter: int | None = None
    narrates: tuple[int, ...] = ()
    """The chapters in which this character is "I"."""
    former_ids: tuple[str, ...] = ()
    """Those that it had before it was renamed, and those of pages that were merged into it."""
    facts: dict[str, str] = field(default_factory=dict, compare=False)
    """Whichever of birth, death, era, start and end are known, in words."""
    path: str = ""
    """In the vault, with forward slashes."""

    @property
    def name(self) -> str:
        return self.names[0].text

    @property
    def aliases(self) -> tuple[str, ...]:
        return tuple(name.text for name in self.names[1:])

    @property
    def links(self) -> tuple[str, ...]:
        """The targets of its links, but for chapters."""
        found = targets("\n".join(passage.text for passage in self.passages))
        return tuple(target for target in found if chapter_number(target) is None and target != self.id)

    def name_at(self, chapter: int) -> str:
        return name_at(self.names, chapter)

    def body(self) -> str:
        """Its passages as Markdown, under their headings."""
        text, before = "", Passage("", "", 0)
        for passage in self.passages:
            if passage.heading != before.heading:
                text += f"\n\n## {passage.heading}\n\n"
            else:
                text += "\n" if passage.text[:2] == before.text[:2] == "- " else "\n\n"
            text, before = text + passage.text, passage
        return text.strip()


def name_at(names: Sequence[Name], chapter: int) -> str:
    """The first of them that is known by then, or else the one that is known soonest."""
    return min(names, key=lambda name: max(name.known, chapter)).text
