"""Search over what the player has been shown: words in FTS5, meaning in sqlite-vec, fused by rank."""

import re
from collections import defaultdict
from collections.abc import Callable

import apsw
import sqlite_vec

from lanternkeeper.engine.errors import ModelError
from lanternkeeper.engine.language import HAN, Language, stem, tokens
from lanternkeeper.engine.ports import Embedder, Note

CANDIDATES = 20
FUSION = 60
FARTHEST = 0.62
"""The cosine distance past which a note is taken to be about something else."""
BATCH = 32


def segment(text: str) -> str:
    """FTS5 doesn't split Chinese, so each character becomes a word, and a query asks for neighbouring pairs."""
    return re.sub(f"([{HAN}])", r" \1 ", text)


def add_notes(db: apsw.Connection, turn: int, notes: list[Note]) -> None:
    for note in notes:
        db.execute("INSERT INTO notes (turn, subject, text) VALUES (?, ?, ?)", (turn, note.subject, note.text))
        row = (db.last_insert_rowid(), segment(note.subject), segment(note.text))
        db.execute("INSERT INTO note_words (rowid, subject, text) VALUES (?, ?, ?)", row)


def retire_notes(db: apsw.Connection, turn: int) -> None:
    taken_back = db.execute("SELECT id FROM notes WHERE turn >= ? AND retired_turn IS NULL", (turn,)).fetchall()
    db.executemany("DELETE FROM note_words WHERE rowid = ?", taken_back)
    if db.table_exists(None, "note_vectors"):
        db.executemany("DELETE FROM note_vectors WHERE rowid = ?", taken_back)
    db.execute("UPDATE notes SET retired_turn = ?1 WHERE turn >= ?1 AND retired_turn IS NULL", (turn,))


class SavedJournal:
    """Words are indexed with each turn. Vectors follow once the embedder is warm, and always before a search."""

    def __init__(
        self, db: apsw.Connection, language: Language, embedder: Embedder | None, warn: Callable[[str], None]
    ) -> None:
        self._db = db
        self._language = language
        self._embedder = embedder
        self._warn = warn

    def catch_up(self) -> None:
        """Embed what is waiting, if that needs no wait for the embedder."""
        if self._embedder and self._embedder.ready():
            self._embed(self._embedder, [])

    def _embed(self, embedder: Embedder, queries: list[str]) -> list[list[float]]:
        try:
            while waiting := self._waiting(embedder):
                vectors = embedder.embed([f"{subject}: {text}".lstrip(": ") for _, subject, text in waiting])
                self._store(embedder, [id for id, *_ in waiting], vectors)
            return embedder.embed(queries) if queries else []
        except ModelError as error:
            self._warn(f"Recall goes by words alone, because the embedder failed: {error}.")
            return []

    def _has_vectors_of(self, embedder: Embedder) -> bool:
        name = self._db.execute("SELECT value FROM meta WHERE key = 'embedder'").get
        return name == embedder.name and self._db.table_exists(None, "note_vectors")

    def _waiting(self, embedder: Embedder) -> list[tuple[int, str, str]]:
        done = "AND id NOT IN (SELECT rowid FROM note_vectors)" if self._has_vectors_of(embedder) else ""
        rows = self._db.execute(f"SELECT id, subject, text FROM notes WHERE retired_turn IS NULL {done} LIMIT {BATCH}")
        return [(id, subject, text) for id, subject, text in rows]

    def _store(self, embedder: Embedder, ids: list[int], vectors: list[list[float]]) -> None:
        with self._db:
            if not self._has_vectors_of(embedder):  # Vectors of two embedders are never mixed.
                self._db.execute(f"""
                    DROP TABLE IF EXISTS note_vectors;
                    CREATE VIRTUAL TABLE note_vectors USING vec0(
                        embedding float[{len(vectors[0])}] distance_metric=cosine, chunk_size=64
                    );
                """)
                self._db.execute("INSERT OR REPLACE INTO meta VALUES ('embedder', ?)", (embedder.name,))
            rows = zip(ids, map(sqlite_vec.serialize_float32, vectors), strict=True)
            self._db.executemany("INSERT INTO note_vectors (rowid, embedding) VALUES (?, ?)", rows)

    def _by_words(self, query: str) -> list[int]:
        terms = [t for t in tokens(re.sub(f"[{HAN}]", " ", query)) if stem(t) not in self._language.filler]
        for run in re.findall(f"[{HAN}]+", query):
            terms += [segment(run[i : i + 2]) for i in range(max(1, len(run) - 1))]
        for joint in (" AND ", " OR ") if terms else ():
            rows = self._db.execute(
                "SELECT rowid FROM note_words(?) ORDER BY bm25(note_words, 0.7, 1), rowid LIMIT ?",
                (joint.join(f'"{term}"' for term in terms), CANDIDATES),
            )
            if found := [id for (id,) in rows]:
                return found
        return []

    def _by_meaning(self, query: str) -> list[int]:
        vectors = self._embed(self._embedder, [query]) if self._embedder else []
        if not vectors or not self._db.table_exists(None, "note_vectors"):
            return []
        rows = self._db.execute(
            "SELECT rowid, distance FROM note_vectors WHERE embedding MATCH ? AND k = ? ORDER BY distance",
            (sqlite_vec.serialize_float32(vectors[0]), CANDIDATES),
        )
        return [id for id, distance in rows if distance < FARTHEST]

    def search(self, query: str, limit: int) -> list[Note]:
        scores: dict[int, float] = defaultdict(float)
        for ranking in (self._by_words(query), self._by_meaning(query)):
            for rank, id in enumerate(ranking):
                scores[id] += 1 / (FUSION + rank)
        notes: list[Note] = []
        for id in sorted(scores, key=lambda id: -scores[id]):
            subject, text = self._db.execute("SELECT subject, text FROM notes WHERE id = ?", (id,)).get
            if not any(text in note.text or note.text in text for note in notes):
                notes.append(Note(subject, text))
        return notes[:limit]
