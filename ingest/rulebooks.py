"""A player's own rulebook, from a file or a folder of chapters."""

from collections.abc import Callable
from pathlib import Path

from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.language import clean, one_line
from lanternkeeper.engine.ports import Progress
from lanternkeeper.engine.reference.ports import Passage, Rulebook
from lanternkeeper.engine.rules import SYSTEMS
from lanternkeeper.ingest.folders import files_in
from lanternkeeper.ingest.passages import passages_of
from lanternkeeper.ingest.reading import SUFFIXES, read_book
from lanternkeeper.ingest.reading.formats import format_of
from lanternkeeper.ingest.understanding.prose import Prose, detect_language

SAMPLE = 200_000
SIGNS = 5


def read_rulebook(
    path: Path, name: str | None, progress: Progress, warn: Callable[[str], None], system: str | None = None
) -> Rulebook:
    """In a folder, a file that can't be read is reported and the rest are read."""
    files = files_in(path, SUFFIXES)
    title = one_line(name or "") or one_line(path.resolve().name if path.is_dir() else path.stem)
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
    code = detect_language(sample)
    return Rulebook(title, code, passages, _system_of(sample, code) if system is None else system)


def _system_of(text: str, code: str) -> str:
    """Nothing, unless the signs of one system are many and far outnumber the other's."""
    prose = Prose(code)
    (most, name), (second, _), *_ = sorted(((prose.count(f"system_{id}", text), id) for id in SYSTEMS), reverse=True)
    return name if most >= SIGNS * (second + 1) else ""
