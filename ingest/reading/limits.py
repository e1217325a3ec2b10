"""How much is read at once."""

from pathlib import Path

from lanternkeeper.engine.errors import LanternkeeperError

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
        raise LanternkeeperError(
            f"{path.name} is too large: it has {-(-size // MEGABYTE)} MB of {what}, and the limit is "
            f"{limit // MEGABYTE} MB. Split it, and import a part."
        )


def pages_wanted(path: Path, count: int, pages: tuple[int, int] | None) -> range:
    first, last = pages or (1, count)
    if pages and not 1 <= first <= last <= count:
        raise LanternkeeperError(f"{path.name} has {count} pages, so there are no pages {first}-{last} in it.")
    if last - first >= MOST_PAGES:
        raise LanternkeeperError(f"At most {MOST_PAGES} pages can be imported at once. Choose some with --pages.")
    return range(first, last + 1)
