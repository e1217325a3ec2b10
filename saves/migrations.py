"""The versions of the save format. A released step is never edited: a change is a new step at the end."""

from collections.abc import Callable
from pathlib import Path

import apsw

from lanternkeeper.saves import seals
from lanternkeeper.saves.faults import DamagedError, SaveError

APPLICATION_ID = 0x4C4B5052


def _first(db: apsw.Connection) -> None:
    db.execute(f"""
        PRAGMA application_id = {APPLICATION_ID};
        CREATE TABLE meta (key TEXT PRIMARY KEY, seal INTEGER, value TEXT NOT NULL);
        CREATE TABLE entries (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            parent INTEGER NOT NULL,
            turn INTEGER NOT NULL,
            retired_turn INTEGER,
            seal INTEGER,
            ending TEXT NOT NULL,
            line TEXT NOT NULL,
            paragraphs TEXT NOT NULL,
            voice TEXT NOT NULL DEFAULT '',
            is_retold INTEGER NOT NULL DEFAULT 0,
            edit TEXT NOT NULL DEFAULT '',
            ruling TEXT NOT NULL,
            events TEXT NOT NULL,
            notes TEXT NOT NULL,
            changes TEXT NOT NULL,
            snapshot TEXT
        );
        CREATE INDEX entries_live ON entries (retired_turn);
        CREATE INDEX entries_by_turn ON entries (retired_turn, turn);
        CREATE TABLE checkpoints (name TEXT PRIMARY KEY COLLATE NOCASE, seal INTEGER, entry INTEGER NOT NULL);
        CREATE TABLE given (owner TEXT, id TEXT, seal INTEGER, text TEXT NOT NULL, PRIMARY KEY (owner, id));
        CREATE TABLE lore (source TEXT PRIMARY KEY, seal INTEGER, articles TEXT NOT NULL);
        CREATE TABLE notes (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            turn INTEGER NOT NULL,
            retired_turn INTEGER,
            subject TEXT NOT NULL,
            text TEXT NOT NULL,
            speaker TEXT NOT NULL,
            asked TEXT NOT NULL
        );
        CREATE INDEX notes_by_turn ON notes (retired_turn, turn);
    """)


STEPS: list[Callable[[apsw.Connection], None]] = [_first]
"""Step n takes a save from version n to version n + 1."""


def version_of(db: apsw.Connection, path: Path) -> int:
    version = int(db.pragma("user_version"))
    if db.pragma("application_id") != APPLICATION_ID or version < 1:
        raise DamagedError(path, "it doesn't begin as a Lanternkeeper save does")
    if version > len(STEPS):
        raise SaveError("newer", path=path, version=version)
    return version


def migrate(db: apsw.Connection, version: int) -> None:
    """Bring a save up to date, wholly or not at all. Its seals must have been checked, as they are renewed."""
    with db:
        for step in STEPS[version:]:
            step(db)
        for table in seals.SOURCES:
            seals.renew(db, table)
        db.pragma("user_version", len(STEPS))
