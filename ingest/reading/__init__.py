"""A file in, a `Book` out."""

from pathlib import Path

from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.ports import Progress
from lanternkeeper.ingest.reading.book import Book
from lanternkeeper.ingest.reading.pdf import read_pdf

SUFFIXES = (".pdf",)


def read_book(path: Path, pages: tuple[int, int] | None, progress: Progress, pictures: bool = True) -> Book:
    with path.open("rb") as file:
        head = file.read(1024)
    if b"%PDF-" not in head:
        raise LanternkeeperError(f"{path.name} is {'not a PDF file' if head else 'empty, and not a PDF file'}.")
    return read_pdf(path, pages, progress, pictures)
