"""What the player has been shown, kept by turn and by speaker, and searched."""

from collections.abc import Callable, Sequence

import apsw

from lanternkeeper.engine.ports import Embedder, Note
from lanternkeeper.saves.memories import SavedMemories
from lanternkeeper.saves.search import Entry, Index, Source

NAME = "journal"
SPARE = 3
"""So many times more hits are asked for than are wanted, as the player may have been shown one thing often."""


def add_notes(db: apsw.Connection, turn: int, notes: Sequence[Note]) -> None:
    entries = []
    for note in notes:
        row = (turn, note.subject, note.text, note.speaker, note.asked)
        db.execute("INSERT INTO notes (turn, subject, text, speaker, asked) VALUES (?, ?, ?, ?, ?)", row)
        key, context = str(db.last_insert_rowid()), f"{note.subject} {note.asked}".strip()
        source = Source(heading=note.subject, turn=turn)
        entries.append(Entry(key, note.text, scope=note.speaker, context=context, source=source))
    if entries:
        Index(db, NAME).add(entries)


def retire_notes(db: apsw.Connection, turn: int) -> None:
    taken_back = db.execute("SELECT id FROM notes WHERE turn >= ? AND retired_turn IS NULL", (turn,)).fetchall()
    Index(db, NAME).remove(str(id) for (id,) in taken_back)
    db.execute("UPDATE notes SET retired_turn = ?1 WHERE turn >= ?1 AND retired_turn IS NULL", (turn,))


class SavedJournal:
    """Words are indexed with each turn. Vectors follow once the embedder is warm, and always before a search."""

    def __init__(self, db: apsw.Connection, embedder: Embedder | None, warn: Callable[[str], None]) -> None:
        self._index = Index(db, NAME, embedder, warn=warn)
        self._memories = SavedMemories(db, embedder, warn)

    def catch_up(self) -> None:
        """Embed what is waiting, if that needs no wait for the embedder."""
        self._index.catch_up()
        self._memories.catch_up()

    def search(self, query: str, limit: int, speakers: Sequence[str] | None = None) -> list[Note]:
        if query:
            entries = [hit.entry for hit in self._index.search(query, SPARE * limit, scopes=speakers) if hit.is_close]
        else:
            latest = sorted((key for each in speakers or () for key in self._index.keys(each)), key=int)[-limit:]
            entries = [self._index.thread(key, 0)[0] for key in reversed(latest)]
        notes: list[Note] = []
        for entry in entries:
            if not any(entry.text in note.text or note.text in entry.text for note in notes):
                notes.append(Note(entry.source.heading, entry.text, entry.scope, entry.source.turn or 0, entry.context))
        return notes[:limit]

    def remembered(self, owner: str, question: str) -> list[str]:
        """By words alone, as a turn's plain text waits on it."""
        hits = self._memories.search(owner, question, SPARE, words_only=True)
        return [hit.entry.text for hit in hits if hit.is_close]
