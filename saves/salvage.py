"""A new file from the rows of others, for export, import and recovery. Nothing but sealed rows is taken over."""

import re
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import apsw

from lanternkeeper.engine.language import clean
from lanternkeeper.saves import migrations, seals
from lanternkeeper.saves.reading import beside, connect
from lanternkeeper.saves.timeline import LINEAGE

Row = dict[str, Any]
LONGEST_GAP = 5000
"""After so many ids in a row that can't be read, a damaged table is taken to have ended."""
_KEYS = {"meta": ("key",), "entries": ("id",), "checkpoints": ("name",), "given": ("owner", "id"), "lore": ("source",)}
_ESCAPED_CONTROL = re.compile(r"\\u00(?:0[0-8b-f]|[189][0-9a-f]|7f)", re.IGNORECASE)
_FAULTS = (apsw.Error, UnicodeDecodeError, MemoryError)


@dataclass
class Rows:
    """What could be read of a game, by table and key."""

    version: int
    tables: dict[str, dict[tuple[Any, ...], Row]] = field(default_factory=lambda: {name: {} for name in _KEYS})

    @property
    def game(self) -> str | None:
        return self.tables["meta"].get(("game",), {}).get("value")

    def take(self, table: str, row: Row) -> None:
        self.tables[table][tuple(row.get(key) for key in _KEYS[table])] = row


def _tame(value: object) -> object:
    """A file from elsewhere can't carry an escape sequence to the terminal, even inside JSON."""
    return _ESCAPED_CONTROL.sub(r"\\ufffd", clean(value)) if isinstance(value, str) else value


def _sealed(db: apsw.Connection, table: str) -> Iterator[Row]:
    """Where reading fails, it begins again one id further on."""
    names = seals.columns(db, table)
    query = f"SELECT rowid, * FROM {table} WHERE rowid >= ? AND seal = {seals.expected(db, table)} ORDER BY rowid"
    start = failures = 0
    while failures < LONGEST_GAP:
        with suppress(*_FAULTS):
            for rowid, *values in db.execute(query, (start,)):
                yield dict(zip(names, map(_tame, values), strict=True))
                start, failures = max(start, rowid), 0
            return
        start, failures = start + 1, failures + 1


def read(db: apsw.Connection, version: int) -> Rows:
    rows = Rows(version)
    for table in seals.SOURCES:
        with suppress(*_FAULTS):
            if db.execute("SELECT 1 FROM sqlite_schema WHERE name = ? AND type = 'table'", (table,)).get:
                for row in _sealed(db, table):
                    rows.take(table, row)
    return rows


def read_damaged(path: Path) -> Rows | None:
    """From a copy, which SQLite is free to mend as it reads."""
    with tempfile.TemporaryDirectory() as folder, suppress(FileNotFoundError, *_FAULTS):
        copy = Path(shutil.copyfile(path, Path(folder, "copy")))
        if beside(path, "-wal").exists():
            shutil.copyfile(beside(path, "-wal"), beside(copy, "-wal"))
        with closing(connect(copy)) as db:
            db.config(apsw.SQLITE_DBCONFIG_WRITABLE_SCHEMA, 1)  # With this, a file that is cut short can be read.
            version = db.pragma("user_version")
            return read(db, version if 0 < version <= len(migrations.STEPS) else len(migrations.STEPS))
    return None


def merged(sources: Sequence[Rows]) -> Rows | None:
    """Newest first. Only those of the newest's game and format count."""
    named = [each for each in sources if each.game]
    if not named:
        return None
    whole = Rows(named[0].version)
    for source in reversed(sources):
        if source.game in (named[0].game, None) and source.version == whole.version:
            for table, rows in source.tables.items():
                whole.tables[table] |= rows
    return whole


def write(rows: Rows, db: apsw.Connection) -> None:
    """Fill an empty file. The entries after one that is lost are of no use until the next that has a snapshot."""
    with db:
        for step in migrations.STEPS[: rows.version]:
            step(db)
        kept: set[int] = set()
        head = 0
        for _, entry in sorted(rows.tables["entries"].items()):
            if entry["parent"] in kept or entry["snapshot"]:
                _put(db, "entries", entry | {"parent": entry["parent"] if entry["parent"] in kept else head})
                kept.add(entry["id"])
                head = entry["id"] if entry["retired_turn"] is None else head
        db.execute(
            f"{LINEAGE} UPDATE entries SET retired_turn = iif(id IN lineage, NULL, coalesce(retired_turn, turn))",
            (head,),
        )
        for table in (each for each in seals.SOURCES if each != "entries"):
            for row in rows.tables[table].values():
                if table != "checkpoints" or row["entry"] in kept:
                    _put(db, table, row)
        migrations.migrate(db, rows.version)


def _put(db: apsw.Connection, table: str, row: Row) -> None:
    seals.put(db, table, {name: row[name] for name in seals.columns(db, table)})
