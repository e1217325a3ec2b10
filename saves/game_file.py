"""One game in one SQLite file. It carries its own copy of the adventure."""

import json
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import apsw
import filelock
import sqlite_vec
from pydantic import TypeAdapter

from lanternkeeper.engine.adventure import Adventure
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.events import Event
from lanternkeeper.engine.game import Played
from lanternkeeper.engine.narration.plain import Paragraph
from lanternkeeper.engine.ports import Note
from lanternkeeper.engine.state import State
from lanternkeeper.saves import changes, journal, migrations
from lanternkeeper.saves.memories import SavedMemories
from lanternkeeper.saves.reading import reading, stored_adventure, stored_state, writing

SNAPSHOT_EVERY = 50
_EVENTS = TypeAdapter(list[Event])
_PARAGRAPHS = TypeAdapter(list[Paragraph])


@dataclass(frozen=True)
class Entry:
    """One line and its answer, as it was shown."""

    id: int
    turn: int
    line: str
    intent: str
    events: list[Event]
    paragraphs: list[Paragraph]
    voice: str = ""
    is_retold: bool = False
    """The voice stands in place of the plain prose."""


@lru_cache(maxsize=8)
def _parsed(text: str) -> Adventure:
    """The open games of one adventure share it."""
    return Adventure.model_validate_json(text)


def _connect(path: Path, flags: int = apsw.SQLITE_OPEN_READWRITE) -> apsw.Connection:
    db = apsw.Connection(str(path), flags=flags)
    db.set_busy_timeout(5000)
    db.enable_load_extension(True)
    db.load_extension(sqlite_vec.loadable_path())
    db.enable_load_extension(False)
    return db


def _insert(db: apsw.Connection, played: Played, before: dict[str, Any] | None) -> int:
    after = played.state.model_dump(mode="json")
    since = db.execute(
        "SELECT count(*) FROM entries WHERE retired_turn IS NULL AND id >= "
        "(SELECT max(id) FROM entries WHERE snapshot IS NOT NULL AND retired_turn IS NULL)"
    ).get
    db.execute(
        "INSERT INTO entries (turn, ending, line, ruling, events, paragraphs, changes, snapshot) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        (
            played.state.turn,
            played.state.ending,
            played.line,
            played.ruling.model_dump_json(exclude_defaults=True),
            _EVENTS.dump_json(played.events, exclude_defaults=True).decode(),
            _PARAGRAPHS.dump_json(played.paragraphs).decode(),
            json.dumps(changes.diff(before or after, after)),
            json.dumps(after) if before is None or since >= SNAPSHOT_EVERY else None,
        ),
    )
    id = db.last_insert_rowid()
    journal.add_notes(db, played.state.turn, played.notes)
    return id


def _create(path: Path, adventure: Adventure, opening: Played) -> None:
    """Build the file beside its place and move it in, so that a save either has its opening or doesn't exist."""
    draft = path.with_suffix(".draft")
    draft.unlink(missing_ok=True)
    with writing(path):
        db = _connect(draft, apsw.SQLITE_OPEN_READWRITE | apsw.SQLITE_OPEN_CREATE)
        try:
            with db:
                migrations.migrate(db, draft, 0)
                meta = {"id": adventure.id, "title": adventure.title, "adventure": adventure.model_dump_json()}
                db.executemany("INSERT INTO meta VALUES (?, ?)", meta.items())
                _insert(db, opening, None)
        finally:
            db.close()
    for stale in ("-wal", "-shm"):
        path.with_name(path.name + stale).unlink(missing_ok=True)
    draft.replace(path)


class GameFile:
    """An open game. One process at a time can hold it."""

    def __init__(self, path: Path, new: tuple[Adventure, Played] | None = None) -> None:
        self.path = path
        path.parent.mkdir(parents=True, exist_ok=True)
        self._lock = filelock.FileLock(path.with_suffix(".lock"), timeout=0, thread_local=False)
        try:
            self._lock.acquire()
        except filelock.Timeout:
            raise LanternkeeperError(f"The game {path.stem!r} is open in another Lanternkeeper.") from None
        try:
            if new and not path.exists():
                _create(path, *new)
            self._open()
        except BaseException:
            self.close()
            raise

    def _open(self) -> None:
        with reading(self.path):
            self.db = _connect(self.path)
            version = migrations.version_of(self.db, self.path)
            if (verdict := self.db.pragma("quick_check")) != "ok":
                raise ValueError(verdict)
            migrations.migrate(self.db, self.path, version)
            self.adventure = _parsed(stored_adventure(self.db))
            self.state = self._load()
        with writing(self.path):
            self.db.pragma("journal_mode", "wal")
            self.db.pragma("synchronous", "full")

    def _load(self) -> State:
        return State.model_validate(stored_state(self.db))

    def _index_memories(self, state: State) -> None:
        if state.minds != self.state.minds:
            SavedMemories(self.db).follow(self.state.minds, state.minds)

    def commit(self, played: Played) -> Entry:
        with writing(self.path), self.db:
            id = _insert(self.db, played, self.state.model_dump(mode="json"))
            self._index_memories(played.state)
        self.state = played.state
        return Entry(id, played.state.turn, played.line, played.ruling.intent, played.events, played.paragraphs)

    def set_wording(self, entry: int, paragraphs: list[Paragraph], voice: str, is_retold: bool) -> None:
        with writing(self.path), self.db:
            self.db.execute(
                "UPDATE entries SET paragraphs = ?, voice = ?, is_retold = ? WHERE id = ? AND retired_turn IS NULL",
                (_PARAGRAPHS.dump_json(paragraphs).decode(), voice, is_retold, entry),
            )

    def amend(self, state: State, notes: list[Note]) -> None:
        """Add to what the latest line changed, so that undoing its turn takes this back too."""
        after = state.model_dump(mode="json")
        more = changes.diff(self.state.model_dump(mode="json"), after)
        with writing(self.path), self.db:
            id, changed = self.db.execute(
                "SELECT id, changes FROM entries WHERE retired_turn IS NULL ORDER BY id DESC LIMIT 1"
            ).get
            self.db.execute(
                "UPDATE entries SET changes = ?, snapshot = iif(snapshot IS NULL, NULL, ?) WHERE id = ?",
                (json.dumps(json.loads(changed) + more), json.dumps(after), id),
            )
            journal.add_notes(self.db, state.turn, notes)
        self.state = state

    def last_turn(self) -> Entry:
        """The line that made the latest turn, whatever has been asked since."""
        with reading(self.path):
            since = self.db.execute(
                "SELECT count(*) FROM entries WHERE retired_turn IS NULL AND turn = ?", (self.state.turn,)
            ).get
        return self.entries(since)[0]

    def voices(self, last: int) -> list[str]:
        """The model's latest sentences, oldest first."""
        query = "SELECT voice FROM entries WHERE retired_turn IS NULL AND voice != '' ORDER BY id DESC LIMIT ?"
        with reading(self.path):
            return [voice for (voice,) in self.db.execute(query, (last,))][::-1]

    def undo(self) -> str | None:
        """Take back the last turn, and the questions asked since. Returns its line, or None at the opening."""
        turn = self.state.turn
        if turn == 0:
            return None
        live = "turn = ?1 AND retired_turn IS NULL"
        with writing(self.path), self.db:
            line = self.db.execute(f"SELECT line FROM entries WHERE {live} ORDER BY id LIMIT 1", (turn,)).get
            self.db.execute(f"UPDATE entries SET retired_turn = ?1 WHERE {live}", (turn,))
            journal.retire_notes(self.db, turn)
            state = self._load()
            self._index_memories(state)
        self.state = state
        return str(line)

    def find(self, text: str) -> list[int]:
        wanted = text.casefold()
        query = (
            "SELECT id, line, voice, (SELECT group_concat(value ->> 'text', char(10)) FROM json_each(paragraphs)) "
            "FROM entries WHERE retired_turn IS NULL ORDER BY id"
        )
        with reading(self.path):
            return [id for id, *texts in self.db.execute(query) if any(wanted in t.casefold() for t in texts if t)]

    def entries(self, last: int, before: int | None = None, after: int | None = None) -> list[Entry]:
        with reading(self.path):
            rows = self.db.execute(
                "SELECT id, turn, line, ruling, events, paragraphs, voice, is_retold FROM entries "
                f"WHERE retired_turn IS NULL AND id > ? AND id < ? ORDER BY id {'DESC' * (after is None)} LIMIT ?",
                (after or 0, before or 2**62, last),
            ).fetchall()
            return [_entry(*row) for row in sorted(rows)]

    def close(self) -> None:
        if hasattr(self, "db"):
            self.db.close()
        self._lock.release()


def _entry(*row: Any) -> Entry:
    id, turn, line, ruling, events, paragraphs, voice, is_retold = row
    intent = json.loads(ruling)["intent"]
    return Entry(
        id,
        turn,
        line,
        intent,
        _EVENTS.validate_json(events),
        _PARAGRAPHS.validate_json(paragraphs),
        voice,
        bool(is_retold),
    )
