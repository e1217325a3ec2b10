"""A game's entries. Each follows its parent, so they form a tree, of which one line is live: the game as it stands."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import apsw
from pydantic import TypeAdapter

from lanternkeeper.engine.adventure import Adventure
from lanternkeeper.engine.events import Event
from lanternkeeper.engine.game import Played
from lanternkeeper.engine.language import one_line
from lanternkeeper.engine.memory.minds import Minds
from lanternkeeper.engine.narration.plain import Paragraph
from lanternkeeper.engine.ports import Note
from lanternkeeper.engine.state import State
from lanternkeeper.saves import changes, journal, seals
from lanternkeeper.saves.entry import Entry, retold
from lanternkeeper.saves.faults import SaveError, reading, writing
from lanternkeeper.saves.memories import Id, SavedMemories
from lanternkeeper.saves.reading import LIVE, stored_adventure, stored_state

SNAPSHOT_EVERY = 50
LONGEST_LABEL = 60
VOICES_WITHIN = 200
"""The model's earlier sentences are looked for among so many entries."""
LINEAGE = (
    "WITH RECURSIVE lineage(id) AS (SELECT ?1 UNION SELECT parent FROM entries JOIN lineage USING (id) WHERE parent)"
)
"""Begins a query in which `lineage` holds the entry ?1 and all that led to it."""
_EVENTS = TypeAdapter(list[Event])
_PARAGRAPHS = TypeAdapter(list[Paragraph])
_NOTES = TypeAdapter(list[Note])
_SHOWN = "id, turn, line, ruling, events, paragraphs, voice, is_retold, edit"


@dataclass(frozen=True)
class Checkpoint:
    name: str
    turn: int
    entry: int


@lru_cache(maxsize=8)
def _parsed(text: str) -> Adventure:
    """The open games of one adventure share it."""
    return Adventure.model_validate_json(text)


def add_entry(db: apsw.Connection, played: Played, before: dict[str, Any] | None) -> tuple[int, dict[str, Any]]:
    """Returns its id, and the state as it is stored."""
    after = played.state.model_dump(mode="json")
    latest = db.execute(
        f"SELECT id, snapshot IS NOT NULL FROM entries WHERE {LIVE} ORDER BY id DESC LIMIT ?", (SNAPSHOT_EVERY - 1,)
    ).fetchall()
    row = {
        "parent": latest[0][0] if latest else 0,
        "turn": played.state.turn,
        "ending": played.state.ending,
        "line": played.line,
        "paragraphs": _PARAGRAPHS.dump_json(played.paragraphs).decode(),
        "ruling": played.ruling.model_dump_json(exclude_defaults=True),
        "events": _EVENTS.dump_json(played.events, exclude_defaults=True).decode(),
        "notes": _NOTES.dump_json(played.notes, exclude_defaults=True).decode(),
        "changes": json.dumps(changes.diff(before or after, after)),
        "snapshot": None if any(has_snapshot for _, has_snapshot in latest) else json.dumps(after),
    }
    id = seals.put(db, "entries", row)
    journal.add_notes(db, played.state.turn, played.notes)
    return id, after


def _entry(*row: Any) -> Entry:
    id, turn, line, ruling, events, stored, voice, is_retold, edit = row
    paragraphs = _PARAGRAPHS.validate_json(stored)
    wording = (retold(paragraphs, edit), "", False) if edit else (paragraphs, voice, bool(is_retold))
    return Entry(id, turn, line, json.loads(ruling)["intent"], _EVENTS.validate_json(events), *wording)


class Timeline:
    def __init__(self, db: apsw.Connection, path: Path) -> None:
        """`path` is for messages."""
        self.db, self.path = db, path
        with reading(path):
            self.adventure = _parsed(stored_adventure(db))
        self._load()

    def _load(self) -> None:
        """Changes are taken from the state as it is stored, which lacks any field that was added since."""
        with reading(self.path):
            self._stored = stored_state(self.db)
            self.state = State.model_validate(self._stored)

    @contextmanager
    def changing(self) -> Iterator[None]:
        """All of it is stored, or else the file and the state stay as they were."""
        before = self.state, self._stored
        try:
            with writing(self.path), self.db:
                yield
        except BaseException:
            self.state, self._stored = before
            raise

    def _ask(self, query: str, *values: Any) -> list[Any]:
        with reading(self.path):
            return self.db.execute(query, values).fetchall()

    @property
    def head(self) -> int:
        """The id of the latest live entry."""
        return int(self._ask(f"SELECT id FROM entries WHERE {LIVE} ORDER BY id DESC LIMIT 1")[0][0])

    def entries(self, last: int, before: int | None = None, after: int | None = None) -> list[Entry]:
        """The latest, or those next to the one with that id, oldest first."""
        order = "DESC" if after is None else "ASC"
        query = f"SELECT {_SHOWN} FROM entries WHERE {LIVE} AND id > ? AND id < ? ORDER BY id {order} LIMIT ?"
        with reading(self.path):
            return [_entry(*row) for row in sorted(self._ask(query, after or 0, before or 2**62, last))]

    def _of_turn(self, turn: int, order: str) -> Entry:
        query = f"SELECT {_SHOWN} FROM entries WHERE {LIVE} AND turn = ? ORDER BY id {order} LIMIT 1"
        if not 0 <= turn <= self.state.turn or not (rows := self._ask(query, turn)):
            raise SaveError("no_turn", turn=turn, last=self.state.turn)
        with reading(self.path):
            return _entry(*rows[0])

    def turn(self, number: int) -> Entry:
        """The line that made a turn, whatever was asked after it."""
        return self._of_turn(number, "ASC")

    def end_of_turn(self, number: int) -> int:
        """The id of the last entry before the next turn."""
        return self._of_turn(number, "DESC").id

    def voices(self, last: int) -> list[str]:
        """The model's latest sentences, oldest first."""
        rows = self._ask(f"SELECT voice FROM entries WHERE {LIVE} ORDER BY id DESC LIMIT ?", VOICES_WITHIN)
        return [voice for (voice,) in rows if voice][:last][::-1]

    def find(self, text: str) -> list[int]:
        """The ids of the entries that show this text, in any case."""
        rows = self._ask(
            "SELECT id, line, iif(edit = '', voice, edit), (SELECT group_concat(value ->> 'text', char(10)) "
            "FROM json_each(paragraphs) WHERE value ->> 'style' != 'story' OR (edit = '' AND NOT is_retold)) "
            f"FROM entries WHERE {LIVE} ORDER BY id"
        )
        wanted = text.casefold()
        return [id for id, *texts in rows if any(wanted in each.casefold() for each in texts if each)]

    def commit(self, played: Played) -> Entry:
        with self.changing():
            id, self._stored = add_entry(self.db, played, self._stored)
            before, self.state = self.state, played.state
            self._follow_minds(before.minds)
        return Entry(id, played.state.turn, played.line, played.ruling.intent, played.events, played.paragraphs)

    def _follow_minds(self, before: Minds) -> None:
        if before != self.state.minds:
            SavedMemories(self.db).follow(before, self.state.minds)

    def _set(self, entry: int, **values: Any) -> None:
        with self.changing():
            settings = ", ".join(f"{name} = ?" for name in values)
            self.db.execute(f"UPDATE entries SET {settings} WHERE id = ? AND {LIVE}", (*values.values(), entry))
            seals.renew(self.db, "entries", entry)

    def set_wording(self, entry: int, paragraphs: list[Paragraph], voice: str, is_retold: bool) -> None:
        self._set(
            entry, paragraphs=_PARAGRAPHS.dump_json(paragraphs).decode(), voice=voice, is_retold=is_retold, edit=""
        )

    def edit(self, turn: int, text: str) -> None:
        """The player's words for a turn's narration. With none, the game's own come back."""
        self._set(self.turn(turn).id, edit="\n".join(filter(None, map(one_line, text.splitlines()))))

    def amend(self, state: State, notes: list[Note]) -> None:
        """Add to what the latest line changed, so that undoing its turn takes this back too."""
        after, id = state.model_dump(mode="json"), self.head
        [(changed, noted, snapshot)] = self._ask("SELECT changes, notes, snapshot FROM entries WHERE id = ?", id)
        with self.changing():
            self._set(
                id,
                changes=json.dumps(json.loads(changed) + changes.diff(self._stored, after)),
                notes=_NOTES.dump_json(_NOTES.validate_json(noted) + notes, exclude_defaults=True).decode(),
                snapshot=snapshot and json.dumps(after),
            )
            journal.add_notes(self.db, state.turn, notes)
            self.state, self._stored = state, after

    def give(self, owner: str, id: Id, text: str) -> None:
        """A memory from outside the game, which no undo touches."""
        with self.changing():
            seals.put(self.db, "given", {"owner": owner, "id": json.dumps(id), "text": text})
            SavedMemories(self.db).add(owner, id, text)

    def undo(self) -> str | None:
        """Take back the last turn, and the questions asked since. Returns its line, or None at the opening."""
        turn = self.state.turn
        if not self._ask(f"SELECT 1 FROM entries WHERE {LIVE} AND turn < ? LIMIT 1", turn):
            return None
        line = self.turn(turn).line
        with self.changing():
            self.db.execute(f"UPDATE entries SET retired_turn = ?1 WHERE {LIVE} AND turn = ?1", (turn,))
            self._follow(turn, self.state.minds)
        return line

    def move_to(self, entry: int) -> None:
        """Make the game what it was after any entry, even one that has been taken back."""
        with self.changing():
            turns: list[Any] = self.db.execute(
                f"{LINEAGE} UPDATE entries SET retired_turn = iif({LIVE}, ?2, NULL) "
                f"WHERE (id IN lineage) != ({LIVE}) RETURNING turn",
                (entry, self.state.turn),
            ).fetchall()
            if turns:
                self._follow(min(turn for (turn,) in turns), self.state.minds)

    def _follow(self, turn: int, minds: Minds) -> None:
        """The live line has changed from this turn on, and the state and the indexes go with it."""
        self._load()
        journal.retire_notes(self.db, turn)
        for number, notes in self._ask(f"SELECT turn, notes FROM entries WHERE {LIVE} AND turn >= ? ORDER BY id", turn):
            journal.add_notes(self.db, number, _NOTES.validate_json(notes))
        self._follow_minds(minds)

    def index(self) -> None:
        """Make the indexes of a file that has only its sources."""
        with self.changing():
            self._follow(0, Minds())
            memories = SavedMemories(self.db)
            for owner, id, text in self._ask("SELECT owner, id, text FROM given ORDER BY rowid"):
                memories.add(owner, json.loads(id), text)

    def mark(self, name: str, entry: int | None = None) -> Checkpoint:
        """Name this moment, or an earlier one. A name that is in use moves."""
        name = one_line(name)
        if not 0 < len(name) <= LONGEST_LABEL or name.isdecimal():
            raise SaveError("bad_checkpoint", most=LONGEST_LABEL)
        with self.changing():
            seals.put(self.db, "checkpoints", {"name": name, "entry": entry or self.head})
        return self.checkpoint(name)

    def unmark(self, name: str) -> Checkpoint:
        found = self.checkpoint(name)
        with self.changing():
            self.db.execute("DELETE FROM checkpoints WHERE name = ?", (found.name,))
        return found

    def checkpoints(self) -> list[Checkpoint]:
        """Oldest first."""
        rows = self._ask("SELECT name, turn, entry FROM checkpoints JOIN entries ON id = entry ORDER BY entry, name")
        return [Checkpoint(*row) for row in rows]

    def checkpoint(self, name: str) -> Checkpoint:
        found = [each for each in self.checkpoints() if each.name.casefold() == one_line(name).casefold()]
        if not found:
            raise SaveError("no_checkpoint", name=name[:LONGEST_LABEL])
        return found[-1]
