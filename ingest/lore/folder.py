"""Pages of lore, from their files."""

from collections.abc import Callable
from pathlib import Path

from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.language import clean
from lanternkeeper.engine.reference.pages import Page, parse_page
from lanternkeeper.ingest.folders import files_in
from lanternkeeper.ingest.lore.lorebook import parse_lorebook
from lanternkeeper.ingest.reading.decoding import read_text

SUFFIXES = (".md", ".markdown")


def _text_of(file: Path) -> str:
    try:
        return read_text(file)
    except OSError as error:
        raise LanternkeeperError(f"{file} can't be read: {error.strerror}.") from error


def read_page(file: Path, folder: Path) -> Page:
    return parse_page(_text_of(file), clean(file.relative_to(folder).as_posix()))


def read_lore(path: Path, warn: Callable[[str], None] | None = None) -> list[Page]:
    """A folder, one page, or a lorebook (.json). With `warn`, a folder's unreadable pages are reported and left out."""
    files = files_in(path, SUFFIXES)
    if not path.is_dir():
        if path.suffix.lower() == ".json":
            return parse_lorebook(_text_of(path), clean(path.name))
        if path.suffix.lower() not in SUFFIXES:
            raise LanternkeeperError(f"{path.name} is neither Markdown (.md) nor a lorebook (.json).")
        return [read_page(path, path.parent)]
    pages = []
    for file in files:
        try:
            pages.append(read_page(file, path))
        except LanternkeeperError as error:
            if not warn:
                raise
            warn(f"{str(error).rstrip('.')}. It was left out.")
    return pages
