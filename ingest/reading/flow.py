"""What the formats with no fixed pages share: page numbers, and headings that are only typed."""

import re
from pathlib import Path

from lanternkeeper.engine.language import clean, one_line
from lanternkeeper.engine.ports import Progress
from lanternkeeper.ingest.reading.book import BODY, Block, Book, Span
from lanternkeeper.ingest.reading.faults import fault
from lanternkeeper.ingest.reading.headings import mark_typed_titles
from lanternkeeper.ingest.reading.limits import pages_wanted
from lanternkeeper.ingest.reading.outline import read_outline
from lanternkeeper.ingest.reading.parts import find_adventures
from lanternkeeper.ingest.reading.pictures import shrink
from lanternkeeper.ingest.reading.vocabulary import pattern

PAGE = 3000
"""Bytes of UTF-8."""
_HEADING_SIZES = (24.0, 20.0, 17.0, 14.5, 13.0, 11.5)


def span(text: str, bold: bool = False, italic: bool = False) -> Span:
    return Span(text=re.sub("[\u00ad\u200b]", "", clean(text)), size=BODY, bold=bold, italic=italic)


def make_heading(block: Block, level: int) -> None:
    block.level = level
    for each in block.spans:
        each.size, each.bold = _HEADING_SIZES[min(level, len(_HEADING_SIZES)) - 1], True


def bind(path: Path, blocks: list[Block], title: str, wanted: tuple[int, int] | None, progress: Progress) -> Book:
    """If the blocks are all on one page, the book is cut into pages by length."""
    kept: list[Block] = []
    for block in blocks:
        if block.text:
            kept.append(block)
        elif kept:
            kept[-1].pictures += block.pictures
    if not kept:
        raise fault("no_text", path.name)
    if sum(bool(block.level) or block.share("bold") > 0.95 for block in kept) < 3:
        mark_typed_titles(kept)
    book = read_outline(kept, clean(title))
    if title.strip() and not pattern("untitled").match(title) and path.suffix.lower() != ".docx":
        book.title = one_line(title)  # Front matter is typed by the author. Word's title may be stale.
    count = kept[-1].page if kept[-1].page > 1 else _paginate(book)
    pages = pages_wanted(path, count, wanted)
    if len(pages) < count:
        _keep(book, pages)
    for done in range(len(pages)):
        progress("pages", done + 1, len(pages))
    book.pictures = shrink(path, book.pictures, progress)
    return book


def _paginate(book: Book) -> int:
    """Each adventure of a collection starts a page, and so does what follows it."""
    adventures = find_adventures(book)
    firsts, lasts = {family[0] for family in adventures}, {family[-1] for family in adventures}
    page, filled = 1, 0
    for before, section in zip([None, *book.sections], book.sections, strict=False):
        if filled and (filled > 0.9 * PAGE or section in firsts or before in lasts):
            page, filled = page + 1, 0
        section.page, filled = page, filled + 40
        for block in section.blocks:
            if filled > PAGE:
                page, filled = page + 1, 0
            block.page, filled = page, filled + len(block.text.encode())
    for picture in book.pictures:
        picture.page = picture.section.page if picture.section else 1
    return page


def _keep(book: Book, pages: range) -> None:
    for section in book.sections:
        section.blocks = [block for block in section.blocks if block.page in pages]
    book.sections = [section for section in book.sections if section.blocks or section.page in pages]
    kept = set(book.sections)
    for section in book.sections:
        section.page = max(section.page, pages[0])
        section.parent = section.parent if section.parent in kept else None
    book.pictures = [picture for picture in book.pictures if picture.page in pages and picture.section in kept]
    if sum(section.parent is None for section in book.sections) == 1:
        book.title = book.sections[0].title
