"""Reading a game's file with nothing heavy loaded, and the errors of reading and writing one."""

import json
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import apsw

from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.saves import changes, migrations


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """A failed read is an error, and never a new game."""
    try:
        yield
    except (apsw.Error, ValueError, LookupError, TypeError) as error:
        cause = str(error).splitlines()[0] if str(error) else type(error).__name__
        raise LanternkeeperError(f"The save {path} is damaged ({cause}). It has been left as it is.") from error


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except apsw.Error as error:
        raise LanternkeeperError(f"{path} could not be written ({error}). The game is as it was before.") from error


@contextmanager
def glancing(path: Path) -> Iterator[apsw.Connection]:
    """A look at a game that may be open elsewhere."""
    with reading(path), closing(apsw.Connection(str(path), flags=apsw.SQLITE_OPEN_READONLY)) as db:
        db.set_busy_timeout(5000)
        migrations.version_of(db, path)
        yield db


def stored_state(db: apsw.Connection) -> dict[str, Any]:
    """The last snapshot, with the changes since."""
    live = "FROM entries WHERE retired_turn IS NULL"
    with db:
        id, snapshot = db.execute(f"SELECT id, snapshot {live} AND snapshot IS NOT NULL ORDER BY id DESC LIMIT 1").get
        data: dict[str, Any] = json.loads(snapshot)
        for (change,) in db.execute(f"SELECT changes {live} AND id > ? ORDER BY id", (id,)):
            changes.patch(data, json.loads(change))
    return data


def stored_system(db: apsw.Connection) -> str:
    return str(db.execute("SELECT json_extract(value, '$.system') FROM meta WHERE key = 'adventure'").get)


def stored_adventure(db: apsw.Connection) -> str:
    return str(db.execute("SELECT value FROM meta WHERE key = 'adventure'").get)
