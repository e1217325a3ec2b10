"""Proposed pages. Skills write only here, and `promote` is the one way into the setting."""

import difflib
import os
import shutil
import threading
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path, PurePosixPath

from lanternkeeper.app.desk import stored
from lanternkeeper.app.desk.words import word
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.language import clean
from lanternkeeper.ingest.lore.folder import SUFFIXES
from lanternkeeper.ingest.reading.decoding import read_text
from lanternkeeper.saves.files import write_whole

LONGEST_NAME = 240
"""In bytes, of a file or a folder."""


class _Bases(stored.Stored):
    pages: dict[str, str] = {}
    """What each page held when its draft was made."""


@dataclass(frozen=True)
class Draft:
    path: str
    old: str
    """The page as it is now. It is empty if there is none."""
    new: str
    is_stale: bool
    """The page has changed since, and the draft would undo that."""

    @property
    def state(self) -> str:
        return "stale" if self.is_stale else "changed" if self.old else "new"

    @property
    def diff(self) -> str:
        lines = difflib.unified_diff(self.old.splitlines(), self.new.splitlines(), lineterm="")
        return "\n".join(list(lines)[2:])


def _inside(folder: Path, path: str) -> Path:
    parts = PurePosixPath(path).parts
    is_plain = path == clean(path) == "/".join(parts) and not set(path) & set("\\\n\t")
    is_plain = is_plain and all(not each.startswith(".") and len(each.encode()) <= LONGEST_NAME for each in parts)
    if (
        not is_plain
        or not path.lower().endswith(SUFFIXES)
        or not (folder / path).resolve().is_relative_to(folder.resolve())
    ):
        raise LanternkeeperError(word("bad_path", path=clean(path)[:200]))
    return (folder / path).resolve()


def _text(file: Path) -> str:
    return read_text(file) if file.exists() else ""


class Drafts:
    def __init__(self, setting: Path, store: Path) -> None:
        self._setting, self._store = setting, store
        self.folder, self._record = store / "drafts", store / "drafts.json"
        self.lock = threading.RLock()

    def get(self, path: str) -> Draft:
        """With no draft of that path, its `new` is the page as it is."""
        with self.lock:
            old, file = _text(_inside(self._setting, path)), _inside(self.folder, path)
            if not file.exists():
                return Draft(path, old, old, False)
            new, base = _text(file), stored.read(_Bases, self._record).pages.get(path, "")
            if old != base and old and base and new.startswith(base):  # An addition can follow the author's own edits.
                return Draft(path, old, old + new.removeprefix(base), False)
            return Draft(path, old, new, old != base)

    def all(self) -> list[Draft]:
        files = (each for each in self.folder.rglob("[!.]*") if each.suffix.lower() in SUFFIXES and each.is_file())
        return [self.get(path) for path in sorted(file.relative_to(self.folder).as_posix() for file in files)]

    def write(self, path: str, text: str, base: str | None = None) -> None:
        """`base` is the page that the text was made from, if that may not be the page as it is now."""
        with self.lock:
            bases, was = stored.read(_Bases, self._record), self.get(path)
            if not was.is_stale:
                bases.pages[path] = was.old if base is None else base
                bases.write(self._record)
            write_whole(_inside(self.folder, path), clean(text))

    def discard(self, path: str) -> None:
        with self.lock:
            bases = stored.read(_Bases, self._record)
            _inside(self.folder, path).unlink(missing_ok=True)
            bases.pages.pop(path, None)
            bases.write(self._record)

    def promote(self, shown: Draft) -> None:
        """Call it only with a draft that the author has said yes to. A copy is kept of the page that it replaces."""
        with self.lock:
            if self.get(shown.path) != shown:
                raise LanternkeeperError(word("changed_since_shown", path=shown.path))
            target = _inside(self._setting, shown.path)
            data = shown.new.encode()
            if target.exists():
                copy = self._store / "replaced" / f"{datetime.now():%Y%m%d-%H%M%S-%f}" / shown.path
                copy.parent.mkdir(parents=True)
                shutil.copy2(target, copy)
                data = _in_its_manner(target.read_bytes(), shown)
            target.parent.mkdir(parents=True, exist_ok=True)
            partial = target.with_name(f".{os.getpid()}.draft")
            try:
                with partial.open("wb") as file:
                    file.write(data)
                    file.flush()
                    os.fsync(file.fileno())  # The draft is deleted next.
                if target.exists():
                    shutil.copymode(target, partial)
                partial.replace(target)
            finally:
                partial.unlink(missing_ok=True)
            self.discard(shown.path)


def _in_its_manner(before: bytes, draft: Draft) -> bytes:
    """With the page's own line ends. An addition to a page in UTF-8 leaves its bytes as they were."""
    is_utf8 = before.decode(errors="replace").encode() == before and b"\0" not in before
    kept, text = (
        (before, draft.new[len(draft.old) :]) if is_utf8 and draft.new.startswith(draft.old) else (b"", draft.new)
    )
    return kept + text.replace("\n", "\r\n" if b"\r\n" in before else "\n").encode()
