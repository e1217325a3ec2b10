"""A player's own rulebook, from a file or a folder of chapters."""

from collections.abc import Callable
from pathlib import Path

from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.language import clean, one_line
from lanternkeeper.engine.ports import Progress
from lanternkeeper.engine.reference.ports import Passage, Rulebook
from lanternkeeper.ingest.folders import files_in
from lanternkeeper.ingest.passages import passages_of
from lanternkeeper.ingest.reading import SUFFIXES, read_book
from lanternkeeper.ingest.reading.formats import format_of
from lanternkeeper.ingest.understanding.prose import detect_language

SAMPLE = 200_000


def read_rulebook(path: Path, name: str | None, progress: Progress, warn: Callable[[str], None]) -> Rulebook:
    """In a folder, a file that can't be read is reported and the rest are read."""
    files = files_in(path, SUFFIXES)
    title = one_line(name or "") or clean(path.resolve().name if path.is_dir() else path.stem)
    passages: list[Passage] = []
    for done, file in enumerate(files):
        try:
            book = read_book(file, None, (lambda *_: None) if path.is_dir() else progress, pictures=False)
        except LanternkeeperError as error:
            if not path.is_dir():
                raise
            warn(f"{error} It was left out.")
            continue
        for warning in book.warnings:
            warn(f"{file.name}: {warning}")
        place = clean(file.relative_to(path).as_posix()) if path.is_dir() else ""
        passages += passages_of(book, title, format_of(file) == "pdf", place)
        progress("Reading", done + 1, len(files))
    if not passages:
        raise LanternkeeperError(f"{path} holds no text to look up.")
    text = "\n".join(part for passage in passages for part in passage.parts)
    step = len(text) // SAMPLE + 1
    sample = "\n".join(text.split("\n")[::step])
    return Rulebook(title, detect_language(sample), passages)
