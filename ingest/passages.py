"""A book as passages to search: a section each, cut into short parts."""

import textwrap
from collections import Counter
from collections.abc import Iterator

from lanternkeeper.engine.language import sentences
from lanternkeeper.engine.reference.ports import Passage, lead_of
from lanternkeeper.ingest.reading.book import BODY, Block, Book, Section

PART = 600
"""Bytes of UTF-8, which is about the same number of tokens in English and in Chinese."""
RECURRING = 6
"""A heading that a book uses this often, such as "Actions", only divides the section above it."""
SUBTITLE = 110


def _pieces(line: str) -> Iterator[str]:
    """A paragraph that is too long for a part is cut between sentences, or failing that anywhere."""
    if len(line.encode()) <= PART * 1.3:
        yield line
        return
    piece = ""
    for sentence in sentences(line):
        for bit in textwrap.wrap(sentence, PART if sentence.isascii() else PART // 2):
            if piece and len((piece + bit).encode()) > PART:
                yield piece
                piece = ""
            piece += " " * (bool(piece) and piece[-1] not in "。！？") + bit
    yield piece


def cut(lines: list[tuple[str, int]], by_leads: bool = False) -> list[tuple[str, int]]:
    """Paragraphs with their pages, gathered into parts with theirs. `by_leads` starts a part at each run-in heading."""
    parts: list[tuple[str, int]] = []
    for line, page in lines:
        for piece in filter(None, _pieces(line.strip())):
            size = len(parts[-1][0].encode()) if parts else 0
            is_new_topic = by_leads and size > PART / 4 and lead_of(piece)
            if parts and not is_new_topic and size + len(piece.encode()) <= PART * (1 + (size < PART / 4)):
                parts[-1] = (f"{parts[-1][0]}\n{piece}", parts[-1][1])
            else:
                parts.append((piece, page))
    return parts


def line_of(block: Block) -> tuple[str, int]:
    return " | ".join(filter(None, block.cells)) if block.cells else "• " * block.listed + block.text, block.page


def _above(section: Section) -> tuple[str, ...]:
    return (*_above(section.parent), section.parent.title) if section.parent else ()


def _is_listing(section: Section) -> bool:
    """Spells, items and monsters open with a short line in italics that says what kind each is."""
    first = section.blocks[0] if section.blocks else None
    return bool(first and first.share("italic") > 0.8 and len(first.text) < SUBTITLE)


def passages_of(book: Book, title: str, is_paged: bool, path: str = "") -> list[Passage]:
    uses = Counter(section.title for section in book.sections)
    lines: dict[Section, list[tuple[str, int]]] = {}
    home: dict[Section, Section] = {}
    for section in book.sections:
        parent = home.get(section.parent) if section.parent else None
        is_minor = bool(section.parent and section.parent.blocks) and section.rank < BODY + 1
        is_caption = bool(section.blocks and section.blocks[0].cells) and is_minor
        if parent and (is_caption or (uses[section.title] >= RECURRING and lines[parent])):
            home[section] = parent
            lines[parent].append((section.heading or section.title, section.page))
        else:
            home[section], lines[section] = section, []
        lines[home[section]] += map(line_of, section.blocks)
    found = []
    for section, own in lines.items():
        if parts := cut(own, by_leads=not _is_listing(section)):
            texts, pages = zip(*parts, strict=True)
            heading = section.heading or section.title or title
            found.append(Passage(title, heading, texts, pages * is_paged, _above(section), path, _is_listing(section)))
    return found
