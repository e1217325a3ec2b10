"""A file in, a `Book` out."""

from pathlib import Path

from lanternkeeper.engine.ports import Progress
from lanternkeeper.ingest.reading.blocks import read_blocks
from lanternkeeper.ingest.reading.book import Book
from lanternkeeper.ingest.reading.outline import read_outline
from lanternkeeper.ingest.reading.pages import read_pdf

SUFFIXES = (".pdf",)


def read_book(path: Path, pages: tuple[int, int] | None, progress: Progress) -> Book:
    document = read_pdf(path, pages, progress)
    blocks = read_blocks(document.pages)
    return Book(document.title, read_outline(blocks) if blocks else [], warnings=document.warnings)
