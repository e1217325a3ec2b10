"""The answers to requests that came with an idempotency key, so that none is carried out twice.

A key is written down before its request is begun. If the process dies in between, the key is left with no answer.
"""

import threading
import time
from dataclasses import dataclass
from pathlib import Path

import apsw

from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.saves.faults import writing

VERSION = 1
KEPT_FOR = 24 * 60 * 60
_SCHEMA = """
CREATE TABLE IF NOT EXISTS receipts (
    game TEXT, key TEXT, request TEXT NOT NULL, answer TEXT, made REAL NOT NULL, PRIMARY KEY (game, key)
);
CREATE INDEX IF NOT EXISTS receipts_by_age ON receipts (made);
"""


@dataclass(frozen=True)
class Receipt:
    request: str
    answer: str | None


class Receipts:
    """Any thread may use it, and several processes may share its file."""

    def __init__(self, path: Path) -> None:
        self._path, self._lock = path, threading.Lock()
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            self._db = apsw.Connection(str(path))
            self._db.set_busy_timeout(5000)
            if self._db.pragma("user_version") > VERSION:
                self._db.close()
                raise LanternkeeperError(f"{path} was written by a newer Lanternkeeper. Update, or delete it.")
            self._db.pragma("journal_mode", "wal")
            self._db.pragma("synchronous", "normal")
            self._db.execute(_SCHEMA)
            self._db.pragma("user_version", VERSION)
        except apsw.Error as error:
            raise LanternkeeperError(f"{path} can't be used ({error}). It holds no game, and may be deleted.") from None

    def _run(self, statement: str, *values: str | float) -> list[tuple[object, ...]]:
        with self._lock, writing(self._path):
            return list(self._db.execute(statement, values))

    def claim(self, game: str, key: str, request: str) -> Receipt | None:
        """What is known of the key, or None if it is new, and is now taken."""
        now = time.time()
        self._run("DELETE FROM receipts WHERE made < ?", now - KEPT_FOR)
        if self._run("INSERT OR IGNORE INTO receipts VALUES (?, ?, ?, NULL, ?) RETURNING 1", game, key, request, now):
            return None
        for asked, answer in self._run("SELECT request, answer FROM receipts WHERE game = ? AND key = ?", game, key):
            return Receipt(str(asked), None if answer is None else str(answer))
        return self.claim(game, key, request)

    def settle(self, game: str, key: str, answer: str) -> None:
        self._run("UPDATE receipts SET answer = ? WHERE game = ? AND key = ?", answer, game, key)

    def release(self, game: str, key: str) -> None:
        """The request did nothing, so it may be sent again."""
        self._run("DELETE FROM receipts WHERE game = ? AND key = ?", game, key)

    def forget(self, game: str, sparing: str = "") -> None:
        """The name is about to stand for another game, or for none."""
        self._run("DELETE FROM receipts WHERE game = ? AND key != ?", game, sparing)

    def close(self) -> None:
        self._db.close()
