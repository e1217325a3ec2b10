"""A checksum on each row that a game is made of. SQLite checks a file's structure, and not what its rows say."""

import zlib
from collections.abc import Mapping
from typing import Any

import apsw

SOURCES = ("meta", "entries", "checkpoints", "given", "lore")
"""Every other table can be made again from these."""
_UNSEALED = ("seal", "retired_turn")


def teach(db: apsw.Connection) -> None:
    db.create_scalar_function("crc32", zlib.crc32, 1, deterministic=True)  # type: ignore[arg-type]


def columns(db: apsw.Connection, table: str) -> list[str]:
    return [name for (name,) in db.execute("SELECT name FROM pragma_table_info(?)", (table,))]


def expected(db: apsw.Connection, table: str) -> str:
    """The SQL for a row's seal."""
    listed = ", ".join(f'"{name}"' for name in columns(db, table) if name not in _UNSEALED and name.isidentifier())
    return f"crc32(CAST(concat_ws(char(31), {listed}) AS BLOB))"


def renew(db: apsw.Connection, table: str, rowid: int | None = None) -> None:
    """Seal a row that has been written, or all."""
    only = ("", ()) if rowid is None else ("WHERE rowid = ?", (rowid,))
    db.execute(f"UPDATE {table} SET seal = {expected(db, table)} {only[0]}", only[1])


def put(db: apsw.Connection, table: str, row: Mapping[str, Any]) -> int:
    """Add a row, in place of any with its key."""
    marks = ", ".join("?" * len(row))
    db.execute(f"INSERT OR REPLACE INTO {table} ({', '.join(row)}) VALUES ({marks})", tuple(row.values()))
    rowid = db.last_insert_rowid()
    renew(db, table, rowid)
    return rowid


def check(db: apsw.Connection, table: str, where: str = "1") -> None:
    """Raises ValueError."""
    query = f"SELECT rowid FROM {table} WHERE {where} AND seal IS NOT {expected(db, table)} LIMIT 1"
    if (rowid := db.execute(query).get) is not None:
        raise ValueError(f"row {rowid} of its {table} has changed")
