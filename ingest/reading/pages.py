"""Stage 1: a PDF's pages, as lines of styled text with their places."""

import json
import subprocess
import sys
from pathlib import Path

from pydantic import BaseModel

from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.ports import Progress
from lanternkeeper.ingest.reading.book import Span

MOST_PAGES = 1000


class TextLine(BaseModel):
    group: int
    """Lines that the PDF stores together share this number."""
    box: tuple[float, float, float, float]
    spans: list[Span]

    @property
    def text(self) -> str:
        return "".join(span.text for span in self.spans)


class Page(BaseModel):
    number: int
    height: float
    lines: list[TextLine]


class Document(BaseModel):
    title: str = ""
    pages: list[Page] = []
    warnings: list[str] = []


def read_pdf(path: Path, pages: tuple[int, int] | None, progress: Progress) -> Document:
    with path.open("rb") as file:
        head = file.read(1024)
    if b"%PDF-" not in head:
        raise LanternkeeperError(f"{path.name} is {'not a PDF file' if head else 'empty, and not a PDF file'}.")
    first, last = pages or (1, MOST_PAGES)
    command = [sys.executable, "-P", "-m", "lanternkeeper.ingest.reading.pdf_worker", str(path), str(first), str(last)]
    document, expected = Document(), 0
    with subprocess.Popen(
        command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as child:
        assert child.stdout
        try:
            for message in map(json.loads, child.stdout):
                if message.get("fault") == "locked":
                    raise LanternkeeperError(
                        f"{path.name} is locked with a password. Save an unlocked copy, and import that."
                    )
                if "count" in message:
                    expected = _pages_wanted(path, message["count"], pages)
                    document.title = message["title"] or ""
                    document.warnings += ["The file is damaged, so some of it may be missing."] * bool(
                        message["repaired"]
                    )
                elif "page" in message:
                    document.pages.append(Page.model_validate(message["page"]))
                    progress("pages", len(document.pages), expected)
        finally:
            child.kill()
    blank = [str(page.number) for page in document.pages if not any(line.text.strip() for line in page.lines)]
    if not expected or len(document.pages) < expected or (document.warnings and len(blank) == expected):
        raise LanternkeeperError(f"{path.name} is a damaged or cut-off PDF, and can't be read.")
    if len(blank) == expected:
        raise LanternkeeperError(
            f"{path.name} has no text, only pictures or blank pages. If it is a scan, run OCR on it first."
        )
    if blank:
        document.warnings.append(f"These pages have no text, and were left out: {', '.join(blank)}.")
    return document


def _pages_wanted(path: Path, count: int, pages: tuple[int, int] | None) -> int:
    first, last = pages or (1, count)
    if last > count:
        raise LanternkeeperError(f"{path.name} has {count} pages, so there are no pages {first}-{last} in it.")
    if last - first >= MOST_PAGES:
        raise LanternkeeperError(f"At most {MOST_PAGES} pages can be imported at once. Choose some with --pages.")
    return last - first + 1
