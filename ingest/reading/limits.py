"""How much is read at once."""

from pathlib import Path

from lanternkeeper.ingest.reading.faults import fault, remark

MEGABYTE = 1024 * 1024
MOST_PAGES = 1000
LARGEST_FILE = 500 * MEGABYTE
LARGEST_TEXT = 5 * MEGABYTE
LARGEST_MARKUP = 25 * MEGABYTE
"""The XML in a .docx, unpacked."""
LARGEST_ARCHIVE = 200 * MEGABYTE
"""All that is in a .docx, unpacked."""
MOST_PICTURES = 30
ALL_PICTURES = 8 * MEGABYTE


def check_size(path: Path, size: int, limit: int, what: str) -> None:
    if size > limit:
        raise fault(
            "too_large", path.name, size=-(-size // MEGABYTE), what=remark(f"size_{what}"), limit=limit // MEGABYTE
        )


def pages_wanted(path: Path, count: int, pages: tuple[int, int] | None) -> range:
    first, last = pages or (1, count)
    if pages and not 1 <= first <= last <= count:
        raise fault("no_such_pages", path.name, count=count, first=first, last=last)
    if last - first >= MOST_PAGES:
        raise fault("too_many_pages", most=MOST_PAGES)
    return range(first, last + 1)
