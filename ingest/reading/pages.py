"""A PDF's pages, as lines of styled text with their places."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from lanternkeeper.engine.ports import Progress
from lanternkeeper.ingest.reading.book import Picture, Span
from lanternkeeper.ingest.reading.faults import fault
from lanternkeeper.ingest.reading.geometry import Box
from lanternkeeper.ingest.reading.limits import MOST_PAGES, pages_wanted
from lanternkeeper.ingest.reading.pdf_process import ask


@dataclass(eq=False, slots=True)
class TextLine:
    box: Box
    spans: list[Span]
    slanted: bool = False
    frame: Box | None = None
    cells: list[list["TextLine"]] = field(default_factory=list)
    """If it is a row of a table, the lines of each cell."""
    opens: bool = False
    """It is known to start a paragraph."""
    is_scrap: bool = False
    """It stands in no column, so its length and its indent mean nothing."""
    level: int = 0
    pictures: list[Picture] = field(default_factory=list)

    @property
    def text(self) -> str:
        return "".join([span.text for span in self.spans]).strip()

    @property
    def size(self) -> float:
        return max(self.spans, key=lambda span: len(span.text.strip())).size


@dataclass
class Image:
    box: Box
    clip: list[float]
    """Its place before the page was turned."""
    mark: str
    """The same wherever the same image is used."""


@dataclass
class Page:
    number: int
    box: Box
    lines: list[TextLine]
    frames: list[Box]
    images: list[Image]
    is_drawn_on: bool = False
    is_scan: bool = False
    is_broken: bool = False


@dataclass
class Document:
    title: str = ""
    pages: list[Page] = field(default_factory=list)
    bookmarks: list[tuple[int, str, int]] = field(default_factory=list)
    """The depth, title and page of each."""
    is_repaired: bool = False


def read_pages(path: Path, pages: tuple[int, int] | None, progress: Progress) -> Document:
    first, last = pages or (1, MOST_PAGES)
    document, expected = Document(), 0
    with ask(path, first=first, last=last) as messages:
        for message in messages:
            if "locked" in message:
                raise fault("locked", path.name)
            if "count" in message:
                expected = len(pages_wanted(path, message["count"], pages))
                document = Document(message["title"], [], message["bookmarks"], message["repaired"])
            else:
                document.pages.append(_page(message["page"]))
                progress("pages", len(document.pages), expected)
    is_lost = document.is_repaired and not any(page.lines or page.images for page in document.pages)
    if len(document.pages) < expected or is_lost or all(page.is_broken for page in document.pages):
        raise fault("damaged_pdf", path.name)
    return document


def _page(page: dict[str, Any]) -> Page:
    if page.get("is_broken"):
        return Page(page["number"], Box(0, 0, 1, 1), [], [], [], is_broken=True)
    return Page(
        page["number"],
        Box(*page["box"]),
        [TextLine(Box(*line["box"]), _spans(line["spans"]), line["slanted"]) for line in page["lines"]],
        [Box(*frame) for frame in page["frames"]],
        [Image(Box(*image["box"]), image["clip"], image["mark"]) for image in page["images"]],
        page["is_drawn_on"],
        page["is_scan"],
    )


def _spans(rows: list[list[Any]]) -> list[Span]:
    """Neighbours in one style are joined, and a space takes the style of what it follows."""
    joined: list[list[Any]] = []
    for row in rows:
        if joined and (joined[-1][1:] == row[1:] or row[0].isspace()):
            joined[-1][0] += row[0]
        elif joined and joined[-1][0].isspace():
            joined[-1] = [joined[-1][0] + row[0], *row[1:]]
        elif row[0]:
            joined.append(row)
    return [
        Span(text=text, size=max(1, size), bold=bold, italic=italic, font=font, small_caps=small_caps)
        for text, size, bold, italic, font, small_caps in joined
    ]
