"""Entries' vectors, a byte to a dimension. A large view is first narrowed by their signs, a bit to a dimension."""

import contextlib
from collections.abc import Collection, Sequence
from concurrent.futures import Future

import numpy as np

from lanternkeeper.engine.errors import ModelError
from lanternkeeper.engine.ports import Embedder, Progress
from lanternkeeper.saves.search.tables import Tables, View, listed

BATCH = 64
"""Few enough for a busy machine to answer before the embedder is given up on."""
EXACT_UP_TO = 10_000
NARROWED_TO = 400
_DISTANCE = "coalesce(vec_distance_cosine(vec_int8(vector), vec_int8(?)), 1)"


def packed(vector: Sequence[float]) -> bytes:
    """Scaled to fill a byte, which leaves cosines as they are, and padded to whole bytes of signs."""
    values = np.pad(np.asarray(vector, dtype=np.float32), (0, -len(vector) % 8))
    return bytes(np.round(values * (127 / (np.abs(values).max() or 1))).astype(np.int8).tobytes())


class Vectors:
    def __init__(self, tables: Tables, embedder: Embedder) -> None:
        self._tables = tables
        self._embedder = embedder
        self._sent: tuple[list[tuple[int, str]], Future[list[list[float]]]] | None = None

    def _is_own(self) -> bool:
        return bool(self._tables.run("SELECT value FROM @meta WHERE key = 'embedder'").get == self._embedder.name)

    def _unembedded(self, view: View | None) -> str:
        conditions = ["NOT is_embedded"] * self._is_own() + ([f"shelf IN {view.shelves}"] if view else [])
        return " AND ".join(conditions) or "1"

    def waiting(self, view: View | None = None) -> int:
        return int(self._tables.run(f"SELECT count(*) FROM @live WHERE {self._unembedded(view)}").get)

    def _next(self, view: View | None) -> list[tuple[int, str]]:
        query = f"SELECT id, gist FROM @live CROSS JOIN @entries USING (id) WHERE {self._unembedded(view)} LIMIT ?"
        return list(self._tables.run(query, BATCH))

    def _store(self, rows: list[tuple[int, str]], vectors: list[list[float]]) -> None:
        run = self._tables.run
        with self._tables.db:
            run("UPDATE @meta SET value = value")  # Takes the write lock first, so that it is waited for.
            if not self._is_own():  # Vectors of two embedders are never mixed.
                run("""
                    DROP TABLE IF EXISTS @signs; DELETE FROM @vectors; UPDATE @live SET is_embedded = 0;
                    CREATE TABLE @signs (id INTEGER PRIMARY KEY, shelf INTEGER NOT NULL, signs BLOB NOT NULL)
                """)
                run("INSERT OR REPLACE INTO @meta VALUES ('embedder', ?)", self._embedder.name)
            for (id, gist), vector in zip(rows, vectors, strict=True):
                if run("SELECT gist FROM @entries WHERE id = ?", id).get == gist:  # A rollback frees an id.
                    self._tables.set_vector(id, packed(vector))

    def _collect(self) -> None:
        if self._sent:
            (rows, answer), self._sent = self._sent, None
            with contextlib.suppress(ModelError):  # They are still waiting, and are sent again.
                self._store(rows, answer.result())

    def catch_up(self) -> None:
        if self._sent and not self._sent[1].done():
            return
        self._collect()
        if (rows := self._next(None)) and self._embedder.ready():
            texts = [gist for _, gist in rows]
            if later := getattr(self._embedder, "embed_later", None):
                self._sent = rows, later(texts)
            else:
                self._store(rows, self._embedder.embed(texts))

    def finish(self, view: View | None = None, progress: Progress | None = None) -> None:
        self._collect()
        total, done = self.waiting(view), 0
        while rows := self._next(view):
            if progress:
                progress("Indexing", min(done, total), total)
            self._store(rows, self._embedder.embed([gist for _, gist in rows]))
            done += len(rows)

    def of(self, query: str) -> bytes:
        return packed(self._embedder.embed([query])[0])

    def nearest(self, vector: bytes, view: View, limit: int) -> list[int]:
        if view.entries <= EXACT_UP_TO:
            among, values = f"SELECT id FROM @live WHERE shelf IN {view.shelves}", []
        else:
            among = (  # For hundreds of neighbours, a plain scan takes a quarter of the time of a vec0 table's.
                f"SELECT id FROM @signs WHERE shelf IN {view.shelves} ORDER BY "
                f"vec_distance_hamming(vec_bit(signs), vec_quantize_binary(vec_int8(?))) LIMIT {NARROWED_TO}"
            )
            values = [vector]
        query = (
            f"WITH among AS MATERIALIZED ({among}) "
            f"SELECT id FROM among CROSS JOIN @vectors USING (id) ORDER BY {_DISTANCE}, id LIMIT ?"
        )
        return [id for (id,) in self._tables.run(query, *values, vector, limit)]

    def similarities(self, vector: bytes, ids: Collection[int]) -> dict[int, float]:
        return dict(self._tables.run(f"SELECT id, 1 - {_DISTANCE} FROM @vectors WHERE id IN {listed(ids)}", vector))
