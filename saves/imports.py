"""What is kept beside an imported adventure: where it came from, its pages' text, and the edits made to it."""

import glob
import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Literal, TypeVar

from pydantic import ValidationError

from lanternkeeper.engine.errors import LanternkeeperError, explain
from lanternkeeper.engine.language import tokens
from lanternkeeper.engine.record import Record
from lanternkeeper.saves.files import write_whole

FORMAT = 1
SHARED_TEXT = 0.5
PHRASE = 5
Stored = TypeVar("Stored", bound=Record)


class Source(Record):
    format: Literal[1] = 1
    id: str
    """The adventure's."""
    key: str
    """A digest of the document's content and of the options."""
    importer: int
    written: str
    """A digest of the adventure file as the import wrote it."""
    module: str
    """The name of the edits, which imports of the same text share."""
    scripts: list[str] | None = None
    """If the reading gave warnings, the languages in which scanned pages could be read at the time."""
    parts: list[tuple[str, int, int]] = []
    pages: dict[int, str] = {}


def _read(path: Path, kind: type[Stored]) -> Stored:
    try:
        data = json.loads(path.read_bytes())
        if isinstance(data, dict) and isinstance(version := data.get("format"), int) and version > FORMAT:
            raise LanternkeeperError(f"{path} has format {version}, which needs a newer Lanternkeeper.")
        return kind.model_validate(data)
    except ValidationError as error:
        raise LanternkeeperError(f"{path} is damaged: {explain(error)}.") from None
    except (ValueError, RecursionError) as error:
        raise LanternkeeperError(f"{path} is not valid JSON: {error}.") from None


def _phrases(pages: dict[int, str]) -> set[int]:
    words = tokens(" ".join(pages.values()))
    return {hash(tuple(words[start : start + PHRASE])) for start in range(len(words))}


class Imports:
    def __init__(self, home: Path) -> None:
        self._sources, self._edits = home / "sources", home / "edits"

    def _all(self, pattern: str) -> Iterator[Source]:
        """One that can't be read is passed over, as importing the document again makes it anew."""
        for path in sorted(self._sources.glob(pattern)):
            with suppress(LanternkeeperError):
                yield _read(path, Source)

    def with_key(self, key: str) -> Source | None:
        return next((source for source in self._all(f"{key[:10]}.json") if source.key == key), None)

    def of(self, id: str) -> Source | None:
        fingerprint = id.rpartition("-")[2]
        return next((source for source in self._all(f"{glob.escape(fingerprint)}.json") if source.id == id), None)

    def add(self, source: Source) -> None:
        write_whole(self._sources / f"{source.key[:10]}.json", source.model_dump_json())

    def remove(self, id: str) -> None:
        """Its edits go too, unless another import of the same text shares them."""
        source = self.of(id)
        if source:
            (self._sources / f"{source.key[:10]}.json").unlink()
        module = source.module if source else id
        if all(other.module != module for other in self._all("*.json")):
            self._path(module).unlink(missing_ok=True)

    def module_with(self, pages: dict[int, str]) -> str | None:
        """The module imported before that has most of this text, or most of whose text this has."""
        new: set[int] = set()
        shares: dict[str, float] = {}
        for source in self._all("*.json"):
            new, old = new or _phrases(pages), _phrases(source.pages)
            if len(new & old) > SHARED_TEXT * min(len(new), len(old)):
                shares[source.module] = max(shares.get(source.module, 0), len(new & old) / len(new | old))
        return max(shares, key=lambda module: (self._path(module).exists(), shares[module]), default=None)

    def _path(self, module: str) -> Path:
        return self._edits / f"{module}.json"

    def edits(self, module: str, kind: type[Stored]) -> Stored:
        try:
            return _read(self._path(module), kind) if self._path(module).exists() else kind()
        except LanternkeeperError as error:
            raise LanternkeeperError(f"{error} Move it away to play without the edits that it holds.") from None

    @contextmanager
    def changing(self, module: str, kind: type[Stored]) -> Iterator[Stored]:
        """The edits, to be changed by one process at a time. A file that can't be read is never written over."""
        from filelock import FileLock

        self._edits.mkdir(parents=True, exist_ok=True)
        with FileLock(self._edits / ".lock"):
            edits = self.edits(module, kind)
            yield edits
            write_whole(self._path(module), edits.model_dump_json(indent=1))
