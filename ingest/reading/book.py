"""A document as the reader hands it on: styled paragraphs under their headings, whatever the file's format."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import groupby

from pydantic import BaseModel

BODY = 10.0
"""The size of running text in a format that states none."""


class Span(BaseModel):
    text: str
    size: float
    bold: bool
    italic: bool
    font: str = ""
    """Its family and colour, where the format has them."""
    small_caps: bool = False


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
    frame: int = 0
    """Blocks in the same frame share this number."""
    level: int = 0
    """If the file itself says that it is a heading, by a style or a bookmark, its depth from 1."""
    pictures: list["Picture"] = field(default_factory=list)
    """Those that follow it."""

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


def part_of(spans: list[Span], start: int) -> list[Span]:
    """The spans without their first `start` characters, counted as in `Block.text`."""
    left = len("".join(Block(0, spans).text[:start].split()))
    for index, span in enumerate(spans):
        for place, character in enumerate(span.text):
            if not character.isspace():
                if not left:
                    return [span.model_copy(update={"text": span.text[place:]}), *spans[index + 1 :]]
                left -= 1
    return []


def commonest(spans: Iterable[Span]) -> Span:
    """A span in the size and font that most of the text has."""
    weights: Counter[tuple[float, str]] = Counter()
    for span in spans:
        weights[span.size, span.font] += len(span.text.strip())
    size, font = max(weights, key=weights.__getitem__, default=(BODY, ""))
    return Span(text="", size=size, bold=False, italic=False, font=font)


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
    heading: str = ""
    """As printed, with its number and brackets."""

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
