"""A file in, a `Book` out."""

from pathlib import Path
from typing import TYPE_CHECKING

from lanternkeeper.ingest.reading.faults import fault

if TYPE_CHECKING:
    from lanternkeeper.engine.ports import Progress
    from lanternkeeper.ingest.reading.book import Book

SUFFIXES = (".pdf", ".docx", ".md", ".markdown", ".txt")


def read_book(path: Path, pages: tuple[int, int] | None, progress: "Progress", pictures: bool = True) -> "Book":
    """`pages` are the first and the last to read. They keep the numbers that they have in the whole file."""
    # Imported here, as the PDF worker is part of this package and starts faster without them.
    from lanternkeeper.ingest.reading.decoding import read_text
    from lanternkeeper.ingest.reading.flow import bind
    from lanternkeeper.ingest.reading.formats import format_of
    from lanternkeeper.ingest.reading.markdown import read_markdown
    from lanternkeeper.ingest.reading.pdf import read_pdf
    from lanternkeeper.ingest.reading.plain import is_markdown, read_plain
    from lanternkeeper.ingest.reading.word import read_word

    try:
        kind = format_of(path)
        if kind == "pdf":
            return read_pdf(path, pages, progress, pictures)
        progress("pages", 0, 0)
        if kind == "word":
            blocks, title = read_word(path, pictures)
        elif is_markdown(text := read_text(path), path.suffix.lower() in (".md", ".markdown")):
            blocks, title = read_markdown(text, path.parent if pictures else None)
        else:
            blocks, title = read_plain(text), ""
    except OSError as error:
        raise fault("unreadable", path.name, why=error.strerror) from error
    return bind(path, blocks, title, pages, progress)
