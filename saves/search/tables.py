"""The tables of one index. A shelf is a scope with a lock, and a search sees whole shelves or nothing of them."""

import json
from collections.abc import Collection, Iterable
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import apsw

from lanternkeeper.saves.reading import load_vec
from lanternkeeper.saves.search.entries import Entry, Source
from lanternkeeper.saves.search.terms import name_key, terms

TITLE, LINK, SPEAKER = 0, 1, 2
_SCHEMA = """
    CREATE TABLE @meta (key TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE @shelves (
        id INTEGER PRIMARY KEY, scope TEXT NOT NULL, lock TEXT NOT NULL,
        entries INTEGER NOT NULL DEFAULT 0, length INTEGER NOT NULL DEFAULT 0, UNIQUE (scope, lock)
    );
    CREATE TABLE @entries (id INTEGER PRIMARY KEY AUTOINCREMENT, key TEXT NOT NULL UNIQUE, entry TEXT NOT NULL,
        thread TEXT, position INTEGER NOT NULL, speaker TEXT NOT NULL, gist TEXT NOT NULL,
        title TEXT NOT NULL, body TEXT NOT NULL, length INTEGER NOT NULL, weight REAL NOT NULL);
    CREATE INDEX @entries_order ON @entries (thread, position);
    CREATE TABLE @live (id INTEGER PRIMARY KEY, shelf INTEGER NOT NULL, is_embedded INTEGER NOT NULL);
    CREATE INDEX @live_shelf ON @live (shelf);
    CREATE INDEX @live_waiting ON @live (shelf) WHERE NOT is_embedded;
    CREATE TABLE @names (name TEXT, kind INTEGER, id INTEGER, PRIMARY KEY (name, kind, id)) WITHOUT ROWID;
    CREATE INDEX @names_entry ON @names (id);
    CREATE TABLE @vectors (id INTEGER PRIMARY KEY, vector BLOB NOT NULL);
    CREATE VIRTUAL TABLE @words USING fts5(title, body, content = '', tokenize = 'ascii');
"""


def connect(path: Path) -> apsw.Connection:
    """A file of its own for indexes, which several processes can share. It is made if it isn't there."""
    path.parent.mkdir(parents=True, exist_ok=True)
    db = apsw.Connection(str(path))
    try:
        db.set_busy_timeout(30_000)
        db.pragma("journal_mode", "wal")
        db.pragma("synchronous", "normal")
    except apsw.Error:
        db.close()
        raise
    return db


def listed(ids: Iterable[int]) -> str:
    return f"({','.join(map(str, ids))})"


def decoded(stored: str) -> Entry:
    try:
        fields = json.loads(stored)
        tuples: dict[str, Any] = {name: tuple(fields[name]) for name in ("aliases", "links") if name in fields}
        return Entry(**{"text": "", **fields, **tuples, "source": Source(**fields["source"])})
    except (ValueError, TypeError, KeyError) as error:
        raise apsw.CorruptError("a search index is damaged") from error


def _encoded(entry: Entry) -> str:
    source = {name: value for name, value in asdict(entry.source).items() if value not in ("", None)}
    fields = {name: value for name, value in vars(entry).items() if value or name == "key"}
    return json.dumps({**fields, "source": source})


def storable(text: str) -> str:
    """SQLite takes no half of a surrogate pair, which JSON can hold."""
    return text.encode(errors="backslashreplace").decode()


@dataclass(frozen=True)
class View:
    """What one search may see."""

    shelves: str
    """Their ids, as a list for SQL."""
    entries: int
    mean_length: float


class Tables:
    def __init__(self, db: apsw.Connection, name: str) -> None:
        if not (name.isascii() and name.isidentifier()):
            raise ValueError(f"An index's name is letters, digits and underscores, not {name!r}.")
        self.db = db
        self._prefix = f"{name}_"
        load_vec(db)
        if not self.has("entries"):
            with db:
                self.run(_SCHEMA.replace(" @", " IF NOT EXISTS @").replace("ON IF NOT EXISTS", "ON"))

    def has(self, table: str) -> bool:
        return self.db.table_exists(None, self._prefix + table)

    def run(self, sql: str, *values: Any) -> Any:
        """Run SQL in which `@` stands for the index's name."""
        return self.db.execute(sql.replace("@", self._prefix), values)

    def view(self, scopes: Collection[str] | None, unlocked: Collection[str]) -> View:
        rows = self.run(
            "SELECT id, entries, length FROM @shelves WHERE entries AND lock IN (SELECT value FROM json_each(?1)) "
            "AND (?2 IS NULL OR scope IN (SELECT value FROM json_each(?2)))",
            json.dumps(["", *map(storable, unlocked)]),
            None if scopes is None else json.dumps([*map(storable, scopes)]),
        ).fetchall()
        count = sum(row[1] for row in rows)
        return View(listed(row[0] for row in rows), count, max(1, sum(row[2] for row in rows) / max(1, count)))

    def id_of(self, key: str) -> int | None:
        found: int | None = self.run("SELECT id FROM @entries WHERE key = ?", storable(key)).get
        return found

    def insert(self, entry: Entry, speaker: str, gist: str) -> None:
        """`gist` is the text to embed. A replaced entry keeps its place, and its vector if that text is the same."""
        thread = json.dumps([entry.scope, entry.thread]) if entry.thread else None
        stored, gist, vector, position = _encoded(entry), storable(gist), None, None
        if id := self.id_of(entry.key):
            old = self.run("SELECT entry, thread, position, gist FROM @entries WHERE id = ?", id).get
            if old[0] == stored:
                self.show(id)
                return
            position = old[2] if old[1] == thread else None
            vector = self.run("SELECT vector FROM @vectors WHERE id = ?", id).get if old[3] == gist else None
            self.delete(id)
        if position is None:
            last = "SELECT position FROM @entries JOIN @live USING (id) WHERE thread = ? ORDER BY position DESC LIMIT 1"
            position = (self.run(last, thread).get or 0) + 1
        title = terms(" ; ".join((entry.title, *entry.aliases)))
        body = terms(f"{entry.context} ; {entry.speaker} ; {entry.text}")
        row = (storable(entry.key), stored, thread, position, storable(speaker), gist, " ".join(title), " ".join(body))
        self.run(f"INSERT INTO @entries VALUES (NULL{', ?' * 10})", *row, len(title) + len(body), entry.weight)
        id = self.db.last_insert_rowid()
        for kind, names in ((TITLE, (entry.title, *entry.aliases)), (LINK, entry.links), (SPEAKER, [speaker])):
            for name in filter(None, map(name_key, filter(None, names))):
                self.run("INSERT OR IGNORE INTO @names VALUES (?, ?, ?)", name, kind, id)
        if vector:
            self.run("INSERT INTO @vectors VALUES (?, ?)", id, vector)
        self.show(id)

    def show(self, id: int) -> None:
        if self.run("SELECT 1 FROM @live WHERE id = ?", id).get:
            return
        stored, title, body, length = self.run("SELECT entry, title, body, length FROM @entries WHERE id = ?", id).get
        entry = decoded(stored)
        shelf = self.run(
            "INSERT INTO @shelves VALUES (NULL, ?, ?, 1, ?) "
            "ON CONFLICT DO UPDATE SET entries = entries + 1, length = length + excluded.length RETURNING id",
            storable(entry.scope),
            storable(entry.lock),
            length,
        ).get
        self.run("INSERT INTO @live VALUES (?, ?, 0)", id, shelf)
        self.run("INSERT INTO @words (rowid, title, body) VALUES (?, ?, ?)", id, title, body)
        if vector := self.run("SELECT vector FROM @vectors WHERE id = ?", id).get:
            self.set_vector(id, vector)

    def set_vector(self, id: int, vector: bytes) -> None:
        """Nothing happens if the entry has gone since its text was sent to the embedder."""
        waiting = "UPDATE @live SET is_embedded = 1 WHERE id = ? AND NOT is_embedded RETURNING shelf"
        if shelf := self.run(waiting, id).get:
            self.run("INSERT OR REPLACE INTO @vectors VALUES (?, ?)", id, vector)
            signs = "INSERT INTO @signs (rowid, signs, shelf) VALUES (?, vec_quantize_binary(vec_int8(?)), ?)"
            self.run(signs, id, vector, shelf)

    def hide(self, id: int) -> None:
        if not (live := self.run("DELETE FROM @live WHERE id = ? RETURNING shelf, is_embedded", id).get):
            return
        title, body, length = self.run("SELECT title, body, length FROM @entries WHERE id = ?", id).get
        self.run("UPDATE @shelves SET entries = entries - 1, length = length - ? WHERE id = ?", length, live[0])
        self.run("INSERT INTO @words (@words, rowid, title, body) VALUES ('delete', ?, ?, ?)", id, title, body)
        if live[1]:
            self.run("DELETE FROM @signs WHERE rowid = ?", id)

    def delete(self, id: int) -> None:
        self.hide(id)
        for table in ("entries", "names", "vectors"):
            self.run(f"DELETE FROM @{table} WHERE id = ?", id)
