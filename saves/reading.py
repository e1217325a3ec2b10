"""Reading a game's file with nothing heavy loaded."""

import json
from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import apsw

from lanternkeeper.saves import changes, migrations, seals
from lanternkeeper.saves.faults import reading
from lanternkeeper.saves.faults import writing as writing

LIVE = "retired_turn IS NULL"
PATIENCE = 5000
"""Milliseconds to wait for a file that another process is writing."""


def connect(path: Path | str, flags: int = apsw.SQLITE_OPEN_READWRITE) -> apsw.Connection:
    db = apsw.Connection(str(path), flags=flags)
    db.set_busy_timeout(PATIENCE)
    seals.teach(db)
    return db


def load_vec(db: apsw.Connection) -> None:
    """sqlite-vec's own module is not imported, as it needs `sqlite3`, which some Pythons are built without."""
    if not db.execute("SELECT 1 FROM pragma_function_list WHERE name = 'vec_version'").get:
        package = find_spec("sqlite_vec")
        db.enable_load_extension(True)
        db.load_extension(str(Path((package and package.origin) or "sqlite_vec").with_name("vec0")))
        db.enable_load_extension(False)


def beside(path: Path, ending: str) -> Path:
    return path.with_name(path.name + ending)


def _connect_to_read(path: Path) -> apsw.Connection:
    """A reader makes two files beside the save. Where it can't, and no log is waiting there, it needs neither."""
    db = connect(path, apsw.SQLITE_OPEN_READONLY)
    try:
        db.pragma("user_version")
    except apsw.Error as error:
        db.close()
        log = beside(path, "-wal")
        is_barred = isinstance(error, apsw.CantOpenError | apsw.ReadOnlyError | apsw.IOError | apsw.FullError)
        if not is_barred or (log.exists() and log.stat().st_size):
            raise
        return connect(f"{path.absolute().as_uri()}?immutable=1", apsw.SQLITE_OPEN_READONLY | apsw.SQLITE_OPEN_URI)
    return db


@contextmanager
def glancing(path: Path) -> Iterator[apsw.Connection]:
    """A look at a game that may be open elsewhere, as it is at one moment."""
    with reading(path), closing(_connect_to_read(path)) as db:
        db.execute("BEGIN")
        migrations.version_of(db, path)
        yield db


def stored_state(db: apsw.Connection) -> dict[str, Any]:
    """The last snapshot, with the changes since."""
    live = f"FROM entries WHERE {LIVE}"
    with db:
        id, snapshot = db.execute(f"SELECT id, snapshot {live} AND snapshot IS NOT NULL ORDER BY id DESC LIMIT 1").get
        seals.check(db, "entries", f"{LIVE} AND id >= {id:d}")
        data: dict[str, Any] = json.loads(snapshot)
        for (change,) in db.execute(f"SELECT changes {live} AND id > ? ORDER BY id", (id,)):
            changes.patch(data, json.loads(change))
    return data


def stored(db: apsw.Connection, key: str) -> str:
    """One of `game` (an id that its copies share), `id`, `title`, `system` and `adventure`."""
    value = db.execute(f"SELECT value FROM meta WHERE key = ? AND seal = {seals.expected(db, 'meta')}", (key,)).get
    if not isinstance(value, str):
        raise ValueError(f"its {key} can't be read")
    return value


def stored_system(db: apsw.Connection) -> str:
    return stored(db, "system")


def stored_adventure(db: apsw.Connection) -> str:
    return stored(db, "adventure")
