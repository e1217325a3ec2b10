"""Whole files of a game: making one, copying one, and its backups. Each is either complete or absent."""

import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import pairwise
from pathlib import Path

import apsw

from lanternkeeper.saves.faults import StorageError, writing
from lanternkeeper.saves.reading import beside, connect

KEPT = 3
"""How many rolling backups a game has."""
SIDE_FILES = ("-wal", "-shm", "-journal")


def remove(path: Path) -> None:
    """With the files that SQLite keeps beside it."""
    for ending in ("", *SIDE_FILES):
        beside(path, ending).unlink(missing_ok=True)


@contextmanager
def drafting(path: Path) -> Iterator[apsw.Connection]:
    """A database that is built beside its place, and moved in when it is whole."""
    draft = beside(path, ".draft")
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        remove(draft)
        try:
            with closing(connect(draft, apsw.SQLITE_OPEN_READWRITE | apsw.SQLITE_OPEN_CREATE)) as db:
                yield db
                db.pragma("journal_mode", "delete")
            for ending in SIDE_FILES:  # An older file's log would be played into this one.
                beside(path, ending).unlink(missing_ok=True)
            draft.replace(path)
        finally:
            remove(draft)


def pour(source: apsw.Connection, target: apsw.Connection) -> None:
    with target.backup("main", source, "main") as backup:
        backup.step()


def backups_of(save: Path) -> Path:
    return save.parent / "backups" / save.stem


def rolling(save: Path) -> list[Path]:
    """Where its rolling backups go, newest first."""
    return [backups_of(save) / f"{number}.sqlite" for number in range(1, KEPT + 1)]


def back_up(db: apsw.Connection, save: Path) -> None:
    """The oldest gives way only to a complete one. The last room on a disk is left to the game itself."""
    places = rolling(save)
    with writing(places[0]):
        if shutil.disk_usage(save.parent).free < 2 * db.pragma("page_count") * db.pragma("page_size"):
            raise StorageError("full", path=places[0])
    with drafting(places[0]) as copy:
        pour(db, copy)
        for newer, older in reversed(list(pairwise(places))):
            if newer.exists():
                newer.replace(older)


def keep_format(db: apsw.Connection, save: Path, version: int) -> None:
    """The game as an older Lanternkeeper can still open it."""
    with drafting(backups_of(save) / f"format-{version}.sqlite") as copy:
        pour(db, copy)
