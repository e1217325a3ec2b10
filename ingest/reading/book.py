"""A document as the reader hands it on: styled paragraphs under their headings, whatever the file's format."""

from dataclasses import dataclass, field
from itertools import groupby

from pydantic import BaseModel


class Span(BaseModel):
    text: str
    size: float
    bold: bool
    italic: bool


@dataclass
class Block:
    page: int
    spans: list[Span] = field(default_factory=list)
    indent: float = 0
    """How far its least indented line is from the left edge of its column."""
    lines: int = 0
    boxed: bool = False
    """It stands in a frame, on a tint, or in a block quote."""
    listed: bool = False
    """It is an item of a list."""
    cells: list[str] = field(default_factory=list)
    """If it is a row of a table, the row's cells. Its text is then the cells, with spaces between them."""

    @property
    def text(self) -> str:
        return " ".join("".join(span.text for span in self.spans).split())

    def share(self, style: str) -> float:
        """The part of the text that is bold, or italic."""
        return styled_share(self.spans, style)

    @property
    def size(self) -> float:
        return max(span.size for span in self.spans if span.text.strip())

    def runs(self, style: str) -> list[str]:
        """The stretches of text that are bold, or italic."""
        groups = groupby(self.spans, lambda span: getattr(span, style))
        texts = (" ".join("".join(span.text for span in group).split()) for is_styled, group in groups if is_styled)
        return [text for text in texts if text]

    @property
    def lead(self) -> str:
        """The bold words that it opens with."""
        bold = self.runs("bold")
        return bold[0] if bold and self.text.startswith(bold[0]) else ""


def styled_share(spans: list[Span], style: str) -> float:
    total = sum(len(span.text.strip()) for span in spans)
    return sum(len(span.text.strip()) for span in spans if getattr(span, style)) / max(1, total)


@dataclass(eq=False)
class Section:
    title: str
    key: str | None
    rank: float
    """Larger for a heading that stands above others."""
    page: int
    parent: "Section | None" = None
    blocks: list[Block] = field(default_factory=list)
    run_in: bool = False
    """Its heading opens its first paragraph."""
    aside: bool = False
    """It is a sidebar: it follows the section that it interrupted, which is its parent."""

    @property
    def text(self) -> str:
        return "\n".join(block.text for block in self.blocks)


@dataclass
class Picture:
    page: int
    data: bytes
    """A PNG or JPEG file."""
    caption: str = ""
    section: Section | None = None
    """The section that it stands in."""


@dataclass
class Book:
    title: str
    """As the file states it, if it does."""
    sections: list[Section]
    pictures: list[Picture] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    """Shown to the player, so they name pages and never what is on them."""

    @property
    def text(self) -> str:
        return "\n".join(f"{section.title}\n{section.text}" for section in self.sections)
