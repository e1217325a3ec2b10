"""One game in one SQLite file, open for play. It carries its own copy of the adventure."""

import secrets
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

import apsw
import filelock

from lanternkeeper.engine.adventure import Adventure
from lanternkeeper.engine.game import Played
from lanternkeeper.saves import copies, migrations, seals
from lanternkeeper.saves.faults import InUseError, SaveError, StorageError, is_read_only, reading, writing
from lanternkeeper.saves.reading import LIVE, connect, glancing, load_vec
from lanternkeeper.saves.timeline import Timeline, add_entry

BACKUP_EVERY = 50
"""Entries. A long game waits for a twentieth of its length instead, so that copying costs each turn the same."""


@contextmanager
def holding(path: Path) -> Iterator[None]:
    """One process at a time can play, or change, the game of that name."""
    lock = filelock.FileLock(path.with_suffix(".lock"), timeout=0, thread_local=False)
    with writing(path):
        if is_read_only(path):
            raise StorageError("read_only", path=path)
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            lock.acquire()
        except filelock.Timeout:
            raise InUseError(path) from None
    try:
        yield
    finally:
        lock.release()


def _create(path: Path, adventure: Adventure, opening: Played) -> None:
    meta = {"game": secrets.token_hex(8), "id": adventure.id, "title": adventure.title, "system": adventure.system}
    with copies.drafting(path) as db, db:
        migrations.migrate(db, 0)
        for key, value in (meta | {"adventure": adventure.model_dump_json()}).items():
            seals.put(db, "meta", {"key": key, "value": value})
        add_entry(db, opening, None)
        Timeline(db, path).index()


def check(db: apsw.Connection, path: Path) -> int:
    """Raise DamagedError unless the whole file is sound. Returns its format's version."""
    with reading(path):
        version = migrations.version_of(db, path)
        load_vec(db)
        if (verdict := db.pragma("quick_check", 1)) != "ok":
            raise ValueError(verdict.splitlines()[-1])
        for table in seals.SOURCES:
            seals.check(db, table)
        line = db.execute(f"SELECT id, parent FROM entries NOT INDEXED WHERE {LIVE} ORDER BY id").fetchall()
        ids = [id for (id,) in db.execute(f"SELECT id FROM entries INDEXED BY entries_live WHERE {LIVE} ORDER BY id")]
        if line != list(zip(ids, [0, *ids], strict=False)):
            raise ValueError("its turns don't follow one another")
    return version


def _last_id(db: apsw.Connection) -> int:
    return int(db.execute("SELECT max(id) FROM entries").get)


class GameFile(Timeline):
    def __init__(self, path: Path, new: tuple[Adventure, Played] | None = None) -> None:
        with ExitStack() as held:
            held.enter_context(holding(path))
            if new and not path.exists():
                _create(path, *new)
            with writing(path):
                db = held.enter_context(closing(connect(path)))
            self._open(db, path)
            self._held = held.pop_all()

    def _open(self, db: apsw.Connection, path: Path) -> None:
        """Nothing is written until the file has been found sound, not even its log into it."""
        db.config(apsw.SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1)
        with writing(path):
            db.pragma("user_version")  # The first read makes files beside it, which a full disk has no room for.
        if (version := check(db, path)) < len(migrations.STEPS):
            copies.keep_format(db, path, version)
            with writing(path):
                try:
                    migrations.migrate(db, version)
                except (apsw.SQLError, apsw.ConstraintError, ValueError, LookupError) as error:
                    raise SaveError("not_upgraded", path=path, cause=error) from error
        super().__init__(db, path)
        with writing(path):
            db.config(apsw.SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0)
            db.pragma("journal_mode", "wal")
            db.pragma("synchronous", "full")
            if not db.execute("SELECT 1 FROM notes LIMIT 1").get:
                self.index()
        self._backed_up_to, self._changes_backed_up = 0, -1
        with suppress(SaveError), glancing(copies.rolling(path)[0]) as backup:
            self._backed_up_to = _last_id(backup)
            if self._backed_up_to == _last_id(db):
                self._changes_backed_up = db.total_changes()

    def back_up_if_due(self) -> None:
        with reading(self.path):
            last = _last_id(self.db)
        if abs(last - self._backed_up_to) >= max(BACKUP_EVERY, last // 20):
            self._backed_up_to = last  # If it fails, it isn't tried again at every turn.
            self._back_up()

    def _back_up(self) -> None:
        copies.back_up(self.db, self.path)
        self._changes_backed_up = self.db.total_changes()

    def close(self) -> None:
        """A sitting that changed anything ends with a backup, if there is room for one."""
        with self._held, suppress(SaveError, apsw.ConnectionClosedError):
            if self.db.total_changes() != self._changes_backed_up:
                self._back_up()
