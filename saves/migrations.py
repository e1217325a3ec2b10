"""The versions of the save format. A released step is never edited: a change is a new step at the end."""

from collections.abc import Callable
from pathlib import Path

import apsw

from lanternkeeper.engine.errors import LanternkeeperError

APPLICATION_ID = 0x4C4B5052


def _first(db: apsw.Connection) -> None:
    db.execute(f"""
        PRAGMA application_id = {APPLICATION_ID};
        CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL);
        CREATE TABLE entries (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            turn INTEGER NOT NULL,
            retired_turn INTEGER,
            ending TEXT NOT NULL,
            line TEXT NOT NULL,
            ruling TEXT NOT NULL,
            events TEXT NOT NULL,
            paragraphs TEXT NOT NULL,
            changes TEXT NOT NULL,
            snapshot TEXT,
            voice TEXT NOT NULL DEFAULT '',
            is_retold INTEGER NOT NULL DEFAULT 0
        );
        CREATE TABLE notes (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            turn INTEGER NOT NULL,
            retired_turn INTEGER,
            subject TEXT NOT NULL,
            text TEXT NOT NULL,
            speaker TEXT NOT NULL,
            asked TEXT NOT NULL
        );
    """)


STEPS: list[Callable[[apsw.Connection], None]] = [_first]
"""Step n takes a save from version n to version n + 1."""


def version_of(db: apsw.Connection, path: Path) -> int:
    if db.pragma("application_id") != APPLICATION_ID:
        raise LanternkeeperError(f"{path} is not a Lanternkeeper save. It has been left as it is.")
    version = int(db.pragma("user_version"))
    if version > len(STEPS):
        raise LanternkeeperError(f"{path} has save format {version}, which needs a newer Lanternkeeper.")
    return version


def migrate(db: apsw.Connection, path: Path, version: int) -> None:
    """Bring a save up to date, wholly or not at all. A copy of the older version is kept beside it."""
    if version == len(STEPS):
        return
    backup = path.with_name(f"{path.name}.v{version}.bak")
    if version:
        backup.unlink(missing_ok=True)
        db.execute("VACUUM INTO ?", (str(backup),))
    with db:
        for step in STEPS[version:]:
            step(db)
        db.pragma("user_version", len(STEPS))
