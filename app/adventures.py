"""Finding an adventure by id or by file, importing the file if it is new."""

import hashlib
from pathlib import Path

from lanternkeeper.app.folders import home
from lanternkeeper.engine.adventure import Adventure
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.ports import Progress
from lanternkeeper.ingest import importer
from lanternkeeper.saves import library


def shelf() -> library.Library:
    return library.Library(home() / "adventures")


def quietly(stage: str, done: int, total: int) -> None:
    """The progress report for when nobody is watching."""


def find(wanted: str | Path, progress: Progress = quietly) -> Adventure:
    if isinstance(wanted, str) and (known := shelf().get(wanted)):
        return known
    path = Path(wanted).expanduser()
    if not path.exists() and not path.suffix:
        raise LanternkeeperError(
            f"There is no adventure or file called {str(wanted)!r}. `lanternkeeper adventures` lists them."
        )
    return load(path, progress)


def load(
    path: Path, progress: Progress = quietly, pages: tuple[int, int] | None = None, system: str | None = None
) -> Adventure:
    """An adventure file as it is, or a PDF's import, which is cached by the file's content and these options."""
    if not path.is_file():
        raise LanternkeeperError(f"{path} is a folder, not a file." if path.is_dir() else f"There is no file {path}.")
    try:
        if path.suffix.lower() in library.SUFFIXES:
            return library.read_file(path)
        with path.open("rb") as file:
            digest = hashlib.file_digest(file, "sha256")
    except OSError as error:
        raise LanternkeeperError(f"{path} can't be read: {error.strerror}.") from None
    digest.update(repr((importer.VERSION, pages, system)).encode())
    fingerprint = digest.hexdigest()[:10]
    if cached := shelf().with_fingerprint(fingerprint):
        return cached
    adventure = importer.import_pdf(path, fingerprint, progress, pages, system)
    shelf().add(adventure)
    return adventure
