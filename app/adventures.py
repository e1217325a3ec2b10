"""Finding an adventure by id or by file, importing the file if it is new, and making its stored edits again."""

import hashlib
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any

from lanternkeeper import assets
from lanternkeeper.app import roles
from lanternkeeper.app.folders import home
from lanternkeeper.engine.adventure import Adventure
from lanternkeeper.engine.errors import LanternkeeperError, ModelError
from lanternkeeper.engine.language import clean
from lanternkeeper.engine.ports import Cancelled, Progress
from lanternkeeper.ingest import importer, reading
from lanternkeeper.ingest.reading import scans
from lanternkeeper.ingest.reading.book import Book
from lanternkeeper.ingest.reading.parts import Part, find_parts
from lanternkeeper.ingest.revising import refining
from lanternkeeper.ingest.revising.history import Entry, History, restore
from lanternkeeper.ingest.revising.words import say
from lanternkeeper.models.checksum import sha256
from lanternkeeper.saves import library
from lanternkeeper.saves.imports import Imports, Source

Pages = tuple[int, int]
Chooser = Callable[[list[Part]], Pages | None]
"""Picks the pages to import from a book of several adventures, or None for all."""


class Module:
    """An adventure on the shelf as it was imported, with what is kept beside it."""

    def __init__(self, imported: Adventure) -> None:
        self.imported, self._imports = imported, Imports(home())
        source = self._imports.of(imported.id)
        self.pages = source.pages if source else {}
        self._name = source.module if source else imported.id

    def history(self) -> History:
        return self._imports.edits(self._name, History)

    def changing(self) -> AbstractContextManager[History]:
        return self._imports.changing(self._name, History)

    def playable(self) -> Adventure:
        return restore(self.imported, self.history()).adventure

    def unread(self) -> int:
        """How many scenes a model has still to refine."""
        return len(refining.unread(self.imported, self.history()))

    def refine(self, model: str | None, progress: Progress, cancelled: Cancelled = roles.never) -> refining.Report:
        """With this model, or else the one set for long work. Its faults are reported, and never raised."""

        def keep(mark: str, entries: list[Entry]) -> None:
            with self.changing() as history:
                history.refined[mark] = entries

        if not self.unread():
            return refining.Report()
        progress("loading", 0, 0)
        try:
            with _open_capable(model, cancelled) as opened:
                counsel = _Counsel(opened, cancelled)
                return refining.refine(self.imported, self.history(), self.pages, counsel, progress, keep)
        except ModelError as error:
            return refining.Report(left=self.unread(), fault=str(error).rstrip("."))


@dataclass
class _Counsel:
    model: roles.Model
    cancelled: Cancelled

    def answer(self, prompt: str, schema: dict[str, Any]) -> str:
        return "" if self.cancelled() else self.model.answer(prompt, schema, cancelled=self.cancelled)


@contextmanager
def _open_capable(wanted: str | None, cancelled: Cancelled) -> Iterator[roles.Model]:
    if (model := roles.open_model("smart", wanted)) is None:
        raise ModelError(say("refine_none"))
    with model:
        if not model.is_capable(cancelled):
            raise ModelError(say("refine_too_small"))
        yield model


def capable_model(wanted: str | None, cancelled: Cancelled) -> str | None:
    """The name of the model that could refine an import, if there is one and it answers."""
    with suppress(LanternkeeperError), _open_capable(wanted, cancelled) as model:
        return model.name
    return None


class Shelf(library.Library):
    """The library, whose adventures are handed out with their edits made."""

    def get(self, id: str) -> Adventure | None:
        stored = super().get(id)
        return Module(stored).playable() if stored else None

    def module(self, id: str) -> Module:
        if stored := super().get(id):
            return Module(stored)
        raise _unknown(id)

    def removable(self, id: str) -> Path:
        """The file of an imported adventure, whether or not it can be read."""
        if id in self.ids():
            return self.path(id)
        if id in assets.names("adventures"):
            raise LanternkeeperError(f"{id} is built in, so it can't be removed.")
        raise _unknown(id)

    def remove(self, id: str) -> None:
        """With what is kept beside it. Its games have their own copy, and go on."""
        self.removable(id).unlink()
        Imports(home()).remove(id)


def _unknown(id: str) -> LanternkeeperError:
    return LanternkeeperError(f"There is no adventure called {id!r}. `lanternkeeper adventures` lists them.")


def shelf() -> Shelf:
    return Shelf(home() / "adventures")


def quietly(stage: str, done: int, total: int) -> None:
    """The progress report for when nobody is watching."""


def is_adventure_file(path: Path) -> bool:
    return path.suffix.lower() in library.SUFFIXES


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
    path: Path,
    progress: Progress = quietly,
    pages: Pages | None = None,
    system: str | None = None,
    choose: Chooser | None = None,
) -> Adventure:
    """An adventure file as it is, or a document's import, which is cached by the file's content and these options."""
    if not path.is_file():
        raise LanternkeeperError(f"{path} is a folder, not a file." if path.is_dir() else f"There is no file {path}.")
    try:
        if is_adventure_file(path):
            return library.read_file(path)
        key = _key(path, pages, system)
    except OSError as error:
        raise LanternkeeperError(f"{path} can't be read: {error.strerror}.") from None
    old, book = Imports(home()).with_key(key), None
    if old and _is_current(old):
        parts = [Part(*part) for part in old.parts]
    else:
        book = reading.read_book(path, pages, progress)
        parts = [] if pages else find_parts(book)
    if parts and choose and (chosen := choose(parts)):
        return load(path, progress, chosen, system)
    if book is None:
        assert old
        return shelf().module(old.id).playable()
    adventure = importer.understand(book, path, key[:10], progress, system)
    if parts:
        ranges = ", ".join(f"{part.first}-{part.last}" for part in parts)
        adventure.warnings.append(say("several_adventures", count=len(parts), ranges=ranges))
    progress("saving", 0, 0)
    if _key(path, pages, system) != key:
        raise LanternkeeperError(f"{path.name} changed while it was being read. Import it again.")
    return _store(adventure, key, book, parts, old)


def _is_current(source: Source) -> bool:
    """Pages that were left out may have become readable, if Tesseract has been installed since."""
    could_read_more = source.scripts is not None and source.scripts != sorted(scans.installed_languages())
    return source.importer == importer.VERSION and not could_read_more and shelf().path(source.id).is_file()


def _key(path: Path, pages: Pages | None, system: str | None) -> str:
    """The suffix counts, as the same bytes are another document as Markdown than as plain text."""
    return hashlib.sha256(repr((sha256(path), path.suffix.lower(), pages, system)).encode()).hexdigest()


def _page_texts(book: Book) -> dict[int, str]:
    lines: dict[int, list[str]] = {}
    for section in book.sections:
        if heading := " ".join(filter(None, (section.key, section.title))):
            lines.setdefault(section.page, []).append(f"\n{heading}")
        for block in section.blocks:
            lines.setdefault(block.page, []).append(block.text)
    return {page: clean("\n".join(texts)).strip() for page, texts in sorted(lines.items())}


def _store(adventure: Adventure, key: str, book: Book, parts: list[Part], old: Source | None) -> Adventure:
    """The new import takes the place of an older importer's. A file that was changed by hand is kept beside it."""
    imports, pages, target = Imports(home()), _page_texts(book), shelf().path(adventure.id)
    replaced = [path for path in {target, shelf().path(old.id if old else adventure.id)} if path.is_file()]
    for path in replaced:
        if not old or sha256(path) != old.written:
            copy = next(each for n in count(1) if not (each := path.with_name(f"{path.name}.{n}.bak")).exists())
            copy.write_bytes(path.read_bytes())
            adventure.warnings.append(say("kept_copy", path=copy))
    module = old.module if old else imports.module_with(pages) or key[:10]
    try:
        shelf().add(adventure)
        listed = [(clean(part.title), part.first, part.last) for part in parts]
        facts: dict[str, object] = {
            "id": adventure.id,
            "key": key,
            "importer": importer.VERSION,
            "written": sha256(target),
        }
        facts["scripts"] = sorted(scans.installed_languages()) if book.warnings else None
        imports.add(Source.model_validate(facts | {"module": module, "parts": listed, "pages": pages}))
    except BaseException:
        if target not in replaced and target.is_file():
            target.unlink()
        raise
    for path in replaced:
        if path != target:
            path.unlink()
    return Module(adventure).playable()
