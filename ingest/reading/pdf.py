"""A PDF as a `Book`."""

from itertools import groupby
from pathlib import Path

from lanternkeeper.engine.language import clean
from lanternkeeper.engine.ports import Progress
from lanternkeeper.ingest.reading.blocks import read_blocks
from lanternkeeper.ingest.reading.book import Book, Span, commonest
from lanternkeeper.ingest.reading.bookmarks import mark_headings
from lanternkeeper.ingest.reading.faults import fault, remark
from lanternkeeper.ingest.reading.furniture import remove_furniture, remove_labels
from lanternkeeper.ingest.reading.geometry import Box
from lanternkeeper.ingest.reading.headings import mark_typed_titles
from lanternkeeper.ingest.reading.lettering import plain_letters
from lanternkeeper.ingest.reading.ligatures import mend_ligatures
from lanternkeeper.ingest.reading.order import put_in_order
from lanternkeeper.ingest.reading.outline import read_outline
from lanternkeeper.ingest.reading.pages import Page, read_pages
from lanternkeeper.ingest.reading.pictures import add_pictures
from lanternkeeper.ingest.reading.rows import join_rows
from lanternkeeper.ingest.reading.scans import installed_languages, read_scans
from lanternkeeper.ingest.reading.vocabulary import pattern


def read_pdf(path: Path, wanted: tuple[int, int] | None, progress: Progress, pictures: bool) -> Book:
    document = read_pages(path, wanted, progress)
    pages = document.pages
    warnings = [remark("warn_damaged")] * document.is_repaired
    warnings += _read_bare_pages(path, pages, progress)
    mend_ligatures([span for page in pages for line in page.lines for span in line.spans])
    body = _body(pages)
    for page in pages:
        page.lines = plain_letters(page.lines, body.size)
    remove_furniture(pages, body.size)
    for done, page in enumerate(pages, 1):
        page.lines = join_rows(page.lines)
        remove_labels(page, body.size)
        _frame_lines(page)
        put_in_order(page, body.size)
        progress("layout", done, len(pages))
    if pictures:
        add_pictures(path, pages, progress)
    blocks = read_blocks(pages, body)
    mark_headings(blocks, document.bookmarks)
    is_unstyled = sum(block.size > 1.07 * body.size or bool(block.lead or block.level) for block in blocks) < 3
    if is_unstyled or sum(page.is_scan for page in pages) > len(pages) / 2:
        mark_typed_titles(blocks)
    book = read_outline(blocks, clean(document.title))
    book.warnings = warnings
    return book


def _read_bare_pages(path: Path, pages: list[Page], progress: Progress) -> list[str]:
    """Reads the scans, and returns warnings. In a typeset book, a picture under a line of text is no scan."""
    is_scanned = sum(page.is_scan for page in pages) > len(pages) / 2
    scans = [page for page in pages if page.is_scan and (is_scanned or not page.lines)]
    for page in scans:
        page.lines = []
    languages = installed_languages() if scans else []
    if languages:
        read_scans(path, scans, languages, progress)
    read, unread = ([page.number for page in scans if bool(page.lines) == wanted] for wanted in (True, False))
    blank = [page.number for page in pages if not page.lines and page.number not in unread]
    cure = remark("cure_scan" if languages else "cure_tesseract")
    if not any(page.lines for page in pages):
        raise fault("only_scans" if unread else "only_pictures", path.name, pages=page_list(unread), cure=cure)
    notes = {"warn_scans_read": read, "warn_scans_left": unread, "warn_blank": blank}
    return [remark(key, pages=page_list(numbers), cure=cure) for key, numbers in notes.items() if numbers]


def page_list(numbers: list[int]) -> str:
    runs = ([number for _, number in run] for _, run in groupby(enumerate(numbers), lambda each: each[1] - each[0]))
    return ", ".join(f"{run[0]}-{run[-1]}" if len(run) > 2 else ", ".join(map(str, run)) for run in runs)


def _body(pages: list[Page]) -> Span:
    """The type of the running text. Frames and a licence's small print may hold more letters than it does."""

    def is_legal(page: Page) -> bool:
        return len(pages) < 30 and sum(bool(pattern("legal").search(line.text)) for line in page.lines) > 8

    lines = [(page, line) for page in [page for page in pages if not is_legal(page)] or pages for line in page.lines]
    free = [line for page, line in lines if not any(frame.holds(line.box) for frame in page.frames)]
    chosen = free if len(free) > len(lines) / 5 else [line for _, line in lines]
    return commonest(span for line in chosen for span in line.spans)


def _frame_lines(page: Page) -> None:
    """A frame may also be a picture that text is printed on, or a bar down the left of a quotation."""
    frames = page.frames + [image.box for image in page.images if image.box.area < 0.4 * page.box.area]
    for frame in frames:
        if frame.width:
            inside = [line for line in page.lines if frame.holds(line.box)]
            is_crossed = any(
                line.box.down(frame) > line.box.height / 2 and line.box.across(frame) > 15 and line not in inside
                for line in page.lines
            )
        else:
            beside = (line for line in page.lines if line.box.down(frame) > line.box.height / 2)
            inside, is_crossed = [line for line in beside if 0 < line.box.left - frame.left < 40], False
            frame = Box(*frame[:2], max((line.box.right for line in inside), default=0), frame.bottom)
        if not is_crossed and not all(line.cells for line in inside):
            for line in inside:
                line.frame = line.frame or frame
